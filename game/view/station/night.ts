// The sky, air and exposure of a match that is played in the dark.

import type { Environment } from 'retake-engine/render';

export const NIGHT: Environment = {
  sun: { direction: [-0.35, 0.8, -0.45], color: [0.55, 0.68, 1], intensity: 0.35, shadows: true },
  sky: {
    zenith: [0.012, 0.02, 0.05],
    horizon: [0.035, 0.045, 0.08],
    glow: [0.06, 0.07, 0.11],
    ground: [0.02, 0.02, 0.026],
    cloudCover: 0.5,
    ambient: 2.5,
  },
  fog: { density: 0.008, baseHeight: 0, falloffHeight: 200 },
  exposure: 1.3,
  contactShadows: 0.8,
};
