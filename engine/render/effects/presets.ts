// Ready-made effects for a shooter. They are ordinary data: copy one and change it.

import type { Burst, DecalStyle, TracerStyle } from './styles.ts';

const muzzleFlash: Burst = [
  {
    shape: 'puff',
    blend: 'lit',
    count: 2,
    lifeSeconds: [0.35, 0.6],
    radius: [0.05, 0.26],
    color: [0.7, 0.7, 0.72],
    opacity: 0.16,
    speed: [1, 3],
    spread: 0.12,
    drag: 5,
    gravity: -1,
    spin: 2,
  },
  { shape: 'glow', count: 1, lifeSeconds: [0.06, 0.06], radius: [0.5, 0.55], color: [1.1, 0.45, 0.12] },
  {
    shape: 'flame',
    count: 5,
    lifeSeconds: [0.045, 0.06],
    radius: [0.07, 0.11],
    color: [9, 4, 1],
    endColor: [3, 0.7, 0.1],
    speed: [3, 8],
    spread: 0.02,
    scatter: 0.4,
    drag: 20,
  },
  {
    shape: 'star',
    count: 1,
    lifeSeconds: [0.05, 0.05],
    radius: [0.36, 0.48],
    color: [14, 7, 2.2],
    endColor: [5, 1.6, 0.3],
  },
  {
    shape: 'streak',
    count: 4,
    lifeSeconds: [0.05, 0.14],
    radius: [0.01, 0.006],
    color: [12, 6, 1.6],
    speed: [8, 18],
    spread: 0.1,
    drag: 6,
    stretchSeconds: 0.02,
  },
];

/** A bullet on stone or metal. Aim it along the surface's normal. */
const impact: Burst = [
  {
    shape: 'puff',
    blend: 'lit',
    count: 4,
    lifeSeconds: [0.45, 0.9],
    radius: [0.07, 0.4],
    color: [0.62, 0.58, 0.54],
    opacity: 0.45,
    speed: [0.8, 3.5],
    spread: 0.18,
    drag: 6,
    gravity: 0.4,
    spin: 1.5,
  },
  {
    shape: 'chip',
    blend: 'lit',
    count: 5,
    lifeSeconds: [0.4, 0.8],
    radius: [0.02, 0.02],
    color: [0.25, 0.24, 0.23],
    speed: [2, 5],
    spread: 0.3,
    drag: 1.5,
    gravity: 12,
    spin: 18,
  },
  {
    shape: 'star',
    count: 1,
    lifeSeconds: [0.07, 0.07],
    radius: [0.2, 0.28],
    color: [10, 5.5, 2],
    endColor: [3, 0.8, 0.1],
  },
  {
    shape: 'streak',
    count: 12,
    lifeSeconds: [0.15, 0.5],
    radius: [0.014, 0.007],
    color: [16, 8, 2.4],
    endColor: [4, 0.7, 0.08],
    speed: [3, 11],
    spread: 0.38,
    drag: 3,
    gravity: 11,
    stretchSeconds: 0.035,
  },
];

/** A bullet in something alive and luminous. */
const splatter: Burst = [
  {
    shape: 'puff',
    blend: 'emissive',
    count: 4,
    lifeSeconds: [0.25, 0.45],
    radius: [0.1, 0.42],
    color: [0.5, 1.3, 0.15],
    endColor: [0.03, 0.12, 0.02],
    opacity: 0.6,
    speed: [1, 3],
    spread: 0.35,
    drag: 7,
    spin: 2,
  },
  { shape: 'glow', count: 1, lifeSeconds: [0.1, 0.1], radius: [0.3, 0.45], color: [1.2, 3, 0.4] },
  {
    shape: 'streak',
    count: 12,
    lifeSeconds: [0.25, 0.55],
    radius: [0.024, 0.012],
    color: [2, 5, 0.5],
    endColor: [0.15, 0.8, 0.05],
    speed: [2, 6],
    spread: 0.35,
    drag: 2,
    gravity: 12,
    stretchSeconds: 0.025,
  },
];

