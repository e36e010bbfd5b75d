import { expect, test } from 'vitest';
import { InputCore } from '../../../../engine/client/input/input-core.ts';
import { labelControl } from '../../../../engine/client/input/labels.ts';
import { MOVE_BINDINGS, rebind } from '../../../../engine/client/input/settings.ts';
import { createCommand, defineActions } from '../../../../engine/sim/input/command.ts';
import { Actions, BINDINGS, createFakePage } from '../../../support/fake-page.ts';

test('settings survive a trip through JSON, and a new binding takes effect', () => {
  const { input, send, tick } = createFakePage({ toggles: ['aim'], mouseSensitivity: 2 });
  input.configure({ bindings: rebind(input.settings.bindings, 'jump', 'KeyJ') });

  expect(createFakePage(JSON.parse(JSON.stringify(input.settings))).input.settings).toEqual(input.settings);

  send('keydown', { code: 'Space' });
  expect(tick().pressed).toBe(0);
  send('keydown', { code: 'KeyJ' });
  expect(tick().pressed).toBe(Actions.jump);
});

test('a key that is rebound while down still releases', () => {
  const { input, send, tick } = createFakePage();
  send('keydown', { code: 'Space' });
  expect(tick().held).toBe(Actions.jump);

  input.configure({ bindings: MOVE_BINDINGS });
  send('keyup', { code: 'Space' });

  expect(tick().held).toBe(0);
});

test('rebinding keeps the other device, and swaps rather than leave an action with nothing', () => {
  expect(rebind(BINDINGS, 'jump', 'KeyC')).toEqual({ ...BINDINGS, jump: ['KeyC', 'PadA'], crouch: ['Space'] });
  expect(rebind(BINDINGS, 'jump', 'KeyN')).toEqual({ ...BINDINGS, jump: ['KeyN', 'PadA'], next: ['WheelDown'] });
  expect(rebind(BINDINGS, 'crouch', 'PadB')).toEqual({ ...BINDINGS, crouch: ['PadB', 'KeyC'] });
});

test('rebinding an action to a control that it has changes nothing', () => {
  for (const control of ['KeyW', 'ArrowUp']) expect(rebind(BINDINGS, 'moveForward', control)).toEqual(BINDINGS);
});

test("an action's only control is shared when there is none to swap it for", () => {
  expect(rebind(BINDINGS, 'crouch', 'PadA')).toEqual({ ...BINDINGS, crouch: ['PadA', 'KeyC'] });
});

test.each(['ControlLeft', 'AltRight', 'MetaLeft'])('%s cannot be bound, by default or otherwise', (control) => {
  expect(() => createFakePage({ bindings: { crouch: [control] } })).toThrow('Ctrl+W closes the tab');
});

test.each([
  [{ bindings: { jmup: ['Space'] } }, /no action "jmup".*fire, aim, jump/],
  [{ bindings: { jump: ['w'] } }, /"bindings.jump.0": "w" cannot be bound.*KeyW/],
  [{ bindings: { jump: 'Space' } }, /"bindings.jump".*Array/],
  [{ toggles: ['moveLeft'] }, /no action "moveLeft"/],
  [{ mouseSensitivity: Number.NaN }, /"mouseSensitivity": NaN is not a number from 0.01 to 20/],
  [{ deadZone: 1 }, /"deadZone": 1 is not a number from 0 to 0.9/],
  [{ invertY: 'yes' }, /"invertY": "yes" is no boolean/],
  [{ bindings: null }, /"bindings": null is no object/],
  [{ bindings: { jump: [['Space']] } }, /"bindings.jump.0".*not a text/],
  [{ invert: true }, /"invert".*invertY/],
])('the mistake in %j is named, and changes nothing', (changes, message) => {
  const { input } = createFakePage();
  const before = input.settings;

  expect(() => input.configure(changes)).toThrow(message);
  expect(input.settings).toBe(before);
});

test('an action may not take the name of a direction', () => {
  expect(() => new InputCore(defineActions(['moveLeft']), {})).toThrow('"moveLeft" is taken');
});

test('the last of 32 actions comes out as an unsigned bit', () => {
  const actions = defineActions(Array.from({ length: 32 }, (_, index) => `action${index}`));
  const core = new InputCore(actions, { bindings: { action31: ['KeyX'] } });
  const command = createCommand();
  core.press('KeyX', 0);
  core.fill(command, 1);

  expect(command).toMatchObject({ held: actions.action31, pressed: actions.action31 });
});

test("labels follow the user's layout", () => {
  const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', Digit1: '&' }));
  const dvorak = new Map(Object.entries({ KeyW: ',', KeyA: 'a' }));
  const label = (layout) => ['KeyW', 'KeyA', 'Digit1'].map((control) => labelControl(control, layout));

  expect([azerty, dvorak, undefined].map(label)).toEqual([
    ['Z', 'Q', '1'],
    [',', 'A', '1'],
    ['W', 'A', '1'],
  ]);
  expect(labelControl('Minus', new Map([['Minus', 'ß']]))).toBe('ß');
});

test('other controls get readable labels', () => {
  const controls = ['ShiftLeft', 'ArrowUp', 'Numpad4', 'F3', 'MouseLeft', 'PadRT', 'PadUp'];

  expect(controls.map((control) => labelControl(control)).join()).toBe(
    'Shift,Arrow Up,Numpad 4,F3,Left mouse,RT,D-pad up',
  );
});
