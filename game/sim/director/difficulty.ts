// What the three difficulties and the number of players change.

import { defineTuning, f32, type ReadonlyWorld, type Values } from 'retake-engine';
import { Match } from '../match.ts';
import { Player } from '../player/player.ts';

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

/** What each player after the first adds to a solo match, as a share of it. */
export const TeamTuning = defineTuning('game.Team', {
  /** To how many the director brings, in a mission and in a horde. */
  campaignNumbers: factor(1),
  hordeNumbers: factor(0.6),
  /** To a mission's shares of runners and spitters, which get past a team's fire as shamblers do not. */
  specials: factor(0.3),
  /** To what enemies do to a player, whom teammates can revive. */
  damage: factor(0.25),
});

/** 1 for one player, and more with each further one. Those who are down count too. */
export function teamFactor(world: ReadonlyWorld, field: keyof typeof TeamTuning.numbers): number {
  return 1 + world.tuning(TeamTuning)[field] * Math.max(0, world.query(Player).length - 1);
}

export function difficultyOf(world: ReadonlyWorld): Readonly<Values<ReturnType<typeof factors>>> {
  return world.tuning(DifficultyTunings[world.single(Match).difficulty]);
}

/** Of what enemies do to a player. */
export function damageFactor(world: ReadonlyWorld): number {
  return difficultyOf(world).damage * teamFactor(world, 'damage');
}
