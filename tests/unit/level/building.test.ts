import { Appearance, createSimulation, dequantiseAngle, labelText, Transform } from 'retake-engine';
import { defineLevelFormat, definePrefab, levelOf, Platform, Value } from 'retake-engine/level';
import { NavPoint } from 'retake-engine/nav';
import { castRay, createHit, Joint } from 'retake-engine/physics';
import { syncTest } from 'retake-engine/testing';
import { expect, test } from 'vitest';
import { Coin, FLOOR, fileOf, simOf, start } from './yard.ts';

const DOOR = { prefab: 'block', name: 'door', at: [3, 0.1, 0], scale: [2, 2, 0.1], mass: 20 };
const LIFT = { prefab: 'block', at: [-5, 0, 0], move: { to: [-5, 4, 0], seconds: 1 } };

function groundAt(world, x, z) {
  const hit = createHit();
  return castRay(world, [x, 20, z], [0, -1, 0], 40, hit) ? 20 - hit.distance : undefined;
}

function run(match, ticks) {
  for (let tick = 0; tick < ticks; tick++) match.step();
}

test('each built-in shape stands on its base, a metre each way before it is scaled', async () => {
  const shapes = ['block', 'ramp', 'cylinder', 'sphere'].map((prefab, index) => ({
    prefab,
    at: [index * 4, 1, -8],
    scale: [2, 2, 2],
  }));
  const { world } = await start({ objects: [FLOOR, ...shapes] });

  expect([0, 4, 8, 12].map((x) => groundAt(world, x, -8))).toEqual([3, 2, 3, 3].map((y) => expect.closeTo(y, 3)));
  expect(groundAt(world, 4, -8.5)).toBeCloseTo(2.5, 3);
  expect(world.query(Appearance)).toHaveLength(0);
});

test("a prefab's spawn finishes an entity that has its place, model and values", async () => {
  const { world } = await start({
    objects: [FLOOR, { prefab: 'coin', at: [1, 2, 3], worth: 5, tint: '#ff8000' }, { prefab: 'coin' }],
  });
  const [rich, plain] = world.query(Coin);

  expect([world.get(rich, Coin), world.get(plain, Coin)]).toEqual([{ worth: 5 }, { worth: 1 }]);
  expect(world.get(rich, Transform).position).toEqual([1, 2, 3]);
  expect(labelText(world.store(Appearance).model[rich])).toBe('coin');
  expect(world.store(Appearance).tint[rich]).toBe(0xff8000);
});

test('the player first looks the way that the start is turned', async () => {
  const match = await start({ player: { at: [0, 0, 0], turn: 90 } });
  match.step((command) => expect(dequantiseAngle(command.yaw)).toBeCloseTo(Math.PI / 2, 3));
});

test('a platform is at its far end after its seconds, and back after as many more', async () => {
  const match = await start({ objects: [FLOOR, LIFT] });
  const height = () => match.world.store(Transform).position.y(match.world.first(Platform));

  run(match, 60);
  expect(height()).toBeCloseTo(4, 4);
  run(match, 60);
  expect(height()).toBeCloseTo(0, 4);
});

test("a hinge's motor and limit are in degrees", async () => {
  const hinge = { kind: 'hinge', at: [2, 1, 0], body: 'door', speed: 90, max: 45 };
  const match = await start({ objects: [FLOOR, DOOR], joints: [hinge] });
  const degrees = () => (match.world.store(Joint).position[match.world.first(Joint)] * 180) / Math.PI;

  run(match, 20);
  expect(degrees()).toBeCloseTo(30, -1);
  run(match, 60);
  expect(degrees()).toBeCloseTo(45, 0);
});

test.each(['slider', 'ball', 'fixed', 'rope', 'spring'])('a %s holds its body up', async (kind) => {
  const ends = kind === 'rope' || kind === 'spring' ? { baseAt: [0, 9, 0] } : kind === 'slider' ? { roll: 90 } : {};
  const match = await start({
    objects: [FLOOR, { prefab: 'sphere', name: 'bob', at: [0, 5, 0], mass: 2 }],
    joints: [{ kind, at: [0, 6, 0], body: 'bob', ...ends }],
  });

  run(match, 90);
  expect(match.world.store(Transform).position.y(match.world.first(Appearance))).toBeGreaterThan(4.5);
});

test('a joint on a fixed object is refused with the fix', async () => {
  const level = { objects: [{ ...FLOOR, name: 'floor' }], joints: [{ kind: 'ball', at: [0, 0, 0], body: 'floor' }] };
  await expect(start(level)).rejects.toThrow(/^yard.json, line \d+: joints\[0\]: its body "floor" cannot move. Give/);
});

test("a prefab finds another object's entity by name, and its own failure names the object", async () => {
  const found = [];
  const lever = definePrefab('lever', {
    marker: true,
    values: { opens: Value.name() },
    spawn({ world, values, entityOf }) {
      if (!values.opens) throw new Error('it opens nothing.');
      found.push(world.get(entityOf(values.opens), Transform).position);
    },
  });
  const format = defineLevelFormat({ prefabs: [lever] });

  await start(
    {
      objects: [
        { prefab: 'lever', at: [0, 0, 0], opens: 'door' },
        { ...DOOR, at: [3, 1, 0] },
      ],
    },
    format,
  );
  expect(found).toEqual([[3, 1, 0]]);
  await expect(start({ objects: [{ prefab: 'lever', at: [0, 0, 0] }] }, format)).rejects.toThrow(
    /objects\[0\]: it opens nothing/,
  );
});

test('markers that belong to an object are spawned after it, and are found by name', async () => {
  const spawned = [];
  const spawn = ({ object, entity, entityOf }) => spawned.push(entityOf(object.name) === entity && object.name);
  const guard = definePrefab('guard', { marker: true, spawn });
  const gate = definePrefab('gate', {
    marker: true,
    values: { guards: Value.optional(Value.objects([guard])) },
    spawn,
  });
  const at = [0, 0, 0];
  const objects = [
    { prefab: 'gate', name: 'north', at, guards: ['b', 'a'].map((name) => ({ name, at })) },
    { prefab: 'gate', name: 'south', at },
  ];
  const { world } = await start({ objects }, defineLevelFormat({ prefabs: [gate] }));

  expect(spawned).toEqual(['north', 'b', 'a', 'south']);
  expect(levelOf(world).objectsOf(gate)[1].values).toEqual({ guards: undefined });
});

test('a format that asks for navigation gets a mesh of the ground that the start leads to', async () => {
  const island = { ...FLOOR, at: [100, -1, 0] };
  const { world } = await start({ objects: [FLOOR, island] }, defineLevelFormat({ navigation: true }));
  const { navMesh } = levelOf(world);

  expect(navMesh.locate(new NavPoint().read([10, 0, 10]), 1)).toBe(true);
  expect(navMesh.locate(new NavPoint().read([100, 0, 0]), 1)).toBe(false);
});

test("a level that the user names takes the place of the scenario's own", async () => {
  const { world } = await createSimulation(simOf(fileOf({})), { level: fileOf({ name: 'Other' }) });
  expect(levelOf(world).name).toBe('Other');
});

test('platforms, props and joints pass the sync test', async () => {
  const joints = [{ kind: 'hinge', at: [2, 1, 0], body: 'door', speed: 90 }];
  await expect(syncTest(simOf(fileOf({ objects: [FLOOR, DOOR, LIFT], joints })), { ticks: 90 })).resolves.not.toThrow();
});
