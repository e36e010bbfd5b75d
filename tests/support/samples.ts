// Measures synthesised sound.

import { synthesise } from '../../engine/client/audio/synthesise.ts';

/** What most devices run at. */
export const SAMPLE_RATE = 48_000;

export function samplesOf(sound, take = 0, sampleRate = SAMPLE_RATE): Float32Array {
  const work = synthesise(sound, sampleRate, take);
  let step = work.next();

  while (!step.done) step = work.next();
  return step.value;
}

/** The level in decibels of the loudest tenth of a second. */
export function loudnessOf(samples: Float32Array, sampleRate = SAMPLE_RATE) {
  const window = sampleRate / 10;
  let energy = 0;
  let most = 0;

  for (let index = 0; index < samples.length; index++) {
    energy += samples[index] ** 2 - (index >= window ? samples[index - window] ** 2 : 0);
    most = Math.max(most, energy);
  }
  return 10 * Math.log10(most / window);
}

/** The frequency in hertz of a sine that crosses zero as often. */
export function pitchOf(samples: Float32Array, sampleRate = SAMPLE_RATE) {
  const rises = samples.filter((sample, index) => sample >= 0 && samples[index - 1] < 0);
  return (rises.length * sampleRate) / samples.length;
}
