// Instancing, culling, levels of detail and sorting, counted at the null device.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Animator, boxModel, sphereModel } from '../../../engine/render/index.ts';
import { assemble, skinnedPost, textureUse, withDetailLevels } from '../../support/built-models.ts';
import { createNullRenderer, total } from './null-renderer.ts';

describe('instancing', () => {
  it('lists the same records whether instances come in long runs or interleaved, some of them culled', async () => {
    const { models, scene, drawnInstances } = await createNullRenderer();
    const ids = [models.add(boxModel()), models.add(sphereModel())];
    const numbers = Array.from({ length: 1000 }, (_, number) => number);

    function list(order) {
      scene.clear();
      for (const number of order) scene.instances.add(ids[number % 2], [number / 1000, 0, number % 25 ? -10 : -900]);
      return drawnInstances();
    }

    const interleaved = list(numbers);
    expect(interleaved).toHaveLength(960);
    expect(list(numbers.toSorted((a, b) => (b % 2) - (a % 2)))).toEqual(interleaved);
  });

  it('draws 10,000 interleaved instances of two models in two draws a pass, and uploads each once', async () => {
    const { models, scene, draw, device, renderer } = await createNullRenderer();
    const ids = [models.add(boxModel()), models.add(sphereModel())];
    for (let n = 0; n < 10_000; n++) scene.instances.add(ids[n % 2], [(n % 100) / 50, n / 5000, -8]);

    renderer.tier = 'high';
    for (const pass of ['scene', 'shadow 0', 'shadow 1', 'shadow 2']) {
      expect(draw(pass).map((made) => made.instances)).toEqual([5000, 5000]);
    }
    expect(device.stats.frame.uploadedBytes).toBeLessThan(10_000 * 68 + 4096);
  });

  it('draws all the untextured opaque materials of a model at once', async () => {
    const { models, scene, draw } = await createNullRenderer();
    const surfaces = [[1, 0, 0], { metallic: 1, roughness: 0.1 }, { emissive: [5, 5, 5] }, { unlit: true }];
    const shapes = surfaces.map((surface) => ({ shape: boxModel([1, 1, 1], surface) }));
    scene.instances.add(models.add(assemble(shapes)), [0, 0, -5]);

    expect(draw()).toMatchObject([{ triangles: 48, pipeline: expect.stringMatching(/ plain$/) }]);
  });

  it('draws a crowd with its own clips and phases at once, and uploads no matrices after the first frame', async () => {
    const { models, scene, draw, device } = await createNullRenderer();
    const id = models.add(skinnedPost());
    for (let n = 0; n < 1000; n++) scene.instances.setClip(scene.instances.add(id, [0, 0, -10]), n % 2, n / 77);

    draw();
    expect(draw()).toMatchObject([{ instances: 1000 }]);
    expect(device.stats.frame.uploadedBytes).toBeLessThan(1000 * 68 + 4096);
  });

  it('keeps only faded and mirrored instances off the fast pipeline', async () => {
    const { models, scene, draw } = await createNullRenderer();
    const id = models.add(boxModel());
    scene.instances.add(id, [0, 0, -5]);
    scene.instances.add(id, [0, 0, -5], [0, 0, 0, 1], [-1, 1, 1]);
    scene.instances.setOpacity(scene.instances.add(id, [0, 0, -5]), 0.5);
    scene.instances.setOpacity(scene.instances.add(id, [0, 0, -5]), 0);

    expect(draw().map((made) => [made.pipeline.split(' ').at(-1), made.instances])).toEqual([
      ['plain', 1],
      ['cutout', 2],
    ]);
  });

  it.each([
    ['opaque', 'scene/forward.wgsl (rigidTextured) texturedTwoSided'],
    ['mask', 'scene/forward.wgsl (rigidCutout) cutout'],
  ])('draws a double-sided, textured, %s material with %s', async (alphaMode, pipeline) => {
    const { models, scene, renderer, draw } = await createNullRenderer();
    const model = boxModel([1, 1, 1], { doubleSided: true, alphaMode, baseColorMap: textureUse() });
    scene.instances.add(models.add(model), [0, 0, -5]);
    await renderer.modelsReady();

    expect(draw()).toMatchObject([{ pipeline }]);
  });
});

