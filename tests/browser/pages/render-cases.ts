// A small scene for each visual feature, which can be built with the feature on or off.

import { Animator, boxModel, sphereModel } from '../../../engine/render/index.ts';
import { assemble, morphingPost, skinnedPost, textureUse, withDetailLevels } from '../../support/built-models.ts';

export interface Case {
  /** How the pixel at `probe` changes when the feature is turned on. */
  effect: 'brighter' | 'darker' | 'redder' | 'greener';
  /** A point in the world. The default is the origin, which is the middle of the picture. */
  probe?: number[];
  tier?: string;
  /** The camera is at [0, 0, 5] and looks at the origin, and the sun is behind it. There is no fog and no cloud. */
  build(stage, on: boolean): unknown;
}

const ORIGIN = [0, 0, 0];
const UPRIGHT = [0, 0, 0, 1];
const RED = [0.9, 0.02, 0.02];
const GREEN = [0.02, 0.9, 0.02];
const GREY = [0.3, 0.3, 0.3];
const PANEL = [4, 4, 0.01];
const LEANING_TOP = [1.7, 0.9, 0.3];

/** Two texels side by side. */
const RED_GREEN = [255, 0, 0, 255, 0, 255, 0, 255];

function show({ scene, models }, model, position = ORIGIN, scale = [1, 1, 1]) {
  return scene.instances.add(models.add(model), position, UPRIGHT, scale);
}

/** A panel that fills the middle of the picture. Its image is `texels`, in one row. */
async function showPanel(stage, surface, texels?: number[], { mimeType = 'image/png', edit = (_) => {} } = {}) {
  const model = boxModel(PANEL, surface);

  if (texels) {
    const width = texels.length / 4;
    const canvas = new OffscreenCanvas(width, 1);
    canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(texels), width), 0, 0);
    const bytes = new Uint8Array(await (await canvas.convertToBlob({ type: mimeType })).arrayBuffer());
    model.images = [{ name: 'texels', mimeType, bytes, width, height: 1 }];
  }
  edit(model.meshes[0].primitives[0]);
  return show(stage, model);
}

function night({ scene: { environment } }) {
  environment.sun.intensity = 0;
  environment.sky.ambient = 0.05;
}

/** The sun comes from the right, and whatever `occlude` puts at the point it is given shades the middle of a wall. */
function shadowOnWall(stage, distance: number, occlude: (position: number[]) => unknown) {
  stage.scene.environment.sun.direction = [1, 0, 1];
  show(stage, boxModel([distance * 2, distance, 0.1], GREY), [0, 0, 5 - distance]);
  return occlude([distance / 2, 0, 5 - distance / 2]);
}

function cascadeCase(tier: string, distance: number): Case {
  const size = [distance / 5, distance / 5, distance / 5];
  const build = (stage, on) => {
    stage.scene.environment.sun.shadows = on;
    shadowOnWall(stage, distance, (position) => show(stage, boxModel(size), position));
  };
  return { effect: 'darker', tier, build };
}

function imageCase(mimeType: string): Case {
  const build = (stage, on) =>
    showPanel(stage, on ? { baseColorMap: textureUse() } : {}, [255, 0, 0, 255], { mimeType });
  return { effect: 'redder', build };
}

/** The probe is on the red half of the image until `change` takes it to the green half. */
function lookupCase(off, change, edit?): Case {
  const build = (stage, on) => showPanel(stage, { baseColorMap: on ? change : off }, RED_GREEN, { edit });
  return { effect: 'greener', probe: [-1, 0, 0], build };
}

function posedPost(stage, seconds: number) {
  const post = skinnedPost();
  const animator = new Animator(post);

  animator.play('right');
  animator.update(seconds);
  stage.scene.instances.setPose(show(stage, post), animator);
}

function manyLights(stage, count: number) {
  night(stage);
  show(stage, boxModel([12, 8, 0.01]));

  // Nearest first, so that the 64th light, in the corner, is also the one that ranks last.
  const spots = Array.from({ length: 64 }, (_, n) => [((n % 8) - 3.2) * 0.8, (Math.floor(n / 8) - 3.2) * 0.6, 0.2]);
  for (const spot of spots.slice(0, count)) stage.scene.lights.addPoint(spot, [1, 1, 1], 0.05, 0.45);
}