/** About four metres in radius. */
const explosion: Burst = [
  {
    shape: 'ring',
    flat: true,
    count: 1,
    lifeSeconds: [0.38, 0.38],
    radius: [0.8, 6],
    color: [1.4, 0.8, 0.4],
    endColor: [0.08, 0.05, 0.03],
  },
  {
    shape: 'puff',
    blend: 'lit',
    count: 14,
    lifeSeconds: [1.6, 3],
    delaySeconds: [0.04, 0.2],
    radius: [0.8, 2.1],
    color: [0.06, 0.05, 0.045],
    endColor: [0.22, 0.21, 0.21],
    opacity: 0.85,
    fadeIn: 0.06,
    speed: [2, 7],
    spread: 0.5,
    scatter: 0.8,
    drag: 2.6,
    gravity: -3,
    spin: 0.5,
  },
  {
    shape: 'chip',
    blend: 'lit',
    count: 18,
    lifeSeconds: [1, 1.8],
    radius: [0.075, 0.075],
    color: [0.07, 0.06, 0.055],
    speed: [6, 15],
    spread: 0.42,
    drag: 1.2,
    gravity: 14,
    spin: 14,
  },
  {
    shape: 'flame',
    blend: 'emissive',
    count: 16,
    lifeSeconds: [0.45, 0.95],
    radius: [0.55, 1.45],
    color: [11, 3.6, 0.6],
    endColor: [0.5, 0.06, 0.01],
    speed: [3, 10],
    spread: 0.52,
    scatter: 0.5,
    drag: 5.5,
    gravity: -7,
    spin: 1.2,
  },
  {
    shape: 'glow',
    count: 1,
    lifeSeconds: [0.2, 0.2],
    radius: [3, 4.5],
    color: [5, 2.4, 0.8],
    endColor: [0.4, 0.08, 0.01],
  },
  {
    shape: 'streak',
    count: 48,
    lifeSeconds: [0.5, 1.4],
    radius: [0.035, 0.016],
    color: [18, 8, 2],
    endColor: [4, 0.6, 0.05],
    speed: [8, 26],
    spread: 0.5,
    drag: 2.2,
    gravity: 9,
    stretchSeconds: 0.045,
  },
];

/** A landing, or a heavy step. */
const dust: Burst = [
  {
    shape: 'puff',
    blend: 'lit',
    count: 7,
    lifeSeconds: [0.5, 0.9],
    radius: [0.15, 0.55],
    color: [0.55, 0.52, 0.48],
    opacity: 0.3,
    speed: [1.5, 3],
    spread: 0.5,
    scatter: 0.2,
    drag: 6,
    gravity: 1,
    spin: 1,
  },
];

/** Ready-made particles for `effects.burst`. */
export const BURSTS: Readonly<Record<'muzzleFlash' | 'impact' | 'splatter' | 'explosion' | 'dust', Burst>> = {
  muzzleFlash,
  impact,
  splatter,
  explosion,
  dust,
};

/** Ready-made styles for `effects.tracer`. */
export const TRACERS: Readonly<Record<'rifle', TracerStyle>> = {
  rifle: { color: [14, 7, 2], radius: 0.022, length: 7, speed: 220 },
};

/** Ready-made styles for `effects.decal`. */
export const DECALS: Readonly<Record<'bulletHole' | 'scorch' | 'splat', DecalStyle>> = {
  bulletHole: { shape: 'hole', color: [0.45, 0.43, 0.4], radius: [0.08, 0.12], lifeSeconds: 40 },
  scorch: { shape: 'scorch', color: [0.008, 0.007, 0.006], opacity: 0.92, radius: [2.2, 2.8], lifeSeconds: 60 },
  splat: { shape: 'splat', color: [0.1, 0.26, 0.03], opacity: 0.85, radius: [0.4, 0.7], lifeSeconds: 25 },
};
