// A small scene for each visual feature, which can be built with the feature on or off.

import { Animator, boxModel, sphereModel } from '../../../engine/render/index.ts';
import { assemble, morphingPost, skinnedPost, textureUse, withDetailLevels } from '../../support/built-models.ts';
import { ANIMATION_EQUIVALENTS } from './render-animation.ts';
import { CAMERA_CASES, CAMERA_EQUIVALENTS } from './render-camera-cases.ts';
import { showEntities } from './render-entities.ts';
import { FILE_CASES, FILE_EQUIVALENTS } from './render-file-cases.ts';
import { LAMP_CASES, LAMP_EQUIVALENTS } from './render-lamp-cases.ts';
import { LIGHT_CASES } from './render-light-cases.ts';
import { MATERIAL_CASES } from './render-material-cases.ts';
import {
  type Case,
  GREEN,
  GREY,
  LEANING_TOP,
  ORIGIN,
  PANEL,
  RED,
  RED_GREEN,
  show,
  showPanel,
  UPRIGHT,
} from './render-props.ts';
import { SHADOW_EQUIVALENTS } from './render-shadow-cases.ts';
import { SHAPED_CASES, SHAPED_EQUIVALENTS } from './render-shaped-cases.ts';

function posedPost(context, seconds: number) {
  const post = skinnedPost();
  const animator = new Animator(post);

  animator.play('right');
  animator.update(seconds);
  context.scene.instances.setPose(show(context, post), animator);
}

