// The sun, sky, fog and exposure that light a scene.

import type { BindGroup, Texture } from '../../gpu/device.ts';
import type { ResourceOwner } from '../resource-owner.ts';

/** Linear RGB. Values above 1 are allowed. */
export type Color = [red: number, green: number, blue: number];

/** A scene's light and air. Start from `dayEnvironment`, `duskEnvironment` or `skyEnvironment`. */
export interface Environment {
  sun: {
    /** Points at the sun. Any length. */
    direction: [x: number, y: number, z: number];
    color: Color;
    /** 1 lights a white surface that faces the sun to `color`. */
    intensity: number;
    shadows: boolean;
    /** Shows its light in the air, as dust does, where it has `shadows`. 0.3 suits a hall, 1 a small room. Default 0. */
    beam?: number;
  };
  sky: {
    zenith: Color;
    /** The horizon away from the sun. */
    horizon: Color;
    /** The horizon under the sun. */
    glow: Color;
    /** Light that bounces up from below. */
    ground: Color;
    /** 0 is clear, 1 overcast. */
    cloudCover: number;
    /** Scales the light and reflections that surfaces take from the sky. */
    ambient: number;
    /** @internal Stands in for the gradient, the clouds and the sun's disc. */
    panorama?: Panorama;
  };
  fog: {
    /** Extinction per metre at `baseHeight`. 0 turns fog off. */
    density: number;
    baseHeight: number;
    /** The climb in metres over which density falls to 1/e. */
    falloffHeight: number;
  };
  exposure: number;
  /** Changes the colours of the finished picture. It may differ in every frame. */
  grade?: Grade;
  /** In a level with baked light, the factors on `exposure` between which it follows the light. 1 and 3 unless given. */
  adaptation?: { least: number; most: number };
  /** How much characters and props darken the ambient light on the ground under them, from 0 to 1. Default 0. */
  contactShadows?: number;
}

/** Colour grading, after tone mapping and in the order of these fields. One that is left out changes nothing. */
export interface Grade {
  /** From -1, cold and blue, to 1, warm and orange. */
  temperature?: number;
  /** From -1, green, to 1, magenta. */
  tint?: number;
  /** 0 is grey and 1 unchanged; up to 4. */
  saturation?: number;
  /** The slope at middle grey, from 0.25 to 4. Above 1 it darkens a dark scene. */
  contrast?: number;
  /** What black becomes, which tints the dark tones most. A little shows: `[0.001, 0.003, 0.008]` is a night's blue. */
  shadows?: Color;
  /** What white becomes, which tints the light tones most. */
  highlights?: Color;
  /** From 0.25 to 4. Above 1 it lifts the dark tones most, and leaves black and white. */
  brightness?: number;
}

/** @internal */
export interface SkyTextures {
  /** The cube map from which surfaces take ambient light and reflections. */
  readonly map: Texture;
  /** The picture, or the clouds' noise, with its sampler. */
  readonly group: BindGroup;
}

/** @internal It brings its own code, so that a game without one does not download that. */
export interface Panorama {
  /** `skyTurn` and the two numbers after it, in `shaders/scene/frame.wgsl`. */
  readonly uniforms: readonly number[];
  textures(owner: ResourceOwner): SkyTextures;
}

/** A high sun in a blue sky with a few clouds. */
export function dayEnvironment(): Environment {
  return {
    sun: { direction: [-0.7, 0.6, 0.35], color: [1, 0.88, 0.7], intensity: 1.5, shadows: true },
    sky: {
      zenith: [0.03, 0.15, 0.55],
      horizon: [0.3, 0.52, 0.85],
      glow: [0.85, 0.82, 0.75],
      ground: [0.16, 0.2, 0.16],
      cloudCover: 0.35,
      ambient: 0.9,
    },
    fog: { density: 0.003, baseHeight: 0, falloffHeight: 35 },
    exposure: 1,
  };
}

/** A low warm sun, cool shade and a light haze. */
export function duskEnvironment(): Environment {
  return {
    sun: { direction: [-0.72, 0.27, -0.62], color: [1, 0.56, 0.26], intensity: 3, shadows: true },
    sky: {
      zenith: [0.035, 0.095, 0.27],
      horizon: [0.27, 0.24, 0.38],
      glow: [1.5, 0.42, 0.08],
      ground: [0.085, 0.07, 0.07],
      cloudCover: 0.45,
      ambient: 2.1,
    },
    fog: { density: 0.004, baseHeight: 0, falloffHeight: 35 },
    exposure: 1,
  };
}
