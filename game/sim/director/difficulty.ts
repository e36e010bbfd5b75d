// What the three difficulties change.

import { defineTuning, f32, type ReadonlyWorld, type Values } from 'retake-engine';
import { Match } from '../match.ts';

const factor = (initial: number) => f32(initial, { min: 0, max: 10, unit: '×' });

function factors(damage: number, numbers: number, tells: number) {
  return {
    /** Of what enemies do to the player. */
    damage: factor(damage),
    /** Of how many the director brings, and how quickly. */
    numbers: factor(numbers),
    /** Of the warning before each attack. */
    tells: factor(tells),
  };
}

/** By `Match.difficulty`. */
export const DifficultyTunings = [
  defineTuning('game.Easy', factors(0.55, 0.7, 1.25)),
  defineTuning('game.Normal', factors(1, 1, 1)),
  defineTuning('game.Hard', factors(1.4, 1.4, 0.85)),
];

export function difficultyOf(world: ReadonlyWorld): Readonly<Values<ReturnType<typeof factors>>> {
  return world.tuning(DifficultyTunings[world.single(Match).difficulty]);
}
