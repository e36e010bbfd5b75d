import { Transform, Vec3 } from 'retake-engine';
import { expect, onTestFinished, test } from 'vitest';
import { Physics } from '../../../engine/physics/rapier-world.ts';
import { HAS_POSE } from '../../../engine/render/scene/instance-list.ts';
import { RECORD } from '../../../engine/render/scene/record.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Enemy } from '../../../game/sim/enemies/enemy.ts';
import { Fuse } from '../../../game/sim/weapons/explosions.ts';
import { RAGDOLL_BUDGET } from '../../../game/view/characters/enemy-ragdolls.ts';
import { openCharacterScene } from '../characters/character-scene.ts';

const CENTER: Vec3 = [0, 0, -28];

/** Shamblers in a ring around `CENTER`, out of the player's sight, with the camera nearby. */
async function open(count: number) {
  const enemies = Array.from({ length: count }, (_, index) => ({
    kind: 'shambler',
    at: Vec3.moved(CENTER, Vec3.forward((index / count) * 2 * Math.PI), 2.5),
  }));
  const characters = await openCharacterScene(enemies);
  const { match, scene, models } = characters;
  const { world } = match;

  onTestFinished(() => {
    characters.presentation.dropStates();
    match.dispose();
  });
  scene.camera.position.set([0, 2, -15]);

  return {
    ...characters,
    world,

    run(ticks: number) {
      for (let tick = 0; tick < ticks; tick++) characters.step();
    },

    explode(position = CENTER) {
      const bomb = world.spawn();
      world.add(bomb, Transform, { position });
      world.add(bomb, Fuse, { ticks: 1 });
    },

    /** In the order of the entities. */
    bodies() {
      const { count, models: ids, flags, floats } = scene.instances;

      return [...ids.subarray(0, count).keys()]
        .filter((index) => ids[index] === models.id('shambler'))
        .map((index) => ({
          isRagdoll: (flags[index] & HAS_POSE) !== 0,
          position: [...floats.subarray(index * RECORD.words).subarray(0, 3)],
        }));
    },
  };
}

const ragdollsOf = (bodies) => bodies.filter(({ isRagdoll }) => isRagdoll);

test('a blast throws its dead up and outwards; they land, dissolve and go', async () => {
  const { run, explode, bodies, drawn } = await open(3);

  run(2);
  explode();
  run(15);
  expect(ragdollsOf(bodies())).toHaveLength(3);
  for (const { position } of bodies()) expect(position[1]).toBeGreaterThan(1.1);

  run(200);
  for (const { position } of bodies()) {
    expect(Vec3.distanceXZ(position, CENTER)).toBeGreaterThan(4);
    expect(position[1]).toBeCloseTo(0.2, 0);
  }
  expect(drawn('shambler').opacity).toBe(1);

  run(135);
  expect(drawn('shambler').opacity).toBeLessThan(0.2);
  run(15);
  expect(bodies()).toEqual([]);
});

test('the match is the same whether or not its ragdolls are drawn', async () => {
  const [seen, unseen] = [await open(6), await open(6)];

  for (const { explode } of [seen, unseen]) explode();
  for (let tick = 0; tick < 90; tick++) {
    seen.step();
    unseen.match.step();
    expect(seen.match.hash()).toBe(unseen.match.hash());
  }
  expect(ragdollsOf(seen.bodies())).toHaveLength(6);

  const [first, second] = [seen, unseen].map(({ world }) => world.resource(Physics).rapier.takeSnapshot());
  expect(Buffer.compare(first, second)).toBe(0);
});

test.each(['low', 'high'] as const)('at %s quality the budget goes to those nearest the camera', async (tier) => {
  const { run, explode, bodies, scene, world } = await open(14);

  scene.tier = tier;
  explode();
  run(10);

  const gapOf = (entity) => Vec3.distance(world.get(entity, Transform).position, scene.camera.position);
  const byDistance = bodies()
    .map(({ isRagdoll }, index) => ({ isRagdoll, gap: gapOf(world.query(Enemy)[index]) }))
    .sort((first, second) => first.gap - second.gap);

  expect(byDistance.map(({ isRagdoll }) => isRagdoll)).toEqual(
    byDistance.map((_, place) => place < RAGDOLL_BUDGET[tier].moving),
  );
});

test('bodies at rest leave the budget to the next that die', async () => {
  const { run, explode, bodies, scene, world } = await open(8);
  const survivors = [...world.query(Enemy)].slice(4);

  scene.tier = 'low';
  for (const entity of survivors) world.set(entity, Health, { current: 1000 });
  explode();
  run(280);
  expect(ragdollsOf(bodies())).toHaveLength(4);

  world.set(survivors[0], Health, { current: 1 });
  explode(world.get(survivors[0], Transform).position);
  scene.camera.position.set(Vec3.raised(world.get(survivors[0], Transform).position, 5));
  run(3);
  expect(ragdollsOf(bodies())).toHaveLength(5);
});

test('a corpse plays its death clip when it is far away', async () => {
  const { run, explode, drawn, scene } = await open(1);

  scene.camera.position.set([0, 2, 30]);
  explode();
  run(10);
  expect(drawn('shambler')).toMatchObject({ clip: expect.stringMatching(/^death/), pose: undefined });
});

test('so does one whose model is no humanoid', async () => {
  const { run, explode, drawn, models } = await open(1);
  const model = models.data('shambler');
  const meshes = model.meshes.map((mesh) => ({
    ...mesh,
    primitives: mesh.primitives.map((primitive) => ({ ...primitive, joints: primitive.joints.map(() => 0) })),
  }));

  models.set('shambler', { ...model, meshes });
  explode();
  run(10);
  expect(drawn('shambler')).toMatchObject({ clip: expect.stringMatching(/^death/), pose: undefined });
});

test('after a jump in time the living stand again, and a corpse whose fall was not seen lies in its clip', async () => {
  const { run, explode, bodies, drawn, world, presentation } = await open(1);
  const alive = world.snapshot();

  explode();
  run(100);
  const dead = world.snapshot();
  expect(ragdollsOf(bodies())).toHaveLength(1);

  for (const [snapshot, clip] of [
    [alive, /^(idle|walk)/],
    [dead, /^death/],
  ] as const) {
    world.restore(snapshot);
    presentation.cut();
    run(1);
    expect(bodies()).toMatchObject([{ isRagdoll: false }]);
    expect(drawn('shambler').clip).toMatch(clip);
  }
});