describe('culling', () => {
  it.each([
    ['in view', [0, 0, -10], 1, 1],
    ['out of view, between the sun and what is seen', [30, 9, -10], 0, 1],
    ['out of view, with its shadow falling away', [-30, 0, -10], 0, 0],
    ['in view, past the shadows', [0, 0, -150], 1, 0],
    ['too small to see', [0, 0, -900], 0, 0],
    ['nowhere', [Number.NaN, 0, -10], 0, 0],
  ])('gives each pass its due of a box %s', async (_, position, seen, casts) => {
    const { models, scene, draw } = await createNullRenderer();
    scene.instances.add(models.add(boxModel()), position);

    expect([draw().length, draw('shadow 0').length]).toEqual([seen, casts]);
  });

  it('gives each cascade what lies within its reach', async () => {
    const { models, scene, draw } = await createNullRenderer({ tier: 'high' });
    const id = models.add(boxModel());
    for (const z of [-5, -30, -100, -400]) scene.instances.add(id, [0, 0, z]);
    scene.instances.setCastsShadow(scene.instances.add(id, [0, 0, -5]), false);

    const passes = ['shadow 0', 'shadow 1', 'shadow 2', 'scene'];
    expect(passes.map((pass) => total(draw(pass), 'instances'))).toEqual([1, 2, 3, 5]);
  });

  it('keeps a model whose pose reaches into view', async () => {
    const { models, scene, draw } = await createNullRenderer();
    const post = skinnedPost(20);
    const animator = new Animator(post);
    const index = scene.instances.add(models.add(post), [-18, 0, -5]);
    expect(draw()).toEqual([]);

    scene.instances.setClip(index, 0, 0.9);
    expect(draw()).toHaveLength(1);

    scene.instances.setPose(index, animator);
    expect(draw()).toEqual([]);

    animator.play('right');
    animator.update(0.9);
    expect(draw()).toHaveLength(1);
  });

  it('never drops an instance that has a part in view, however it is turned and scaled', async () => {
    const { models, scene, draw } = await createNullRenderer();
    const id = models.add(assemble([{ shape: boxModel(), at: [40, 0, 0] }]));
    const scale = fc.constantFrom(-2, 0.5, 1, 3);

    const property = fc.property(fc.double({ min: 0, max: 6.3, noNaN: true }), scale, (yaw, size) => {
      const origin = [-40 * size * Math.cos(yaw), 0, 40 * size * Math.sin(yaw) - 6];
      scene.clear();
      scene.instances.add(id, origin, [0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)], [size, 1, 1]);
      expect(draw()).toHaveLength(1);
    });
    fc.assert(property, { seed: 1 });
  });

  it('draws a large merged model in pieces, within the low tier’s budget', async () => {
    const { models, scene, draw, device } = await createNullRenderer();
    const shape = sphereModel(2, {}, 16);
    const lots = Array.from({ length: 1600 }, (_, n) => [(n % 40) * 4 - 78, -4, Math.floor(n / 40) * 4 - 78]);
    const each = shape.meshes[0].primitives[0].indices.length / 3;
    scene.instances.add(models.add(assemble(lots.map((at) => ({ shape, at })))), [0, 0, 0]);

    const inView = lots.filter(([x, , z]) => Math.abs(x) < -z).length;
    expect(each * lots.length).toBeGreaterThan(300_000);
    expect(total(draw(), 'triangles')).toBeGreaterThan(inView * each);
    expect(total(draw(), 'triangles')).toBeLessThan(inView * each * 1.5);
    expect(device.stats.frame.drawCalls).toBeLessThan(40);
    expect(device.stats.frame.triangles).toBeLessThan(300_000);
  });
});

describe('the shadows of scenery', () => {
  it('leave out a large thing that is marked as moving, which still casts nearby', async () => {
    const { models, scene, draw } = await createNullRenderer();
    const [tower, ship] = [models.add(boxModel([10, 40, 10])), models.add(boxModel([18, 4, 4]))];

    const casters = (height, pass) => {
      scene.clear();
      scene.instances.add(tower, [0, 0, 100]);
      scene.instances.setMoving(scene.instances.add(ship, [0, height, -15]));
      return total(draw(pass), 'instances');
    };
    expect([casters(1, 'shadow 1'), casters(2, 'shadow 1'), casters(3, 'shadow 0')]).toEqual([1, 0, 1]);
  });

  it('are drawn again only when the scenery, the sun or the tier changes, or the camera goes far', async () => {
    const { models, scene, draw, renderer } = await createNullRenderer();
    const [tower, crate] = [models.add(boxModel([10, 40, 10])), models.add(boxModel())];
    let frames = 0;

    const redrawn = (towers) => {
      scene.clear();
      scene.instances.add(crate, [frames++, 0, -5]);
      for (const x of towers) scene.instances.add(tower, [x, 0, 100]);
      return total(draw(renderer.tier === 'low' ? 'shadow 1' : 'shadow 2'), 'instances');
    };

    expect([[0, 20], [0, 20], [0, 21], [0], [0]].map(redrawn)).toEqual([2, 0, 2, 1, 0]);

    const changes = [
      () => scene.camera.position.set([80, 0, -80]),
      () => scene.camera.position.set([140, 0, 0]),
      () => scene.environment.sun.direction.reverse(),
      () => Object.assign(renderer, { tier: 'medium' }),
    ];
    const afterEach = changes.map((change) => {
      change();
      return [redrawn([0]), redrawn([0])];
    });
    expect(afterEach).toEqual([
      [0, 0],
      [1, 0],
      [1, 0],
      [1, 0],
    ]);
  });
});

