// The station's mechanisms, on small levels.

import { describe, expect, onTestFinished, test } from 'vitest';
import type { FrameContext } from '../../../engine/client/index.ts';
import {
  type Command,
  entityOfSeat,
  loadMatch,
  Random,
  saveMatch,
  teleport,
  toTicks,
  type Vec3,
} from '../../../engine/index.ts';
import { Joint } from '../../../engine/physics/index.ts';
import type { Scenario } from '../../../engine/sim/rules/definition.ts';
import { syncTest } from '../../../engine/testing/index.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { bot } from '../../../game/sim/bot/bot.ts';
import { Health } from '../../../game/sim/damage.ts';
import { isUnderLamps } from '../../../game/sim/dark/darkness.ts';
import { VentBurst, VentRattled } from '../../../game/sim/dark/vents.ts';
import { Director, Phase } from '../../../game/sim/director/director.ts';
import { placeEnemies } from '../../../game/sim/enemies/index.ts';
import { Mind } from '../../../game/sim/enemies/mind.ts';
import { outcomeOf } from '../../../game/sim/match.ts';
import { currentObjective } from '../../../game/sim/objectives/objective.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { DownedTuning } from '../../../game/sim/player/downed.ts';
import { Player } from '../../../game/sim/player/player.ts';
import { Leaf } from '../../../game/sim/station/leaves.ts';
import { isInCar, isMoving, LiftCar, LiftTuning } from '../../../game/sim/station/lift.ts';
import { StationTuning } from '../../../game/sim/station/pacing.ts';
import { isCircuitOn } from '../../../game/sim/station/power.ts';
import { isAboard, Journey, Train, TrainPart, TrainTuning } from '../../../game/sim/station/train.ts';
import { guideTo } from '../../../game/view/hud/guide.ts';
import { brightnessOf } from '../../../game/view/station/circuits.ts';
import { prepareStation, station } from '../../../game/view/station/load.ts';
import { NIGHT } from '../../../game/view/station/night.ts';
import { arenaLevel, block, openArena } from './arena.ts';
import { HALT, LIFT_Z, LOWER } from './halt.ts';

const use = (command: Command) => Object.assign(command, { pressed: Actions.use, held: Actions.use });
const retry = (command: Command) => Object.assign(command, { pressed: Actions.retry });
const forwards = (command: Command) => Object.assign(command, { moveY: 127, yaw: 0 });

type Arena = Awaited<ReturnType<typeof openArena>>;

async function openHalt(changes: object = {}, players = 1, scenario = 'range') {
  return openArena({ ...HALT, floor: false, ...changes }, scenario, 'normal', players);
}

/** Puts the first player at the current objective, and switches that on. */
function switchOn({ world, player, at, step }: Arena): void {
  const [x, y, z] = at(currentObjective(world));
  teleport(world, player, [x, y, z - 1.5]);
  step();
  step(use);
}

function finishObjective(arena: Arena): void {
  const objective = currentObjective(arena.world);
  switchOn(arena);
  arena.until(() => currentObjective(arena.world) !== objective, 20);
}

const BREAKER = { kind: 'breaker', name: 'Hall', at: [10, 0, 10], restores: 'hall', seconds: 1 };
const FAR_RELAY = { kind: 'relay', at: [0, 0, -25] };
/** Divides the arena at z = -6, but for a gap 4 m wide. */
const WALL = [block([-18.5, 0, -6], [33, 3, 0.2]), block([18.5, 0, -6], [33, 3, 0.2])];

