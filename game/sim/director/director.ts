// The `director` system: decides how hard to press the players, in a cycle of build-up, peak and rest.

import {
  clamp,
  defineEnum,
  defineEvent,
  defineSingleton,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  lerp,
  oneOf,
  type TickContext,
  Transform,
  u32,
  Vec3,
  type World,
} from 'retake-engine';
import { Health, Hurt } from '../damage.ts';
import { isMission, Match, outcomeOf } from '../match.ts';
import { currentObjective, isTrain, Objective, Stage } from '../objectives/objective.ts';
import { Player } from '../player/player.ts';
import { nearestOf, standingPlayers } from '../player/team.ts';
import { STATION_DIRECTION } from '../station/pacing.ts';
import { isWaiting } from '../waiting.ts';
import { bringGroup, countHunters, dismissStragglers, type Mix } from './arrivals.ts';
import { difficultyOf, teamFactor } from './difficulty.ts';
import { directHorde } from './horde.ts';
import { type Pace, paceNumbers } from './pace.ts';

export const Phase = defineEnum(['rest', 'buildUp', 'peak']);

/** The match's entity has this. Music can follow `phase` and `stress`. */
export const Director = defineSingleton('game.Director', {
  phase: oneOf(Phase, Phase.rest),
  phaseSeconds: f32(0, { unit: 's' }),
  /** How hard a time the players are having, from 0 to 1. */
  stress: f32(),
  /** How many enemies it may bring. It builds up with time. */
  credit: f32(),
  /** The objective that was being held in the last tick, or 0. */
  held: u32(),
});

export const PhaseBegan = defineEvent('game.PhaseBegan', { phase: oneOf(Phase) });

export const DirectorTuning = defineTuning('game.Director', {
  ...paceNumbers(),
  /** Losing this share of the team's full health in a short time is all the stress there can be, and ends a peak. */
  breakingPoint: f32(0.55, { min: 0.01, max: 10 }),
  calmSeconds: f32(25, { min: 1, max: 600, unit: 's' }),
});

/** The stress of a kill within `CLOSE_KILL` metres. */
const KILL_STRESS = 0.025;
const CLOSE_KILL = 6;
/** It tries to bring a group once in this many ticks. */
const INTERVAL = 20;

function updateStress({ world, events, dt }: TickContext): void {
  const { breakingPoint, calmSeconds } = world.tuning(DirectorTuning);
  const { position } = world.store(Transform);
  const players = world.query(Player);
  const state = world.single(Director);

  for (const { target, amount, killed, point } of events(Hurt)) {
    if (world.has(target, Player)) {
      state.stress += amount / (world.store(Health).full[target] * breakingPoint) / players.length;
    } else if (killed && Vec3.distance(point, position.get(nearestOf(world, players, point))) < CLOSE_KILL) {
      state.stress += KILL_STRESS / players.length;
    }
  }
  state.stress = clamp(state.stress - dt / calmSeconds, 0, 1);
}

/** There is no rest between a hold and the train that it has called. */
function isUnderAttack(world: World, objective: Entity): boolean {
  return world.store(Objective).stage[objective] === Stage.holding || isTrain(world, objective);
}

function nextPhase(world: World, tuning: Pace, holding: Entity): number {
  const { phase, phaseSeconds, stress, held } = world.single(Director);

  // Switching an objective on starts a build-up, and finishing it starts a rest.
  if (holding !== held) return holding ? Phase.buildUp : Phase.rest;
  if (stress >= 1) return Phase.rest;
  if (phase === Phase.buildUp) return phaseSeconds < tuning.buildUpSeconds ? Phase.buildUp : Phase.peak;
  if (phase === Phase.peak) return phaseSeconds < tuning.peakSeconds ? Phase.peak : Phase.rest;
  return phaseSeconds < (holding ? tuning.holdingRestSeconds : tuning.restSeconds) ? Phase.rest : Phase.buildUp;
}

/** What one mission does in its own way. */
interface Direction {
  pace(world: World): Pace;
  /** Takes away hunters that will not arrive. */
  dismiss(world: World): void;
  /** Returns how many came. */
  bring(context: TickContext, count: number, mix: Mix): number;
}

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  campaign: { pace: (world) => world.tuning(DirectorTuning), dismiss: dismissStragglers, bring: bringGroup },
  station: STATION_DIRECTION,
};

function directMission(context: TickContext, { pace, dismiss, bring }: Direction): void {
  const { world, dt, emit } = context;
  const tuning = pace(world);
  const state = world.single(Director);
  const objective = currentObjective(world);
  const holding = isUnderAttack(world, objective) ? objective : 0;

  const next = nextPhase(world, tuning, holding);
  state.phaseSeconds = next === state.phase && holding === state.held ? state.phaseSeconds + dt : 0;
  if (next !== state.phase) emit(PhaseBegan, { phase: next });
  state.phase = next;
  state.held = holding;
  if (next === Phase.rest || world.tick % INTERVAL !== 0) return;

  const progress = world.store(Objective).order[objective] / Math.max(1, world.query(Objective).length - 1);
  // A team would pick off small groups one by one, however many came.
  const team = teamFactor(world, 'campaignNumbers');
  const groupSize = tuning.groupSize * team;
  const scale =
    difficultyOf(world).numbers * team * lerp(1, tuning.finalFactor, progress) * (holding ? tuning.holdingFactor : 1);
  const intensity = next === Phase.peak ? 1 : state.phaseSeconds / Math.max(dt, tuning.buildUpSeconds);
  const earned = tuning.perSecond * scale * lerp(0.5, 1, intensity) * INTERVAL * dt;
  state.credit = Math.min(groupSize * 2, state.credit + earned);

  dismiss(world);
  const room = lerp(tuning.fewest, tuning.most, intensity) * scale - countHunters(world);
  if (state.credit < groupSize || room < 1) return;

  const specials = lerp(0.5, 1, progress) * teamFactor(world, 'specials');
  const mix = { runner: tuning.runners * specials, spitter: tuning.spitters * specials };
  state.credit -= bring(context, Math.floor(Math.min(room, groupSize)), mix);
}

export const director = defineSystem('director', (context) => {
  const { world } = context;
  const { mode } = world.single(Match);
  const isPlaying = outcomeOf(world) === 'playing';

  // A retry starts from a rest.
  if (!world.first(Director) || !isPlaying) world.add(world.first(Match), Director);
  if (!isPlaying || isWaiting(world) || standingPlayers(world).length === 0) return;

  updateStress(context);
  if (isMission(mode)) directMission(context, DIRECTIONS[mode]);
  if (mode === 'horde') world.single(Director).phase = directHorde(context) ? Phase.peak : Phase.buildUp;
});
