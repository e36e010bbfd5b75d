import { expect, test } from 'vitest';
import { Actions, createFakePage } from '../../../support/fake-page.ts';

const RADIANS_PER_COUNT = (0.125 * Math.PI) / 180;

/** The counts turned to the right by `deltas`, sent `gapMs` apart. */
async function turn(deltas, { raw = false, gapMs = 8 } = {}) {
  const { input, state, send } = createFakePage();
  if (!raw) state.lockAnswers = ['NotSupportedError'];
  await input.lock();

  for (const [index, movementX] of deltas.entries()) {
    send('mousemove', { movementX, movementY: 0, timeStamp: index * gapMs });
  }
  return Math.round(-input.view.yaw / RADIANS_PER_COUNT);
}

test('without raw input a lone huge delta is dropped, and a flick stays whole', async () => {
  expect(await turn([5, 6, -720, 5])).toBe(16);
  expect(await turn([5, 6, 720, 5])).toBe(16);
  expect(await turn([40, 150, 400, 700, 300])).toBe(1590);
  expect(await turn([2, 400, 700, 300])).toBe(1402);
  expect(await turn([3, 500], { gapMs: 1000 })).toBe(503);
});

test('raw input is never filtered', async () => {
  expect(await turn([5, 6, -720, 5], { raw: true })).toBe(-704);
});

test('8 kHz and 125 Hz mice turn alike', async () => {
  const slow = [64, 128, 640, 1280, 320];
  const fast = slow.flatMap((counts) => Array(64).fill(counts / 64));

  expect(await turn(slow)).toBe(2432);
  expect(await turn(fast, { gapMs: 0.125 })).toBe(2432);
});

test('looking shows in the view before any tick, and in the tick of its timestamp', () => {
  const { input, send, tick, setLocked } = createFakePage();
  setLocked(true);
  send('mousemove', { movementX: 720, movementY: -360, timeStamp: 20 });

  expect(input.view).toEqual({ yaw: expect.closeTo(-Math.PI / 2), pitch: expect.closeTo(Math.PI / 4) });
  expect(tick(16)).toMatchObject({ yaw: 0, pitch: 0 });
  expect(tick(33)).toMatchObject({ yaw: 49152, pitch: 8192 });
});

test('sensitivity, inversion and the look scale multiply', () => {
  const { input, send, tick, setLocked } = createFakePage({ mouseSensitivity: 4, invertY: true });
  input.lookScale = (held, device) => (held & Actions.aim && device === 'mouse' ? 0.5 : 1);
  setLocked(true);
  send('mousedown', { button: 2 });
  send('mousemove', { movementX: -180, movementY: 180 });

  expect(tick()).toMatchObject({ yaw: 8192, pitch: 8192 });
});

test('pitch stops at its limit and comes back at once', () => {
  const { send, tick, setLocked } = createFakePage();
  setLocked(true);
  send('mousemove', { movementX: 0, movementY: -5000 });
  send('mousemove', { movementX: 0, movementY: 360 });

  expect(tick().pitch).toBe(14563 - 8192);
});

test('setting the view replaces queued turning and keeps queued presses', () => {
  const { input, send, tick, setLocked } = createFakePage();
  setLocked(true);
  send('mousemove', { movementX: 100, movementY: 100, timeStamp: 5 });
  send('mousedown', { button: 0, timeStamp: 6 });
  input.setView(Math.PI, 0);

  expect(tick(1).yaw).toBe(32768);
  expect(tick()).toMatchObject({ yaw: 32768, pitch: 0, pressed: Actions.fire });
});

test('when raw input is not supported, one plain retry locks', async () => {
  const { input, state } = createFakePage();
  state.lockAnswers = ['NotSupportedError'];

  expect(await input.lock()).toBe('locked');
  expect(state.lockRequests).toEqual(['raw', 'plain']);
  expect(state.calls).toEqual(['gained']);
});

test('a re-lock that is refused after Esc is reported, fires nothing, and works at a later click', async () => {
  const { input, state, send, tick, setLocked } = createFakePage();
  const click = () => {
    send('mousedown', { button: 0 });
    send('mouseup', { button: 0 });
    return input.lock();
  };

  await click();
  setLocked(false);
  state.lockAnswers = ['SecurityError'];

  expect([await click(), input.pointerMode]).toEqual(['refused', 'free']);
  expect(await click()).toBe('locked');
  expect(state.calls).toEqual(['gained', 'lost', 'refused', 'gained']);
  expect(tick().pressed).toBe(0);
});

test('a refusal without a user gesture does not give up on the lock', async () => {
  const { input, state, window } = createFakePage();
  window.navigator.userActivation.isActive = false;
  state.lockAnswers = ['NotAllowedError'];

  expect([await input.lock(), input.pointerMode]).toEqual(['refused', 'free']);
});

test.each([
  ['pointerlockchange', 'locked'],
  ['pointerlockerror', 'drag'],
])('a browser that answers only with %s gives %s', async (answer, result) => {
  const { input, element, document } = createFakePage();
  element.requestPointerLock = () => void queueMicrotask(() => document.dispatch(answer, {}));

  expect(await input.lock()).toBe(result);
});

test('without the lock API, dragging looks and hovering does not', async () => {
  const { input, element, send, tick } = createFakePage();
  element.requestPointerLock = undefined;
  expect(await input.lock()).toBe('drag');

  send('mousemove', { movementX: 100, movementY: 0, buttons: 0 });
  send('mousedown', { button: 2 });
  send('mousemove', { movementX: -720, movementY: 0, buttons: 2 });

  expect(tick()).toMatchObject({ yaw: 16384, held: Actions.aim });
});

test('a click on a menu inside the container neither locks nor fires', () => {
  const { state, send, tick } = createFakePage();
  send('mousedown', { button: 0, target: { tagName: 'BUTTON' } });

  expect([state.lockRequests, tick().pressed]).toEqual([[], 0]);
});

test.each([
  ['three quick notches', Array(3).fill({ deltaY: 120 }), 3],
  ['notches counted in lines', Array(2).fill({ deltaY: 3, deltaMode: 1 }), 2],
  ['a notch turned sideways by Shift', [{ deltaY: 0, deltaX: 120, shiftKey: true }], 1],
  ['a short touchpad swipe', Array(20).fill({ deltaY: 4 }), 1],
  ['an unbound direction', [{ deltaY: -120 }], 0],
])('the wheel presses once per notch: %s', (_, events, presses) => {
  const { send, tick } = createFakePage();
  for (const fields of events) send('wheel', { deltaMode: 0, DOM_DELTA_PIXEL: 0, ...fields });

  expect(Array.from({ length: 30 }, () => tick()).filter(({ pressed }) => pressed).length).toBe(presses);
});
