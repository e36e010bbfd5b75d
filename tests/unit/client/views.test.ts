// Frame systems on a split screen, with panes that have no elements.

import { defineComponent, defineEvent, defineSim, defineSystem, Transform } from 'retake-engine';
import { defineFrameSystem, defineViewState, followCamera } from 'retake-engine/client';
import { loadPhysics } from 'retake-engine/physics';
import { expect, test, vi } from 'vitest';
import { frameSchedule } from '../../../engine/client/presentation/frame-schedule.ts';
import { Presentation } from '../../../engine/client/presentation/presentation.ts';
import { splitPage } from '../../../engine/client/split/layout.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { Profiler } from '../../../engine/sim/profile/profiler.ts';
import { Match } from '../../../engine/sim/simulation.ts';

const Player = defineComponent('test.Player');
const Beat = defineEvent('test.Beat', {});

const sim = defineSim({
  tick: { move: [defineSystem('beating', ({ emit }) => emit(Beat, {}))] },
  scenarios: { empty: () => loadPhysics() },
  seats: {
    max: 3,
    join({ world, seat }) {
      const player = world.spawn();
      world.add(player, Player);
      world.add(player, Transform, { position: [seat * 20, 0, 0] });
      return player;
    },
  },
});

function paneNamed(name: string) {
  const page = { container: { name, clientWidth: 900, clientHeight: 1600 }, input: { name, setView: vi.fn() } };
  return { page, scene: new RenderScene(), lastingStates: new Map(), draw() {} };
}

/** Seats 0 and 2 have a view each, for as long as `further` holds the second. */
async function present(system) {
  const match = await Match.create(sim, { players: 3 });
  const panes = [paneNamed('left'), paneNamed('right')];
  const further = [{ pane: panes[1], seat: 2, liveLook: { yaw: 1, pitch: 0 } }];
  const presentation = new Presentation(match, {
    ...panes[0],
    seating: { shownSeat: 0, list: [], followTime() {}, localInputs: panes.map(({ page }) => page.input) },
    split: { ...paneNamed('whole'), arrange: () => further },
    toolSystems: [],
    onFault(fault) {
      throw fault;
    },
  });

  presentation.slots = frameSchedule({ draw: [system] }, match.rules);
  return { match, panes, further, presentation, frame: () => presentation.frame(1, { yaw: 0, pitch: 0 }) };
}

test('frame systems run for each view, with its own parts and with every event', async () => {
  const runs = [];
  const { match, frame } = await present(
    defineFrameSystem('watching', ({ seat, views, look, container, input, events }) => {
      runs.push([seat, views, look.yaw, container.name, input.name, events(Beat).length]);
    }),
  );
  match.step();
  frame();

  expect(runs).toEqual([
    [0, [0, 2], 0, 'left', 'left', 1],
    [2, [0, 2], 1, 'right', 'right', 1],
  ]);
});

test.each([
  ['state of a match', 2, () => ({}), {}],
  ['lasting state', 1, ({ models }) => ({ models }), { lasting: true }],
  ['lasting state that takes the container', 2, ({ container }) => ({ container }), { lasting: true }],
  ['lasting state that takes the input', 2, ({ input }) => ({ input }), { lasting: true }],
  ['lasting state that is declared not to be shared', 2, () => ({}), { lasting: true, shared: false }],
  ['state that is declared to be shared', 1, ({ container }) => ({ container }), { shared: true }],
])('two views have, of %s, %i', async (_, count, create, options) => {
  const State = defineViewState('test.State', create, options);
  const values = new Set();
  const { frame, presentation } = await present(defineFrameSystem('using', ({ state }) => values.add(state(State))));
  frame();
  frame();

  expect(values.size).toBe(count);
  expect(presentation.state(State)).toBe([...values][0]);
});

test('after a swap each lasting value is handed over once', async () => {
  const handedOver = [];
  const options = { lasting: true, handOver: (old, fresh) => handedOver.push([old, fresh]) };
  const states = [
    defineViewState('test.Hud', ({ container }) => container.name, options),
    defineViewState('test.Settings', () => 'all', options),
  ];
  const { frame, presentation } = await present(defineFrameSystem('using', ({ state }) => states.forEach(state)));
  frame();
  presentation.forgetStates();
  frame();

  expect(handedOver.join(' ')).toBe('left,left all,all right,right');
});

test('a view that closes frees its state', async () => {
  const State = { name: 'test.State', create: ({ container }) => container.name, dispose: vi.fn() };
  const { frame, further } = await present(defineFrameSystem('using', ({ state }) => state(State)));
  frame();
  further.pop();
  frame();

  expect(State.dispose.mock.calls).toEqual([['right']]);
});

test('the profiler gives a system’s cost for the whole frame', async () => {
  let nowMs = 0;
  const { frame, presentation } = await present(defineFrameSystem('slow', () => void nowMs++));
  const profiler = new Profiler(() => nowMs);

  presentation.observer = profiler;
  frame();
  frame();
  expect(profiler.cost('slow')).toMatchObject({ meanMs: 2, calls: 2 });
});

test('a correction is hidden in every view, once the code for that has loaded', async () => {
  const { match, frame, panes, presentation } = await present(followCamera(Player));
  const correct = (x: number) => {
    presentation.beforeRollback();
    for (const player of match.world.query(Player)) match.world.store(Transform).position[player * 3] += x;
    presentation.beforeTick();
    presentation.afterRollback();
    frame();
    return panes.map(({ scene }) => scene.camera.position[0]);
  };

  const first = correct(1);
  await vi.dynamicImportSettled();
  expect(first[0]).toBe(1);
  expect(correct(1)).toEqual(first);
});

test('the follow camera is behind the entity of its view’s seat', async () => {
  const { frame, panes } = await present(followCamera(Player));
  frame();

  expect(panes.map(({ scene }) => scene.camera.position[0])).toEqual([0, expect.closeTo(40 + 6 * Math.sin(1), 3)]);
});

test('a group’s camera has everyone in view on a tall page, and turns the other players with it', async () => {
  const { frame, panes, further } = await present(followCamera(Player, { group: true }));
  further.pop();
  frame();

  const { position, fovY } = panes[0].scene.camera;
  const halfWidth = position[2] * Math.tan(fovY / 2) * (9 / 16);
  expect(position[0]).toBeCloseTo(20);
  expect(halfWidth).toBeGreaterThan(21);
  expect(halfWidth).toBeLessThan(26);
  expect(panes.map(({ page }) => page.input.setView.mock.calls)).toEqual([[], [[0, 0]]]);
});

test('views fill the page in rows that suit its shape', () => {
  const rowsOf = (views, aspect) =>
    splitPage(views, aspect)
      .filter(({ x }) => x === 0)
      .map(({ width }) => Math.round(1 / width));

  expect([1, 2, 3, 4, 8].map((views) => rowsOf(views, 16 / 9))).toEqual([[1], [2], [2, 1], [2, 2], [3, 3, 2]]);
  expect([rowsOf(2, 9 / 16), rowsOf(3, 32 / 9)]).toEqual([[1, 1], [3]]);
  for (let views = 1; views <= 8; views++) {
    expect(splitPage(views, 1.6).reduce((sum, { width, height }) => sum + width * height, 0)).toBeCloseTo(1);
  }
});
