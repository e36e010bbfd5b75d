// The state of the match as a whole.

import {
  defineComponent,
  label,
  labelText,
  type Outcome,
  type ReadonlyWorld,
  u8,
  u32,
  type World,
} from 'retake-engine';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

/** One entity has this. */
export const Match = defineComponent('game.Match', {
  /** The scenario's name. */
  mode: label(),
  /** An index into `DIFFICULTIES`. */
  difficulty: u8(1),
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
  return labelText(world.store(Match).outcome[world.first(Match)]) as Outcome;
}

export function setOutcome(world: World, outcome: Outcome): void {
  world.set(world.first(Match), Match, { outcome });
}

export function countInMatch(
  world: World,
  field: 'playedTicks' | 'shots' | 'hits' | 'kills' | 'headshotKills' | 'deaths',
): void {
  world.store(Match)[field][world.first(Match)]++;
}