const SHIFTED = { transform: [1, 0, 1, 0, 1, 0] };

export const LIGHT_CASES: Record<string, Case> = {
  sunlight: {
    effect: 'brighter',
    build(stage, on) {
      stage.scene.environment.sun.intensity = on ? 2 : 0;
      show(stage, sphereModel(1, GREY));
    },
  },
  'sun shadow on low': cascadeCase('low', 6),
  'near cascade': cascadeCase('high', 6),
  'middle cascade': cascadeCase('high', 25),
  'far cascade': cascadeCase('high', 42),
  'scenery shadow on low': cascadeCase('low', 90),
  'middle cascade on medium': cascadeCase('medium', 25),
  'shadow of a posed model': {
    effect: 'darker',
    build(stage, on) {
      const index = shadowOnWall(stage, 5, ([x, y, z]) => show(stage, skinnedPost(), [x - 1.7, y - 0.7, z]));
      stage.scene.instances.setClip(index, 0, on ? 1 : 0, false);
    },
  },
  'holes in a masked shadow': {
    effect: 'brighter',
    build(stage, on) {
      const masked = boxModel([1, 1, 1], { alphaMode: 'mask', baseColor: [1, 1, 1, on ? 0.2 : 0.8] });
      shadowOnWall(stage, 5, (position) => show(stage, masked, position));
    },
  },
  'sky gradient': {
    effect: 'greener',
    probe: [0, 2, 0],
    build: ({ scene }, on) => on && Object.assign(scene.environment.sky, { zenith: GREEN }),
  },
  'sun disc': {
    effect: 'brighter',
    probe: [0, 1, 0],
    build: ({ scene }, on) => Object.assign(scene.environment.sun, { direction: [0, 1, -5], intensity: on ? 3 : 0 }),
  },
  clouds: {
    effect: 'redder',
    probe: [0, 2.5, 0],
    build: ({ scene }, on) =>
      Object.assign(scene.environment.sky, { glow: [3, 0, 0], zenith: [0, 0.2, 0.4], cloudCover: +on }),
  },
  'ambient light from the sky above': {
    effect: 'greener',
    probe: [0, 1.6, 1.2],
    build(stage, on) {
      stage.scene.environment.sun.intensity = 0;
      Object.assign(stage.scene.environment.sky, on ? { zenith: GREEN } : { ground: GREEN });
      show(stage, sphereModel(2, GREY));
    },
  },
  'reflection of the glow on the sun’s side': {
    effect: 'redder',
    probe: [1.15, 0.15, 1.63],
    build(stage, on) {
      Object.assign(stage.scene.environment.sun, { direction: [on ? 1 : -1, 0.1, 0], intensity: 0 });
      stage.scene.environment.sky.glow = [2, 0, 0];
      show(stage, sphereModel(2, { metallic: 1, roughness: 0 }));
    },
  },
  fog: {
    effect: 'brighter',
    build(stage, on) {
      night(stage);
      stage.scene.environment.fog.density = on ? 0.2 : 0;
      show(stage, boxModel(PANEL, GREY));
    },
  },
  'fog thinning with height': {
    effect: 'darker',
    probe: [0, 1.8, 0],
    build(stage, on) {
      night(stage);
      Object.assign(stage.scene.environment.fog, { density: 0.2, falloffHeight: on ? 0.2 : 1000 });
      show(stage, boxModel(PANEL, GREY));
    },
  },
  exposure: {
    effect: 'darker',
    build: ({ scene }, on) => Object.assign(scene.environment, { exposure: on ? 0.2 : 1 }),
  },
  'highlights that roll off instead of clipping': {
    effect: 'brighter',
    build(stage, on) {
      night(stage);
      return showPanel(stage, { baseColor: [0, 0, 0, 1], emissive: on ? [8, 8, 8] : [1, 1, 1] });
    },
  },
  'point light': {
    effect: 'redder',
    probe: [1.5, 1, 0],
    build(stage, on) {
      night(stage);
      stage.scene.lights.addPoint([1.5, on ? 1 : -1, 0.5], RED, 0.3, 1);
      return showPanel(stage, {});
    },
  },
  'spot light cone': {
    effect: 'darker',
    probe: [1.5, 0, 0],
    build(stage, on) {
      night(stage);
      stage.scene.lights.addSpot([0, 0, 2], [0, 0, -1], [1, 1, 1], 5, 10, 0.2, on ? 0.3 : 1.5);
      return showPanel(stage, {});
    },
  },
  'the 64th light': {
    effect: 'brighter',
    tier: 'high',
    probe: [3.04, 2.28, 0],
    build: (stage, on) => manyLights(stage, 63 + +on),
  },
  'bloom from medium up': {
    effect: 'redder',
    probe: [0.75, 0, 0],
    build(stage, on) {
      stage.renderer.tier = on ? 'medium' : 'low';
      show(stage, sphereModel(0.5, { emissive: [40, 0, 0] }));
    },
  },
};