describe('a breaker', () => {
  test('restores its circuit once it has been held, for the rules and with a stutter for the picture', async () => {
    const lit = { prefab: 'lit', at: [0, 1, 0], poweredBy: 'hall' };
    const objects = [{ prefab: 'darkness', at: [0, 0, 0] }, lit];
    const arena = await openArena({ version: 2, objects, objectives: [BREAKER, FAR_RELAY] });
    const { world } = arena;
    const states = () => [isCircuitOn(world, 'hall'), isUnderLamps(world, [0, 1, 0])];

    expect([...states(), isCircuitOn(world, 'emergency')]).toEqual([false, false, true]);
    switchOn(arena);
    expect([...states(), brightnessOf(world, 'hall')]).toEqual([false, false, 0]);
    arena.until(() => isCircuitOn(world, 'hall'), 2);
    expect(states()).toEqual([true, true]);

    const shown = Array.from({ length: 120 }, () => {
      arena.step();
      return brightnessOf(world, 'hall');
    });
    const peaks = shown.filter((value, tick) => value > shown[tick - 1] && value > shown[tick + 1]);
    expect([peaks.length, shown.at(-1)]).toEqual([2, 1]);
  });

  test('is heard from afar, and starts an attack that also comes from above', async () => {
    const vents = [4, 16].map((x) => ({ prefab: 'vent', at: [x, 4, 4], radius: 0 }));
    const enemies = [{ kind: 'shambler', at: [-15, 0, -10] }];
    const objectives = [{ ...BREAKER, seconds: 60 }];
    const arena = await openArena({ version: 2, objects: vents, objectives, enemies }, 'station');
    const { world } = arena;
    arena.stopWandering();
    arena.sparePlayer();
    world.tune(StationTuning, 'ventShare', 1);

    arena.run(3);
    expect([arena.state(), world.query(Mind).length]).toEqual(['idle', 1]);
    switchOn(arena);
    arena.run(1.3);
    expect([arena.state(), world.single(Director).phase]).toEqual(['investigate', Phase.buildUp]);

    arena.until(() => arena.seen(VentBurst).length > 0, 10);
    expect(arena.seen(VentBurst)[0].tick - arena.seen(VentRattled)[0].tick).toBeGreaterThan(60);
  });
});

describe.each(['shutter', 'door'])('a %s', (prefab) => {
  const scale = prefab === 'door' ? [2, 1, 1] : [1, 1, 1];
  const openWith = (cues: object, rest: object = {}) =>
    openArena({
      version: 2,
      objects: [...WALL, { prefab, at: [0, 0, -6], scale, ...cues }],
      objectives: [BREAKER, FAR_RELAY],
      ...rest,
    });

  test('stops players and enemies until its circuit is on', async () => {
    const arena = await openWith({ opensWith: 'hall' }, { enemies: [{ kind: 'runner', at: [0, 0, -12] }] });
    const { world, player, enemy, at } = arena;
    arena.unleash();

    arena.run(3, forwards);
    expect([at(player)[2] > -6, at(enemy)[2] < -6, arena.health()]).toEqual([true, true, 100]);

    arena.sparePlayer();
    finishObjective(arena);
    arena.until(() => at(enemy)[2] > -4, 6);
    world.despawn(enemy);
    teleport(world, player, [0, 0, 0]);
    arena.run(2, forwards);
    expect(at(player)[2]).toBeLessThan(-8);
  });

  test('shuts on its cue, but not while that would cut a player off from the objective', async () => {
    const arena = await openWith({ closesWith: 'Hall' });
    const { world, player } = arena;
    const open = () => world.store(Leaf).open[world.first(Leaf)];

    finishObjective(arena);
    arena.run(4);
    expect(open()).toBe(1);

    teleport(world, player, [0, 0, -10]);
    arena.until(() => open() === 0, 4);

    // The checkpoint is behind it.
    world.set(player, Health, { current: 0 });
    arena.step();
    arena.step(retry);
    arena.until(() => open() === 1, 4);
  });

  test('with `early` opens as the breaker is switched on, and shuts again at a retry', async () => {
    const arena = await openWith({ opensWith: 'hall', early: true }, { objectives: [{ ...BREAKER, seconds: 60 }] });
    const { world, player } = arena;
    const open = () => world.store(Leaf).open[world.first(Leaf)];

    switchOn(arena);
    arena.until(() => open() === 1, 3);
    world.set(player, Health, { current: 0 });
    arena.step();
    arena.step(retry);
    arena.until(() => open() === 0, 3);
  });
});

