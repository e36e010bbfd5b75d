import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCommand } from '../../../../engine/sim/input/command.ts';
import { Actions, createFakePage, createPad } from '../../../support/fake-page.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** `frame` polls and runs a tick 10 ms after the one before. */
function plugIn(pad, settings = {}) {
  const page = createFakePage(settings);
  page.state.pads = [null, pad];

  const frame = () => {
    page.state.nowMs += 10;
    page.input.poll(page.state.nowMs);
    return page.tick(page.state.nowMs);
  };

  return { ...page, frame };
}

test('a pad behind an empty slot works, and its triggers are buttons 6 and 7', () => {
  const pad = createPad({ axes: [0, -1, 0, 0] });
  const { input, frame } = plugIn(pad);

  pad.buttons[6].value = 0.5;
  expect(frame()).toMatchObject({ moveY: 127, pressed: Actions.aim });

  pad.buttons[7].value = 1;
  expect(frame()).toMatchObject({ pressed: Actions.fire, held: Actions.aim | Actions.fire });
  expect(input.device).toBe('pad');
});

test('a trigger that trembles at its threshold presses once', () => {
  const pad = createPad();
  const { frame } = plugIn(pad);

  const presses = [0.31, 0.29, 0.31, 0.28, 0.32].map((value) => {
    pad.buttons[7].value = value;
    return frame().pressed;
  });
  expect(presses).toEqual([Actions.fire, 0, 0, 0, 0]);
});

test.each([
  ['an unmapped pad', { mapping: '', axes: [1, 1, 1, 1], buttons: Array(17).fill({ value: 1 }) }],
  ['0.08 of drift', { axes: [0.08, -0.08, 0.08, 0.08] }],
])('%s moves nothing', (_, fields) => {
  const { frame } = plugIn(createPad(fields));

  for (let index = 0; index < 100; index++) expect(frame()).toEqual(createCommand());
});

test('movement rises from zero at the edge of the dead zone, and the sticks can be swapped', () => {
  expect(plugIn(createPad({ axes: [0.21, 0, 0, 0] }), { deadZone: 0.2 }).frame().moveX).toBe(2);
  expect(plugIn(createPad({ axes: [0.6, 0, 0, 0] }), { deadZone: 0.2 }).frame().moveX).toBe(63);
  expect(plugIn(createPad({ axes: [0, 0, 1, 0] }), { swapSticks: true }).frame()).toMatchObject({ moveX: 127, yaw: 0 });
});

test('pushing the look stick up looks up, unless inverted', () => {
  const pitch = (invertY) => plugIn(createPad({ axes: [0, 0, 0, -1] }), { invertY }).frame().pitch;

  expect(pitch(false)).toBeGreaterThan(0);
  expect(pitch(true)).toBe(-pitch(false));
});

test('unplugging releases the pad, stops the turning and the timer, and leaves the keyboard alone', () => {
  const pad = createPad({ axes: [1, 0, 1, 0] });
  const { state, send, frame } = plugIn(pad);
  pad.buttons[7].value = 1;
  send('keydown', { code: 'KeyC' });
  expect(frame()).toMatchObject({ moveX: 127, held: Actions.fire | Actions.crouch });

  state.pads = [null, null];
  const { yaw } = frame();

  expect(frame()).toMatchObject({ moveX: 0, held: Actions.crouch, yaw });
  expect(vi.getTimerCount()).toBe(0);
});

test('of two pads, the one in use plays', () => {
  const { state, frame } = plugIn(createPad());
  frame();
  state.pads.push(createPad({ index: 2, axes: [1, 0, 0, 0] }));

  expect(frame().moveX).toBe(127);
});

test('Start is heard once while no frames run', () => {
  const pad = createPad();
  const { input, state, send } = plugIn(pad);
  send('gamepadconnected');
  pad.buttons[9].value = 1;

  for (let index = 0; index < 5; index++) {
    state.nowMs += 40;
    vi.advanceTimersByTime(40);
  }
  expect(state.calls).toEqual(['start']);

  input.dispose();
  expect(vi.getTimerCount()).toBe(0);
});

test('in a menu the pad steps once per push, and the A that closes the menu does not jump', () => {
  const pad = createPad();
  const { input, state, frame } = plugIn(pad);
  input.enabled = false;

  for (const y of [0.7, 0.55, 0.9, 0, -1, 0]) {
    pad.axes[1] = y;
    frame();
  }
  pad.buttons[0].value = 1;
  frame();
  input.enabled = true;

  expect(state.calls).toEqual(['down', 'up', 'accept']);
  expect(frame()).toEqual(createCommand());
});

test('a capture takes a pad button', async () => {
  const pad = createPad();
  const { input, frame } = plugIn(pad);
  const captured = input.captureControl();
  pad.buttons[5].value = 1;
  frame();

  expect(await captured).toBe('PadRB');
});
