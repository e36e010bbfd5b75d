// Guns, grenades and shoves, and what they hit. A gun's sound has its name; one with none uses the rifle's.

import type { Sound } from 'retake-engine/client';
import { bandNoise, chime, clack, lowNoise, thump } from './layers.ts';

const HANDLING = { priority: 3, pitchSpread: 0.04, most: 1 };
const IMPACT = { priority: 0.7, pitchSpread: 0.18, takes: 2, reach: 14, most: 3 };
const MARKER = { priority: 4, pitchSpread: 0.02, most: 2 };

export const GUN_SOUNDS = {
  rifle: {
    volume: 0.75,
    echo: 0.3,
    takes: 3,
    pitchSpread: 0.05,
    priority: 5,
    most: 5,
    layers: [
      { wave: 'noise', highPass: 2500, seconds: 0.03, gain: 0.7 },
      lowNoise([6000, 1100, 450], 0.17, { drive: 4 }),
      thump([210, 70, 48], 0.13, { gain: 0.8, drive: 3 }),
      bandNoise(3100, 0.04, { at: 0.045, gain: 0.2, resonance: 6 }),
    ],
  },
  shotgun: {
    volume: 0.9,
    echo: 0.45,
    takes: 2,
    pitchSpread: 0.04,
    priority: 5,
    layers: [
      { wave: 'noise', highPass: 1800, seconds: 0.06, gain: 0.7 },
      lowNoise([5000, 700, 220], 0.45, { drive: 6 }),
      thump([150, 48, 36], 0.32, { drive: 4 }),
      ...clack(0.36, 1300, 0.35),
      ...clack(0.49, 1900, 0.45),
    ],
  },
} satisfies Record<string, Sound>;

/** By `Impact.surface`. */
export const SURFACE_SOUNDS = {
  stone: {
    ...IMPACT,
    volume: 0.3,
    layers: [bandNoise([3000, 1200], 0.07), bandNoise(5000, 0.22, { at: 0.02, gain: 0.2, tremolo: [47, 0.9] })],
  },
  metal: {
    ...IMPACT,
    volume: 0.28,
    layers: [
      bandNoise(4200, 0.03),
      { wave: 'sine', hertz: 1370, seconds: 0.3, gain: 0.5 },
      { wave: 'sine', hertz: 2230, seconds: 0.22, gain: 0.4 },
      { wave: 'sine', hertz: [4600, 2900], seconds: 0.25, gain: 0.25 },
    ],
  },
  wood: {
    ...IMPACT,
    volume: 0.32,
    layers: [bandNoise(520, 0.1, { resonance: 5 }), bandNoise([2400, 1500], 0.05, { gain: 0.6 })],
  },
  flesh: {
    ...IMPACT,
    volume: 0.45,
    layers: [thump([190, 80], 0.08), bandNoise([1500, 500], 0.12, { gain: 0.8, resonance: 2, tremolo: [70, 0.6] })],
  },
} satisfies Record<string, Sound>;

export const WEAPON_SOUNDS = {
  dryFire: { ...HANDLING, volume: 0.35, layers: clack(0, 2600) },
  reloadStart: {
    ...HANDLING,
    volume: 0.38,
    layers: [
      ...clack(0, 2100),
      bandNoise([900, 2200], 0.2, { at: 0.08, attack: 0.08, gain: 0.35 }),
      ...clack(0.3, 900, 0.5),
    ],
  },
  reloadEnd: { ...HANDLING, volume: 0.45, layers: [...clack(0, 1100), ...clack(0.11, 2400, 0.8)] },
  switchGun: {
    ...HANDLING,
    volume: 0.34,
    layers: [bandNoise([700, 1800], 0.16, { attack: 0.05, gain: 0.5 }), ...clack(0.14, 1600)],
  },
  pullPin: { ...HANDLING, volume: 0.22, layers: [...clack(0, 3000), ...chime(0.03, 3900, 0.2, 0.25)] },
  swing: { ...HANDLING, volume: 0.22, layers: [bandNoise([350, 1500, 450], 0.26, { attack: 0.08, resonance: 2 })] },
  shove: {
    ...HANDLING,
    volume: 0.7,
    layers: [
      thump([160, 55], 0.18, { drive: 4 }),
      bandNoise([1300, 400], 0.11, { gain: 0.8 }),
      ...clack(0.01, 900, 0.4),
    ],
  },
  fuse: { volume: 0.09, priority: 2, reach: 12, layers: [{ wave: 'square', hertz: 2100, seconds: 0.05, hold: 0.025 }] },
  explosion: {
    volume: 1,
    echo: 0.5,
    pitchSpread: 0.12,
    priority: 8,
    reach: 45,
    most: 3,
    layers: [
      lowNoise([7000, 500, 200], 0.6, { drive: 8 }),
      thump([110, 40, 30], 0.9, { drive: 4 }),
      lowNoise([500, 160, 90], 2, { attack: 0.05, gain: 0.8, drive: 2, tremolo: [9, 0.3] }),
      bandNoise([3500, 1800], 1.3, { at: 0.2, attack: 0.1, gain: 0.13, tremolo: [23, 1] }),
    ],
  },
  hitMarker: {
    ...MARKER,
    volume: 0.42,
    layers: [bandNoise(2900, 0.035, { resonance: 9 }), thump(1450, 0.03, { gain: 0.5 })],
  },
  headMarker: { ...MARKER, volume: 0.3, layers: [...chime(0, 2350, 0.25), bandNoise(6000, 0.02, { gain: 0.5 })] },
  killMarker: {
    ...MARKER,
    volume: 0.55,
    layers: [thump([260, 90], 0.12), ...chime(0, 880, 0.08, 0.6), ...chime(0.06, 587, 0.2, 0.7)],
  },
} satisfies Record<string, Sound>;
