// Page side of the post and effects tests: a few boxes on a dark street, drawn through the post chain.

import { mat4 } from 'gl-matrix';
import { openGraphics } from '../../../engine/client/graphics/open-graphics.ts';
import { Effects } from '../../../engine/render/effects/effects.ts';
import { createEffectsDrawer } from '../../../engine/render/effects/effects-drawer.ts';
import { BURSTS, DECALS, TRACERS } from '../../../engine/render/effects/presets.ts';
import { createPostChain } from '../../../engine/render/post/post-chain.ts';
import { sceneFormats } from '../../../engine/render/post/scene-formats.ts';

const PLAIN = { renderScale: 1, hdr: false, bloom: false, ambientOcclusion: false, antialias: 'none' };
const LIGHTING = { ambient: [0.55, 0.55, 0.7], fogDensity: 0.004 };
/** What some GPUs store in a packed float in place of infinity. */
const OVERFLOW = 64512;
const MAGENTA = [1, 0, 1, 1];

/** Centre, half-size, colour. */
const STREET = [
  [0, -1, 0, 60, 1, 60, 0.22, 0.21, 0.22],
  [-2, 2, -4, 5, 2, 0.5, 0.45, 0.36, 0.3],
  [-3, 0.6, -1, 0.6, 0.6, 0.6, 0.3, 0.4, 0.45],
  [-1.9, 0.35, -0.6, 0.35, 0.35, 0.35, 0.5, 0.4, 0.2],
  [4.5, 2, -1, 0.06, 2, 0.06, 0.05, 0.05, 0.06],
  [4.5, 3.3, -0.9, 0.3, 0.1, 0.1, 4, 24, 30],
];

export async function openStreet(backend, translation) {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.cssText = 'position:fixed;inset:0';
  const graphics = await openGraphics({ container, preferred: backend, timeoutMs: 60_000 });
  const { device } = graphics;

  const formats = sceneFormats(device);
  const shader = { name: 'boxes', ...translation, glsl: async () => translation.glsl };
  const attributes = [0, 1, 2].map((location) => ({ location, format: 'float32x3', offset: location * 12 }));
  const build = (colorFormat) =>
    device.createPipeline({
      label: 'boxes',
      shader,
      bindGroups: [['uniform']],
      vertexBuffers: [{ stride: 36, stepMode: 'instance', attributes }],
      colorFormat,
      depth: { format: formats.depth, write: true, compare: 'less' },
    });

  // Remembers every colour target, so that a test can soil them.
  const targets = new Set();
  const { createTexture, release } = device;
  device.createTexture = (descriptor) => {
    const texture = createTexture.call(device, descriptor);
    if (texture.renderTarget && !texture.format.startsWith('depth')) targets.add(texture);
    return texture;
  };
  device.release = (resource) => {
    targets.delete(resource);
    release.call(device, resource);
  };

  const [ldr, hdr, post, drawer] = await Promise.all([
    build(formats.ldr),
    build(formats.hdr),
    createPostChain(device),
    createEffectsDrawer(device),
  ]);
  const uniforms = device.createBuffer({ label: 'camera', usage: 'uniform', size: 80 });
  const group = device.createBindGroup({ label: 'camera', layout: ['uniform'], resources: [uniforms] });
  const instances = device.createBuffer({ label: 'boxes', usage: 'vertex', size: 1024 });
  const effects = new Effects();
  effects.groundHeight = 0;

  /** `events` are `[kind, preset, ...arguments]`, which are then aged by `steps`, in seconds. */
  function draw({ events = [], steps = [], boxes = [], eye = [1.5, 2.4, 7], at = [0.3, 1.4, 0], soil, ...rest } = {}) {
    graphics.fit();
    effects.clear();
    for (const [kind, preset, ...where] of events)
      effects[kind]({ ...BURSTS, ...TRACERS, ...DECALS }[preset], ...where);
    for (const seconds of steps) effects.advance(seconds);

    const projection = mat4.perspectiveZO(mat4.create(), 0.9, device.screen.width / device.screen.height, 0.1, 400);
    const view = { view: mat4.lookAt(mat4.create(), eye, at, [0, 1, 0]), projection, timeSeconds: 0, exposure: 1 };
    const settings = { ...PLAIN, ...rest };

    if (soil) {
      post.begin(settings);
      device.beginFrame();
      for (const texture of [...targets, device.screen])
        device.beginPass({ label: 'soil', color: { texture, clear: MAGENTA } }).end();
      device.endFrame();
    }

    device.beginFrame();
    const target = post.begin(settings);
    const all = [...STREET, ...boxes];
    device.writeBuffer(instances, 0, new Float32Array(all.flat()));
    device.writeBuffer(
      uniforms,
      0,
      new Float32Array([...mat4.multiply([], projection, view.view), target.hdr, 0, 0, 0]),
    );
    drawer.prepare(effects, view, target.hdr, LIGHTING);

    const sky = target.hdr ? [0.06, 0.09, 0.2, 1] : [0.207, 0.28, 0.472, 1];
    let pass = device.beginPass({
      label: 'scene',
      color: { texture: target.color, clear: sky },
      depth: { texture: target.depth, clear: 1 },
    });
    pass.setPipeline(target.hdr ? hdr : ldr);
    pass.setBindGroup(0, group);
    pass.setVertexBuffer(0, instances);
    pass.draw(36, all.length);
    pass.end();

    post.occlude(view);
    pass = device.beginPass({ label: 'effects', color: { texture: target.color }, depth: { texture: target.depth } });
    drawer.draw(pass);
    pass.end();

    post.finish(view);
    device.endFrame();
  }

  /** How many values in each float target are NaN or have overflowed, by label. */
  async function countNonFinite() {
    const counts = {};
    for (const texture of targets) {
      if (texture.format !== formats.hdr) continue;
      const values = await device.readPixels(texture);
      counts[texture.label] = (counts[texture.label] ?? 0) + values.filter((value) => !(value < OVERFLOW)).length;
    }
    return counts;
  }

  return { graphics, device, post, draw, countNonFinite };
}
