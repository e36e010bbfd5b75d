import { expect, test } from 'vitest';
import { InputCore } from '../../../../engine/client/input/input-core.ts';
import { resolveInputSettings } from '../../../../engine/client/input/settings.ts';
import { STICK_RADIUS, startButton, startLook, startStick } from '../../../../engine/client/input/touch/gestures.ts';
import { layOut } from '../../../../engine/client/input/touch/layout.ts';
import { createCommand, defineActions, quantiseYaw } from '../../../../engine/sim/input/command.ts';
import { Actions, BINDINGS } from '../../../support/fake-page.ts';

const finger = (clientX, clientY, timeStamp = 0, pointerId = 1) => ({ clientX, clientY, timeStamp, pointerId });
const layoutOf = (settings, actions = Actions) => layOut(actions, resolveInputSettings(settings, Object.keys(actions)));

function createCore(settings = {}) {
  const core = new InputCore(Actions, { bindings: BINDINGS, ...settings });
  const tick = (windowEndMs = Infinity) => {
    const command = createCommand();
    core.fill(command, windowEndMs);
    return command;
  };
  return { core, tick };
}

test('100 taps of 2 ms are 100 presses, each in the tick of its timestamp', () => {
  const { core, tick } = createCore();

  for (let tap = 0; tap < 100; tap++) {
    startButton(core, finger(0, 0, tap * 40 + 25), { mask: Actions.fire }, true).end(tap * 40 + 27, true);
  }
  const presses = Array.from({ length: 200 }, (_, index) => tick(20 * (index + 1)).pressed);
  expect(presses).toEqual(presses.map((_, index) => (index % 2 ? Actions.fire : 0)));
});

test('the stick is analogue, ignores a tremble, and holds its action only well past the rim', () => {
  const { core, tick } = createCore();
  const stick = startStick(core, finger(0, 0), { center: [0, 0], pastRim: Actions.next, show() {} });

  const commands = [0.1, 0.56, 1.7, 2, 1.7, 1.5].map((radii) => {
    stick.move(finger(0, -radii * STICK_RADIUS));
    return tick();
  });
  expect(commands.map(({ moveY }) => moveY)).toEqual([0, 64, 127, 127, 127, 127]);
  expect(commands.map(({ held }) => held)).toEqual([0, 0, 0, Actions.next, Actions.next, 0]);

  stick.end(0, true);
  expect(tick()).toEqual(createCommand());
});

test('a drag follows the sensitivity and the look scale, and a thumb that rolls on a button turns nothing', () => {
  const { core, tick } = createCore({ touchSensitivity: 2 });
  core.lookScale = (held) => (held & Actions.aim ? 0.5 : 1);

  startLook(core, finger(100, 0)).move(finger(0, 0));
  expect(tick().yaw).toBe(quantiseYaw(Math.PI / 3));

  const button = startButton(core, finger(100, 0), { mask: Actions.aim }, true);
  button.move(finger(97, 3));
  expect(tick().yaw).toBe(quantiseYaw(Math.PI / 3));
  button.move(finger(0, 0));
  expect(tick()).toMatchObject({ yaw: quantiseYaw(Math.PI / 2), held: Actions.aim });
});

test("a button's toggle lasts until its next tap, or until a key that holds the action is let go", () => {
  const { core, tick } = createCore();
  const tap = () => startButton(core, finger(0, 0), { mask: Actions.crouch, toggle: true }, false).end(0, true);
  const heldAfter = (act) => {
    act();
    tick();
    return tick().held;
  };

  const steps = [tap, tap, tap, () => core.press('KeyC', 0), () => core.release('KeyC', 0)];
  expect(steps.map(heldAfter)).toEqual([Actions.crouch, 0, Actions.crouch, Actions.crouch, 0]);
});

test('each bound action has a button unless the game leaves it out, and the game may label and place any', () => {
  const buttons = { jump: { label: 'Hop', left: 50, top: 60 }, aim: false };
  const layout = layoutOf({ bindings: BINDINGS, toggles: ['crouch'], touch: { buttons, pastRim: 'next' } });

  expect(layout).toMatchObject({ stick: 'floating', picture: 'look', menu: true, pastRim: Actions.next });
  expect(layout.buttons).toMatchObject([
    { label: 'Hop', left: 50, top: 60, mask: Actions.jump },
    { label: 'Fire', toggle: false },
    { label: 'Crouch', toggle: true },
  ]);
});

test('no two of 32 buttons overlap, one of which the game has placed', () => {
  const names = Array.from({ length: 32 }, (_, index) => `action${index}`);
  const bindings = Object.fromEntries(names.map((name) => [name, ['Space']]));
  const touch = { buttons: { action5: { right: 120, bottom: 120, size: 90 } } };
  const { buttons } = layoutOf({ bindings, touch }, defineActions(names));

  expect(buttons).toHaveLength(32);
  for (const [index, a] of buttons.entries()) {
    for (const b of buttons.slice(index + 1)) {
      expect(Math.hypot(a.right - b.right, a.bottom - b.bottom)).toBeGreaterThan((a.size + b.size) / 2);
    }
  }
});

test('with no pointer lock a finger is the cursor, so a click needs no button, and no stick comes without move keys', () => {
  const layout = layoutOf({ pointerLock: false, bindings: { fire: ['MouseLeft'], aim: ['MouseRight'] } });
  expect(layout).toMatchObject({ picture: 'cursor', stick: 'none', buttons: [{ action: 'aim' }] });
});

test.each([
  [{ buttons: { jmup: {} } }, 'there is no action "jmup"'],
  [{ buttons: { jump: { size: 2 } } }, '"touch.buttons.jump.size": 2 is not a number from 16 to 400'],
  [{ buttons: { jump: { x: 2 } } }, 'expected only the settings label, left'],
])('the touch settings %j are refused', (touch, message) => {
  expect(() => layoutOf({ touch })).toThrow(message);
});
