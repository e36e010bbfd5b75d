// The car's engine, tyres and body.

import type { Sound } from 'retake-engine/client';
import { bandNoise, clack, lowNoise, thump } from './layers.ts';

export const CAR_SOUNDS = {
  /** At idle. Every pitch and wobble fits the loop a whole number of times. */
  engine: {
    volume: 0.2,
    loopSeconds: 1,
    layers: [
      { wave: 'saw', hertz: 44, lowPass: 380, resonance: 2, drive: 3, tremolo: [22, 0.5] },
      { wave: 'square', hertz: 66, lowPass: 260, gain: 0.4, tremolo: [11, 0.4] },
      { wave: 'noise', bandPass: 520, resonance: 1.5, gain: 0.25, tremolo: [44, 0.9] },
    ],
  },
  skid: {
    volume: 0.13,
    loopSeconds: 1,
    layers: [
      { wave: 'noise', bandPass: [950, 1150, 950], resonance: 14, tremolo: [17, 0.3] },
      { wave: 'noise', bandPass: 1900, resonance: 9, gain: 0.4 },
      { wave: 'noise', lowPass: 500, gain: 0.3 },
    ],
  },
  crash: {
    volume: 0.6,
    pitchSpread: 0.12,
    most: 2,
    layers: [
      thump([110, 42], 0.3),
      lowNoise([1800, 300], 0.3, { gain: 0.7, drive: 2 }),
      bandNoise([620, 480], 0.45, { gain: 0.45, resonance: 12 }),
      ...clack(0.05, 1700, 0.4),
    ],
  },
} satisfies Record<string, Sound>;
