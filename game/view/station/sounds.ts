// The sounds of the station's mechanisms, and of its empty halls. They are made only for a match that has them.

import type { Sound } from 'retake-engine/client';
import { bandNoise, chime, clack, lowNoise, thump } from '../sound/layers.ts';
import { ALARM_SECONDS } from './lamps.ts';

const SIGNAL = { priority: 10, most: 1 };
const MAINS = 50;

export const STATION_SOUNDS = {
  breakerThrown: {
    ...SIGNAL,
    volume: 0.8,
    echo: 0.7,
    layers: [
      ...clack(0, 520),
      thump([130, 40], 0.4, { gain: 1.4 }),
      bandNoise(4200, 0.35, { at: 0.06, tremolo: [60, 1], gain: 0.5 }),
      { wave: 'saw', hertz: [20, MAINS, 2 * MAINS], lowPass: [150, 900], seconds: 1.8, attack: 1, gain: 0.8 },
    ],
  },
  /** Contactors close down the hall, in time with the lamps. */
  powerRestored: {
    ...SIGNAL,
    volume: 0.75,
    echo: 0.8,
    layers: [
      ...[0, 0.55, 0.9].flatMap((at, index) => [
        ...clack(at, 420 - 60 * index, 1 - 0.2 * index),
        thump([110, 38], 0.35, { at, gain: 1.3 - 0.3 * index }),
      ]),
      { wave: 'saw', hertz: 2 * MAINS, lowPass: [300, 1400, 400], seconds: 2.6, attack: 0.9, gain: 0.5 },
    ],
  },
  alarm: {
    volume: 0.26,
    loopSeconds: ALARM_SECONDS,
    reach: 14,
    layers: [
      { wave: 'square', hertz: [392, 466], lowPass: 1500, seconds: 0.6, attack: 0.05, hold: 0.4 },
      { wave: 'saw', hertz: 96, lowPass: 420, tremolo: [8, 0.5], gain: 0.4 },
    ],
  },
  leafStarts: { volume: 0.45, echo: 0.5, reach: 14, layers: [...clack(0, 380), thump([90, 42], 0.25)] },
  shutterRolls: {
    volume: 0.3,
    loopSeconds: 1,
    reach: 12,
    layers: [
      { wave: 'noise', bandPass: 850, resonance: 3, tremolo: [17, 0.9] },
      { wave: 'saw', hertz: 72, lowPass: 300, gain: 0.5 },
    ],
  },
  doorSlides: {
    volume: 0.3,
    echo: 0.3,
    layers: [bandNoise([2600, 900], 0.8, { attack: 0.08, hold: 0.3 }), ...clack(0.8, 600, 0.7)],
  },
  hinge: {
    volume: 0.14,
    loopSeconds: 1,
    reach: 6,
    layers: [{ wave: 'saw', hertz: 310, bandPass: 1500, resonance: 8, vibrato: [3, 0.08], tremolo: [23, 0.6] }],
  },
  liftRuns: {
    volume: 0.26,
    loopSeconds: 2,
    layers: [
      { wave: 'saw', hertz: 58, lowPass: 320, tremolo: [6, 0.3] },
      { wave: 'noise', bandPass: 1100, resonance: 5, tremolo: [2.5, 0.7], gain: 0.3 },
    ],
  },
  liftBell: { volume: 0.35, echo: 0.6, reach: 16, priority: 6, layers: chime(0, 1175, 1.3) },
  trainRolls: {
    volume: 0.7,
    loopSeconds: 2,
    reach: 30,
    layers: [
      { wave: 'noise', lowPass: 190, drive: 2 },
      { wave: 'saw', hertz: 44, lowPass: 200, gain: 0.5 },
      ...[0.1, 0.26, 1.1, 1.26].map((at) => bandNoise(520, 0.12, { at, resonance: 3, gain: 0.7 })),
    ],
  },
  trainBrakes: {
    volume: 0.16,
    loopSeconds: 2,
    reach: 24,
    layers: [
      { wave: 'sine', hertz: 2350, vibrato: [5, 0.006], tremolo: [3, 0.5] },
      { wave: 'noise', bandPass: 3400, resonance: 9, gain: 0.6 },
    ],
  },
  trainHorn: {
    ...SIGNAL,
    volume: 0.65,
    echo: 0.8,
    reach: 70,
    layers: [293.66, 349.23, 440].map((hertz) => ({
      wave: 'saw' as const,
      hertz,
      lowPass: 1300,
      seconds: 1.7,
      attack: 0.08,
      hold: 1.1,
    })),
  },
  trainDoors: {
    ...SIGNAL,
    volume: 0.42,
    echo: 0.4,
    reach: 25,
    layers: [...chime(0, 880, 0.5), ...chime(0.3, 698.46, 0.7), bandNoise([5000, 1800], 1, { at: 0.1, gain: 0.5 })],
  },
  /** Air in the tunnels, and water that drips somewhere. */
  halls: {
    bus: 'ambience',
    volume: 0.065,
    loopSeconds: 8,
    layers: [
      { wave: 'noise', lowPass: 130, tremolo: [0.125, 0.5] },
      lowNoise([200, 420, 160], 3, { at: 3.5, attack: 1.4, gain: 0.5 }),
      ...[0.7, 2.9, 3.3, 6.2].map((at, drip) => thump([900 + 170 * drip, 1900], 0.05, { at, drive: 1, gain: 0.45 })),
    ],
  },
} satisfies Record<string, Sound>;
