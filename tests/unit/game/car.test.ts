import { createSimulation, defineMod, defineSystem, Quat, Transform, teleport, Vec3 } from 'retake-engine';
import { Character, moveCharacter, overlap, spawnShape, steerCharacter, Vehicle } from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Interpolation } from '../../../engine/client/presentation/interpolation.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { sim } from '../../../game/overrun.ts';
import { Actions } from '../../../game/sim/actions.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Enemy } from '../../../game/sim/enemies/enemy.ts';
import { KINDS } from '../../../game/sim/enemies/kinds.ts';
import { Layer, WALLS } from '../../../game/sim/layers.ts';
import { Match } from '../../../game/sim/match.ts';
import { Intent, Player } from '../../../game/sim/player/player.ts';
import { spawnCar } from '../../../game/sim/range/car.ts';
import { isStranded } from '../../../game/sim/range/car-righting.ts';
import { CAR_LAYOUT, Car, Driver, pointOfCar } from '../../../game/sim/range/car-state.ts';
import { Arms } from '../../../game/sim/weapons/arms.ts';
import { camera } from '../../../game/view/camera.ts';
import { Preferences } from '../../../game/view/preferences.ts';
import { arenaLevel, block } from './arena.ts';

const FORWARD = { moveY: 127 };

/** A user's movement, which knows nothing of cars. */
const ownMovement = defineMod('own-movement', {
  replace: {
    movement: defineSystem('own', ({ world }) => {
      for (const player of world.query(Player)) {
        steerCharacter(world, player, world.get(player, Intent).move, 6, 100);
        moveCharacter(world, player);
      }
    }),
  },
});

/** The car stands at z = 20 and faces -Z, clear of its course. The player is at its left side. */
async function openCar({ mods = [], objects = [], enemies = [] } = {}) {
  const level = arenaLevel({
    player: { at: [-2, 0, 20] },
    objects: [block([0, -1, 55], [50, 1, 40]), ...objects],
    enemies,
  });
  const match = await createSimulation(
    { ...sim, mods: [...sim.mods, ownMovement] },
    { scenario: 'range', level, mods },
  );
  onTestFinished(() => match.dispose());

  const { world } = match;
  spawnCar(world);
  const [player, car] = [world.first(Player), world.first(Car)];
  world.set(car, Transform, { position: [0, 0, 20], rotation: Quat.create() });
  for (const { tuning } of KINDS) world.tune(tuning, 'wanderSpeed', 0);

  /** Holds a command, pressing its actions in the first tick. */
  function hold(ticks: number, { held = 0, ...rest } = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      match.step((command) => Object.assign(command, { moveX: 0, moveY: 0 }, rest, { held, pressed: tick ? 0 : held }));
    }
  }

  hold(10);
  return {
    world,
    player,
    car,
    hold,
    use: () => hold(2, { held: Actions.use }),
    at: (entity = player) => world.get(entity, Transform).position,
    isDriving: () => world.has(player, Driver),
    up: () => Vec3.rotated([0, 1, 0], world.get(car, Transform).rotation)[1],
    wall: (position, size) => spawnShape(world, { kind: 'box', size }, { position, layer: Layer.scenery }),
  };
}

