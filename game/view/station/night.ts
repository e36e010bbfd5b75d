// The sky, air and exposure of a match that is played in the dark.

import type { Environment } from 'retake-engine/render';

export const NIGHT: Environment = {
  // The moon of a dark level that has no `sun`. The station has its own.
  sun: { direction: [-0.35, 0.8, -0.45], color: [0.45, 0.62, 1], intensity: 0.35, shadows: true },
  sky: {
    zenith: [0.02, 0.04, 0.12],
    horizon: [0.05, 0.09, 0.2],
    glow: [0.14, 0.22, 0.42],
    ground: [0.02, 0.025, 0.04],
    cloudCover: 0.4,
    ambient: 1.5,
  },
  fog: { density: 0.003, baseHeight: 0, falloffHeight: 200 },
  exposure: 1,
  adaptation: { least: 0.8, most: 1.9 },
  contactShadows: 0.8,
  grade: { shadows: [0.001, 0.002, 0.006], brightness: 1.08 },
};
