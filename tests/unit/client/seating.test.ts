import { AXIS_MAX, defineSim, quantiseYaw, Transform } from 'retake-engine';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Seating } from '../../../engine/client/seats/seating.ts';
import { MatchController } from '../../../engine/match/match-controller.ts';
import { cueReplay, replayOf } from '../../../engine/replay/replay.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Actions, createFakePage, createPad } from '../../support/fake-page.ts';

const BUTTONS = { A: 0, B: 1, Back: 8, Start: 9 };

const sim = defineSim({
  tick: {},
  scenarios: { empty() {} },
  seats: {
    max: 4,
    join({ world, seat, command }) {
      const player = world.spawn();
      world.add(player, Transform);
      command.yaw = quantiseYaw(seat / 2);
      return player;
    },
  },
  bot(command) {
    command.moveY = -AXIS_MAX;
  },
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function openPage({ seatsPads = true } = {}) {
  const { input, state, send } = createFakePage();
  const timers = { nowMs: () => 0, after: () => () => {} };
  const controller = new MatchController(await Match.create(sim), timers);
  const onChange = vi.fn();
  const notices = [];
  const seating = new Seating(controller, input, { seatsPads, notify: (text) => notices.push(text), onChange });
  const pads = [0, 1, 2, 3].map((index) => createPad({ index }));

  state.pads = [...pads];
  for (const name of ['match', 'mode', 'jump'] as const) controller.on(name, () => seating.lookWithMatch());

  function tick(count = 1) {
    for (let done = 0; done < count; done++) {
      state.nowMs += 16;
      input.poll(state.nowMs);
      controller.tick(seating.source(state.nowMs, false));
      seating.followTime();
    }
  }

  return {
    controller,
    seating,
    input,
    state,
    pads,
    tick,
    onChange,
    notices,
    kinds: () => seating.list.map(({ seat, kind }) => `${seat} ${kind}`),
    commands: () => controller.match.input.commands,
    start: async (options = {}) => controller.load(await Match.create(sim, options)),

    press(pad: number, button: keyof typeof BUTTONS) {
      for (const value of [1, 0]) {
        pads[pad].buttons[BUTTONS[button]].value = value;
        tick();
      }
    },

    holdA(pad: number, ticks = 61) {
      pads[pad].buttons[BUTTONS.A].value = 1;
      tick(ticks);
      pads[pad].buttons[BUTTONS.A].value = 0;
      tick();
    },

    type() {
      for (const type of ['keydown', 'keyup']) {
        send(type, { code: 'KeyW' });
        tick();
      }
    },
  };
}

/** The keyboard has the first seat, and pad 0 the second. */
async function openWithTwo() {
  const page = await openPage();
  page.type();
  page.holdA(0);
  return page;
}

test('the only device never takes a further seat', async () => {
  const { kinds, holdA, notices } = await openPage();
  holdA(0);
  holdA(0);

  expect([kinds(), notices]).toEqual([['0 local'], []]);
});

test('one who changes from the keyboard to a pad pauses, jumps and stays alone, and is told once how to join', async () => {
  const { kinds, press, holdA, type, pads, state, notices } = await openPage();
  type();
  press(0, 'Start');
  for (let jump = 0; jump < 3; jump++) holdA(0, 40);
  pads[0].axes[1] = -1;
  holdA(0, 90);

  expect([kinds(), state.calls, notices]).toEqual([['0 local'], ['start'], ['Hold A to join as another player.']]);
});

test('a further pad joins by holding A, looks where the game says, and makes its own commands', async () => {
  const { kinds, press, holdA, pads, tick, commands, state, controller } = await openWithTwo();
  press(1, 'A');
  holdA(1);
  expect([kinds(), state.calls]).toEqual([['0 local', '1 local', '2 local'], []]);

  pads[1].axes[0] = 1;
  pads[0].buttons[BUTTONS.A].value = 1;
  tick(2);

  expect(controller.match.seats).toEqual([0, 1, 2]);
  expect(commands().slice(0, 3)).toMatchObject([
    { moveX: 0, held: 0, yaw: 0 },
    { moveX: 0, held: Actions.jump, yaw: quantiseYaw(0.5) },
    { moveX: AXIS_MAX, held: 0, yaw: quantiseYaw(1) },
  ]);
});

test('a second pad joins one that has only used its stick', async () => {
  const { kinds, holdA, pads, tick } = await openPage();
  pads[2].axes[1] = -1;
  tick(2);
  pads[2].axes[1] = 0;
  holdA(0);
  holdA(2);

  expect(kinds()).toEqual(['0 local', '1 local']);
});

test('nobody joins in a menu, in a room, in a full match, or in a game that has no `screen`', async () => {
  const [inMenu, inRoom, noScreen] = [await openPage(), await openWithTwo(), await openPage({ seatsPads: false })];
  const full = await openWithTwo();

  for (const page of [inMenu, inRoom, noScreen]) page.type();
  inMenu.input.enabled = false;
  inRoom.seating.room = { shownSeat: 0, list: [], addBot() {}, remove() {} };
  for (const page of [inMenu, inRoom, noScreen]) page.holdA(0);
  for (const pad of [1, 2, 3]) full.holdA(pad);

  expect([inMenu, inRoom, noScreen, full].map(({ seating }) => seating.localInputs.length)).toEqual([1, 1, 1, 4]);
});

test('Back gives a seat up, but only in a menu', async () => {
  const { kinds, press, input, controller } = await openWithTwo();
  press(0, 'Back');
  expect(kinds()).toHaveLength(2);

  input.enabled = false;
  press(0, 'Back');
  expect([kinds(), controller.match.seats]).toEqual([['0 local'], [0]]);
});

test('an unplugged pad keeps its seat for ten seconds, for any pad that joins', async () => {
  const { seating, state, pads, holdA, tick } = await openWithTwo();
  const connections = () => seating.list.map(({ isConnected }) => isConnected);

  state.pads = pads.slice(1);
  tick(530);
  expect(connections()).toEqual([true, false]);

  holdA(3);
  tick(20);
  expect(connections()).toEqual([true, true]);

  state.pads = [];
  tick(602);
  expect(connections()).toEqual([true]);
});

test('seats last into the next match, and a number of players is met with bots', async () => {
  const { seating, kinds, start, tick, controller, commands, holdA } = await openWithTwo();
  seating.addBot();

  await start();
  tick(2);
  expect([kinds(), controller.match.seats]).toEqual([
    ['0 local', '1 local', '2 bot'],
    [0, 1, 2],
  ]);
  expect(commands().slice(1, 3)).toMatchObject([{ yaw: quantiseYaw(0.5) }, { moveY: -AXIS_MAX }]);

  await start({ players: 1 });
  expect(kinds()).toEqual(['0 local', '1 local']);

  await start({ players: 4 });
  holdA(1);
  expect(kinds()).toEqual(['0 local', '1 local', '2 local', '3 bot']);
});

test('a change of seats is announced once', async () => {
  const { seating, onChange, tick } = await openPage();
  onChange.mockClear();
  seating.addBot();
  tick(3);

  expect(onChange).toHaveBeenCalledTimes(1);
});

test('any player takes over a rewind, and a seat that had been given up goes to the bot', async () => {
  const { seating, kinds, tick, press, holdA, controller } = await openWithTwo();
  holdA(1);
  const rewound = controller.match.world.tick + 5;
  tick(10);
  seating.remove(2);
  tick(10);

  await controller.seek(rewound);
  press(0, 'A');

  expect([controller.mode, kinds()]).toEqual(['live', ['0 local', '1 local', '2 bot']]);
  await controller.seek(rewound + 1);
  expect(controller.match.input.commands[1].pressed).toBe(Actions.jump);
});

test('a replay’s seats are remote, and when it ends all play on, until the next match', async () => {
  const { controller, seating, kinds, tick, start } = await openPage();
  for (const taken of [0b0001, 0b0111, 0b0110, 0b0110]) controller.tick({ fill() {}, taken });
  const replay = replayOf(controller.timeline);

  await start();
  controller.playReplay((timeline) => cueReplay(timeline, replay));
  tick(3);
  expect(kinds()).toEqual(['1 remote', '2 remote']);

  tick(3);
  expect([kinds(), controller.match.seats, seating.shownSeat]).toEqual([['1 local', '2 bot'], [1, 2], 1]);

  await start();
  expect(kinds()).toEqual(['0 local']);
});
