// Overrun's sounds, measured.

import { expect, test } from 'vitest';
import { checkSounds } from '../../../engine/client/audio/check-sounds.ts';
import { ENEMY_KINDS } from '../../../game/sim/level/markers.ts';
import { DARK_SOUNDS } from '../../../game/view/dark/dark-sounds.ts';
import { SOUNDS, soundNamed } from '../../../game/view/sound/speakers.ts';
import { STATION_SOUNDS } from '../../../game/view/station/sounds.ts';
import { loudnessOf, pitchOf, samplesOf } from '../../support/samples.ts';

const ALL = { ...SOUNDS, ...DARK_SOUNDS, ...STATION_SOUNDS };
const made = Object.fromEntries(Object.entries(ALL).map(([name, sound]) => [name, samplesOf(sound)]));
const loudness = (name) => loudnessOf(made[name]);

test('every sound is well formed and audible, with no clipping, offset or click', () => {
  for (const [name, sound] of Object.entries(ALL)) {
    const samples = made[name];
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
    const steepest = samples.reduce(
      (most, sample, at) => Math.max(most, Math.abs(sample - (samples[at - 1] ?? sample))),
      0,
    );

    checkSounds({ [name]: sound });
    expect(peak, name).toBeLessThanOrEqual(1);
    expect(loudness(name), name).toBeGreaterThan(-40);
    expect(Math.abs(mean), name).toBeLessThan(0.002);

    if (sound.loopSeconds) expect(Math.abs(samples[0] - samples.at(-1)), name).toBeLessThan(steepest);
    else expect(Math.abs(samples[0]) + Math.abs(samples.at(-1)), name).toBeLessThan(0.01);
  }
});

test('the loud things are louder than the quiet ones', () => {
  for (const [louder, quieter, decibels] of [
    ['explosion', 'rifle', 4],
    ['shotgun', 'rifle', 3],
    ['rifle', 'step', 12],
    ['rifle', 'stone', 10],
    ['step', 'wind', 2],
    ['rifle', 'drums', 1],
    ['rifle', 'alarm', 1],
    ['powerRestored', 'shutterRolls', 2],
    ['step', 'halls', 1],
  ]) {
    expect(loudness(louder) - loudness(quieter), `${louder} over ${quieter}`).toBeGreaterThan(decibels);
  }
});

test("each kind's warning stands out from its call, and the runner is shriller than the others", () => {
  for (const kind of ENEMY_KINDS) expect(loudness(`${kind}Tell`) - loudness(`${kind}Call`), kind).toBeGreaterThan(2);

  expect(pitchOf(made.runnerCall)).toBeGreaterThan(1.5 * pitchOf(made.shamblerCall));
  expect(pitchOf(made.shamblerCall)).toBeGreaterThan(1.2 * pitchOf(made.bruteCall));
});

test('a gun with no sound of its own borrows one', () => {
  expect([soundNamed('shotgun', 'rifle'), soundNamed('railgun', 'rifle')]).toEqual(['shotgun', 'rifle']);
});