test.each([
  [
    { objects: [{ prefab: 'door', at: [0, 0, -6], opensWith: 'hal' }], objectives: [BREAKER] },
    /"hal" is neither.*hall, Hall/,
  ],
  [
    { objects: [{ prefab: 'lit', at: [0, 1, 0], poweredBy: 'Hall' }], objectives: [BREAKER] },
    /poweredBy.*no breaker restores "Hall".*hall/,
  ],
  [{ objects: [{ prefab: 'lift', at: [5, 0, 5] }] }, /objects\[1\].*a lift needs "to"/],
  [{ objectives: [{ kind: 'train', at: [0, 1, -9], from: [0, 1, 30] }] }, /from.*runs along its own X/],
  [{ objectives: [{ kind: 'train', at: [0, 1, -9] }, BREAKER] }, /a train ends the mission/],
])('a level that could not be played is refused: %#', async (level, message) => {
  await expect(openArena({ version: 2, ...level })).rejects.toThrow(message);
});

test.each(['swing-door', 'turnstile'])('a %s turns for a player and for an enemy', async (prefab) => {
  const objects = [{ prefab, at: [prefab === 'turnstile' ? 0.5 : 0, 0, -3] }];
  const turnedBy = async (enemies: object[], source?: typeof forwards) => {
    const arena = await openArena({ version: 2, objects, enemies });
    const joint = arena.world.first(Joint);
    let most = 0;

    arena.unleash();
    for (let tick = 0; tick < 180; tick++) {
      arena.step(source);
      most = Math.max(most, Math.abs(arena.world.store(Joint).position[joint]));
    }
    expect(source ? -arena.at(arena.player)[2] - 5 : 2 - arena.gap(arena.enemy)).toBeGreaterThan(0);
    return most;
  };

  expect(await turnedBy([], forwards)).toBeGreaterThan(0.7);
  expect(await turnedBy([{ kind: 'shambler', at: [0, 0, -6] }])).toBeGreaterThan(0.7);
});

test('a hanging sign swings when it is shot', async () => {
  const arena = await openArena({ version: 2, objects: [{ prefab: 'hanging-sign', at: [0.6, 2.45, -5] }] });
  const angle = () => Math.abs(arena.world.store(Joint).position[arena.world.first(Joint)]);

  arena.run(0.5);
  expect(angle()).toBeLessThan(0.01);
  arena.until(
    () => angle() > 0.1,
    2,
    (command) => Object.assign(command, { held: Actions.fire, pressed: Actions.fire }),
  );
});

describe('the lift', () => {
  const IN_CAR: Vec3 = [0, 0, LIFT_Z];
  const UPPER_LANDING: Vec3 = [0, 0, -22.5];

  test('keeps its gate shut without power, and with it carries a player down', async () => {
    const arena = await openHalt();
    const { world, player, at } = arena;
    const car = world.first(LiftCar);

    teleport(world, player, UPPER_LANDING);
    arena.run(2, forwards);
    expect(isInCar(world, car, player)).toBe(false);

    finishObjective(arena);
    teleport(world, player, UPPER_LANDING);
    arena.until(() => at(player)[2] < LIFT_Z + 0.5, 3, forwards);
    arena.until(() => at(player)[1] < LOWER + 0.05, 8);
    arena.run(2, forwards);
    expect([at(player)[2] < -29, at(player)[1]]).toEqual([true, expect.closeTo(LOWER, 1)]);
  });

  test('waits for a teammate, but not for ever, and comes back for one', async () => {
    const arena = await openHalt({}, 2);
    const { world, player, at } = arena;
    const car = world.first(LiftCar);

    finishObjective(arena);
    teleport(world, player, IN_CAR);
    arena.run(6);
    expect(isMoving(world, car)).toBe(false);
    arena.until(() => at(player)[1] < LOWER + 0.05, 10);

    teleport(world, player, [0, LOWER, -34]);
    teleport(world, entityOfSeat(world, 1), UPPER_LANDING);
    arena.until(() => at(car)[1] > -0.01, 8);
  });

  test('is held up by a teammate who is down in its gate, but not by one who has bled out', async () => {
    const arena = await openHalt({}, 2);
    const { world, player, at } = arena;
    const teammate = entityOfSeat(world, 1);
    world.tune(DownedTuning, 'bleedSeconds', 4);

    finishObjective(arena);
    arena.run(1);
    teleport(world, teammate, [1, 0, LIFT_Z + 1.56]);
    teleport(world, player, IN_CAR);
    world.set(teammate, Health, { current: 0 });
    arena.run(3.5);
    expect(at(player)[1]).toBeCloseTo(0, 1);
    arena.until(() => at(player)[1] < LOWER + 0.05, 8);
  });

  test('fetches enemies that have no other way to the player', async () => {
    const arena = await openHalt({ enemies: [{ kind: 'runner', at: [0, LOWER, -33], count: 2 }] });
    const { world, player, enemy } = arena;
    arena.sparePlayer();

    finishObjective(arena);
    teleport(world, player, [5, 0, -19]);
    arena.unleash();
    arena.until(() => arena.at(enemy)[1] > -0.1 && arena.gap(enemy) < 2, 30);
  });

  test('is never a checkpoint', async () => {
    const objectives = [{ ...BREAKER, at: [3, 0, -21] }, ...HALT.objectives.slice(1)];
    const arena = await openHalt({ objectives });
    const { world, player } = arena;

    switchOn(arena);
    teleport(world, player, IN_CAR);
    arena.run(1.2);
    expect(world.get(player, Player).checkpoint[2]).toBeCloseTo(LIFT_Z + 2.4, 2);
  });
});

