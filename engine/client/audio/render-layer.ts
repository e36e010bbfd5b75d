// Turns one layer of a sound into samples.

import type { Random } from '../../math/random.ts';
import type { Glide, SoundLayer, Wobble } from './sound.ts';

/** Holds all that these sounds have to say, for two thirds of the work and memory of 48 kHz. */
export const SAMPLE_RATE = 32_000;

/** Pitch, filter and envelope are worked out once for this many samples. */
const BLOCK = 16;
/** Work is handed back to the caller after this many samples. */
const SLICE = 8192;
const DEFAULT_ATTACK = 0.001;
const DEFAULT_RESONANCE = 0.7;
const HIGHEST_CUTOFF = 0.45 * SAMPLE_RATE;
/** A decay falls by this many powers of e, before the straight fade that takes it to zero. */
const DECAY_STEEPNESS = 4;
/** How much of the way to a new random pitch a rough voice goes in each block. */
const ROUGHNESS_RATE = 0.12;
/** The end of a steady layer overlaps its start by this long. */
const SEAM_SECONDS = 0.1;

function glideAt(glide: Glide, share: number): number {
  if (typeof glide === 'number') return glide;

  const place = share * (glide.length - 1);
  const from = glide[Math.floor(place)];
  return from * (glide[Math.ceil(place)] / from) ** (place % 1);
}

/** Rounds off the step of a saw or a square, which would otherwise alias. */
function smoothStep(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 - (1 - phase) / step) ** 2 : 0;
}

function oscillate(wave: SoundLayer['wave'], phase: number, step: number): number {
  if (wave === 'sine') return Math.sin(2 * Math.PI * phase);
  if (wave === 'triangle') return 4 * Math.abs(phase - 0.5) - 1;
  if (wave === 'saw') return 2 * phase - 1 - smoothStep(phase, step);
  return (phase < 0.5 ? 1 : -1) + smoothStep(phase, step) - smoothStep((phase + 0.5) % 1, step);
}

function envelopeAt(
  { wave, seconds, attack = DEFAULT_ATTACK, hold = 0 }: SoundLayer,
  time: number,
  end: number,
): number {
  if (seconds === undefined) {
    // Across the seam a tone adds to itself in phase, and noise only in power.
    const share = Math.max(0, Math.min(1, time / SEAM_SECONDS, (end - time) / SEAM_SECONDS));
    return wave === 'noise' ? Math.sqrt(share) : share;
  }
  if (time < attack + hold) return Math.min(1, time / attack);

  const share = Math.min(1, (time - attack - hold) / (seconds - attack - hold));
  return Math.exp(-DECAY_STEEPNESS * share) * (1 - share);
}

/** The samples have no set level. A steady layer is a little longer than `loopSeconds`, to overlap itself. */
export function* renderLayer(layer: SoundLayer, loopSeconds: number, random: Random): Generator<void, Float32Array> {
  const { wave, hertz = 0, lowPass, bandPass, highPass, resonance = DEFAULT_RESONANCE, roughness = 0 } = layer;
  const isSteady = layer.seconds === undefined;
  const seconds = layer.seconds ?? loopSeconds + SEAM_SECONDS;
  const samples = new Float32Array(Math.ceil((seconds * SAMPLE_RATE) / BLOCK) * BLOCK);
  const levels = new Float32Array(samples.length / BLOCK + 1);
  const cutoff = lowPass ?? bandPass ?? highPass;
  const source = { phase: 0, step: 0, band: 0, low: 0, noise: (random.below(0x7fff_ffff) + 1) | 0 };
  let wander = 0;

  // A steady tone must fit the loop a whole number of times.
  const inTune = (rate: number): number => (isSteady ? Math.round(rate * loopSeconds) / loopSeconds : rate);
  const swing = (wobble: Wobble | undefined, time: number): number =>
    wobble ? wobble[1] * Math.sin(2 * Math.PI * inTune(wobble[0]) * time) : 0;

  for (let start = 0; start < samples.length; start += BLOCK) {
    const time = start / SAMPLE_RATE;
    const share = Math.min(1, time / seconds);

    if (roughness) wander += (random.between(-1, 1) / Math.sqrt(ROUGHNESS_RATE) - wander) * ROUGHNESS_RATE;
    source.step = (inTune(glideAt(hertz, share)) * (1 + swing(layer.vibrato, time) + roughness * wander)) / SAMPLE_RATE;
    levels[start / BLOCK] = envelopeAt(layer, time, seconds) * (1 + swing(layer.tremolo, time));

    fillBlock(samples, start, wave, source);
    if (cutoff) filterBlock(samples, start, layer, glideAt(cutoff, share), 1 / resonance, source);
    if (start % SLICE === 0) yield;
  }

  shape(samples, levels, layer.drive);
  return samples;
}

type SourceState = Record<'phase' | 'step' | 'band' | 'low' | 'noise', number>;

function fillBlock(samples: Float32Array, start: number, wave: SoundLayer['wave'], source: SourceState): void {
  for (let index = start; index < start + BLOCK; index++) {
    if (wave === 'noise') {
      // Xorshift: the seeded generator is better than noise needs, and several times slower.
      source.noise ^= source.noise << 13;
      source.noise ^= source.noise >>> 17;
      source.noise ^= source.noise << 5;
      samples[index] = source.noise / 0x8000_0000;
    } else {
      samples[index] = oscillate(wave, source.phase, source.step);
      source.phase += source.step;
      source.phase -= Math.floor(source.phase);
    }
  }
}

/** A two-pole state-variable filter with trapezoidal integrators, which stays stable however fast it is swept. */
function filterBlock(
  samples: Float32Array,
  start: number,
  { lowPass, bandPass }: SoundLayer,
  cutoff: number,
  damping: number,
  source: SourceState,
): void {
  const warp = Math.tan((Math.PI * Math.min(cutoff, HIGHEST_CUTOFF)) / SAMPLE_RATE);
  const scale = 1 / (1 + warp * (warp + damping));

  for (let index = start; index < start + BLOCK; index++) {
    const band = scale * (source.band + warp * (samples[index] - source.low));
    const low = source.low + warp * band;

    source.band = 2 * band - source.band;
    source.low = 2 * low - source.low;
    samples[index] = lowPass ? low : bandPass ? band : samples[index] - damping * band - low;
  }
}

/** Applies the envelope, and then the saturation, so that a driven layer is dirtiest where it is loudest. */
function shape(samples: Float32Array, levels: Float32Array, drive: number | undefined): void {
  for (let index = 0; index < samples.length; index++) {
    const block = Math.floor(index / BLOCK);
    samples[index] *= levels[block] + ((levels[block + 1] - levels[block]) * (index % BLOCK)) / BLOCK;
  }
  if (!drive) return;

  const push = drive / peakOf(samples);
  for (let index = 0; index < samples.length; index++) {
    const driven = samples[index] * push;
    samples[index] = driven / Math.sqrt(1 + driven * driven);
  }
}

/** Never zero, so that it can be divided by. */
export function peakOf(samples: Float32Array): number {
  let peak = Number.EPSILON;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]));
  return peak;
}