describe('levels of detail', () => {
  it('are coarser for the sun than for the camera, except on the high tier', async () => {
    const { models, scene, draw, renderer } = await createNullRenderer();
    scene.instances.add(models.add(withDetailLevels(sphereModel(), boxModel(), 0.1)), [0, 0, -3]);
    const fine = total(draw(), 'triangles');

    expect(fine).toBeGreaterThan(12);
    expect(total(draw('shadow 0'), 'triangles')).toBe(12);
    renderer.tier = 'high';
    expect(total(draw('shadow 0'), 'triangles')).toBe(fine);
  });

  it('can be made coarser for one instance, never finer, and no coarser than the model has', async () => {
    const { models, scene, draw } = await createNullRenderer();
    const id = models.add(withDetailLevels(sphereModel(), boxModel(), 0.1));
    const trianglesAt = (distance, ...levels) => {
      scene.clear();
      for (const level of levels) scene.instances.setDetail(scene.instances.add(id, [0, 0, -distance]), level);
      return total(draw(), 'triangles');
    };
    const fine = trianglesAt(3, 0);

    expect(fine).toBeGreaterThan(12);
    expect([trianglesAt(3, 1), trianglesAt(3, 99), trianglesAt(3, -1), trianglesAt(30, 0)]).toEqual([12, 12, fine, 12]);
    expect(trianglesAt(3, 0, 1, 0)).toBe(2 * fine + 12);
  });

  it('go by size on screen, and turn coarse sooner on a lower tier', async () => {
    const { models, scene, draw, renderer } = await createNullRenderer({ tier: 'medium' });
    const id = models.add(withDetailLevels(sphereModel(), boxModel(), 0.1));
    const isCoarse = (distance, size = 1) => {
      scene.clear();
      scene.instances.add(id, [0, 0, -distance], [0, 0, 0, 1], [size, size, size]);
      return draw()[0].triangles === 12;
    };

    expect([isCoarse(14), isCoarse(16), isCoarse(16, 2)]).toEqual([false, true, false]);
    renderer.tier = 'low';
    expect(isCoarse(14)).toBe(true);
  });
});

describe('blended surfaces', () => {
  it('that are alike, strewn over a large model, are one draw that comes first', async () => {
    const { models, scene, draw } = await createNullRenderer();
    const shape = boxModel([1, 0.1, 1], { alphaMode: 'blend' });
    const stains = assemble(Array.from({ length: 30 }, (_, n) => ({ shape, at: [0, -1, -3 - n] })));
    scene.instances.add(models.add(shape), [0, 0, -90]);
    scene.instances.add(models.add(stains), [0, 0, 0]);

    expect(draw().map((made) => made.triangles)).toEqual([360, 12]);
  });

  it('are drawn last, from far to near, sharing a draw where neighbours allow, and cast no shadow', async () => {
    const { models, scene, draw } = await createNullRenderer();
    const box = models.add(boxModel([1, 1, 1], { alphaMode: 'blend' }));
    const ball = models.add(sphereModel(0.5, { alphaMode: 'blend' }));
    for (const [id, z] of [
      [box, -3],
      [ball, -5],
      [box, -9],
      [box, -7],
    ])
      scene.instances.add(id, [0, 0, z]);

    const shapes = draw().map(({ instances, triangles }) => [triangles / instances === 12 ? 'box' : 'ball', instances]);
    expect(shapes).toEqual([
      ['box', 2],
      ['ball', 1],
      ['box', 1],
    ]);
    expect(draw('shadow 0')).toEqual([]);

    scene.instances.add(models.add(boxModel()), [0, 0, -2]);
    expect(draw()[0].pipeline).toMatch(/plain$/);
  });
});