describe('the train', () => {
  async function callTrain(players = 1) {
    const arena = await openHalt({}, players);

    arena.stopWandering();
    finishObjective(arena);
    switchOn(arena);
    const train = arena.world.first(Train);
    return { ...arena, train, journey: () => arena.world.store(Train).journey[train] };
  }

  test('comes in as the hold ends, runs over what is on the track, and wins once all are aboard', async () => {
    const { world, player, match, train, journey, at, run, until } = await callTrain(2);
    const [enemy] = placeEnemies(world, [{ kind: 'brute', at: [20, LOWER - 1, -42], turn: 0, count: 1 }], new Random());

    run(1.5);
    expect([journey(), world.query(TrainPart).length]).toEqual([Journey.away, 0]);
    until(() => journey() === Journey.boarding, 13);
    expect(world.has(enemy, Mind)).toBe(false);

    teleport(world, player, [3, LOWER, -38]);
    run(3, (command, _, seat) => seat === 0 && forwards(command));
    expect([isAboard(world, train, player), match.outcome]).toEqual([true, 'playing']);

    teleport(world, entityOfSeat(world, 1), [-3, LOWER, -41.5]);
    until(() => match.outcome === 'won', 2);
    run(6);
    expect([isAboard(world, train, player), at(player)[0] > 10]).toEqual([true, true]);
  });

  test('does not wait for ever for a teammate', async () => {
    const { world, player, match, journey, until } = await callTrain(2);
    world.tune(TrainTuning, 'patientSeconds', 2);

    until(() => journey() === Journey.boarding, 15);
    teleport(world, player, [3, LOWER, -41.5]);
    until(() => match.outcome === 'won', 4);
  });

  test('has no checkpoint on its track, where a hold that is shorter than its approach can end', async () => {
    const [breaker, signal, last] = HALT.objectives;
    const arena = await openHalt({ objectives: [breaker, { ...signal, radius: 14, seconds: 1 }, last] });
    const { world, player, match, at, step, until } = arena;

    finishObjective(arena);
    switchOn(arena);
    teleport(world, player, [6, LOWER - 1, -41.5]);
    until(() => match.outcome === 'lost', 12);
    step(retry);
    arena.run(3);
    expect([match.outcome, at(player)[1]]).toEqual(['playing', expect.closeTo(LOWER, 1)]);
  });

  test('is sent back by a retry during the hold', async () => {
    const { world, player, journey, step, run, until } = await callTrain();

    until(() => journey() === Journey.arriving, 3);
    world.set(player, Health, { current: 0 });
    step();
    step(retry);
    run(0.1);
    expect([journey(), world.query(TrainPart).length]).toEqual([Journey.away, 0]);
  });
});