export const MATERIAL_CASES: Record<string, Case> = {
  'base colour': { effect: 'redder', build: (stage, on) => showPanel(stage, on ? RED : GREY) },
  'PNG map': imageCase('image/png'),
  'JPEG map': imageCase('image/jpeg'),
  'WebP map': imageCase('image/webp'),
  'vertex colours': {
    effect: 'greener',
    build(stage, on) {
      const edit = (primitive) => on && Object.assign(primitive, { colors: primitive.tangents.map((_, at) => at % 2) });
      return showPanel(stage, {}, undefined, { edit });
    },
  },
  'texture transform': lookupCase(textureUse(), textureUse({ transform: [1, 0, 0.5, 0, 1, 0] })),
  'clamped wrap': lookupCase(textureUse(SHIFTED), textureUse(SHIFTED, { wrapU: 'clamp-to-edge' })),
  'mirrored wrap': lookupCase(textureUse(SHIFTED), textureUse(SHIFTED, { wrapU: 'mirror-repeat' })),
  'second UV set': lookupCase(textureUse(), textureUse({ uvSet: 1 }), (primitive) => {
    primitive.uv1 = primitive.uv0.map((value) => 1 - value);
  }),
  'linear filter': { ...lookupCase(textureUse(), textureUse({}, { magFilter: 'linear' })), probe: [-0.2, 0, 0] },
  mipmaps: lookupCase(
    textureUse({ transform: [0, 0, 0.25, 0, 500, 0] }),
    textureUse({ transform: [0, 0, 0.25, 0, 500, 0] }, { mipmapFilter: 'linear' }),
  ),
  'metalness map': {
    effect: 'darker',
    build(stage, on) {
      stage.scene.environment.sun.direction = [1, 0, 1];
      const surface = { metallic: 1, roughness: 0.1, metallicRoughnessMap: textureUse() };
      return showPanel(stage, { ...surface, baseColor: [0.3, 0.3, 0.3, 1] }, [0, 255, on ? 255 : 0, 255]);
    },
  },
  'roughness map': {
    effect: 'brighter',
    build(stage, on) {
      const surface = { baseColor: [0, 0, 0, 1], roughness: 1, metallicRoughnessMap: textureUse() };
      stage.scene.environment.sun.direction = [0, 0, 1];
      return showPanel(stage, surface, [0, on ? 70 : 255, 0, 255]);
    },
  },
  'normal map, green up and red right': {
    effect: 'brighter',
    build(stage, on) {
      stage.scene.environment.sun.direction = [1, 1, 0.1];
      const surface = { baseColor: [0.3, 0.3, 0.3, 1], normalMap: textureUse(), normalScale: +on };
      return showPanel(stage, surface, [200, 200, 200, 255]);
    },
  },
  'occlusion map': {
    effect: 'darker',
    build(stage, on) {
      stage.scene.environment.sun.intensity = 0;
      return showPanel(stage, { occlusionMap: textureUse(), occlusionStrength: +on }, [20, 255, 255, 255]);
    },
  },
  'emissive map': {
    effect: 'redder',
    build(stage, on) {
      night(stage);
      return showPanel(stage, { emissive: [1, 1, 1], emissiveMap: on ? textureUse() : undefined }, [255, 0, 0, 255]);
    },
  },
  unlit: {
    effect: 'brighter',
    build(stage, on) {
      night(stage);
      return showPanel(stage, { unlit: on });
    },
  },
  mask: {
    effect: 'greener',
    build(stage, on) {
      show(stage, boxModel(PANEL, GREEN), [0, 0, -1]);
      stage.scene.environment.sun.shadows = false;
      return showPanel(stage, { alphaMode: on ? 'mask' : 'opaque', baseColorMap: textureUse() }, [255, 0, 0, 100]);
    },
  },
  blend: {
    effect: 'greener',
    build(stage, on) {
      show(stage, boxModel(PANEL, GREEN), [0, 0, -1]);
      return showPanel(stage, { alphaMode: on ? 'blend' : 'opaque', baseColor: [...RED, 0.4] });
    },
  },
  'blends sorted by distance': {
    effect: 'redder',
    build(stage, on) {
      show(stage, boxModel(PANEL, { alphaMode: 'blend', baseColor: [...RED, 0.8] }), [0, 0, on ? 1 : -1]);
      show(stage, boxModel(PANEL, { alphaMode: 'blend', baseColor: [...GREEN, 0.8] }));
    },
  },
  'double-sided': {
    effect: 'redder',
    build: (stage, on) => show(stage, sphereModel(9, { baseColor: [...RED, 1], doubleSided: on })),
  },
  'double-sided mask': {
    effect: 'redder',
    build: (stage, on) => show(stage, sphereModel(9, { baseColor: [...RED, 1], alphaMode: 'mask', doubleSided: on })),
  },
  'a user’s material': {
    effect: 'greener',
    probe: [1, 0, 0],
    build({ scene, models }, on) {
      scene.instances.add(models.add(boxModel(PANEL, GREY), on ? { materials: { '*': 'halves' } } : {}), ORIGIN);
    },
  },
};

