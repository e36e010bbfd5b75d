// Turns one layer of a sound into samples.

import type { Random } from '../../math/random.ts';
import type { Glide, SoundLayer, Wobble } from './sound.ts';

/** Pitch, filter and envelope are worked out about this many times a second, once for each block of samples. */
const BLOCK_RATE = 2000;
/** Noise takes a new value this many times a second, so that a higher sample rate does not spread it past hearing. */
const NOISE_RATE = 32_000;
/** Work is handed back to the caller after this many blocks. */
const SLICE = 256;
const DEFAULT_ATTACK = 0.001;
const DEFAULT_RESONANCE = 0.7;
/** As a share of the sample rate. */
const HIGHEST_CUTOFF = 0.45;
/** A decay falls by this many powers of e, before the straight fade that takes it to zero. */
const DECAY_STEEPNESS = 4;
/** How much of the way to a new random pitch a rough voice goes in each block. */
const ROUGHNESS_RATE = 0.12;
/** The end of a steady layer overlaps its start by this long. */
const OVERLAP_SECONDS = 0.1;

function glideAt(glide: Glide, share: number): number {
  if (typeof glide === 'number') return glide;

  const place = share * (glide.length - 1);
  const from = glide[Math.floor(place)];
  return from * (glide[Math.ceil(place)] / from) ** (place % 1);
}

/** Rounds off the step of a saw or a square, which would otherwise alias. */
function polyBlep(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 - (1 - phase) / step) ** 2 : 0;
}

function oscillate(wave: SoundLayer['wave'], phase: number, step: number): number {
  if (wave === 'sine') return Math.sin(2 * Math.PI * phase);
  if (wave === 'triangle') return 4 * Math.abs(phase - 0.5) - 1;
  if (wave === 'saw') return 2 * phase - 1 - polyBlep(phase, step);
  return (phase < 0.5 ? 1 : -1) + polyBlep(phase, step) - polyBlep((phase + 0.5) % 1, step);
}

function envelopeAt(
  { wave, seconds, attack = DEFAULT_ATTACK, hold = 0 }: SoundLayer,
  time: number,
  end: number,
): number {
  if (seconds === undefined) {
    // Across the overlap a tone adds to itself in phase, and noise only in power.
    const share = Math.max(0, Math.min(1, time / OVERLAP_SECONDS, (end - time) / OVERLAP_SECONDS));
    return wave === 'noise' ? Math.sqrt(share) : share;
  }
  if (time < attack + hold) return Math.min(1, time / attack);

  const share = Math.min(1, (time - attack - hold) / (seconds - attack - hold));
  return Math.exp(-DECAY_STEEPNESS * share) * (1 - share);
}

/** The samples have no set level. A steady layer is a little longer than `loopSeconds`, to overlap itself. */
export function* renderLayer(
  layer: SoundLayer,
  loopSeconds: number,
  sampleRate: number,
  random: Random,
): Generator<void, Float32Array> {
  const { wave, hertz = 0, lowPass, bandPass, highPass, resonance = DEFAULT_RESONANCE, roughness = 0 } = layer;
  const isSteady = layer.seconds === undefined;
  const seconds = layer.seconds ?? loopSeconds + OVERLAP_SECONDS;
  const blockLength = Math.round(sampleRate / BLOCK_RATE);
  const blocks = Math.ceil((seconds * sampleRate) / blockLength);
  const samples = new Float32Array(blocks * blockLength);
  const levels = new Float32Array(blocks + 1);
  const cutoff = lowPass ?? bandPass ?? highPass;
  const source = { blockLength, phase: 0, step: 0, band: 0, low: 0, noise: (random.below(0x7fff_ffff) + 1) | 0 };
  let wander = 0;

  // A steady tone must fit the loop a whole number of times.
  const inTune = (rate: number): number => (isSteady ? Math.round(rate * loopSeconds) / loopSeconds : rate);
  const swing = (wobble: Wobble | undefined, time: number): number =>
    wobble ? wobble[1] * Math.sin(2 * Math.PI * inTune(wobble[0]) * time) : 0;

  for (let block = 0; block < blocks; block++) {
    const start = block * blockLength;
    const time = start / sampleRate;
    const share = Math.min(1, time / seconds);

    if (roughness) wander += (random.between(-1, 1) / Math.sqrt(ROUGHNESS_RATE) - wander) * ROUGHNESS_RATE;
    source.step = (inTune(glideAt(hertz, share)) * (1 + swing(layer.vibrato, time) + roughness * wander)) / sampleRate;
    levels[block] = envelopeAt(layer, time, seconds) * (1 + swing(layer.tremolo, time));

    if (wave === 'noise') fillNoise(samples, start, NOISE_RATE / sampleRate, source);
    else fillTone(samples, start, wave, source);
    if (cutoff) filterBlock(samples, start, layer, glideAt(cutoff, share) / sampleRate, 1 / resonance, source);
    if (block % SLICE === 0) yield;
  }

  applyEnvelopeAndDrive(samples, levels, blockLength, layer.drive);
  return samples;
}

type SourceState = Record<'blockLength' | 'phase' | 'step' | 'band' | 'low' | 'noise', number>;

function fillNoise(samples: Float32Array, start: number, step: number, source: SourceState): void {
  let { phase, noise } = source;

  for (let index = start, end = start + source.blockLength; index < end; index++) {
    for (; phase >= 0; phase--) {
      // Xorshift: the seeded generator is better than noise needs, and several times slower.
      noise ^= noise << 13;
      noise ^= noise >>> 17;
      noise ^= noise << 5;
    }
    samples[index] = noise / 0x8000_0000;
    phase += step;
  }
  source.phase = phase;
  source.noise = noise;
}

function fillTone(samples: Float32Array, start: number, wave: SoundLayer['wave'], source: SourceState): void {
  const { step } = source;
  let { phase } = source;

  for (let index = start, end = start + source.blockLength; index < end; index++) {
    samples[index] = oscillate(wave, phase, step);
    phase += step;
    if (phase >= 1 || phase < 0) phase -= Math.floor(phase);
  }
  source.phase = phase;
}

/** A two-pole state-variable filter with trapezoidal integrators, which stays stable however fast it is swept. */
function filterBlock(
  samples: Float32Array,
  start: number,
  { lowPass, bandPass }: SoundLayer,
  cutoffShare: number,
  damping: number,
  source: SourceState,
): void {
  const warp = Math.tan(Math.PI * Math.min(cutoffShare, HIGHEST_CUTOFF));
  const scale = 1 / (1 + warp * (warp + damping));
  let { band: bandState, low: lowState } = source;

  for (let index = start, end = start + source.blockLength; index < end; index++) {
    const band = scale * (bandState + warp * (samples[index] - lowState));
    const low = lowState + warp * band;

    bandState = 2 * band - bandState;
    lowState = 2 * low - lowState;
    samples[index] = lowPass ? low : bandPass ? band : samples[index] - damping * band - low;
  }
  source.band = bandState;
  source.low = lowState;
}

/** Applies the envelope, and then the saturation, so that a driven layer is most distorted where it is loudest. */
function applyEnvelopeAndDrive(
  samples: Float32Array,
  levels: Float32Array,
  blockLength: number,
  drive: number | undefined,
): void {
  for (let block = 0, index = 0; index < samples.length; block++) {
    const level = levels[block];
    const slope = (levels[block + 1] - level) / blockLength;
    for (let place = 0; place < blockLength; place++) samples[index++] *= level + slope * place;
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
  for (let index = 0; index < samples.length; index++) {
    const size = Math.abs(samples[index]);
    if (size > peak) peak = size;
  }
  return peak;
}
