// Shadow cascades and the light grid.

import fc from 'fast-check';
import { quat, vec3 } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { LIGHT } from '../../../engine/render/scene/light-list.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { tierSettings } from '../../../engine/render/tiers.ts';
import { CameraView } from '../../../engine/render/view/camera-view.ts';
import { Cascades } from '../../../engine/render/view/cascades.ts';
import { LightGrid } from '../../../engine/render/view/light-grid.ts';

const WHITE = [1, 1, 1];
const FIRST_LIGHT = 256;

const between = (min, max) => fc.double({ min, max, noNaN: true });
const vector = (size) => fc.tuple(between(-size, size), between(-size, size), between(-size, size));

function viewFrom(position = [0, 0, 0], degrees = [0, 0, 0], fovY = 1) {
  const { camera } = new RenderScene();
  const view = new CameraView();

  camera.position.set(position);
  camera.fovY = fovY;
  quat.fromEuler(camera.rotation, ...degrees);
  view.update(camera, 16 / 9);
  return view;
}

describe('cascades', () => {
  it('keep a point at the same place within its texel as the camera walks, turns and zooms', () => {
    const tier = tierSettings('high');
    const { sun } = new RenderScene().environment;

    const texels = (view) => {
      const cascades = new Cascades();
      cascades.update(view, sun, tier);
      const clips = cascades.matrices
        .slice(0, cascades.count)
        .flatMap((matrix) => vec3.transformMat4([], [3, 1, 2], matrix).slice(0, 2));
      return clips.map((clip) => (clip * tier.shadowMapSize) / 2);
    };

    const still = texels(viewFrom());
    const property = fc.property(vector(50), vector(180), between(0.3, 1.5), (position, degrees, fovY) => {
      for (const [at, texel] of texels(viewFrom(position, degrees, fovY)).entries()) {
        expect(texel - still[at]).toBeCloseTo(Math.round(texel - still[at]), 2);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('hold every point in view that takes their shadows, wherever the camera has been', () => {
    const tier = tierSettings('high');
    const step = fc.tuple(vector(3), vector(180), between(0.3, 2.5));
    const edges = [-1, -0.5, 0, 0.5, 1];

    const property = fc.property(vector(1), fc.array(step, { minLength: 4 }), (direction, steps) => {
      const sun = { ...new RenderScene().environment.sun, direction };
      const cascades = new Cascades();
      const position = [0, 0, 0];
      let furthest = 0;

      for (const [stride, degrees, fovY] of steps) {
        const view = viewFrom(vec3.add(position, position, stride), degrees, fovY);
        cascades.update(view, sun, tier);

        for (const [across, above] of edges.flatMap((x) => edges.map((y) => [x, y]))) {
          const ray = vec3.scaleAndAdd([], view.forward, view.right, across * view.tanHalfWidth);
          vec3.normalize(ray, vec3.scaleAndAdd(ray, ray, view.up, above * view.tanHalfHeight));

          for (const [cascade, end] of tier.cascadeEnds.entries()) {
            const point = vec3.scaleAndAdd([], position, ray, end * 0.98);
            const [x, y, depth] = vec3.transformMat4([], point, cascades.matrices[cascade]);
            furthest = Math.max(furthest, Math.abs(x), Math.abs(y), Math.abs(depth * 2 - 1) - 0.005);
          }
        }
      }
      expect(furthest).toBeLessThan(0.995);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([[[0, 1, 0]], [[0, 0, 0]]])('are sound for a sun direction of %j', (direction) => {
    const cascades = new Cascades();
    cascades.update(viewFrom(), { ...new RenderScene().environment.sun, direction }, tierSettings('low'));

    const [from, to] = [0, 10].map((along) => vec3.transformMat4([], [along, 0, along], cascades.matrices[0]));
    expect(Math.hypot(to[0] - from[0], to[1] - from[1]) * cascades.radii[0]).toBeCloseTo(Math.hypot(10, 10));
  });
});

describe('the light grid', () => {
  it('lists a light in the cell of every visible point that it reaches, and not in all cells', () => {
    const view = viewFrom();
    const seen = fc.tuple(between(-0.999, 0.999), between(-0.999, 0.999), between(0.2, 400));

    const property = fc.property(seen, vector(5), ([across, above, depth], offset) => {
      const point = [across * depth * view.tanHalfWidth, above * depth * view.tanHalfHeight, -depth];
      const { lights } = new RenderScene();
      const grid = new LightGrid();
      lights.addPoint(vec3.add([], point, offset), WHITE, 1, Math.hypot(...offset) + 0.01);
      grid.update(lights, view, tierSettings('high'));

      const words = new Uint32Array(grid.floats.buffer);
      const [column, row] = [across, above].map((share) => Math.floor(share * 16 + 16));
      const slice = Math.min(Math.floor(Math.log2(depth + 1) * 4), 31);
      expect(words[column * 4] & words[row * 4 + 2] & words[128 + slice * 4]).toBe(1);
      expect(words.subarray(0, FIRST_LIGHT).filter(Boolean).length).toBeLessThan(96);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('keeps the nearest lights in view, and dims one that is about to be dropped', () => {
    const { lights } = new RenderScene();
    const grid = new LightGrid();
    for (const z of [-40, 4, -20.5, -5, -20, -10]) lights.addPoint([0, 0, z], WHITE, 1, 3);
    grid.update(lights, viewFrom(), { ...tierSettings('low'), maxLights: 3 });

    const kept = [0, 1, 2].map((light) => grid.floats.subarray(FIRST_LIGHT + light * LIGHT.floats));
    expect(grid.count).toBe(3);
    expect(kept.map((light) => light[LIGHT.position + 2])).toEqual([-5, -10, -20]);
    expect(kept.map((light) => light[LIGHT.color])).toEqual([1, 1, expect.closeTo(0.15, 1)]);
  });
});
