import { expect, test, vi } from 'vitest';
import { followCursor } from '../../../../engine/client/input/follow-cursor.ts';
import { Quat } from '../../../../engine/math/vector.ts';
import { createCommand, quantiseYaw } from '../../../../engine/sim/input/command.ts';
import { defineCommandField } from '../../../../engine/sim/input/command-field.ts';
import { Actions, createFakePage, createPad } from '../../../support/fake-page.ts';

const Throttle = defineCommandField('throttle', { min: 0, max: 1, step: 0.25 });
const [X, Z] = ['x', 'z'].map((name) => defineCommandField(name, { min: -50, max: 50, step: 0.01 }));

test("a game's press counts once however often it is made, and its release leaves a key's hold alone", () => {
  const { input, send, tick } = createFakePage();

  input.press(Actions.jump | Actions.aim);
  input.press(Actions.jump);
  expect(tick()).toMatchObject({ pressed: Actions.jump | Actions.aim, held: Actions.jump | Actions.aim });
  expect(tick()).toMatchObject({ pressed: 0, held: Actions.jump | Actions.aim });

  send('keydown', { code: 'Space' });
  input.release(Actions.jump | Actions.aim);
  expect(tick().held).toBe(Actions.jump);
});

test("a game's axes add to the keys inside the unit circle, and its turns go to the tick of their time", () => {
  const { input, state, send, tick } = createFakePage();

  input.move(0.5, 0);
  state.nowMs = 20;
  input.turn(1, 0);
  input.move(1, 0);
  send('keydown', { code: 'KeyW' });

  expect(tick(10)).toMatchObject({ moveX: 64, moveY: 0, yaw: 0 });
  expect(tick(30)).toMatchObject({ moveX: 90, moveY: 90, yaw: quantiseYaw(1) });
  expect(() => input.turn(Number.NaN, 0)).toThrow('input.turn was given NaN, 0');
});

test('a menu releases what a game holds and takes no more, but a field keeps its value', () => {
  const { input, tick } = createFakePage();

  input.press(Actions.fire);
  input.move(1, 0);
  input.setField(Throttle, 0.7);
  tick();

  input.enabled = false;
  input.press(Actions.jump);
  input.move(0, 1);
  input.turn(1, 1);
  expect(tick()).toEqual({ ...createCommand(), fields: { throttle: 3 } });
});

test('a field changes in the tick of its time, for one player, until swapped code drops it', () => {
  const { input, state, tick } = createFakePage();
  const other = input.claimPad(0);
  const command = createCommand();

  state.nowMs = 20;
  input.setField(Throttle, 1);
  input.setField(X, 2);
  expect([10, 30, 50].map((endMs) => Throttle.get(tick(endMs)))).toEqual([0, 1, 1]);

  Throttle.set(command, 0.5);
  other.fill(command, 50);
  expect(Throttle.get(command)).toBe(0);

  input.keepFields([X]);
  expect(tick().fields).toEqual({ x: 200 });
});

test("analog gives the travel of the player's own trigger, or 1 for a key", () => {
  vi.useFakeTimers();
  const { input, state, send } = createFakePage();
  const own = input.claimPad(1);

  state.pads = [null, createPad()];
  state.pads[1].buttons[7].value = 0.6;
  input.poll(10);
  send('keydown', { code: 'Space' });

  expect([own.analog(Actions.fire), input.analog(Actions.fire)]).toEqual([0.6, 0]);
  expect([own.analog(Actions.jump), input.analog(Actions.jump)]).toEqual([0, 1]);
  input.enabled = false;
  expect(own.analog(Actions.fire)).toBe(0);
  vi.useRealTimers();
});

test('with no pointer lock a click presses at once, and its command has the place on the ground under it', async () => {
  const { input, state, send, tick } = createFakePage({ pointerLock: false });
  const camera = { position: [3, 10, 0], rotation: Quat.euler(0, -Math.PI / 2), fovY: Math.PI / 2 };
  const container = { getBoundingClientRect: () => ({ left: 100, top: 0, width: 400, height: 200 }) };
  const system = followCursor((ray) => {
    input.setField(X, ray.ground()[0]);
    input.setField(Z, ray.ground()[2]);
    expect(ray.ground(11)).toBeUndefined();
  });

  system.run({ input, container, scene: { camera } });
  send('pointerdown', { pointerType: 'mouse', clientX: 400, clientY: 50 });
  send('mousedown', { button: 0, detail: 1 });
  send('mousemove', { buttons: 1, movementX: 50, movementY: 0 });
  const command = tick();

  expect(command).toMatchObject({ pressed: Actions.fire, yaw: 0 });
  expect([X.get(command), Z.get(command)]).toEqual([13, -5]);
  expect(await input.lock()).toBe('drag');
  expect(state.lockRequests).toEqual([]);
});
