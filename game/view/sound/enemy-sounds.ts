// The voices of the infected. Each kind keeps to its own register, so that it is known before it is seen.

import type { Sound } from 'retake-engine/client';
import { bandNoise, lowNoise, thump, voice } from './layers.ts';

const CALL = { pitchSpread: 0.08, takes: 2, reach: 11, most: 3 };
/** A warning must never lose its voice to a bullet on a wall. */
const TELL = { pitchSpread: 0.05, priority: 6, reach: 12, most: 3 };
const DEATH = { pitchSpread: 0.1, priority: 1.5, reach: 14, most: 3 };

const fall = (at: number, hertz: number) => thump([hertz, hertz / 2], 0.16, { at, gain: 0.6 });

/** For each kind, `Call` is heard as it hunts, `Tell` before a blow and `Death` at the end. */
export const ENEMY_SOUNDS = {
  shamblerCall: {
    ...CALL,
    volume: 0.2,
    layers: voice(
      [88, 112, 96, 72],
      [
        [380, 620, 420],
        [850, 1050, 800],
      ],
      1.2,
      { tremolo: [7, 0.2] },
    ),
  },
  shamblerTell: {
    ...TELL,
    volume: 0.32,
    layers: voice(
      [105, 175],
      [
        [520, 800],
        [1100, 1500],
      ],
      0.55,
      { hold: 0.3 },
    ),
  },
  shamblerDeath: {
    ...DEATH,
    volume: 0.22,
    layers: [
      ...voice(
        [140, 90, 52],
        [
          [700, 330],
          [1200, 700],
        ],
        0.65,
        { attack: 0.02 },
      ),
      fall(0.55, 110),
    ],
  },

  runnerCall: {
    ...CALL,
    volume: 0.17,
    reach: 16,
    layers: voice(
      [420, 690, 610, 480],
      [
        [1100, 1500],
        [2700, 3100],
      ],
      0.6,
      { tremolo: [19, 0.4] },
    ),
  },
  runnerTell: {
    ...TELL,
    volume: 0.24,
    layers: voice(
      [520, 900],
      [
        [1300, 1800],
        [2900, 3500],
      ],
      0.36,
      { hold: 0.2 },
    ),
  },
  runnerDeath: {
    ...DEATH,
    volume: 0.18,
    layers: [
      ...voice(
        [760, 480, 210],
        [
          [1600, 800],
          [3100, 1900],
        ],
        0.45,
        { attack: 0.01 },
      ),
      fall(0.42, 140),
    ],
  },

  spitterCall: {
    ...CALL,
    volume: 0.24,
    reach: 15,
    layers: voice([190, 150, 210], [[450, 900, 500, 800], 1900], 0.9, { tremolo: [14, 1] }),
  },
  spitterTell: { ...TELL, volume: 0.36, layers: voice([180, 300], [[600, 950], 2100], 0.5, { tremolo: [22, 0.9] }) },
  spitterDeath: {
    ...DEATH,
    volume: 0.27,
    layers: [
      ...voice(
        [260, 80],
        [
          [900, 350],
          [2000, 900],
        ],
        0.7,
        { attack: 0.02, tremolo: [17, 1] },
      ),
      bandNoise([5000, 1500], 0.7, { gain: 0.35 }),
    ],
  },

  bruteCall: {
    ...CALL,
    volume: 0.36,
    reach: 22,
    priority: 2,
    layers: voice([46, 58, 42], [[190, 280, 180], 470], 1.4, { drive: 4, tremolo: [11, 0.35] }),
  },
  bruteTell: {
    ...TELL,
    volume: 0.5,
    layers: voice(
      [52, 88],
      [
        [280, 480],
        [700, 950],
      ],
      0.8,
      { drive: 5, hold: 0.45 },
    ),
  },
  bruteDeath: {
    ...DEATH,
    volume: 0.65,
    reach: 30,
    priority: 6,
    layers: [
      ...voice(
        [85, 60, 30],
        [
          [480, 180],
          [950, 500],
        ],
        1.6,
        { attack: 0.05, drive: 5 },
      ),
      thump([90, 35], 0.5, { at: 1, drive: 4 }),
    ],
  },

  /** The second of warning before a spit: a gargle that climbs. */
  swell: {
    ...TELL,
    volume: 0.38,
    reach: 26,
    layers: [
      { wave: 'sine', hertz: [170, 760], seconds: 1.05, attack: 0.7, hold: 0.25, vibrato: [16, 0.25], gain: 0.6 },
      bandNoise([500, 2800], 1.05, { attack: 0.8, hold: 0.15, resonance: 4, tremolo: [21, 0.9] }),
    ],
  },
  spit: {
    ...TELL,
    volume: 0.45,
    reach: 24,
    layers: [thump([520, 140], 0.1), bandNoise([3600, 900], 0.3, { attack: 0.01, resonance: 2 })],
  },
  splash: {
    volume: 0.42,
    pitchSpread: 0.12,
    priority: 2,
    layers: [
      bandNoise([1900, 400], 0.2, { resonance: 2, tremolo: [55, 0.7] }),
      bandNoise(6000, 0.7, { attack: 0.08, gain: 0.3, tremolo: [31, 0.5] }),
    ],
  },
  /** The warning before a charge. */
  roar: {
    ...TELL,
    volume: 0.65,
    echo: 0.35,
    reach: 35,
    layers: [
      ...voice(
        [62, 118, 108, 84],
        [
          [320, 680, 520],
          [850, 1300, 1000],
        ],
        1.25,
        { drive: 7, hold: 0.7 },
      ),
      lowNoise(220, 1.25, { attack: 0.2, hold: 0.6, gain: 0.6 }),
    ],
  },
  stomp: {
    volume: 0.65,
    pitchSpread: 0.08,
    priority: 2,
    reach: 14,
    layers: [thump([105, 42], 0.22, { drive: 4 }), lowNoise([900, 200], 0.14, { gain: 0.5 })],
  },
  crash: {
    volume: 0.85,
    echo: 0.35,
    priority: 5,
    reach: 28,
    layers: [
      thump([120, 36], 0.45, { drive: 5 }),
      lowNoise([3000, 300], 0.35, { drive: 4 }),
      bandNoise(2400, 0.8, { at: 0.08, gain: 0.25, tremolo: [19, 1] }),
    ],
  },
  claw: {
    volume: 0.24,
    pitchSpread: 0.15,
    priority: 2,
    reach: 6,
    most: 3,
    layers: [bandNoise([2400, 500], 0.2, { attack: 0.03, resonance: 2.5 })],
  },
} satisfies Record<string, Sound>;
