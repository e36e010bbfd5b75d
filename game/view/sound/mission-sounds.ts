// The menus, the mission's signals, and the ambience loops. Everything with a pitch is in or around D minor.

import type { Sound, SoundLayer } from 'retake-engine/client';
import { bandNoise, chime, chord, clack, lowNoise, thump } from './layers.ts';

const NOTE = { D2: 73.42, A2: 110, D3: 146.83, Eb3: 155.56, F3: 174.61, A3: 220, D4: 293.66, Fs4: 369.99, A4: 440 };
const SIGNAL = { priority: 10, most: 1 };
/** Eight beats at 120 a minute. */
const BAR_SECONDS = 4;
const BEAT = BAR_SECONDS / 8;

const onBeats = (beats: readonly number[], layer: SoundLayer): SoundLayer[] =>
  beats.map((beat) => ({ ...layer, at: beat * BEAT }));

export const MENU_SOUNDS = {
  menuMove: { bus: 'interface', volume: 0.15, most: 2, layers: [bandNoise(1900, 0.04, { resonance: 6 })] },
  menuChoose: {
    bus: 'interface',
    volume: 0.2,
    most: 2,
    layers: [...clack(0, 1700, 0.6), ...chime(0, 2 * NOTE.D4, 0.09), ...chime(0.05, 2 * NOTE.A4, 0.16)],
  },
  menuBack: { bus: 'interface', volume: 0.16, layers: [...chime(0, 2 * NOTE.D4, 0.08), ...chime(0.05, NOTE.A4, 0.14)] },
} satisfies Record<string, Sound>;

export const MISSION_SOUNDS = {
  radio: {
    ...SIGNAL,
    volume: 0.16,
    layers: [bandNoise(2200, 0.1, { hold: 0.06, gain: 0.5 }), ...chime(0.1, 1175, 0.07), ...chime(0.18, 1175, 0.1)],
  },
  relayStart: {
    ...SIGNAL,
    volume: 0.7,
    echo: 0.3,
    layers: [
      ...clack(0, 700),
      thump([120, 45], 0.3),
      { wave: 'saw', hertz: [40, 150, 220], lowPass: [200, 2600], resonance: 4, seconds: 1.6, attack: 0.9, gain: 1.2 },
    ],
  },
  relayDone: {
    ...SIGNAL,
    volume: 0.48,
    echo: 0.5,
    layers: [
      thump([140, 40], 0.5),
      ...[NOTE.D4, NOTE.A4, 2 * NOTE.D4, 2 * NOTE.A4].flatMap((hertz, index) => chime(index * 0.11, hertz, 1.2, 0.7)),
    ],
  },
  /** A far howl as the director's peak begins. */
  surge: {
    ...SIGNAL,
    bus: 'ambience',
    volume: 0.45,
    echo: 0.7,
    layers: [
      ...chord([NOTE.D3, NOTE.Eb3, NOTE.A3], 2.4, { attack: 0.9, roughness: 0.03 }),
      thump([80, 36], 1, { at: 0.85, gain: 1.5 }),
    ],
  },
  win: {
    ...SIGNAL,
    volume: 0.7,
    echo: 0.5,
    layers: [
      ...chord([116.54, NOTE.F3, NOTE.D4], 0.7, { attack: 0.04, hold: 0.35 }),
      ...chord([130.81, 196, 329.63], 0.7, { at: 0.5, attack: 0.04, hold: 0.35 }),
      ...chord([NOTE.D3, NOTE.A3, NOTE.Fs4, NOTE.A4], 3, { at: 1, attack: 0.05, hold: 0.8 }),
      thump([110, 37], 0.9, { at: 1, gain: 2 }),
    ],
  },
  lose: {
    ...SIGNAL,
    volume: 0.7,
    echo: 0.5,
    layers: [
      thump([100, 32], 1.2, { gain: 1.6, drive: 3 }),
      { wave: 'saw', hertz: [NOTE.D3, NOTE.D2], lowPass: [1500, 150], seconds: 2.8, hold: 0.6 },
      { wave: 'saw', hertz: [NOTE.Eb3, 76], lowPass: [1500, 150], seconds: 2.8, hold: 0.6 },
    ],
  },
} satisfies Record<string, Sound>;

export const LOOPS = {
  wind: {
    bus: 'ambience',
    volume: 0.07,
    loopSeconds: 8,
    layers: [
      { wave: 'noise', lowPass: 240, tremolo: [0.25, 0.3] },
      { wave: 'noise', bandPass: [420, 800, 520, 1000, 420], resonance: 3, tremolo: [0.375, 0.6], gain: 0.6 },
    ],
  },
  dread: {
    bus: 'ambience',
    volume: 0.19,
    loopSeconds: BAR_SECONDS,
    layers: [
      { wave: 'saw', hertz: NOTE.D2, lowPass: [220, 520, 220] },
      { wave: 'saw', hertz: NOTE.D2 + 0.5, lowPass: 300, gain: 0.6 },
      { wave: 'triangle', hertz: NOTE.A3, tremolo: [0.5, 0.8], gain: 0.25 },
      { wave: 'sine', hertz: 2 * NOTE.Eb3, tremolo: [0.25, 1], gain: 0.18 },
    ],
  },
  drums: {
    bus: 'ambience',
    volume: 0.32,
    loopSeconds: BAR_SECONDS,
    layers: [
      ...onBeats([0, 1.5, 2.5, 4, 5.5, 6.5], thump([130, 50, 42], 0.3, { drive: 3 })),
      ...onBeats([1, 3, 5, 7, 7.5, 7.75], bandNoise([900, 400], 0.18, { gain: 0.55, drive: 2 })),
      ...onBeats([0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5], bandNoise(7000, 0.05, { gain: 0.15 })),
      ...[NOTE.D3, NOTE.D3, NOTE.F3, NOTE.D3, NOTE.D3, NOTE.D3, NOTE.Eb3, NOTE.D3].flatMap((hertz, beat) =>
        onBeats([beat, beat + 0.5], { wave: 'saw', hertz: hertz / 2, lowPass: [1300, 200], seconds: 0.24, gain: 0.45 }),
      ),
    ],
  },
  relayHum: {
    volume: 0.16,
    loopSeconds: 2,
    reach: 9,
    layers: [
      { wave: 'saw', hertz: NOTE.A2, lowPass: 700, resonance: 2, tremolo: [4, 0.3] },
      { wave: 'sine', hertz: NOTE.A3 + 1, gain: 0.5 },
      { wave: 'noise', bandPass: 5200, resonance: 3, tremolo: [55, 1], gain: 0.12 },
    ],
  },
  dropship: {
    volume: 0.5,
    loopSeconds: 2,
    reach: 32,
    layers: [
      { wave: 'noise', lowPass: 420, tremolo: [15, 0.8], drive: 2 },
      { wave: 'saw', hertz: 60, lowPass: 260, tremolo: [15, 0.5], gain: 0.6 },
      { wave: 'noise', bandPass: 2300, resonance: 9, gain: 0.25 },
      lowNoise(1500, 2, { attack: 1, gain: 0.15 }),
    ],
  },
} satisfies Record<string, Sound>;
