// Obstacles and links.

import { describe, expect, onTestFinished, test } from 'vitest';
import {
  createSimulation,
  defineComponent,
  defineSim,
  defineSystem,
  i32,
  Quat,
  Random,
  Transform,
  Vec3,
  type World,
} from '../../../engine/index.ts';
import {
  bakeNavMesh,
  FlowField,
  liveNavMesh,
  NavLink,
  type NavMesh,
  NavObstacle,
  NavPoint,
} from '../../../engine/nav/index.ts';
import { syncTest } from '../../../engine/testing/index.ts';
import { walkerArrives } from './scenes.ts';
import { type Block, soupOf } from './town.ts';

/** A wall along z = 0 with doors at x = 0 and x = 15, a deck over the first door, and two tops that no walk leads to. */
const ROOMS: Block[] = [
  [-20, -1, -20, 20, 0, 20],
  [-20, 0, -0.2, -1, 3, 0.2],
  [1, 0, -0.2, 14, 3, 0.2],
  [16, 0, -0.2, 20, 3, 0.2],
  [-3, 3, -3, 3, 3.2, 3],
  [-16, 0, 10, -12, 1.5, 14],
  [-10, 0, 10, -6, 1.5, 14],
];
const baked = await bakeNavMesh(soupOf(ROOMS));
/** Its steep ramp makes it a tiled mesh, whose straight sides are divided. */
const tiled = await bakeNavMesh(soupOf([...ROOMS, [-18, 0, -18, -15, 4, -13.8, 0], [-18, 0, -20, -15, 4, -18]]));

async function emptyWorld() {
  const match = await createSimulation(defineSim({ tick: {}, scenarios: { empty() {} } }));
  onTestFinished(() => match.dispose());
  return match.world as World;
}

function at(x: number, y: number, z: number, mesh: NavMesh = baked) {
  const point = new NavPoint().read([x, y, z]);
  expect(mesh.locate(point, 0.5)).toBe(true);
  return point;
}

function addObstacle(world: World, position: Vec3, size: Vec3, yaw = 0) {
  const entity = world.spawn();
  world.add(entity, Transform, { position, rotation: Quat.euler(yaw) });
  world.add(entity, NavObstacle, { size });
  return entity;
}

function addLink(world: World, from: Vec3, to: Vec3, more = {}) {
  const entity = world.spawn();
  world.add(entity, NavLink, { from, to, ...more });
  return entity;
}