describe('getting in and out', () => {
  test('it takes being near, with no wall between', async () => {
    const { world, player, use, wall, isDriving } = await openCar();

    teleport(world, player, [-4, 0, 20]);
    use();
    expect(isDriving()).toBe(false);

    teleport(world, player, [-2, 0, 20]);
    const between = wall([-1.4, 1, 20], [0.2, 4, 6]);
    use();
    expect(isDriving()).toBe(false);

    world.despawn(between);
    use();
    expect(isDriving()).toBe(true);
  });

  test('the player gets out at the first side that has room, and in the end where they got in', async () => {
    const { world, player, car, hold, use, wall, at } = await openCar();
    const walls = [
      [
        [-1.25, 1, 0],
        [0.2, 4, 6],
      ],
      [
        [2, 1, 0],
        [0.5, 4, 6],
      ],
      [
        [0, 1, 2.2],
        [4, 4, 0.2],
      ],
      [
        [0, 1, -2.2],
        [4, 4, 0.2],
      ],
      [
        [0, 2.4, 0],
        [4, 0.2, 6],
      ],
    ];
    const places = [];

    for (let count = 0; count <= walls.length; count++) {
      teleport(world, car, [0, 0, 20]);
      teleport(world, player, [-2, 0, 20]);
      use();
      teleport(world, car, [0, 0, 0]);
      if (count > 0) wall(...(walls[count - 1] as [Vec3, Vec3]));
      hold(3);
      use();
      places.push(at().map((value) => Math.round(value) + 0));
    }
    expect(places).toEqual([
      [-2, 0, 0],
      [2, 0, 0],
      [0, 0, 3],
      [0, 0, -3],
      [0, 2, 0],
      [-2, 0, 20],
    ]);
  });

  test('a car that is left at speed stops, and the player walks and collides as before', async () => {
    const { world, player, car, hold, use, at } = await openCar();
    const before = world.get(player, Character).collidesWith;

    use();
    hold(90, FORWARD);
    use();
    hold(90);
    expect(world.get(car, Vehicle).speed).toBeCloseTo(0, 2);
    expect(world.get(player, Character)).toMatchObject({ grounded: true, collidesWith: before });
    expect(at()[1]).toBeCloseTo(0, 2);
  });

  test('if the car is despawned, its driver stands again', async () => {
    const { world, player, car, hold, use, isDriving } = await openCar();

    use();
    world.despawn(car);
    hold(10);
    expect([isDriving(), world.get(player, Character).grounded]).toEqual([false, true]);
  });
});

describe('driving', () => {
  test.each(['', 'jetpack', 'quake-movement', 'low-gravity', 'own-movement'])(
    'the keys work the car and the player stays in the seat, with the mod "%s"',
    async (mod) => {
      const { world, car, hold, use, at } = await openCar({ mods: mod ? [mod] : [] });

      use();
      hold(90, { ...FORWARD, yaw: 12_000 });
      hold(30, { moveX: 90, moveY: 90, held: Actions.sprint | Actions.crouch | Actions.jump });
      expect(world.get(car, Vehicle)).toMatchObject({ throttle: 1, steer: 1, handbrake: true });
      expect(at(car)[2]).toBeLessThan(12);
      expect(at(car)[0]).toBeGreaterThan(0.1);
      expect(Vec3.distance(at(), pointOfCar(world, car, CAR_LAYOUT.seat))).toBeLessThan(0.06);
    },
  );

  test('weapons rest, and a grenade in hand is put away', async () => {
    const { world, player, hold } = await openCar();
    const { grenades } = world.get(player, Arms);

    hold(5, { held: Actions.grenade });
    hold(5, { held: Actions.grenade | Actions.use });
    hold(30, { held: Actions.fire | Actions.melee });
    expect(world.single(Match).shots).toBe(0);
    expect(world.get(player, Arms)).toMatchObject({ grenades, readying: false, meleeTicks: 0 });
  });

  test('it runs down an enemy in its way, and spares one beside it', async () => {
    const enemies = [0, 3].map((x) => ({ kind: 'shambler', at: [x, 0, 2] }));
    const { world, hold, use } = await openCar({ enemies });
    const [ahead, beside] = world.query(Enemy);

    use();
    hold(130, FORWARD);
    expect(world.get(ahead, Health).current).toBe(0);
    expect(world.get(beside, Health).current).toBe(world.get(beside, Health).full);
  });
});

