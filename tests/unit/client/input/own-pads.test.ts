import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCommand } from '../../../../engine/sim/input/command.ts';
import { Actions, BINDINGS, createFakePage, createPad } from '../../../support/fake-page.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** `frame` polls, and gives the next command of each input. */
function plugInTwo() {
  const page = createFakePage();
  const pads = [createPad({ index: 0 }), createPad({ index: 1 })];
  page.state.pads = [...pads];

  const frame = (...inputs) => {
    page.state.nowMs += 10;
    page.input.poll(page.state.nowMs);

    return inputs.map((input) => {
      const command = createCommand();
      input.fill(command, page.state.nowMs);
      return command;
    });
  };

  return { ...page, pads, frame };
}

test('a claimed pad has its own commands and view, and the page ignores it until it is given back', () => {
  const { input, pads, frame } = plugInTwo();
  const own = input.claimPad(1);

  pads[1].axes = [1, 0, 1, 0];
  pads[1].buttons[7].value = 1;
  frame(input, own);
  const [first, second] = frame(input, own);

  expect(first).toEqual(createCommand());
  expect(second).toMatchObject({ moveX: 127, held: Actions.fire });
  expect([input.view.yaw, Math.sign(own.view.yaw)]).toEqual([0, -1]);
  expect([input.device, own.device]).toEqual(['keyboard', 'pad']);

  own.dispose();
  expect(frame(input)[0]).toMatchObject({ moveX: 127, held: Actions.fire });
});

test('the press that claims a pad reaches no command, and unplugging is heard once and releases it', () => {
  const { input, state, pads, frame } = plugInTwo();
  const heard = [];
  let own = input;

  input.watchPads({
    pressed(pad, control) {
      heard.push([pad, control]);
      if (own === input) own = input.claimPad(pad);
    },
    unplugged: (pad) => heard.push([pad, 'gone']),
  });
  pads[1].buttons[0].value = 1;
  frame();
  expect(frame(input, own)).toEqual([createCommand(), createCommand()]);

  pads[1].buttons[7].value = 1;
  expect(frame(own)[0].held).toBe(Actions.fire);

  state.pads = [pads[0], null];
  frame();
  expect(frame(own)[0].held).toBe(0);
  expect(heard).toEqual([
    [1, 'PadA'],
    [1, 'PadRT'],
    [1, 'gone'],
  ]);
});

test("a claimed pad follows the page's bindings, look scale and menus", () => {
  const { input, state, pads, frame } = plugInTwo();
  const own = input.claimPad(0);

  input.lookScale = () => 0;
  input.configure({ bindings: { ...BINDINGS, crouch: ['PadB'] } });
  pads[0].buttons[1].value = 1;
  pads[0].axes = [0, 0, 1, 0];
  frame();
  expect(frame(own)[0]).toMatchObject({ held: Actions.crouch, yaw: 0 });

  input.enabled = false;
  pads[0].buttons[0].value = 1;
  pads[0].buttons[9].value = 1;
  expect(frame(own)[0].held).toBe(0);
  expect(state.calls).toEqual(['accept', 'start']);
});
