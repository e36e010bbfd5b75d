// The sounds of the player's own body, and of what it picks up.

import type { Sound } from 'retake-engine/client';
import { bandNoise, chime, clack, lowNoise, thump, voice } from './layers.ts';

const PICKUP = { volume: 0.32, priority: 4, most: 1 };

export const SOLDIER_SOUNDS = {
  step: {
    volume: 0.19,
    takes: 4,
    pitchSpread: 0.12,
    priority: 1.5,
    most: 2,
    layers: [
      thump([130, 70], 0.06, { gain: 0.7 }),
      bandNoise([1300, 700], 0.07),
      bandNoise(3200, 0.09, { at: 0.035, attack: 0.01, gain: 0.3 }),
    ],
  },
  jump: {
    volume: 0.18,
    pitchSpread: 0.08,
    priority: 2,
    layers: [
      bandNoise(1100, 0.06),
      bandNoise([600, 1700], 0.22, { attack: 0.06, gain: 0.6 }),
      ...clack(0.08, 2800, 0.2),
    ],
  },
  land: {
    volume: 0.4,
    pitchSpread: 0.08,
    priority: 2,
    layers: [
      thump([130, 50], 0.15, { drive: 3 }),
      bandNoise([1400, 500], 0.12, { gain: 0.7 }),
      ...clack(0.05, 2300, 0.3),
    ],
  },
  rustle: { volume: 0.1, pitchSpread: 0.1, most: 1, layers: [bandNoise([1200, 2400, 1500], 0.2, { attack: 0.05 })] },
  hurt: {
    volume: 0.62,
    takes: 2,
    pitchSpread: 0.07,
    priority: 7,
    most: 2,
    layers: [
      thump([170, 50], 0.2, { drive: 5 }),
      lowNoise([3500, 500], 0.1, { drive: 3, gain: 0.8 }),
      ...voice([165, 115], [[640, 480], 1150], 0.26, { at: 0.03, attack: 0.02, roughness: 0.05 }),
    ],
  },
  heartbeat: {
    volume: 0.5,
    priority: 6,
    layers: [
      thump([85, 45], 0.17, { attack: 0.012, drive: 6 }),
      thump([100, 52], 0.14, { at: 0.21, attack: 0.012, drive: 6, gain: 0.7 }),
    ],
  },
  ammo: { ...PICKUP, layers: [...clack(0, 1500), ...clack(0.06, 2300, 0.7), ...chime(0.1, 1175, 0.25, 0.5)] },
  health: {
    ...PICKUP,
    volume: 0.2,
    layers: [...chime(0, 587, 0.3), ...chime(0.08, 740, 0.3), ...chime(0.16, 880, 0.5)],
  },
  grenades: { ...PICKUP, layers: [...clack(0, 800), ...clack(0.09, 1000), ...chime(0.12, 880, 0.25, 0.5)] },
} satisfies Record<string, Sound>;