describe('mishaps', () => {
  test.each([
    ['on its roof', Quat.euler(0, 0, Math.PI)],
    ['on its side', Quat.euler(0, 0, Math.PI / 2)],
  ])('a car %s is righted by use from outside, and by jump from inside', async (_, rotation) => {
    const { world, car, hold, use, up, isDriving } = await openCar();

    for (const isInside of [false, true]) {
      world.set(car, Transform, { position: [0.5, 2, 20], rotation });
      hold(150);
      expect(isStranded(world, car)).toBe(true);

      hold(150, { held: isInside ? Actions.jump : Actions.use });
      expect([up() > 0.99, isStranded(world, car), isDriving()]).toEqual([true, false, isInside]);

      world.set(car, Transform, { position: [0, 0, 20], rotation: Quat.create() });
      if (!isInside) teleport(world, world.first(Player), [-2, 0, 20]);
      use();
    }
  });

  test('a driver who dies falls out, and retries on foot at the checkpoint', async () => {
    const { world, player, car, hold, use, at, isDriving } = await openCar();

    use();
    hold(60, FORWARD);
    world.set(player, Health, { current: 0 });
    hold(1, FORWARD);
    hold(60, { ...FORWARD, held: Actions.retry });

    expect([world.single(Match).outcome, isDriving()]).toEqual(['playing', false]);
    expect(Vec3.distance(at(), [-2, 0, 14.8])).toBeLessThan(0.5);
    expect(world.get(car, Vehicle).speed).toBeCloseTo(0, 2);
  });

  test('a car that is driven off the level comes home with its driver', async () => {
    const { world, car, hold, use, at, isDriving } = await openCar();

    use();
    teleport(world, car, [60, 0, 20]);
    hold(180);
    expect(Vec3.distance(at(car), world.get(car, Car).home)).toBeLessThan(0.1);
    expect([world.single(Match).outcome, isDriving()]).toEqual(['playing', true]);
  });
});

test('the camera swings behind the car, stays out of a wall, and hands its view over on getting out', async () => {
  const { world, car, hold, use, wall } = await openCar();
  const scene = new RenderScene();
  const states = new Map<object, unknown>([[Preferences, { fieldOfViewScale: 1, reducedMotion: true }]]);
  const state = (each) => states.get(each) ?? states.set(each, each.create()).get(each);
  const look = { yaw: 2, pitch: 0 };
  const input = { setView: (yaw, pitch) => Object.assign(look, { yaw, pitch }) };
  const between = new Interpolation(world);
  const frame = (frameSeconds) =>
    camera.run({
      world,
      seat: 0,
      between,
      look: { ...look },
      input,
      scene,
      state,
      events: () => [],
      seconds: 0,
      frameSeconds,
    });
  const behind = () => Vec3.difference(scene.camera.position, world.get(car, Transform).position);

  frame(0);
  use();
  frame(0.01);
  expect(behind()[2]).toBeLessThan(0);
  frame(3);
  expect(behind()[0]).toBeCloseTo(0, 2);
  expect(behind()[2]).toBeGreaterThan(5);

  wall([0, 2, 24], [8, 8, 1]);
  hold(1);
  frame(0.01);
  expect(overlap(world, { kind: 'sphere', radius: 0.2 }, [...scene.camera.position] as Vec3, WALLS)).toEqual([]);
  expect(behind()[2]).toBeLessThan(3.5);

  use();
  frame(0.01);
  expect(look.yaw).toBeCloseTo(0, 2);
});

test("the range's car passes the sync test over the jump, through the crates and into the wall", async () => {
  const seen = { highest: 0, furthest: 0, gotOut: false };
  const atTheCar = defineSystem('atTheCar', ({ world }) => {
    if (world.tick === 0) teleport(world, world.first(Player), [6, 0, 40]);
  });

  function source(command, world) {
    const [, y, z] = world.get(world.first(Car), Transform).position;
    Object.assign(seen, { highest: Math.max(seen.highest, y), furthest: Math.max(seen.furthest, z) });
    seen.gotOut = !world.first(Driver);
    command.moveY = world.tick > 2 ? 127 : 0;
    command.pressed = world.tick === 2 || world.tick === 215 ? Actions.use : 0;
  }

  const tick = { ...sim.tick, intent: [atTheCar, ...sim.tick.intent] };
  await syncTest({ ...sim, tick }, { scenario: 'range', ticks: 220, rollbackTicks: 10, source });
  expect(seen.highest).toBeGreaterThan(1.3);
  expect(seen.furthest).toBeGreaterThan(73);
  expect(seen.gotOut).toBe(true);
});
