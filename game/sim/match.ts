// The state of the match as a whole.

import {
  defineEnum,
  defineSingleton,
  label,
  type Outcome,
  oneOf,
  type ReadonlyWorld,
  u32,
  type World,
} from 'retake-engine';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export const Difficulty = defineEnum(DIFFICULTIES);

export const Match = defineSingleton('game.Match', {
  /** The scenario's name. */
  mode: label(),
  difficulty: oneOf(Difficulty, Difficulty.normal),
  outcome: label('playing'),
  /** Ticks spent playing; the clock stops while the player is dead and after a win. */
  playedTicks: u32(),
  shots: u32(),
  /** Shots that hurt something. */
  hits: u32(),
  kills: u32(),
  headshotKills: u32(),
  deaths: u32(),
});

export function outcomeOf(world: ReadonlyWorld): Outcome {
  return world.single(Match).outcome as Outcome;
}

export function setOutcome(world: World, outcome: Outcome): void {
  world.single(Match).outcome = outcome;
}

export function countInMatch(
  world: World,
  field: 'playedTicks' | 'shots' | 'hits' | 'kills' | 'headshotKills' | 'deaths',
): void {
  world.single(Match)[field]++;
}
