// What the bot shoots at. It takes only what it has a line to, and prefers what is already near its crosshair, which
// keeps it on one target without remembering which.

import { type Entity, Random, type ReadonlyWorld, Transform, toTicks, Vec3 } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { Enemy, EnemyState } from '../enemies/enemy.ts';
import { zoneCentre } from '../enemies/hit-zones.ts';
import { KINDS } from '../enemies/kinds.ts';
import { Mind } from '../enemies/mind.ts';
import { COVER } from '../layers.ts';
import { Prop } from '../level/scenery.ts';
import { Mark } from '../player/marks.ts';
import { BlastTuning } from '../weapons/explosions.ts';
import { directionTo } from '../weapons/sight-line.ts';
import { BotTuning, type KnownEnemy, type Outlook } from './outlook.ts';

export interface Target {
  readonly entity: Entity;
  readonly point: Vec3;
  /** From the eye. */
  readonly distance: number;
}

/** The most enemies that it looks for a line to in a tick. */
const MOST_RAYS = 3;
/** An enemy directly behind counts as this many metres further off. */
const TURN_COST = 7;
/** One that spits counts as this share of its distance, since it never comes nearer. */
const SPITTER_SHARE = 0.35;
/** One that a teammate has marked counts as this many metres nearer. */
const MARK_BONUS = 10;
/** It leaves alone those that have not noticed it, beyond this many metres. */
const UNAWARE_RANGE = 17;
/** It aims at this share of the shoulder's height, so that some shots find the head. */
const CHEST = 0.85;
const PRACTICE_SECONDS = 2.5;
const PRACTICE_HEIGHT = 0.3;

/** The entity as a target, unless cover hides that point of it. */
function targetIfVisible(world: ReadonlyWorld, { eye }: Outlook, entity: Entity, point: Vec3): Target | undefined {
  const distance = Vec3.distance(eye, point);
  const hit = createHit();
  const isHidden = castRay(world, eye, directionTo(eye, point), distance, hit, COVER) && hit.entity !== entity;

  return isHidden ? undefined : { entity, point, distance };
}

function aimPoint(world: ReadonlyWorld, { view }: Outlook, enemy: Entity): Vec3 {
  const { shoulder, zones } = KINDS[world.store(Enemy).kind[enemy]].body;
  const weakSpot = zones.find(({ name }) => name === 'weak');
  const turnedAway = Vec3.dot(world.store(Mind).facing.get(enemy), view) > 0;

  if (weakSpot && turnedAway) return zoneCentre(Vec3.create(), world, enemy, weakSpot);
  return Vec3.raised(world.store(Transform).position.get(enemy), shoulder * CHEST);
}

function isMarked(world: ReadonlyWorld, enemy: Entity): boolean {
  for (const player of world.query(Mark)) if (world.resolve(world.store(Mark).target[player]) === enemy) return true;
  return false;
}

/** In metres: the lowest is shot first. */
function costOf(world: ReadonlyWorld, { feet, view }: Outlook, { entity, distance }: KnownEnemy): number {
  const direction = directionTo(feet, world.store(Transform).position.get(entity));
  const turn = Math.sqrt(Math.max(0, (1 - Vec3.dot(direction, view)) / 2));
  const spits = world.tuning(KINDS[world.store(Enemy).kind[entity]].tuning).spitDamage > 0;

  return distance * (spits ? SPITTER_SHARE : 1) + turn * TURN_COST - (isMarked(world, entity) ? MARK_BONUS : 0);
}

export function pickEnemy(world: ReadonlyWorld, outlook: Outlook): Target | undefined {
  const { state } = world.store(Enemy);
  const candidates = outlook.enemies
    .filter(
      ({ entity, distance }) =>
        state[entity] >= EnemyState.chase || distance <= UNAWARE_RANGE || isMarked(world, entity),
    )
    .map((enemy) => ({ entity: enemy.entity, cost: costOf(world, outlook, enemy) }))
    .sort((first, second) => first.cost - second.cost);

  for (const { entity } of candidates.slice(0, MOST_RAYS)) {
    const target = targetIfVisible(world, outlook, entity, aimPoint(world, outlook, entity));
    if (target) return target;
  }
  return undefined;
}

/** For target practice: a prop within range, and another every few seconds. */
export function pickProp(world: ReadonlyWorld, outlook: Outlook): Target | undefined {
  const { position } = world.store(Transform);
  const { explosive } = world.store(Prop);
  const props = world.query(Prop);
  const random = new Random();
  random.reseed(world.seed + outlook.seat, 1, Math.floor(world.tick / toTicks(PRACTICE_SECONDS)));
  const start = random.below(props.length);

  for (let index = 0, rays = 0; index < props.length && rays < MOST_RAYS; index++) {
    const prop = props[(start + index) % props.length];
    const point = Vec3.raised(position.get(prop), PRACTICE_HEIGHT);

    const distance = Vec3.distance(point, outlook.feet);
    const tooNear = explosive[prop] && distance < world.tuning(BlastTuning).radius;
    if (tooNear || distance > world.tuning(BotTuning).engageRange) continue;

    rays++;
    const target = targetIfVisible(world, outlook, prop, point);
    if (target) return target;
  }
  return undefined;
}
