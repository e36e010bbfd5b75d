// How the effects of the dark look. None takes ambient light, of which there is next to none.

import type { Burst, ParticleLayer } from 'retake-engine/render';

const VIOLET = [2.2, 0.7, 5] as const;
const BLACK = [0, 0, 0] as const;

const sparks = (color: ParticleLayer['color'], count: number, changes?: Partial<ParticleLayer>): ParticleLayer => ({
  shape: 'streak',
  count,
  lifeSeconds: [0.2, 0.5],
  radius: [0.016, 0.006],
  color,
  speed: [2, 5],
  spread: 0.4,
  gravity: 9,
  stretchSeconds: 0.03,
  ...changes,
});

const haze = (color: ParticleLayer['color'], count: number, changes?: Partial<ParticleLayer>): ParticleLayer => ({
  shape: 'puff',
  blend: 'emissive',
  count,
  lifeSeconds: [0.7, 1.2],
  radius: [0.15, 0.6],
  color,
  opacity: 0.3,
  fadeIn: 0.15,
  speed: [0.5, 1.5],
  spread: 0.15,
  spin: 1,
  ...changes,
});

export const FLARE_FLAME: Burst = [
  { shape: 'glow', count: 1, lifeSeconds: [0.1, 0.16], radius: [0.6, 0.5], color: [0.9, 0.05, 0.04], endColor: BLACK },
  {
    shape: 'glow',
    count: 1,
    lifeSeconds: [0.12, 0.22],
    radius: [0.16, 0.05],
    color: [9, 3.2, 2.8],
    endColor: [4, 0.2, 0.1],
    speed: [0.5, 1.6],
    spread: 0.15,
  },
  sparks([8, 2, 1.2], 2, { speed: [1.5, 4], spread: 0.25, lifeSeconds: [0.3, 0.7] }),
];

/** Red by the flame, and dark once it has risen from it. */
export const FLARE_SMOKE: Burst = [
  haze([0.8, 0.08, 0.07], 1, {
    endColor: [0.05, 0.012, 0.014],
    lifeSeconds: [1.8, 2.6],
    radius: [0.12, 0.85],
    speed: [0.8, 1.2],
    spread: 0.08,
  }),
];

/** Round a hidden stalker's eyes, which are only a pixel or two from afar. It leaves a short trail as it runs. */
export const EYE_SHINE: Burst = [
  { shape: 'glow', count: 1, lifeSeconds: [0.14, 0.14], radius: [0.3, 0.2], color: [0.3, 0.07, 0.75], endColor: BLACK },
];

/** What rises from a stalker while light is on it. */
export const EMBERS: Burst = [
  {
    shape: 'glow',
    count: 2,
    lifeSeconds: [0.35, 0.7],
    radius: [0.06, 0.015],
    color: VIOLET,
    speed: [0.6, 1.8],
    spread: 0.2,
    scatter: 0.4,
  },
];

export const DAZZLE: Burst = [
  { shape: 'ring', count: 1, lifeSeconds: [0.3, 0.3], radius: [0.3, 1.2], color: [0.8, 0.25, 1.8], endColor: BLACK },
  sparks(VIOLET, 18, { spread: 1, scatter: 0.3, gravity: 2, drag: 3 }),
];

/** A shot that a hidden stalker shrugs off. */
export const GLANCE: Burst = [sparks(VIOLET, 6, { speed: [3, 8], lifeSeconds: [0.1, 0.25] })];

const DUST = [0.2, 0.15, 0.3] as const;

export const VENT_DUST: Burst = [
  haze(DUST, 1, { scatter: 0.3, gravity: 2 }),
  sparks([1.2, 0.8, 2], 2, { speed: [0, 1], scatter: 0.35, lifeSeconds: [0.6, 0.9] }),
];

export const VENT_DEBRIS: Burst = [
  haze(DUST, 7, { scatter: 0.3, speed: [1, 3.5], spread: 0.4, radius: [0.35, 0.9], opacity: 0.45, drag: 2, fadeIn: 0 }),
  sparks([6, 3.5, 1.5], 14, { lifeSeconds: [0.4, 0.8] }),
];