describe('obstacles', () => {
  test('closing one door sends the way round by the other, and closing both ends it', async () => {
    const world = await emptyWorld();
    const [south, north] = [at(0, 0, 8), at(0, 0, -8)];
    const mesh = liveNavMesh(world, baked);
    const field = new FlowField(mesh).leadTo(north);
    const direct = field.distance(south);

    const near = addObstacle(world, [0, 1, 0], [2, 2, 0.2]);
    expect(liveNavMesh(world, baked)).toBe(mesh);
    expect(field.distance(south)).toBeGreaterThan(direct + 15);
    expect(field.path(south).some(([x]) => x > 14)).toBe(true);
    expect(mesh.isClear(south, north)).toBe(false);
    expect(mesh.isClear(at(0, 3.2, 2), at(0, 3.2, -2))).toBe(true);

    const walker = new NavPoint().copy(south);
    expect(mesh.slide(walker, [0, 0, -16])).toBe(true);
    expect(walker.z).toBeCloseTo(0.5);

    addObstacle(world, [15, 1, 0], [2, 2, 0.2]);
    liveNavMesh(world, baked);
    expect(field.distance(south)).toBe(Infinity);
    expect(field.steer(south, new NavPoint())).toBe(false);
    expect(mesh.canReach(south, north)).toBe(false);
    expect(mesh.connected(south.polygon, north.polygon)).toBe(false);

    expect(baked.isClear(south, north)).toBe(true);
    expect(liveNavMesh(await emptyWorld(), baked).isClear(south, north)).toBe(true);

    world.set(near, NavObstacle, { open: true });
    expect(liveNavMesh(world, baked).isClear(south, north)).toBe(true);
    expect(field.distance(south)).toBeCloseTo(direct);
  });

  test('a walker that a door closes on is put out at the nearer side', async () => {
    const world = await emptyWorld();
    const walker = at(0, 0, -0.1);
    addObstacle(world, [0, 1, 0], [2, 2, 0.2]);
    liveNavMesh(world, baked).slide(walker, [0, 0, 0]);

    expect(walker.z).toBeCloseTo(-0.5);
  });

  test.each([
    ['in one piece', baked],
    ['in tiles', tiled],
  ])(
    'on a mesh baked %s, walkers keep out of random boxes and get wherever they are told they can',
    async (_, base) => {
      const random = new Random(4);
      const anywhere = (): Vec3 => [random.between(-19, 19), 0, random.between(-12, 9)];
      let arrivals = 0;

      for (let round = 0; round < 12; round++) {
        const world = await emptyWorld();
        const boxes = Array.from({ length: 14 }, () => {
          const size: Vec3 = [random.between(0.2, 9), 2, random.between(0.2, 3)];
          return { position: anywhere(), size, yaw: random.below(2) * random.between(0, 7) };
        });
        for (const { position, size, yaw } of boxes) addObstacle(world, position, size, yaw);

        const mesh = liveNavMesh(world, base);
        const isInside = ({ x, y, z }: NavPoint) =>
          boxes.some(({ position, size, yaw }) => {
            const local = Vec3.rotated(Vec3.difference([x, y, z], position), Quat.euler(-yaw));
            return y < 0.5 && Math.abs(local[0]) < size[0] / 2 + 0.39 && Math.abs(local[2]) < size[2] / 2 + 0.39;
          });

        for (let trip = 0; trip < 12; trip++) {
          const [from, to] = [new NavPoint().read(anywhere()), new NavPoint().read(anywhere())];
          mesh.locate(from, 9);
          mesh.locate(to, 9);

          const canReach = mesh.canReach(from, to);
          expect(walkerArrives(mesh, [from.x, from.y, from.z], [to.x, to.y, to.z])).toBe(canReach);
          arrivals += Number(canReach);

          const stored = new Float32Array(3);
          for (let step = 0; step < 150; step++) {
            mesh.slide(from, [random.between(-2, 2), 0, random.between(-2, 2)]);
            from.write(stored);
            from.read(stored, 0, from.polygon);
            if (isInside(from) || mesh.canReach(from, to) !== canReach)
              expect.fail(`Round ${round} ended at ${stored}`);
          }
        }
      }
      expect(arrivals).toBeGreaterThan(80);
    },
  );
});

