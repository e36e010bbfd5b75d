// A renderer on the null device, with a record of what each pass drew.

import { createNullDevice } from '../../../engine/gpu/null/null-device.ts';
import { ModelLibrary } from '../../../engine/render/models/model-library.ts';
import { createRenderer } from '../../../engine/render/renderer.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { watchInstances } from './uploaded-instances.ts';

export interface Draw {
  pass: string;
  pipeline: string;
  instances: number;
  triangles: number;
  firstIndex: number;
  /** Where its instances start in the frame's list of references. */
  firstInstance: number;
}

/** The camera is at the origin and looks along -Z, and the sun shines from +X. */
export async function createNullRenderer(options = {}, deviceOptions = {}) {
  const device = createNullDevice({ width: 1920, height: 1080, ...deviceOptions });
  const findInstance = watchInstances(device);
  const models = options.models ?? new ModelLibrary();
  const scene = new RenderScene();
  const errors: string[] = [];
  const onError = (error) => errors.push(error.message);
  const renderer = await createRenderer(device, { models, tier: 'low', onError, ...options });
  let draws: Draw[] = [];

  scene.camera.position.fill(0);
  scene.environment.sun.direction = [1, 0.3, 0];

  const beginPass = device.beginPass.bind(device);
  device.beginPass = (descriptor) => {
    const pass = beginPass(descriptor);
    const name = descriptor.label === 'shadow' ? `shadow ${descriptor.depth.layer}` : descriptor.label;
    let pipeline = '';
    let firstInstance = 0;

    return new Proxy(pass, {
      get:
        (_, method) =>
        (...values) => {
          if (method === 'setPipeline') pipeline = values[0].label;
          if (method === 'setVertexBuffer' && values[1].label === 'instances') firstInstance = values[2] / 4;
          if (method === 'drawIndexed') {
            const [indices, instances, firstIndex] = values;
            const triangles = (indices / 3) * instances;
            draws.push({ pass: name, pipeline, instances, triangles, firstIndex, firstInstance });
          }
          return pass[method](...values);
        },
    });
  };

  /** Renders, and returns the draws of models in the pass of that name. */
  function draw(pass = 'scene') {
    draws = [];
    renderer.render(scene);
    return draws.filter((made) => made.pass === pass);
  }

  /** Renders, and returns each instance that the pass drew, as the vertex shader would find it. */
  function drawnInstances(pass = 'scene') {
    return draw(pass).flatMap(({ pipeline, triangles, instances, firstInstance }) =>
      Array.from({ length: instances }, (_, number) => ({
        pipeline,
        triangles: triangles / instances,
        ...findInstance(firstInstance + number),
      })),
    );
  }

  return { device, models, scene, renderer, errors, draw, drawnInstances };
}

export function total(draws: Draw[], field: 'instances' | 'triangles') {
  return draws.reduce((sum, draw) => sum + draw[field], 0);
}
