// Lamps' shadow maps are kept while nothing moves, and drawn again within each tier's budget.

import { describe, expect, it, vi } from 'vitest';
import { Animator, boxModel } from '../../../engine/render/index.ts';
import { LIGHT } from '../../../engine/render/scene/light-list.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { SplitRenderer } from '../../../engine/render/split-renderer.ts';
import { tierSettings } from '../../../engine/render/tiers.ts';
import { CameraView } from '../../../engine/render/view/camera-view.ts';
import { LightGrid } from '../../../engine/render/view/light-grid.ts';
import { showEntities } from '../../browser/pages/render-entities.ts';
import { skinnedPost } from '../../support/built-models.ts';
import { createNullRenderer, total } from './null-renderer.ts';

const WHITE = [1, 1, 1];
const DOWN = [0, -1, 0];
const FIRST_LIGHT = 256;

/** With no sun, so that every shadow pass is a lamp's. */
async function openNight(tier = 'low') {
  const rendering = await createNullRenderer({ tier });
  const { device, scene, renderer, models } = rendering;
  const beginPass = vi.spyOn(device, 'beginPass');

  scene.environment.sun.shadows = false;

  function addLamp(position: number[], importance = 1, direction = DOWN) {
    scene.lights.addSpot(position, direction, WHITE, 10, 6, 0.3, 0.5);
    scene.lights.setShadow(scene.lights.last, importance);
  }

  /** Draws what `fill` adds, and names the face of each shadow pass. */
  function frame(fill: () => unknown, seconds = 1 / 60): string[] {
    scene.clear();
    scene.timeSeconds += seconds;
    fill();
    beginPass.mockClear();
    renderer.render(scene);

    const passes = beginPass.mock.calls.map(([pass]) => pass).filter(({ label }) => label === 'shadow');
    return passes.map(({ depth, area }) => `${depth.layer} ${area.x} ${area.y}`);
  }

  return { ...rendering, box: models.add(boxModel()), addLamp, frame };
}

describe('a lamp’s map', () => {
  it('is not drawn while nothing in its light moves, whatever the camera, its brightness and other things do', async () => {
    const { scene, box, addLamp, frame } = await openNight();

    const passes = [0, 1, 2, 3].map((step) =>
      frame(() => {
        scene.camera.position.set([step, 0, step]);
        if (step % 2) scene.lights.addPoint([0, 0, -5], WHITE, 1, 3);
        addLamp([0, 3, -10]);
        scene.lights.floats[scene.lights.last * LIGHT.floats + LIGHT.color] += step;
        scene.instances.add(box, [5, step / 4, -10]);
        scene.instances.setTint(scene.instances.add(box, [0, 0, -10]), step);
      }),
    );
    expect(passes.map(({ length }) => length)).toEqual([1, 0, 0, 0]);
  });

  it.each(['moves', 'turns', 'goes', 'plays a clip', 'is posed', 'stops casting'])(
    'is drawn again, once, when a caster %s',
    async (change) => {
      const { scene, models, addLamp, frame } = await openNight();
      const post = skinnedPost();
      const [id, animator] = [models.add(post), new Animator(post)];
      animator.play('right');

      const passes = [false, false, true, true].map((changed, step) =>
        frame(() => {
          const is = (name: string) => changed && change === name;
          const { instances } = scene;

          addLamp([0, 3, -10]);
          if (is('goes')) return;

          const index = instances.add(id, [is('moves') ? 0.01 : 0, 0, -10], is('turns') ? [0, 1, 0, 0] : undefined);
          if (step === 2) animator.update(0.5);
          if (change === 'is posed') instances.setPose(index, animator);
          else instances.setClip(index, 0, is('plays a clip') ? 0.5 : 0);
          instances.setCastsShadow(index, !is('stops casting'));
        }),
      );
      expect(passes.map(({ length }) => length)).toEqual([1, 0, 1, 0]);
    },
  );

  it('is kept while the camera looks away', async () => {
    const { scene, addLamp, frame } = await openNight();

    const passes = [0, 1, 0].map((turned) =>
      frame(() => {
        scene.camera.rotation.set([0, turned, 0, 1 - turned]);
        addLamp([0, 3, -10]);
      }),
    );
    expect(passes.map(({ length }) => length)).toEqual([1, 0, 0]);
  });

  it('holds entities that the camera does not see, and only those in its cone', async () => {
    const rendering = await openNight();
    const { scene, draw, addLamp } = rendering;

    scene.camera.position.set([0, 0, -3]);
    showEntities(rendering, false);
    addLamp([-2.6, 1.3, 1.2], 1, [0, 0, -1]);

    expect(total(draw('shadow 2'), 'instances')).toBe(2);
    expect(draw()).toEqual([]);
  });

  it('of a point light leaves out the faces that are out of view, until they come into it', async () => {
    const { scene, box, draw } = await openNight();

    scene.lights.addPoint([0, 0, 1], WHITE, 10, 6);
    scene.lights.setShadow(0);
    scene.instances.add(box, [0, 0, 4]);
    expect(draw('shadow 2')).toEqual([]);

    scene.camera.rotation.set([0, 1, 0, 0]);
    expect(total(draw('shadow 2'), 'instances')).toBe(1);
  });
});

