// A window, document and container with just what the input touches, fed synthetic events with chosen timestamps.

import { createInput } from '../../engine/client/input/input.ts';
import { MOVE_BINDINGS } from '../../engine/client/input/settings.ts';
import { createCommand, defineActions } from '../../engine/sim/input/command.ts';

export const Actions = defineActions(['fire', 'aim', 'jump', 'crouch', 'next']);

export const BINDINGS = {
  ...MOVE_BINDINGS,
  fire: ['MouseLeft', 'PadRT'],
  aim: ['MouseRight', 'PadLT'],
  jump: ['Space', 'PadA'],
  crouch: ['KeyC'],
  next: ['WheelDown', 'KeyN'],
};

function createTarget() {
  const listeners = [];

  return {
    addEventListener: (type, listener, { signal }) => listeners.push({ type, listener, signal }),
    dispatch(type, event) {
      for (const entry of [...listeners]) if (entry.type === type && !entry.signal.aborted) entry.listener(event);
    },
  };
}

export function createPad(fields = {}) {
  const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
  return { index: 1, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0], buttons, ...fields };
}

/** An input on a fake page. `lockAnswers` are the names of the errors with which the next lock requests fail. */
export function createFakePage(settings = {}) {
  const state = { nowMs: 0, pads: [], lockAnswers: [], lockRequests: [], calls: [] };
  const navigator = { getGamepads: () => state.pads, userActivation: { isActive: true }, userAgent: 'Windows NT' };
  const window = { ...createTarget(), navigator, performance: { now: () => state.nowMs }, document: null };
  const document = { ...createTarget(), defaultView: window, hidden: false, pointerLockElement: null };

  const setLocked = (locked) => {
    document.pointerLockElement = locked ? element : null;
    document.dispatch('pointerlockchange', {});
  };

  const element = {
    ownerDocument: document,
    contains: () => true,
    async requestPointerLock({ unadjustedMovement }) {
      state.lockRequests.push(unadjustedMovement ? 'raw' : 'plain');
      await null;
      if (state.lockAnswers.length > 0) throw new DOMException('Refused', state.lockAnswers.shift());
      setLocked(true);
    },
  };

  window.document = Object.assign(document, { exitPointerLock: () => setLocked(false) });

  const input = createInput(element, {
    actions: Actions,
    settings: { bindings: BINDINGS, ...settings },
    onLockGained: () => state.calls.push('gained'),
    onLockLost: () => state.calls.push('lost'),
    onLockRefused: () => state.calls.push('refused'),
    onPadStart: () => state.calls.push('start'),
    onPadMenu: (intent) => state.calls.push(intent),
  });

  /** Returns whether the input cancelled the event. */
  const send = (type, { target = element, ...fields } = {}) => {
    let cancelled = false;
    const preventDefault = () => {
      cancelled = true;
    };

    const event = { type, timeStamp: state.nowMs, composedPath: () => [target], preventDefault, ...fields };
    (type === 'visibilitychange' ? document : window).dispatch(type, event);
    return cancelled;
  };

  const tick = (windowEndMs = Number.POSITIVE_INFINITY) => {
    const command = createCommand();
    input.fill(command, windowEndMs);
    return command;
  };

  return { input, state, window, document, element, send, tick, setLocked };
}