export const INSTANCE_CASES: Record<string, Case> = {
  tint: {
    effect: 'greener',
    build: (stage, on) => stage.scene.instances.setTint(show(stage, sphereModel(1)), on ? 0x00ff00 : 0xffffff),
  },
  flash: {
    effect: 'redder',
    build: (stage, on) => stage.scene.instances.setFlash(show(stage, sphereModel(1, GREY)), 0xff0000, on ? 0.8 : 0),
  },
  'dithered fade': {
    effect: 'greener',
    build(stage, on) {
      show(stage, boxModel(PANEL, { baseColor: [...GREEN, 1], unlit: true }), [0, 0, -2]);
      stage.scene.instances.setOpacity(show(stage, sphereModel(1, RED)), on ? 0.4 : 1);
    },
  },
  rotation: {
    effect: 'redder',
    probe: [1.2, 1.2, 0.2],
    build({ scene, models }, on) {
      scene.instances.add(models.add(boxModel([4, 0.6, 0.4], RED)), ORIGIN, on ? [0, 0, 0.3827, 0.9239] : UPRIGHT);
    },
  },
  'level of detail': {
    effect: 'greener',
    build: (stage, on) => show(stage, withDetailLevels(sphereModel(1, RED), sphereModel(1, GREEN), on ? 2 : 0.01)),
  },
  'skin in a pose of its own': {
    effect: 'redder',
    probe: LEANING_TOP,
    build: (stage, on) => posedPost(stage, on ? 0.9 : 0),
  },
  'a phase for each of a crowd': {
    effect: 'redder',
    probe: LEANING_TOP,
    build({ scene: { instances }, models }, on) {
      const id = models.add(skinnedPost());
      for (const seconds of [0, on ? 0.9 : 0, 0]) instances.setClip(instances.add(id, ORIGIN), 0, seconds);
    },
  },
  'morph target': {
    effect: 'redder',
    probe: LEANING_TOP,
    build(stage, on) {
      const post = morphingPost(18);
      const { palette, weights } = new Animator(post);
      weights[17] = on ? 0.9 : 0;
      stage.scene.instances.setPose(show(stage, post), { palette, weights });
    },
  },
  'a posed node of a model with no clips': {
    effect: 'redder',
    probe: [2, 0, 0],
    build(stage, on) {
      const ball = sphereModel(0.8, RED);
      const pose = new Animator(ball);
      pose.palette[3] = on ? 2 : 0;
      stage.scene.instances.setPose(show(stage, ball), pose);
    },
  },
  'debug line': {
    effect: 'greener',
    probe: [0, 1, 0],
    build: ({ scene }, on) => on && scene.lines.add([-2, 1, 0], [2, 1, 0], 0x00ff00),
  },
};

