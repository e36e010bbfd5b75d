// The sky, air and exposure of a match that is played in the dark.

import type { FrameContext } from 'retake-engine/client';
import { levelOf } from 'retake-engine/level';
import type { Environment } from 'retake-engine/render';
import { underground } from '../../sim/dark/markers.ts';

export const NIGHT: Environment = {
  // The moon of a dark level that has no `sun`. The station has its own.
  sun: { direction: [-0.35, 0.8, -0.45], color: [0.45, 0.62, 1], intensity: 0.35, shadows: true, beam: 0.2 },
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
  contactShadows: 1,
  grade: { shadows: [0.001, 0.002, 0.006], brightness: 1.08 },
};

/** Where the moon cannot be seen, its shadows would only cost draws. */
export function hideMoonUnderground({ world, scene }: FrameContext): void {
  const { camera, environment } = scene;
  const markers = levelOf(world).objectsOf(underground);

  if (markers.some(({ at }) => camera.position[1] < at[1])) {
    scene.environment = { ...environment, sun: { ...environment.sun, intensity: 0 } };
  }
}
