// Entities are drawn from the world's own columns, and culled in blocks.

import fc from 'fast-check';
import { Appearance, Quat, Random, Transform, teleport, Vec3 } from 'retake-engine';
import { extraction } from 'retake-engine/client';
import { boxModel, sphereModel } from 'retake-engine/render';
import { expect, test, vi } from 'vitest';
import { Interpolation } from '../../../engine/client/presentation/interpolation.ts';
import { ModelCatalog } from '../../../engine/client/presentation/model-catalog.ts';
import { WorldState } from '../../../engine/ecs/world-state.ts';
import { SphereCuller } from '../../../engine/render/batching/sphere-culler.ts';
import { assemble, skinnedPost, withDetailLevels } from '../../support/built-models.ts';
import { createNullRenderer, total } from './null-renderer.ts';

async function createScene(capacity, tier = 'low') {
  const world = new WorldState(capacity);
  const models = new ModelCatalog();
  const between = new Interpolation(world);
  const drawing = await createNullRenderer({ models: models.library, tier });
  const { scene } = drawing;

  models.set('box', boxModel());
  models.set('detailed', withDetailLevels(sphereModel(), boxModel(), 0.1));
  models.set('glass', boxModel([1, 1, 1], { alphaMode: 'blend' }));

  function spawn(model, transform, tint = 0xffffff) {
    const entity = world.spawn();
    world.add(entity, Transform, transform);
    world.add(entity, Appearance, { model, tint });
    return entity;
  }

  function tick(change = () => {}) {
    between.capture();
    change();
    world.tick++;
  }

  function extract(alpha = 1) {
    between.alpha = alpha;
    scene.clear();
    extraction.run({ world, between, scene, models });
  }

  return { ...drawing, world, models, between, spawn, tick, extract };
}

/** 10,000 things, half a metre apart and far enough ahead to be all in view, spawned in no order. */
function spawnField({ spawn }, names, depth = -60) {
  for (let number = 0; number < 10_000; number++) {
    const place = (number * 7919) % 10_000;
    spawn(names[number % names.length], {
      position: [(place % 100) / 2 - 25, Math.floor(place / 100) / 2 - 25, depth],
    });
  }
}

test('every pass draws entities as it would the same things added by hand, whatever happens to them', async () => {
  const byHand = await createNullRenderer({ tier: 'high' });
  const NAMES = ['box', 'box', 'detailed', 'glass'];
  const happening = fc.constantFrom('move', 'move', 'churn', 'restyle', 'teleport', 'strip', 'rewind', 'skip', 'edit');

  const property = fc.asyncProperty(fc.nat(), fc.array(happening, { minLength: 8 }), async (seed, happenings) => {
    const game = await createScene(2500, 'high');
    const { world, between, models, scene, spawn, tick, extract } = game;
    const random = new Random(seed);
    const signed = (size) => (random.next() * 2 - 1) * size;
    const pick = (list) => list[Math.floor(random.next() * list.length)];
    const some = (count) => Array.from({ length: count }, () => pick(world.query(Transform, Appearance)));
    const somewhere = () => [signed(25), signed(1), signed(25) - 20];
    const turned = () => Quat.normalize([], [signed(1), signed(1), signed(1), signed(1)]);
    const size = () => [pick([1, 1, 1, 1, 1, 0.05, -1, 0]), 1, 1].map((part, _, [x]) => (x === -1 ? part : x));
    const add = () =>
      spawn(pick(NAMES), { position: somewhere(), rotation: turned() }, world.tick * 4096 + world.entityCount);

    for (let count = 0; count < 900; count++) add();
    const start = world.snapshot();
    const ids = Object.fromEntries(NAMES.map((name) => [name, byHand.models.add(models.data(name))]));

    function move() {
      const { position, rotation } = world.store(Transform);
      for (const entity of world.query(Transform)) {
        position.add(entity, [signed(0.5), 0, 3]);
        rotation.set(entity, turned());
      }
    }

    const HAPPENINGS = {
      move: () => tick(move),
      churn: () =>
        tick(() => {
          for (const entity of some(60)) world.despawn(entity);
          for (let count = 0; count < 100; count++) add();
        }),
      restyle: () =>
        tick(() => {
          for (const entity of some(30)) world.set(entity, Appearance, { model: pick(NAMES) });
          for (const entity of some(30)) world.set(entity, Appearance, { tint: 0x800000 + entity });
          for (const entity of some(30)) world.set(entity, Transform, { scale: size() });
          world.set(some(1)[0], Transform, { scale: [12, 12, 12] });
        }),
      teleport: () => tick(() => some(30).map((entity) => teleport(world, entity, somewhere()))),
      strip() {
        const [bare] = some(1);
        tick(() => world.remove(bare, Transform));
        tick(() => world.add(bare, Transform, { position: somewhere() }));
      },
      rewind() {
        world.restore(start);
        between.invalidate();
        between.capture();
      },
      skip: () => [tick(move), tick(move)],
      edit() {
        for (const entity of [...some(5), add()]) world.set(entity, Transform, { position: somewhere() });
        between.invalidate();
        if (random.next() < 0.5) tick(move);
      },
    };

    function expectSamePicture(pass) {
      byHand.scene.clear();
      byHand.scene.camera.rotation.set(scene.camera.rotation);
      for (const entity of world.query(Transform, Appearance)) {
        const { model, tint } = world.get(entity, Appearance);
        const placed = [between.position(entity), between.rotation(entity), world.get(entity, Transform).scale];
        if (placed[2][0] !== 0) byHand.scene.instances.setTint(byHand.scene.instances.add(ids[model], ...placed), tint);
      }

      const order = (a, b) => a.tint - b.tint || a.position[0] - b.position[0];
      const [drawn, expected] = [game, byHand].map(({ drawnInstances }) => drawnInstances(pass).sort(order));
      const exact = ({ pipeline, triangles, scale, tint }) => `${pipeline} ${triangles} ${scale} ${tint}`;
      const errors = drawn.map(({ position, rotation }, at) =>
        Math.hypot(
          Vec3.distance(position, expected[at].position),
          ...rotation.map((part, axis) => part - expected[at].rotation[axis]),
        ),
      );

      expect(drawn.map(exact).join('\n')).toBe(expected.map(exact).join('\n'));
      expect(Math.max(...errors)).toBeLessThan(1e-4);
    }

    for (const name of happenings.slice(0, 12)) {
      HAPPENINGS[name]();
      for (const alpha of [0.25, 0.75]) {
        scene.camera.rotation.set(Quat.euler(signed(1)));
        extract(alpha);
        expectSamePicture(pick(['scene', 'scene', 'shadow 1']));
      }
    }
    for (const id of Object.values(ids)) byHand.models.remove(id);
  });

  await fc.assert(property, { seed: 14, numRuns: 6 });
}, 60_000);