it.each(['low', 'medium', 'high'] as const)(
  'on %s a torch is drawn in every frame, and other lamps take turns within the budget',
  async (tier) => {
    const { scene, box, addLamp, frame, device } = await openNight(tier);
    const { lampMaps, lampRedraws } = tierSettings(tier);
    const pipelines = device.stats.pipelinesCreated;

    const frames = Array.from({ length: 40 }, (_, step) =>
      frame(() => {
        for (let lamp = 0; lamp < 40; lamp++) {
          addLamp([0, 3, -10 - lamp * 2]);
          scene.instances.add(box, [step / 100, 0, -10 - lamp * 2]);
        }
        addLamp([step / 10, 0, -1], 8, [0, 0, -1]);
      }),
    );
    const [first, ...later] = frames;
    const settled = later.slice(3);

    expect(new Set(first).size).toBe(lampMaps);
    expect(later.every(([torch]) => torch === first[0])).toBe(true);
    expect(Math.max(...later.map(({ length }) => length))).toBe(1 + lampRedraws);
    expect(new Set(settled.flat())).toEqual(new Set(first));
    expect(device.stats.pipelinesCreated).toBe(pipelines);
  },
);

describe('on low', () => {
  /** Frames with a torch and a point light, which asks for a shadow from the second on. Gives faces and brightness. */
  async function switchOn(wasShining: boolean, seconds?: number) {
    const { scene, renderer, addLamp, frame } = await openNight();
    const { floats } = renderer.parts.drawer.bindings.lights;

    return Array.from({ length: 18 }, (_, step) => {
      const faces = frame(() => {
        addLamp([0, 0, -1], 8, [0, 0, -1]);
        if (step > 0 || wasShining) scene.lights.addPoint([0, 0, -10], WHITE, 1, 3);
        if (step > 0) scene.lights.setShadow(scene.lights.last);
      }, seconds);
      return [faces.length, floats[FIRST_LIGHT + LIGHT.floats + LIGHT.color]];
    }).slice(1);
  }

  it('a new point light is dark until it has its six faces, one a frame, and then fades in', async () => {
    const frames = await switchOn(false);

    expect(frames.slice(0, 7)).toEqual([...Array(6).fill([1, 0]), [0, expect.closeTo(0.14)]]);
    expect(frames.at(-1)).toEqual([0, 1]);
  });

  it('one that shone without a shadow goes on shining meanwhile', async () => {
    expect((await switchOn(true)).slice(0, 7)).toEqual([...Array(6).fill([1, 1]), [0, 1]]);
  });

  it.each([0, 1])('a picture that comes %i s after the last is whole at once', async (seconds) => {
    expect((await switchOn(false, seconds))[0]).toEqual([6, 1]);
  });

  it('a lamp and the sun beside it draw the scenery and the models that look largest, and the sun alone all', async () => {
    const { scene, models, draw, drawnInstances, addLamp } = await openNight();
    const { shadowModels } = tierSettings('low');
    const sizesIn = (pass: string) => drawnInstances(pass).map(({ scale }) => scale[0]);
    const largest = Array.from({ length: shadowModels }, (_, n) => (12 - n) / 16);

    scene.environment.sun.shadows = true;
    scene.instances.add(models.add(boxModel([30, 1, 30])), [0, -2, -10]);
    for (let size = 1; size <= 12; size++) {
      scene.instances.add(models.add(boxModel()), [0, 0, -10], undefined, Array(3).fill(size / 16));
    }
    expect(draw('shadow 0')).toHaveLength(13);

    addLamp([0, 3, -10]);
    expect(sizesIn('shadow 2')).toEqual([1, ...largest]);
    expect(sizesIn('shadow 0')).toEqual([1, ...largest]);
  });
});