test.each([
  ['station', [], false],
  ['range', [{ prefab: 'darkness', at: [0, 0, 0] }], true],
])('night falls only where players have torches: %s', async (scenario, objects, isNight) => {
  const { world } = await openArena({ version: 2, objects }, scenario);
  const scene = { environment: {} };

  await prepareStation(world);
  station.run({ world, scene } as FrameContext);
  expect(scene.environment === NIGHT).toBe(isNight);
});

test('the marker leads to the lift, and says how far it is on foot', async () => {
  const arena = await openHalt();
  const { world, player } = arena;
  const guideFrom = (feet: Vec3) => guideTo(world, currentObjective(world), player, feet);

  finishObjective(arena);
  arena.run(3);

  // The signal is 34 m away in a straight line, to the right.
  const { point, caption } = guideFrom([6, 0, 2]);
  expect([point[0] < 2.5, point[2]]).toEqual([true, expect.closeTo(-6, 0)]);
  expect(caption).toMatch(/^4\d m, downstairs$/);
  expect(guideFrom([4, 0, -19])).toEqual({
    point: [0, 1.5, LIFT_Z + 2.4].map((part) => expect.closeTo(part, 0)),
    caption: 'Lift',
  });
  expect(guideFrom([-6, LOWER, -31])).toEqual({ point: [6, expect.closeTo(LOWER + 2.3), -31], caption: '12 m' });
});

test('a match that is saved in the lift goes on exactly', async () => {
  const { world, match, until } = await openHalt({}, 1, 'station');
  until(() => world.store(LiftCar).share[world.first(LiftCar)] > 0.5, 20, bot);

  const loaded = await loadMatch(rules, await saveMatch(match));
  onTestFinished(() => loaded.dispose());
  for (const each of [match, loaded]) for (let tick = 0; tick < 300; tick++) each.step(bot);
  expect(loaded.hash()).toBe(match.hash());
});

test('bots follow a person into the lift, and out of it', async () => {
  const arena = await openHalt({}, 3);
  const { world, player, at } = arena;
  const bots = (command: Command, _: unknown, seat = 0) => seat > 0 && bot(command, world, seat);

  finishObjective(arena);
  for (const each of world.query(Player)) teleport(world, each, [0, 0, -20]);
  arena.run(1, bots);
  teleport(world, player, [0, 0, LIFT_Z]);
  arena.until(() => at(player)[1] < LOWER + 0.05, 10, bots);
  teleport(world, player, [0, LOWER, -35]);
  arena.until(() => Array.from(world.query(Player)).every((each) => arena.gap(each) < 6 && at(each)[1] < -5), 5, bots);
});

test.each([1, 4])('%i bots get through every mechanism, under attack', async (players) => {
  const { world, match, until } = await openHalt({}, players, 'station');

  until(() => match.outcome !== 'playing', 60, bot);
  const aboard = Array.from(world.query(Player)).filter((each) => isAboard(world, world.first(Train), each));
  expect([match.outcome, aboard.length]).toEqual(['won', players]);
});

test('a whole mission survives a rollback of every tick', { timeout: 60_000 }, async () => {
  const objectives = HALT.objectives.map((each) => ('seconds' in each ? { ...each, seconds: 1 } : each));
  const level = arenaLevel({ ...HALT, floor: false, objectives, enemies: [{ kind: 'runner', at: [0, 0, -20] }] });
  const quick: Scenario = async (context) => {
    await rules.scenarios.station({ ...context, level });
    context.world.tune(TrainTuning, 'arriveSeconds', 2);
    context.world.tune(LiftTuning, 'speed', 4);
  };

  let outcome = '';
  const source: typeof bot = (command, world, seat) => {
    bot(command, world, seat);
    outcome = outcomeOf(world);
  };
  await syncTest({ ...rules, scenarios: { quick } }, { ticks: toTicks(26), rollbackTicks: 20, players: 2, source });
  expect(outcome).toBe('won');
});
