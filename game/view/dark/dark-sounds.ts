// The sounds of the dark: the stalker, vents and flares. They are synthesised only for a match that has any of those.

import { defineSounds, defineViewState, type Sound, type SoundLayer } from 'retake-engine/client';
import { bandNoise, clack, lowNoise, thump, voice } from '../sound/layers.ts';

/** Dry knocks of bone at these times, which rise in pitch. */
function clicks(times: readonly number[], hertz: number): SoundLayer[] {
  return times.flatMap((at, index) => [
    bandNoise(hertz * (1 + 0.04 * index), 0.03, { at, resonance: 12 }),
    thump([hertz / 2.4, hertz / 3.2], 0.022, { at, gain: 0.6 }),
  ]);
}

/** A thin voice that is more breath than tone. */
function shriek(hertz: readonly number[], seconds: number, extra?: Partial<SoundLayer>): SoundLayer[] {
  return [
    ...voice(hertz, [1900, 3900], seconds, { tremolo: [34, 0.7], ...extra }),
    bandNoise([4200, 6500], seconds, { attack: seconds * 0.2, gain: 0.5, ...extra }),
  ];
}

export const DARK_SOUNDS = {
  flaregun: {
    volume: 0.7,
    echo: 0.4,
    pitchSpread: 0.04,
    priority: 5,
    layers: [
      thump([320, 95, 60], 0.14, { drive: 3 }),
      bandNoise([1400, 600], 0.09, { gain: 0.7, resonance: 3 }),
      bandNoise([5200, 2600], 0.7, { at: 0.04, attack: 0.06, gain: 0.35 }),
    ],
  },
  flareBurn: {
    volume: 0.16,
    loopSeconds: 2,
    reach: 7,
    layers: [
      { wave: 'noise', bandPass: 3600, resonance: 0.8, tremolo: [13, 0.35] },
      { wave: 'noise', lowPass: 420, gain: 0.6, tremolo: [5, 0.4] },
      ...[0.13, 0.52, 0.71, 1.24, 1.63].map((at) => bandNoise(2400, 0.02, { at, gain: 1.3 })),
    ],
  },

  stalkerCall: {
    volume: 0.3,
    echo: 0.25,
    takes: 2,
    pitchSpread: 0.1,
    priority: 3,
    reach: 9,
    most: 3,
    layers: clicks([0, 0.13, 0.23, 0.3, 0.355, 0.4], 2100),
  },
  stalkerTell: {
    volume: 0.4,
    pitchSpread: 0.05,
    priority: 6,
    reach: 12,
    most: 3,
    layers: [...clicks([0, 0.04, 0.08], 2600), ...shriek([640, 1350], 0.5, { hold: 0.3 })],
  },
  stalkerDazzled: {
    volume: 0.3,
    echo: 0.3,
    pitchSpread: 0.08,
    priority: 4,
    reach: 16,
    most: 2,
    layers: [
      ...shriek([1500, 1650, 900], 0.6, { attack: 0.01 }),
      { wave: 'noise', highPass: 5000, seconds: 0.8, gain: 0.4 },
    ],
  },
  stalkerDeath: {
    volume: 0.26,
    pitchSpread: 0.1,
    priority: 1.5,
    reach: 14,
    most: 3,
    layers: [
      ...shriek([1200, 600, 240], 0.5, { attack: 0.01 }),
      thump([130, 65], 0.16, { at: 0.45, gain: 0.6 }),
      ...clicks([0.6, 0.74, 0.95], 1500),
    ],
  },
  /** A shot that it shrugs off. */
  glance: {
    volume: 0.24,
    pitchSpread: 0.15,
    priority: 3,
    reach: 25,
    most: 2,
    layers: [{ wave: 'sine', hertz: [3800, 1700], seconds: 0.13 }, bandNoise(2800, 0.02, { resonance: 4 })],
  },

  ventRattle: {
    volume: 0.5,
    loopSeconds: 1,
    reach: 12,
    layers: [
      { wave: 'noise', bandPass: 190, resonance: 5, gain: 0.35, tremolo: [11, 0.8] },
      ...[0.02, 0.17, 0.27, 0.48, 0.6, 0.82].flatMap((at, index) => [
        ...clack(at, 900 + 170 * (index % 3), 0.8),
        thump([150, 95], 0.12, { at, gain: 0.7 }),
      ]),
    ],
  },
  ventBurst: {
    volume: 0.6,
    echo: 0.45,
    pitchSpread: 0.08,
    priority: 6,
    reach: 18,
    most: 2,
    layers: [
      thump([160, 55], 0.22, { drive: 4 }),
      lowNoise([4000, 700], 0.3, { gain: 0.7 }),
      ...[610, 1130, 1790].map((hertz) => bandNoise(hertz, 0.6, { resonance: 25, gain: 0.5 })),
    ],
  },
} satisfies Record<string, Sound>;

export type DarkSoundName = keyof typeof DARK_SOUNDS;

/** Declaring sounds starts to synthesise them, so that waits for the first use: `state(state(DarkSpeakers))`. */
export const DarkSpeakers = defineViewState('game.DarkSpeakers', () => defineSounds(DARK_SOUNDS), { shared: true });