const INSTANCE_CASES: Record<string, Case> = {
  tint: {
    effect: 'greener',
    build: (context, on) => context.scene.instances.setTint(show(context, sphereModel(1)), on ? 0x00ff00 : 0xffffff),
  },
  flash: {
    effect: 'redder',
    build: (context, on) =>
      context.scene.instances.setFlash(show(context, sphereModel(1, GREY)), 0xff0000, on ? 0.8 : 0),
  },
  'dithered fade': {
    effect: 'greener',
    build(context, on) {
      show(context, boxModel(PANEL, { baseColor: [...GREEN, 1], unlit: true }), [0, 0, -2]);
      context.scene.instances.setOpacity(show(context, sphereModel(1, RED)), on ? 0.4 : 1);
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
    build: (context, on) => show(context, withDetailLevels(sphereModel(1, RED), sphereModel(1, GREEN), on ? 2 : 0.01)),
  },
  'skin in a pose of its own': {
    effect: 'redder',
    probe: LEANING_TOP,
    build: (context, on) => posedPost(context, on ? 0.9 : 0),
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
    build(context, on) {
      const post = morphingPost(18);
      const { palette, weights } = new Animator(post);
      weights[17] = on ? 0.9 : 0;
      context.scene.instances.setPose(show(context, post), { palette, weights });
    },
  },
  'a posed node of a model with no clips': {
    effect: 'redder',
    probe: [2, 0, 0],
    build(context, on) {
      const ball = sphereModel(0.8, RED);
      const pose = new Animator(ball);
      pose.palette[3] = on ? 2 : 0;
      context.scene.instances.setPose(show(context, ball), pose);
    },
  },
  'debug line': {
    effect: 'greener',
    probe: [0, 1, 0],
    build: ({ scene }, on) => on && scene.lines.add([-2, 1, 0], [2, 1, 0], 0x00ff00),
  },
};

export const CASES = {
  ...LIGHT_CASES,
  ...LAMP_CASES,
  ...MATERIAL_CASES,
  ...INSTANCE_CASES,
  ...FILE_CASES,
  ...SHAPED_CASES,
  ...CAMERA_CASES,
};

/** Two ways to the same picture. */
export const EQUIVALENTS: Record<string, (context, other: boolean) => unknown> = {
  ...SHADOW_EQUIVALENTS,
  ...LAMP_EQUIVALENTS,
  ...FILE_EQUIVALENTS,
  ...ANIMATION_EQUIVALENTS,
  ...SHAPED_EQUIVALENTS,
  ...CAMERA_EQUIVALENTS,
  'a mirrored instance and a plain one': (context, other) =>
    show(context, sphereModel(2, GREY), ORIGIN, [other ? -1 : 1, 1, 1]),
  'a mirrored node and a plain one': (context, other) =>
    show(context, assemble([{ shape: sphereModel(2, GREY), scale: [1, other ? -1 : 1, 1] }])),
  'a stretched instance and a stretched node': (context, other) =>
    other
      ? show(context, sphereModel(1, GREY), ORIGIN, [3, 1, 1])
      : show(context, assemble([{ shape: sphereModel(1, GREY), scale: [3, 1, 1] }])),
  'a mirrored, stretched node, posed and not'(context, other) {
    const model = assemble([{ shape: sphereModel(1, GREY), scale: [-3, 1, 1] }]);
    const index = show(context, model);
    if (other) context.scene.instances.setPose(index, new Animator(model));
  },
  'entities that the GPU places and the same placed by the CPU': showEntities,
  'a baked clip and an animator': (context, other) =>
    other ? context.scene.instances.setClip(show(context, skinnedPost()), 0, 1.615) : posedPost(context, 0.615),
  'a cross-fade and the pose between'(context, other) {
    if (!other) return posedPost(context, 0.5);

    const index = show(context, skinnedPost());
    context.scene.instances.setClip(index, 0, 1, false);
    context.scene.instances.blendClip(index, 1, 1, false, 0.25);
  },
  'a wall that the sun grazes, with shadows on and off'(context, other) {
    Object.assign(context.scene.environment.sun, { direction: [1, 0.7, 0.3], intensity: 5, shadows: other });
    show(context, boxModel([8, 8, 0.2], GREY));
  },
  'the low tier’s short shaders and the full ones, in sunlight': (context, other) => showShaded(context, other),
  'the low tier’s short shaders and the full ones, with a lamp'(context, other) {
    context.scene.lights.addPoint([0, 0, 2], [1, 0.2, 0.1], 6, 9);
    return showShaded(context, other);
  },
  'the back of a double-sided textured surface, opaque and masked'(context, other) {
    const surface = { baseColorMap: textureUse(), doubleSided: true, alphaMode: other ? 'mask' : 'opaque' };
    // Without the near faces, only the backs of the far ones show.
    const edit = (primitive) => {
      primitive.indices = primitive.indices.filter((vertex) => primitive.normals[vertex * 3 + 2] < 0);
    };
    return showPanel(context, surface, RED_GREEN, { edit });
  },
  'a model culled in pieces and its parts as instances'(context, other) {
    const shape = sphereModel(1, GREY, 12);
    const lots = Array.from({ length: 225 }, (_, n) => [(n % 15) * 3 - 21, -2, Math.floor(n / 15) * 3 - 30]);
    if (other) return show(context, assemble(lots.map((at) => ({ shape, at }))));

    const id = context.models.add(shape);
    for (const at of lots) context.scene.instances.add(id, at);
  },
};

/** Each kind that has a short shader, and shadows from near to far. What is double-sided or mirrored takes a full one. */
function showShaded(context, full: boolean) {
  const surface = { baseColor: [...GREY, 1], roughness: 0.4, doubleSided: full };
  const posed = sphereModel(1, surface);
  const veil = sphereModel(1, { alphaMode: 'blend', baseColor: [...GREEN, 0.5] });
  const smoke = sphereModel(1, { alphaMode: 'blend', baseColor: [...RED, 0.5], unlit: true });

  context.scene.environment.fog.density = 0.02;
  context.scene.environment.sun.direction = [1, 0.5, 0.3];
  show(context, boxModel([200, 0.2, 200], surface), [0, -3, 0]);
  show(context, boxModel([2, 6, 80], surface), [22, 0, -45]);
  show(context, sphereModel(1, { ...surface, metallic: 1 }), [-1, 1, 1]);
  show(context, veil, [0, -1, 1], [full ? -1 : 1, 1, 1]);
  show(context, smoke, [-2, -1, 1], [full ? -1 : 1, 1, 1]);
  context.scene.instances.setPose(show(context, posed, [1, 1, 1]), new Animator(posed));
  return showPanel(context, { ...surface, baseColorMap: textureUse() }, RED_GREEN);
}

/** Everything that could make a NaN or an infinity, at once. */
export function buildExtremes(context) {
  const flat = sphereModel(1, { roughness: 0, metallic: 1, doubleSided: true });
  flat.meshes[0].primitives[0].normals.fill(0);

  show(context, flat, [-2, 0, 0]);
  show(context, sphereModel(1, { roughness: 0, emissive: [1e9, 0, 0] }), [2, 0, 0]);
  show(context, sphereModel(1, { roughness: 0 }), [0, 2, 0], [1, 1, 0]);
  show(context, boxModel([20, 20, 0.01], { roughness: 0, metallic: 1 }), [0, 0, -1]);

  context.scene.lights.addPoint([0, 0, -0.995], [1, 1, 1], 1e30, 1e30);
  context.scene.lights.addPoint([0, 0, 5], [1, 0, 1], Infinity, 100);
  context.scene.lights.addSpot([0, 0, 1], ORIGIN, [1, 1, 1], 1, 10, 0, 0);
  Object.assign(context.scene.environment.sun, { direction: [0, 0, 1], intensity: 1e12 });
  Object.assign(context.scene.environment.fog, { density: 0.01, falloffHeight: 0, baseHeight: 1 });
}
