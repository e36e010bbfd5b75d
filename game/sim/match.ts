// The state of the match as a whole, and each player's part in it.

import {
  defineComponent,
  defineEnum,
  defineSingleton,
  type Entity,
  label,
  type Outcome,
  oneOf,
  type ReadonlyWorld,
  u8,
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
  /** Ticks spent playing; the clock stops while nobody is standing and after a win. */
  playedTicks: u32(),
  shots: u32(),
  /** Shots that hurt something. */
  hits: u32(),
  kills: u32(),
  headshotKills: u32(),
  /** How often the match has been lost. */
  deaths: u32(),
  /** The most players that there have been at once. Above 1, the match's score is a team's. */
  mostPlayers: u8(1),
});

/** On each player. `Match` has the team's totals, which include those who have left. */
export const Score = defineComponent('game.Score', {
  shots: u32(),
  hits: u32(),
  kills: u32(),
  headshotKills: u32(),
  /** How often the player has fallen, and has helped a teammate up. */
  downs: u32(),
  revives: u32(),
});

/** Whether a scenario has objectives to win, checkpoints and a director that rests. */
export function isMission(mode: string | undefined): boolean {
  return mode === 'campaign' || mode === 'station';
}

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

/** Counts for the team, and for the player if there is one. */
export function countForPlayer(
  world: World,
  player: Entity,
  field: 'shots' | 'hits' | 'kills' | 'headshotKills',
): void {
  countInMatch(world, field);
  if (world.has(player, Score)) world.store(Score)[field][player]++;
}
