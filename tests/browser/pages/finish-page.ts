// Page side of the tests of smooth edges and grading: small scenes, on renderers that smooth in different ways.

import { loadBackend } from '../../../engine/client/graphics/load-backend.ts';
import { sprite } from '../../../engine/client/sprites/marks.ts';
import { Quat } from '../../../engine/math/vector.ts';
import { boxModel } from '../../../engine/render/index.ts';
import { ModelLibrary } from '../../../engine/render/models/model-library.ts';
import { createRenderer } from '../../../engine/render/renderer.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { renderWithViews } from '../../../engine/render/split-renderer.ts';
import distance from './finish-distance.wgsl';
import { show } from './render-props.ts';

const RENDERERS = {
  usual: {},
  large: { mostPixels: 2560 * 1440 },
  hard: { antialias: false },
  withPass: { postPasses: [distance] },
};
const SMOKE = [
  { shape: 'scorch', blend: 'emissive', count: 1, lifeSeconds: [9, 9], radius: [1, 1], color: [0, 0.4, 0] },
];

const unlit = (size, color) => boxModel(size, { baseColor: [...color, 1], unlit: true });
const glowing = (size, light) => boxModel(size, { baseColor: [0, 0, 0, 1], emissive: [light, light, light] });

function blackOut(context) {
  const { sky, sun } = context.scene.environment;

  sky.ambient = sun.intensity = 0;
  show(context, unlit([40, 40, 0.01], [0, 0, 0]), [0, 0, -1]);
}

const SCENES = {
  /** A bar of light on black, whose upper edge runs through the middle. */
  edge(context, { slope, light }) {
    const { scene, models } = context;
    const angle = Math.atan(slope);

    blackOut(context);
    scene.instances.add(
      models.add(glowing([40, 0.4, 0.001], light)),
      [0.2 * Math.sin(angle), -0.2 * Math.cos(angle), 0],
      Quat.euler(0, 0, angle),
    );
  },

  /** A grey wire across the black, `thickness` metres thick. With `shaded`, it fades to black across that thickness. */
  wire(context, { thickness, shaded }) {
    const model = unlit([20, thickness, 1e-4], [0.2, 0.2, 0.2]);
    const [primitive] = model.meshes[0].primitives;
    const heights = primitive.positions.filter((_, index) => index % 3 === 1);

    if (shaded)
      primitive.colors = Float32Array.from([...heights].flatMap((y) => (y > 0 ? [1, 1, 1, 1] : [0, 0, 0, 1])));
    blackOut(context);
    context.scene.instances.add(context.models.add(model), [0, 0, 0], Quat.euler(0, 0, 0.07));
  },

  /** A floor that meets a wall a metre below the middle. */
  crease(context) {
    show(context, unlit([20, 20, 0.01], [0.3, 0.3, 0.3]));
    show(context, unlit([20, 0.2, 20], [0.3, 0.3, 0.3]), [0, -1.1, 0]);
  },

  /** A white square that lies on a black floor, or on a black ceiling, and is seen at a grazing angle. */
  marking(context, { side, bare }) {
    blackOut(context);
    if (!bare) show(context, unlit([20, 0.2, 20], [0, 0, 0]), [0, -0.7 * side, 0]);
    sprite(context, 'square', [0, -0.6 * side, 1.5], { size: 3, facing: 'flat', normal: [0, side, 0] });
  },

  /** From the left: a red box, a green particle, the sky, a dark and a light grey box, and an orange sprite. */
  colors(context, { view }) {
    const { scene } = context;

    show(context, unlit([1, 1, 0.01], [0.6, 0.1, 0.1]), [-3, 0, 0]);
    scene.effects.burst(SMOKE, [-1.5, 0, 0]);
    show(context, unlit([1, 1, 0.01], [0.04, 0.04, 0.04]), [1, 0, 0]);
    show(context, unlit([1, 1, 0.01], [0.6, 0.6, 0.6]), [2, 0, 0]);
    sprite(context, 'square', [3.2, 0, 0], { color: 0xc06020 });
    if (view) scene.addView({ x: 0, y: 0, width: 1, height: 1, ...view });
  },
};

const contexts = {};

/** Only the pipelines that a test draws with are built. */
export async function open(backend: string, width: number, height: number) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const { device } = await (await loadBackend(backend))(canvas);
  const models = new ModelLibrary();
  const renderers = {};

  device.resize(width, height);
  for (const [name, options] of Object.entries(RENDERERS)) {
    renderers[name] = await device.deferPipelines(() => createRenderer(device, { models, ...options }));
  }
  contexts[backend] = { device, models, renderers };
}

export async function draw(backend: string, name: string, options) {
  const { renderer: kind = 'usual', tier = 'low', renderScale = 1, brightness = 1, grade } = options;
  const { device, models, renderers } = contexts[backend];
  const renderer = Object.assign(renderers[kind], { tier, renderScale, brightness });
  const scene = new RenderScene();

  for (const id of [...models.entries.keys()]) models.remove(id);
  scene.camera.position.set([0, 0, 5]);
  scene.environment.sun.shadows = false;
  scene.environment.sky.cloudCover = scene.environment.fog.density = 0;
  scene.environment.grade = grade;
  scene.postParameters[0] = Number(kind === 'withPass');
  SCENES[name]({ scene, models }, options);

  if (scene.views.length > 0) renderWithViews(renderer, scene);
  else renderer.render(scene);
  await device.waitingFrame;
  return btoa(String.fromCharCode(...(await device.readPixels(device.screen))));
}
