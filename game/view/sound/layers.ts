// The building blocks that Overrun's sounds share. Times are in seconds and pitches in hertz.

import type { SoundLayer } from 'retake-engine/client';

type Glide = NonNullable<SoundLayer['hertz']>;
type Extra = Partial<SoundLayer>;

/** A falling sine: the weight of a blow. */
export function thump(hertz: Glide, seconds: number, extra?: Extra): SoundLayer {
  return { wave: 'sine', hertz, seconds, drive: 2, ...extra };
}

/** A band of noise: air, grit, cloth or spray. */
export function bandNoise(bandPass: Glide, seconds: number, extra?: Extra): SoundLayer {
  return { wave: 'noise', bandPass, seconds, resonance: 1, ...extra };
}

/** Low noise: a blast's body and its roll. */
export function lowNoise(lowPass: Glide, seconds: number, extra?: Extra): SoundLayer {
  return { wave: 'noise', lowPass, seconds, ...extra };
}

/** Two small pieces of metal meeting. */
export function clack(at: number, hertz: number, gain = 1): SoundLayer[] {
  return [
    bandNoise(hertz, 0.06, { at, gain, resonance: 7 }),
    bandNoise(hertz * 2.3, 0.025, { at, gain: gain * 0.7, resonance: 2 }),
    thump([hertz / 6, hertz / 10], 0.04, { at, gain: gain * 0.4 }),
  ];
}

/** A struck note with a brighter partial that dies first. */
export function chime(at: number, hertz: number, seconds: number, gain = 1): SoundLayer[] {
  return [
    { wave: 'triangle', hertz, at, seconds, gain, attack: 0.004 },
    { wave: 'sine', hertz: hertz * 2.01, at, seconds: seconds / 2, gain: gain * 0.35, attack: 0.002 },
  ];
}

/** A swelling chord of saws, a little out of tune with one another. */
export function chord(notes: readonly number[], seconds: number, extra?: Extra): SoundLayer[] {
  return notes.map((hertz, index) => ({
    wave: 'saw',
    hertz,
    seconds,
    lowPass: [900, 1800, 500],
    vibrato: [4 + index * 0.7, 0.003],
    ...extra,
  }));
}

/** A rough voice through two formants, with breath. The formants' glides are its vowels. */
export function voice(hertz: Glide, formants: readonly [Glide, Glide], seconds: number, extra?: Extra): SoundLayer[] {
  const shape = { seconds, attack: seconds * 0.15, hold: seconds * 0.4, ...extra };
  const cords = { wave: 'saw', hertz, roughness: 0.16, resonance: 4, drive: 2, ...shape } as const;

  return [
    { ...cords, bandPass: formants[0] },
    { ...cords, bandPass: formants[1], gain: 0.6 },
    { wave: 'noise', resonance: 2.5, ...shape, bandPass: formants[1], gain: 0.3 },
  ];
}
