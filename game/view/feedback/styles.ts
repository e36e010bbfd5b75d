// How Overrun's effects look, where they differ from the engine's ready-made ones.

import { BURSTS, type Burst, type DecalStyle, type TracerStyle } from 'retake-engine/render';

const isSpark = ({ shape }: Burst[number]): boolean => shape === 'streak' || shape === 'star';

const SPLINTERS: Burst = BURSTS.impact
  .filter((layer) => !isSpark(layer))
  .map((layer) => ({ ...layer, count: layer.count + 3, color: [0.45, 0.27, 0.12] }));

/** By the surface that a shot meets. */
export const IMPACTS: Readonly<Record<string, Burst>> = {
  stone: BURSTS.impact,
  metal: BURSTS.impact.filter(isSpark),
  wood: SPLINTERS,
  flesh: BURSTS.splatter,
};

export const PELLET_TRACER: TracerStyle = { color: [8, 4, 1.4], radius: 0.012, length: 3, speed: 160 };

export const STAIN: DecalStyle = {
  shape: 'splat',
  color: [0.06, 0.13, 0.03],
  opacity: 0.7,
  radius: [0.5, 0.9],
  lifeSeconds: 20,
};

export const GLOB_TRAIL: Burst = [
  {
    shape: 'glow',
    count: 1,
    lifeSeconds: [0.25, 0.4],
    radius: [0.4, 0.1],
    color: [0.7, 2.2, 0.2],
    endColor: [0.05, 0.3, 0.02],
    scatter: 0.06,
  },
];

/** A ring and rising motes, for a pick-up and, larger, for an objective. */
export function sparkle(color: readonly [number, number, number]): Burst {
  return [
    { shape: 'ring', flat: true, count: 1, lifeSeconds: [0.5, 0.5], radius: [0.2, 1.3], color, endColor: [0, 0, 0] },
    {
      shape: 'glow',
      count: 14,
      lifeSeconds: [0.4, 0.9],
      radius: [0.07, 0.02],
      color,
      speed: [1, 3],
      spread: 0.3,
      scatter: 0.4,
      drag: 2,
    },
  ];
}