test('a tick uploads places alone, and a frame between ticks nothing for any entity', async () => {
  const game = await createScene(10_000);
  const uploadAt = (alpha) => {
    game.extract(alpha);
    expect(game.draw().map(({ instances }) => instances)).toEqual([5000, 5000]);
    return Math.round(game.device.stats.frame.uploadedBytes / 10_000);
  };

  game.models.set('ball', sphereModel());
  spawnField(game, ['box', 'ball']);
  game.tick();
  uploadAt(0.2);
  game.tick();

  expect([uploadAt(0.2), uploadAt(0.6)]).toEqual([28, 0]);
});

test('only the blocks at the edge of the view are opened, though one entity strays and all have since moved', async () => {
  const game = await createScene(10_001);
  const { position } = game.world.store(Transform);
  const added = vi.spyOn(SphereCuller.prototype, 'add');

  function spheresInFrame() {
    game.tick();
    game.extract();
    added.mockClear();
    expect(total(game.draw(), 'instances')).toBeGreaterThan(1000);
    return added.mock.calls.length;
  }

  game.scene.environment.sun.shadows = false;
  game.spawn('box', { position: [1e9, Number.NEGATIVE_INFINITY, 0] });
  spawnField(game, ['box'], -15);
  expect(spheresInFrame()).toBeLessThan(4000);

  game.tick(() => {
    for (let entity = 2; entity <= 10_001; entity++) position.setX(entity, ((entity * 37) % 101) / 2 - 25);
  });
  expect(spheresInFrame()).toBeGreaterThan(4000);
  for (let frame = 0; frame < 50; frame++) spheresInFrame();
  expect(spheresInFrame()).toBeLessThan(4000);
  added.mockRestore();
});

test('an entity is drawn while any part of its model is in view, however far that is from its origin', async () => {
  const { models, spawn, extract, draw } = await createScene(1);
  models.set('far', assemble([{ shape: boxModel(), at: [40, 0, 0] }]));
  spawn('far', { position: [40, 0, -6], rotation: Quat.euler(Math.PI) });
  extract();

  expect(draw()).toHaveLength(1);
});

test('a skinned model stands at rest, and a name can pass to another model between two ticks', async () => {
  const { models, spawn, extract, draw } = await createScene(1);
  spawn('box', { position: [0, 0, -5] });
  extract(0.2);
  expect(draw()).toMatchObject([{ triangles: 12 }]);

  models.set('box', skinnedPost());
  extract(0.4);
  expect(draw()).toMatchObject([{ pipeline: expect.stringContaining('posed') }]);
});

test('extracting twice in a frame draws twice, and an unknown or empty name is refused', async () => {
  const { world, between, scene, models, spawn, extract, draw } = await createScene(1);
  const entity = spawn('box', { position: [0, 0, -5] });
  extract();
  extraction.run({ world, between, scene, models });
  expect([scene.instances.count, total(draw(), 'instances')]).toEqual([2, 2]);

  for (const model of ['bax', '']) {
    world.set(entity, Appearance, { model });
    expect(extract).toThrow(`Unknown model "${model}"`);
  }
});

test('a game that stands still shows whatever was written to the world since its last frame', async () => {
  const { world, spawn, tick, extract, drawnInstances } = await createScene(1);
  const entity = spawn('box', { position: [0, 0, -5] });
  tick();
  extract(0.25);
  drawnInstances();

  world.set(entity, Appearance, { tint: 0xff0000 });
  extract(1);
  expect(drawnInstances()).toMatchObject([{ tint: 0xff0000 }]);
});

test('lowering the count of instances drops the last entities', async () => {
  const { scene, models, spawn, extract, drawnInstances } = await createScene(2);
  for (const x of [1, 2]) spawn('box', { position: [x, 0, -9] });
  extract();

  scene.instances.count = 1;
  scene.instances.add(models.id('box'), [3, 0, -9]);
  expect(drawnInstances().map(({ position }) => position[0])).toEqual([1, 3]);
});

test('a large entity that moves in a frame which fails has its shadow drawn again in the next', async () => {
  const { world, scene, spawn, extract, draw } = await createScene(1);
  const tower = spawn('box', { position: [0, 0, -30], scale: [20, 20, 20] });
  extract();
  draw();

  world.set(tower, Transform, { position: [5, 0, -30] });
  extract();
  scene.instances.add(999, [0, 0, 0]);
  expect(draw).toThrow('never added');

  extract();
  expect(draw('shadow 1')).toHaveLength(1);
});