describe('links', () => {
  test('ways lead on through links, in their direction only, while they are open', async () => {
    const world = await emptyWorld();
    const [floor, top] = [at(-14, 0, 4), at(-8, 1.5, 12)];
    const jump = addLink(world, [-14, 0, 9], [-14, 1.5, 11], { cost: 10 });
    addLink(world, [-13, 1.5, 12], [-9, 1.5, 12]);

    const mesh = liveNavMesh(world, baked);
    const field = new FlowField(mesh).leadTo(top);
    expect(mesh.connected(floor.polygon, top.polygon)).toBe(true);
    expect(mesh.connected(top.polygon, floor.polygon)).toBe(false);
    expect(field.distance(floor)).toBeGreaterThan(23);
    expect(field.distance(floor)).toBeLessThan(27);
    expect(field.path(floor)).toEqual([
      [-14, 0, 9],
      [-14, 1.5, 11],
      [-13, 1.5, 12],
      [-9, 1.5, 12],
      [-8, 1.5, 12],
    ]);

    const out = new NavPoint();
    expect(field.linkAt(floor, out)).toBe(0);
    expect(field.steer(floor, out)).toBe(true);
    expect(field.linkAt(at(out.x, 0, out.z - 0.3), out)).toBe(jump);
    expect(out).toEqual(at(-14, 1.5, 11));

    world.set(jump, NavLink, { open: false });
    liveNavMesh(world, baked);
    expect(field.distance(floor)).toBe(Infinity);
  });

  test('a short cut is taken only if it is worth its cost, is of a wanted kind, and is not covered', async () => {
    const world = await emptyWorld();
    const [south, north] = [at(-12, 0, 1), at(-12, 0, -4)];
    const vault = addLink(world, [-12, 0, -1], [-12, 0, 1], { twoWay: true, kind: 'vault' });
    const linkTaken = (options = {}) =>
      new FlowField(liveNavMesh(world, baked), options).leadTo(north).linkAt(south, new NavPoint());

    expect(linkTaken()).toBe(vault);
    expect(linkTaken({ linkKinds: ['vault'] })).toBe(vault);
    expect(linkTaken({ linkKinds: ['drop'] })).toBe(0);

    world.set(vault, NavLink, { cost: 40 });
    expect(linkTaken()).toBe(0);

    world.set(vault, NavLink, { cost: 0 });
    addObstacle(world, [-12, 1, -1], [1, 2, 1]);
    expect(linkTaken()).toBe(0);
  });
});

test('a bad obstacle or link is named', async () => {
  const world = await emptyWorld();
  const box = addObstacle(world, [0, 0, 0], [1, -1, 1]);
  expect(() => liveNavMesh(world, baked)).toThrow(`NavObstacle of entity ${box} has size [1, -1, 1]`);

  world.set(box, NavObstacle, { open: true });
  const link = addLink(world, [0, 0, 5], [0, 0, -5], { cost: -2 });
  expect(() => liveNavMesh(world, baked)).toThrow(`NavLink of entity ${link}`);
});

test('a game with a door that opens and shuts, a moving obstacle and a link passes the sync test', async () => {
  const Walker = defineComponent('test.Walker', { polygon: i32() });
  const fields = new WeakMap<NavMesh, FlowField>();
  const goal = at(-6, 0, -8);
  let linksTaken = 0;

  const change = defineSystem('change', ({ world }) => {
    const [door, cart] = world.query(NavObstacle);
    world.set(door, NavObstacle, { open: world.tick % 22 < 9 });
    world.set(cart, Transform, { position: [-3 + Math.floor(world.tick / 3) * 0.2, 1, 3] });
  });
  const walk = defineSystem('walk', ({ world }) => {
    const mesh = liveNavMesh(world, baked);
    const field = fields.get(mesh) ?? new FlowField(mesh);
    fields.set(mesh, field.leadTo(goal));

    for (const entity of world.query(Walker)) {
      const point = new NavPoint().read(world.store(Transform).position, entity, world.store(Walker).polygon[entity]);
      const next = new NavPoint();
      if (field.linkAt(point, next)) {
        point.copy(next);
        linksTaken++;
      } else if (field.steer(point, next)) {
        mesh.slide(point, Vec3.scaled(Vec3.normalized([next.x - point.x, 0, next.z - point.z]), 0.2));
      }
      point.write(world.store(Transform).position, entity);
      world.set(entity, Walker, { polygon: point.polygon });
    }
  });

  function build({ world }: { world: World }) {
    addObstacle(world, [0, 1, 0], [2, 2, 0.2]);
    addObstacle(world, [0, 1, 3], [2, 2, 1]);
    addLink(world, [-9, 0, 1], [-9, 0, -1], { cost: 6 });
    for (let x = -8; x < 8; x += 2) {
      const entity = world.spawn();
      world.add(entity, Transform, { position: [x, 0, 6] });
      world.add(entity, Walker, { polygon: at(x, 0, 6).polygon });
    }
  }

  await syncTest(defineSim({ tick: { move: [change, walk] }, scenarios: { build } }), { ticks: 120, rollbackTicks: 7 });
  expect(linksTaken).toBeGreaterThan(0);
});
