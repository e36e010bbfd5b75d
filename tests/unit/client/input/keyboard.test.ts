import { expect, test } from 'vitest';
import { createCommand } from '../../../../engine/sim/input/command.ts';
import { Actions, createFakePage } from '../../../support/fake-page.ts';

test('keys move by position whatever they type, and a diagonal is no faster', () => {
  const { send, tick } = createFakePage();

  send('keydown', { code: 'KeyW', key: 'z' });
  expect(tick()).toMatchObject({ moveX: 0, moveY: 127 });

  send('keydown', { code: 'KeyA', key: 'q' });
  expect(tick()).toMatchObject({ moveX: -90, moveY: 90 });

  send('keydown', { code: 'KeyS', key: 's' });
  expect(tick()).toMatchObject({ moveX: -127, moveY: 0 });
});

test('a tap between two ticks counts for one tick', () => {
  const { send, tick } = createFakePage();
  for (const type of ['keydown', 'keyup']) for (const code of ['KeyD', 'Space']) send(type, { code });

  expect(tick()).toMatchObject({ moveX: 127, held: Actions.jump, pressed: Actions.jump });
  expect(tick()).toEqual(createCommand());
});

test('a direction lasts until the last of its keys is released', () => {
  const { send, tick } = createFakePage();
  send('keydown', { code: 'KeyW' });
  send('keydown', { code: 'ArrowUp' });
  tick();

  send('keyup', { code: 'KeyW' });
  expect(tick().moveY).toBe(127);

  send('keyup', { code: 'ArrowUp' });
  expect(tick().moveY).toBe(0);
});

test.each([
  ['blur', ({ send }) => send('blur')],
  ['hiding', ({ send }) => send('visibilitychange')],
  ['losing the lock', ({ setLocked }) => setLocked(false)],
  ['releasing Meta', ({ send }) => send('keyup', { code: 'MetaLeft', key: 'Meta' })],
  ['opening a menu', ({ input }) => (input.enabled = false)],
])('%s releases everything', (_, interrupt) => {
  const page = createFakePage({ toggles: ['crouch'] });
  page.setLocked(true);
  for (const code of ['KeyW', 'Space', 'KeyC']) page.send('keydown', { code });
  page.send('mousedown', { button: 0 });
  expect(page.tick()).toMatchObject({ moveY: 127, held: Actions.jump | Actions.crouch | Actions.fire });

  interrupt(page);
  expect(page.tick()).toEqual(createCommand());
});

test('a toggle turns on at one press and off at the next, or when the game ends it', () => {
  const { input, send, tick } = createFakePage({ toggles: ['crouch'] });
  const tapAndTick = () => {
    send('keydown', { code: 'KeyC' });
    send('keyup', { code: 'KeyC' });
    return tick();
  };

  expect(tapAndTick()).toMatchObject({ held: Actions.crouch, pressed: Actions.crouch });
  expect(tick()).toMatchObject({ held: Actions.crouch, pressed: 0 });
  expect(tapAndTick()).toMatchObject({ held: 0, pressed: 0 });

  tapAndTick();
  input.endToggle(Actions.crouch);
  expect(tick().held).toBe(0);

  tapAndTick();
  input.configure({ toggles: [] });
  expect(tick().held).toBe(0);
});

test('only bound keys are taken from the browser, repeats included, and never its shortcuts', () => {
  const { send, tick } = createFakePage();

  expect(send('keydown', { code: 'Space', repeat: true })).toBe(true);
  expect(send('keydown', { code: 'F5' })).toBe(false);
  for (const key of ['ctrlKey', 'altKey', 'metaKey']) {
    expect(send('keydown', { code: 'KeyC', [key]: true })).toBe(false);
  }
  expect(tick()).toEqual(createCommand());
});

test.each([
  { tagName: 'INPUT', type: 'text' },
  { tagName: 'INPUT', type: 'number' },
  { tagName: 'TEXTAREA' },
  { tagName: 'SELECT' },
  { tagName: 'DIV', isContentEditable: true },
])('typing in %o is left alone', (target) => {
  const { send, tick } = createFakePage();

  expect(send('keydown', { code: 'KeyW', target })).toBe(false);
  expect(tick().moveY).toBe(0);
});

test('a focused checkbox keeps Space, and the player still walks', () => {
  const { send, tick } = createFakePage();
  for (const code of ['Space', 'KeyW']) send('keydown', { code, target: { tagName: 'INPUT', type: 'checkbox' } });

  expect(tick()).toMatchObject({ moveY: 127, held: 0 });
});

test('keys pressed in a menu, or after disposal, never reach the game', () => {
  const { input, send, tick } = createFakePage();
  input.enabled = false;
  expect(send('keydown', { code: 'Space' })).toBe(false);

  input.enabled = true;
  input.dispose();
  send('keydown', { code: 'KeyW' });
  expect(tick()).toEqual(createCommand());
});

test('a capture skips reserved keys, takes the next control from the game, and ends on Esc', async () => {
  const { input, send, tick } = createFakePage();

  const captured = input.captureControl();
  send('keydown', { code: 'ControlLeft' });
  send('keydown', { code: 'Enter', repeat: true });
  send('keydown', { code: 'Space' });
  expect(await captured).toBe('Space');
  expect(tick().pressed).toBe(0);

  const replaced = input.captureControl();
  const cancelled = input.captureControl();
  send('keydown', { code: 'Escape' });
  expect([await replaced, await cancelled]).toEqual([null, null]);
});

test('swapped code can bring new actions, and a mistake in them leaves the old ones', () => {
  const { input, send, tick } = createFakePage();
  input.redefine({ wave: 4 }, { bindings: { wave: ['KeyV'] } });
  expect(() => input.redefine({ bow: 1 }, { bindings: { wave: ['KeyV'] } })).toThrow('wave');

  for (const code of ['KeyV', 'Space']) send('keydown', { code });
  expect(tick().pressed).toBe(4);
});

test.each([
  ['Windows NT', 'one release lets go of both', 0],
  ['X11; Linux', 'each is released by itself', Actions.jump],
])('with both Shift keys held on %s, %s', (userAgent, _, held) => {
  const { window, send, tick } = createFakePage({ bindings: { jump: ['ShiftLeft', 'ShiftRight'] } });
  window.navigator.userAgent = userAgent;
  for (const code of ['ShiftLeft', 'ShiftRight']) send('keydown', { code, key: 'Shift', shiftKey: true });
  expect([tick().pressed, tick().pressed]).toEqual([Actions.jump, Actions.jump]);

  send('keyup', { code: 'ShiftRight', key: 'Shift', shiftKey: false });
  expect(tick().held).toBe(held);
});

test('a Shift key stays held where the release of the other says that it is', () => {
  const { send, tick } = createFakePage({ bindings: { jump: ['ShiftLeft'] } });
  send('keydown', { code: 'ShiftLeft', key: 'Shift', shiftKey: true });
  tick();

  send('keyup', { code: 'ShiftRight', key: 'Shift', shiftKey: true });
  expect(tick().held).toBe(Actions.jump);
});
