// The `director` system: decides how hard to press the player, in a cycle of build-up, peak and rest.

import {
  defineComponent,
  defineEvent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  labelId,
  lerp,
  type TickContext,
  u8,
  u32,
  Vec3,
  type World,
} from 'retake-engine';
import { Health, Hurt } from '../damage.ts';
import { crowdOf } from '../enemies/crowd.ts';
import { Match, outcomeOf } from '../match.ts';
import { currentObjective, Objective, Stage } from '../objectives/objective.ts';
import { bringGroup, countHunters, dismissStragglers } from './arrivals.ts';
import { difficultyOf } from './difficulty.ts';
import { directHorde } from './horde.ts';

export const Phase = { rest: 0, buildUp: 1, peak: 2 } as const;

/** The match's entity has this. Music can follow `phase` and `stress`. */
export const Director = defineComponent('game.Director', {
  phase: u8(Phase.rest),
  phaseSeconds: f32(0, { unit: 's' }),
  /** How hard a time the player is having, from 0 to 1. */
  stress: f32(),
  /** How many enemies it has earned the right to bring. */
  credit: f32(),
  /** The objective that was being held in the last tick, or 0. */
  held: u32(),
});

export const PhaseBegan = defineEvent('game.PhaseBegan', { phase: u8() });

const seconds = (initial: number) => f32(initial, { min: 0, max: 600, unit: 's' });
const heads = (initial: number) => f32(initial, { min: 0, max: 500 });

export const DirectorTuning = defineTuning('game.Director', {
  restSeconds: seconds(14),
  /** While an objective is held, a rest is only a breath. */
  holdingRestSeconds: seconds(5),
  buildUpSeconds: seconds(22),
  peakSeconds: seconds(12),
  /** The most hunters at once: as a build-up begins, and at a peak. */
  fewest: heads(4),
  most: heads(16),
  /** Arrivals at a peak. A build-up starts from half of it. */
  perSecond: f32(1.1, { min: 0, max: 50, unit: '/s' }),
  holdingFactor: f32(1.6, { min: 0, max: 10, unit: '×' }),
  /** What the last objective has, compared with the first. */
  finalFactor: f32(1.6, { min: 0, max: 10, unit: '×' }),
  groupSize: f32(4, { min: 1, max: 50 }),
  /** The shares of runners and spitters at the last objective. The first has half. */
  runners: f32(0.22, { min: 0, max: 1 }),
  spitters: f32(0.07, { min: 0, max: 1 }),
  /** Losing this share of full health in a short time is all the stress there can be, and ends a peak. */
  breakingPoint: f32(0.55, { min: 0.01, max: 10 }),
  calmSeconds: f32(25, { min: 1, max: 600, unit: 's' }),
});

/** The stress of a kill within `CLOSE_KILL` metres. */
const KILL_STRESS = 0.025;
const CLOSE_KILL = 6;
/** It tries to bring a group once in this many ticks. */
const INTERVAL = 20;

const mix = { runner: 0, spitter: 0, brute: 0 };

function feelStress({ world, events, dt }: TickContext, match: Entity): void {
  const { breakingPoint, calmSeconds } = world.tuning(DirectorTuning);
  const { player, playerAt } = crowdOf(world);
  const { stress } = world.store(Director);
  const wounds = events(Hurt);

  for (let index = 0; index < wounds.length; index++) {
    const { target, amount, killed, point } = wounds[index];
    if (target === player) stress[match] += amount / (world.store(Health).full[player] * breakingPoint);
    else if (killed && Vec3.distance(point, playerAt) < CLOSE_KILL) stress[match] += KILL_STRESS;
  }
  stress[match] = Math.max(0, Math.min(1, stress[match] - dt / calmSeconds));
}

function nextPhase(world: World, match: Entity, holding: Entity): number {
  const tuning = world.tuning(DirectorTuning);
  const { phase, phaseSeconds, stress, held } = world.store(Director);
  const elapsed = phaseSeconds[match];

  // Switching an objective on calls them in, and finishing it earns a rest.
  if (holding !== held[match]) return holding ? Phase.buildUp : Phase.rest;
  if (stress[match] >= 1) return Phase.rest;
  if (phase[match] === Phase.buildUp) return elapsed < tuning.buildUpSeconds ? Phase.buildUp : Phase.peak;
  if (phase[match] === Phase.peak) return elapsed < tuning.peakSeconds ? Phase.peak : Phase.rest;
  return elapsed < (holding ? tuning.holdingRestSeconds : tuning.restSeconds) ? Phase.rest : Phase.buildUp;
}

function directCampaign(context: TickContext, match: Entity): void {
  const { world, dt, emit } = context;
  const tuning = world.tuning(DirectorTuning);
  const { phase, phaseSeconds, credit, held } = world.store(Director);
  const objective = currentObjective(world);
  const holding = world.store(Objective).stage[objective] === Stage.holding ? objective : 0;

  const next = nextPhase(world, match, holding);
  phaseSeconds[match] = next === phase[match] && holding === held[match] ? phaseSeconds[match] + dt : 0;
  if (next !== phase[match]) emit(PhaseBegan, { phase: next });
  phase[match] = next;
  held[match] = holding;
  if (next === Phase.rest || world.tick % INTERVAL !== 0) return;

  const progress = world.store(Objective).order[objective] / Math.max(1, world.query(Objective).length - 1);
  const scale =
    difficultyOf(world).numbers * lerp(1, tuning.finalFactor, progress) * (holding ? tuning.holdingFactor : 1);
  const swell = next === Phase.peak ? 1 : phaseSeconds[match] / Math.max(dt, tuning.buildUpSeconds);
  const earned = tuning.perSecond * scale * lerp(0.5, 1, swell) * INTERVAL * dt;
  credit[match] = Math.min(tuning.groupSize * 2, credit[match] + earned);

  dismissStragglers(world);
  const room = lerp(tuning.fewest, tuning.most, swell) * scale - countHunters(world);
  if (credit[match] < tuning.groupSize || room < 1) return;

  mix.runner = tuning.runners * lerp(0.5, 1, progress);
  mix.spitter = tuning.spitters * lerp(0.5, 1, progress);
  credit[match] -= bringGroup(context, Math.floor(Math.min(room, tuning.groupSize)), mix);
}

export const director = defineSystem('director', (context) => {
  const { world } = context;
  const match = world.first(Match);
  const mode = world.store(Match).mode[match];

  // A retry starts from a rest.
  if (!world.has(match, Director) || outcomeOf(world) !== 'playing') world.add(match, Director);
  if (outcomeOf(world) !== 'playing') return;

  feelStress(context, match);
  if (mode === labelId('campaign')) directCampaign(context, match);
  if (mode === labelId('horde')) {
    world.store(Director).phase[match] = directHorde(context, match) ? Phase.peak : Phase.buildUp;
  }
});
