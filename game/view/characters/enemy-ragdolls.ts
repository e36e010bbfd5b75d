// Chooses which of the newly killed fall as ragdolls, within a budget, and how hard they are thrown.

import { clamp, type Entity, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import { defineViewState, type FrameContext, type Ragdoll, type RagdollOptions, ragdollOf } from 'retake-engine/client';
import type { ModelData } from 'retake-engine/render';
import { Hurt } from '../../sim/damage.ts';
import { Enemy, EnemyState } from '../../sim/enemies/enemy.ts';
import { KINDS } from '../../sim/enemies/kinds.ts';
import { Layer } from '../../sim/layers.ts';
import { secondsInState } from './enemy-animation.ts';

/** By quality tier: how many may be falling at once, and within how many metres of the camera one may start. */
export const RAGDOLL_BUDGET = {
  low: { moving: 4, range: 25 },
  medium: { moving: 8, range: 35 },
  high: { moving: 12, range: 45 },
} as const;
/** Starting one costs as much as ten of its steps, so those that a blast kills start over several ticks. */
const STARTS_PER_TICK = 2;

/** A body is thrown at `share` of the knock-back, in m/s from `least` to `most`. A heavy one moves less. */
const THROW = { share: 0.65, least: 1.5, most: 8 };
/** Added to the upward part of a blow's direction, so that the body leaves the ground and does not just slide. */
const LIFT = { blast: 0.9, other: 0.15 };
/** Unseen barriers count, so that no body flies out of the level. */
const GROUND = Layer.scenery | Layer.barrier | Layer.platform;

/** What the `enemyCharacters` system knows of the enemies that it draws. */
export interface EnemyLooks {
  /** Undefined for a model that cannot fall as a ragdoll. */
  modelOf(entity: Entity): ModelData | undefined;
  /** How it was last drawn alive. */
  lastSeen(entity: Entity): Pick<RagdollOptions, 'pose' | 'scale' | 'velocity'>;
}

interface Fall {
  readonly options: RagdollOptions;
  /** It plays its death clip until then, and then catches up. */
  readonly waitSeconds: number;
}

/** By `world.ref` of the corpse. After a jump in time there are none, and every corpse plays its death clip. */
const Falls = defineViewState('game.EnemyFalls', () => new Map<number, Fall>());

function isCorpse({ world }: FrameContext, entity: Entity): boolean {
  return entity !== 0 && world.has(entity, Enemy) && world.store(Enemy).state[entity] === EnemyState.dead;
}

/** A shotgun's pellets count as one blow. */
function blowOn({ world, events }: FrameContext, entity: Entity): Pick<RagdollOptions, 'push' | 'point'> {
  const wounds = events(Hurt).filter(({ target }) => target === entity);
  const { direction, point, cause } = wounds[wounds.length - 1];
  const { weight } = world.tuning(KINDS[world.store(Enemy).kind[entity]].tuning);

  const knockback = wounds.reduce((sum, wound) => sum + (wound.cause === cause ? wound.knockback : 0), 0);
  const speed = clamp(knockback * THROW.share, THROW.least, THROW.most) / Math.cbrt(weight);
  const way = Vec3.normalized(Vec3.raised(direction, cause === 'blast' ? LIFT.blast : LIFT.other));

  // Damage from a mod may name no point, which leaves it at the world's origin.
  return { push: Vec3.scaled(way, speed), point: point.some((part) => part !== 0) ? point : undefined };
}

/** Those killed since the last frame and within `range` of the camera, nearest first. */
function newCorpses(context: FrameContext, range: number): Entity[] {
  const { events, between, scene } = context;
  const gap = (entity: Entity): number => Vec3.distance(between.position(entity), scene.camera.position);

  return events(Hurt)
    .filter(({ target, killed }) => killed && isCorpse(context, target) && gap(target) <= range)
    .map(({ target }) => target)
    .sort((first, second) => gap(first) - gap(second));
}

/** This frame's ragdolls, by entity. */
export function updateRagdolls(context: FrameContext, looks: EnemyLooks): Map<Entity, Ragdoll> {
  const { world, scene } = context;
  const falls = context.state(Falls);
  const budget = RAGDOLL_BUDGET[scene.tier];
  const ragdolls = new Map<Entity, Ragdoll>();
  let moving = 0;

  function show(entity: Entity, model: ModelData, { options, waitSeconds }: Fall): void {
    const secondsAgo = secondsInState(context, entity);

    if (secondsAgo >= waitSeconds) ragdolls.set(entity, ragdollOf(context, entity, model, { ...options, secondsAgo }));
    if (ragdolls.get(entity)?.moving !== false) moving++;
  }

  for (const [reference, fall] of falls) {
    const entity = world.resolve(reference);
    const model = isCorpse(context, entity) ? looks.modelOf(entity) : undefined;

    if (model) show(entity, model, fall);
    else falls.delete(reference);
  }

  for (const [place, entity] of newCorpses(context, budget.range).entries()) {
    const model = looks.modelOf(entity);
    if (!model || moving >= budget.moving) continue;

    const options = { ...looks.lastSeen(entity), ...blowOn(context, entity), layers: GROUND };
    const fall = { options, waitSeconds: Math.floor(place / STARTS_PER_TICK) / TICKS_PER_SECOND };
    falls.set(world.ref(entity), fall);
    show(entity, model, fall);
  }
  return ragdolls;
}
