// Test scenes for sun, shadows, sky, fog and lights.

import { boxModel, sphereModel } from '../../../engine/render/index.ts';
import { skinnedPost } from '../../support/built-models.ts';
import { type Case, GREEN, GREY, night, PANEL, RED, show, showPanel } from './render-props.ts';

/** The sun comes from the right, and whatever `occlude` puts at the point it is given shades the middle of a wall. */
function shadowOnWall(context, distance: number, occlude: (position: number[]) => unknown) {
  context.scene.environment.sun.direction = [1, 0, 1];
  show(context, boxModel([distance * 2, distance, 0.1], GREY), [0, 0, 5 - distance]);
  return occlude([distance / 2, 0, 5 - distance / 2]);
}

function cascadeCase(tier: string, distance: number): Case {
  const size = [distance / 5, distance / 5, distance / 5];
  const build = (context, on) => {
    context.scene.environment.sun.shadows = on;
    shadowOnWall(context, distance, (position) => show(context, boxModel(size), position));
  };
  return { effect: 'darker', tier, build };
}

function manyLights(context, count: number) {
  night(context);
  show(context, boxModel([12, 8, 0.01]));

  // Nearest first, so that the 64th light, in the corner, is also the one that ranks last.
  const spots = Array.from({ length: 64 }, (_, n) => [((n % 8) - 3.2) * 0.8, (Math.floor(n / 8) - 3.2) * 0.6, 0.2]);
  for (const spot of spots.slice(0, count)) context.scene.lights.addPoint(spot, [1, 1, 1], 0.05, 0.45);
}

export const LIGHT_CASES: Record<string, Case> = {
  sunlight: {
    effect: 'brighter',
    build(context, on) {
      context.scene.environment.sun.intensity = on ? 2 : 0;
      show(context, sphereModel(1, GREY));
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
    build(context, on) {
      const index = shadowOnWall(context, 5, ([x, y, z]) => show(context, skinnedPost(), [x - 1.7, y - 0.7, z]));
      context.scene.instances.setClip(index, 0, on ? 1 : 0, false);
    },
  },
  'holes in a masked shadow': {
    effect: 'brighter',
    build(context, on) {
      const masked = boxModel([1, 1, 1], { alphaMode: 'mask', baseColor: [1, 1, 1, on ? 0.2 : 0.8] });
      shadowOnWall(context, 5, (position) => show(context, masked, position));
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
    build(context, on) {
      context.scene.environment.sun.intensity = 0;
      Object.assign(context.scene.environment.sky, on ? { zenith: GREEN } : { ground: GREEN });
      show(context, sphereModel(2, GREY));
    },
  },
  'reflection of the glow on the sun’s side': {
    effect: 'redder',
    probe: [1.15, 0.15, 1.63],
    build(context, on) {
      Object.assign(context.scene.environment.sun, { direction: [on ? 1 : -1, 0.1, 0], intensity: 0 });
      context.scene.environment.sky.glow = [2, 0, 0];
      show(context, sphereModel(2, { metallic: 1, roughness: 0 }));
    },
  },
  fog: {
    effect: 'brighter',
    build(context, on) {
      night(context);
      context.scene.environment.fog.density = on ? 0.2 : 0;
      show(context, boxModel(PANEL, GREY));
    },
  },
  'fog thinning with height': {
    effect: 'darker',
    probe: [0, 1.8, 0],
    build(context, on) {
      night(context);
      Object.assign(context.scene.environment.fog, { density: 0.2, falloffHeight: on ? 0.2 : 1000 });
      show(context, boxModel(PANEL, GREY));
    },
  },
  exposure: {
    effect: 'darker',
    build: ({ scene }, on) => Object.assign(scene.environment, { exposure: on ? 0.2 : 1 }),
  },
  'highlights that roll off instead of clipping': {
    effect: 'brighter',
    build(context, on) {
      night(context);
      return showPanel(context, { baseColor: [0, 0, 0, 1], emissive: on ? [8, 8, 8] : [1, 1, 1] });
    },
  },
  'point light': {
    effect: 'redder',
    probe: [1.5, 1, 0],
    build(context, on) {
      night(context);
      context.scene.lights.addPoint([1.5, on ? 1 : -1, 0.5], RED, 0.3, 1);
      return showPanel(context, {});
    },
  },
  'spot light cone': {
    effect: 'darker',
    probe: [1.5, 0, 0],
    build(context, on) {
      night(context);
      context.scene.lights.addSpot([0, 0, 2], [0, 0, -1], [1, 1, 1], 5, 10, 0.2, on ? 0.3 : 1.5);
      return showPanel(context, {});
    },
  },
  'the 64th light': {
    effect: 'brighter',
    tier: 'high',
    probe: [3.04, 2.28, 0],
    build: (context, on) => manyLights(context, 63 + +on),
  },
  'bloom from medium up': {
    effect: 'redder',
    probe: [0.75, 0, 0],
    build(context, on) {
      context.renderer.tier = on ? 'medium' : 'low';
      show(context, sphereModel(0.5, { emissive: [40, 0, 0] }));
    },
  },
};