it('each pane of a split screen keeps maps of its own', async () => {
  const { device, renderer, scene, box, addLamp } = await openNight();
  const split = new SplitRenderer(renderer);
  const panes = [0, 0.5].map((y) => ({ scene, area: { x: 0, y, width: 1, height: 0.5 } }));

  addLamp([0, 3, -10]);
  scene.instances.add(box, [0, 0, -10]);

  const maps = [0, 1].map(() => {
    device.beginPass.mockClear();
    split.render(panes);
    return device.beginPass.mock.calls.filter(([{ label }]) => label === 'shadow').map(([{ depth }]) => depth.texture);
  });
  expect(maps.map((drawn) => new Set(drawn).size)).toEqual([2, 0]);
});

it('a lamp that gets no map fades out and is dark, where one that asks for none still shines', () => {
  const view = new CameraView();
  const grid = new LightGrid();

  function brightnessAt(distance: number) {
    const { lights, camera } = new RenderScene();

    camera.position.fill(0);
    view.update(camera, 1);
    for (const z of [-distance, -20, -50]) lights.addPoint([0, 0, z], WHITE, 1, 3);
    for (const light of [0, 1]) lights.setShadow(light);
    grid.update(lights, view, { ...tierSettings('high'), lampMaps: 1 });

    const kept = Array.from({ length: grid.count }, (_, n) => grid.floats.subarray(FIRST_LIGHT + n * LIGHT.floats));
    expect(kept.at(-1)[LIGHT.position + 2]).toBe(-50);
    return kept.find((light) => light[LIGHT.position + 2] === -distance)?.[LIGHT.color] ?? 0;
  }

  const walk = Array.from({ length: 80 }, (_, step) => brightnessAt(15.0625 + step / 8));
  expect([walk[0], walk.at(-1)]).toEqual([1, 0]);
  expect(Math.max(...walk.slice(1).map((now, step) => Math.abs(now - walk[step])))).toBeLessThan(0.06);
});

it('lights that ask for no shadow cost no memory or traffic, and the maps of those that did are given back', async () => {
  const { scene, device, addLamp, frame } = await openNight();
  const cost = () => [device.stats.gpuBytes, device.stats.frame.targetTrafficBytes];
  const plain = () => scene.lights.addPoint([0, 0, -5], WHITE, 1, 3);

  for (let warm = 0; warm < 4; warm++) frame(() => {});
  const [bytes, traffic] = cost();
  frame(plain);
  expect(cost()).toEqual([bytes, traffic]);

  frame(() => addLamp([0, 3, -10]));
  expect(cost()[0] - bytes).toBeCloseTo(2048 * 2048 * 2, -4);

  for (let later = 0; later < 600; later++) frame(plain);
  expect(cost()).toEqual([expect.closeTo(bytes, -4), traffic]);
});

it('a setter names an index that is no light', () => {
  const { lights } = new RenderScene();
  expect(() => lights.setShadow(lights.last)).toThrow('There is no light -1 in this frame');
});