export const CASES = { ...LIGHT_CASES, ...MATERIAL_CASES, ...INSTANCE_CASES };

/** Two ways to the same picture. */
export const EQUIVALENTS: Record<string, (stage, other: boolean) => unknown> = {
  'a mirrored instance and a plain one': (stage, other) =>
    show(stage, sphereModel(2, GREY), ORIGIN, [other ? -1 : 1, 1, 1]),
  'a mirrored node and a plain one': (stage, other) =>
    show(stage, assemble([{ shape: sphereModel(2, GREY), scale: [1, other ? -1 : 1, 1] }])),
  'a stretched instance and a stretched node': (stage, other) =>
    other
      ? show(stage, sphereModel(1, GREY), ORIGIN, [3, 1, 1])
      : show(stage, assemble([{ shape: sphereModel(1, GREY), scale: [3, 1, 1] }])),
  'a mirrored, stretched node, posed and not'(stage, other) {
    const model = assemble([{ shape: sphereModel(1, GREY), scale: [-3, 1, 1] }]);
    const index = show(stage, model);
    if (other) stage.scene.instances.setPose(index, new Animator(model));
  },
  'a baked clip and an animator': (stage, other) =>
    other ? stage.scene.instances.setClip(show(stage, skinnedPost()), 0, 1.615) : posedPost(stage, 0.615),
  'a cross-fade and the pose between'(stage, other) {
    if (!other) return posedPost(stage, 0.5);

    const index = show(stage, skinnedPost());
    stage.scene.instances.setClip(index, 0, 1, false);
    stage.scene.instances.blendClip(index, 1, 1, false, 0.25);
  },
  'a wall that the sun grazes, with shadows on and off'(stage, other) {
    Object.assign(stage.scene.environment.sun, { direction: [1, 0.7, 0.3], intensity: 5, shadows: other });
    show(stage, boxModel([8, 8, 0.2], GREY));
  },
  'a model culled in pieces and its parts as instances'(stage, other) {
    const shape = sphereModel(1, GREY, 12);
    const lots = Array.from({ length: 225 }, (_, n) => [(n % 15) * 3 - 21, -2, Math.floor(n / 15) * 3 - 30]);
    if (other) return show(stage, assemble(lots.map((at) => ({ shape, at }))));

    const id = stage.models.add(shape);
    for (const at of lots) stage.scene.instances.add(id, at);
  },
};

/** Everything that could make a NaN or an infinity, at once. */
export function buildExtremes(stage) {
  const flat = sphereModel(1, { roughness: 0, metallic: 1, doubleSided: true });
  flat.meshes[0].primitives[0].normals.fill(0);

  show(stage, flat, [-2, 0, 0]);
  show(stage, sphereModel(1, { roughness: 0, emissive: [1e9, 0, 0] }), [2, 0, 0]);
  show(stage, sphereModel(1, { roughness: 0 }), [0, 2, 0], [1, 1, 0]);
  show(stage, boxModel([20, 20, 0.01], { roughness: 0, metallic: 1 }), [0, 0, -1]);

  stage.scene.lights.addPoint([0, 0, -0.995], [1, 1, 1], 1e30, 1e30);
  stage.scene.lights.addPoint([0, 0, 5], [1, 0, 1], Infinity, 100);
  stage.scene.lights.addSpot([0, 0, 1], ORIGIN, [1, 1, 1], 1, 10, 0, 0);
  Object.assign(stage.scene.environment.sun, { direction: [0, 0, 1], intensity: 1e12 });
  Object.assign(stage.scene.environment.fog, { density: 0.01, falloffHeight: 0, baseHeight: 1 });
}
