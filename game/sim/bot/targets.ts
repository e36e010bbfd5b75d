// What the bot shoots at. It takes only what it has a line to, and prefers what is already near its crosshair, which
// keeps it on one target without remembering which.

import { type Entity, Random, type ReadonlyWorld, Transform, toTicks, Vec3 } from 'retake-engine';
import { castRay, createHit } from 'retake-engine/physics';
import { Enemy, EnemyState } from '../enemies/enemy.ts';
import { zoneCentre } from '../enemies/hit-zones.ts';
import { KINDS, type Zone } from '../enemies/kinds.ts';
import { Mind } from '../enemies/mind.ts';
import { COVER } from '../layers.ts';
import { Prop } from '../level/scenery.ts';
import { BlastTuning } from '../weapons/explosions.ts';
import { BotTuning, type Outlook } from './outlook.ts';

export interface Target {
  /** 0 for none. */
  entity: Entity;
  readonly point: Vec3;
  distance: number;
}

/** The most enemies that it looks for a line to in a tick. */
const GLANCES = 3;
/** An enemy directly behind counts as this many metres further off. */
const TURN_COST = 7;
/** One that spits counts as this share of its distance, since it never comes nearer. */
const SPITTER_SHARE = 0.35;
/** It leaves alone those that have not noticed it, beyond this many metres. */
const BYSTANDER_RANGE = 17;
/** It aims at this share of the shoulder's height, so that some shots find the head. */
const CHEST = 0.85;
const PRACTICE_SECONDS = 2.5;
const PRACTICE_HEIGHT = 0.3;

const costs: number[] = [];
const direction = Vec3.create();
const hit = createHit();
const random = new Random();

function hasLine(world: ReadonlyWorld, { eye }: Outlook, target: Target): boolean {
  target.distance = Vec3.distance(eye, target.point);
  Vec3.normalize(direction, Vec3.subtract(direction, target.point, eye));
  return !castRay(world, eye, direction, target.distance, hit, COVER) || hit.entity === target.entity;
}

function isWeak({ name }: Zone): boolean {
  return name === 'weak';
}

function aimAt(world: ReadonlyWorld, { view }: Outlook, target: Target): void {
  const { shoulder, zones } = KINDS[world.store(Enemy).kind[target.entity]].body;
  const weakSpot = zones.find(isWeak);
  const turnedAway = Vec3.dot(Vec3.read(direction, world.store(Mind).facing, target.entity), view) > 0;

  if (weakSpot && turnedAway) zoneCentre(target.point, world, target.entity, weakSpot);
  else Vec3.read(target.point, world.store(Transform).position, target.entity)[1] += shoulder * CHEST;
}

export function pickEnemy(world: ReadonlyWorld, outlook: Outlook, target: Target): boolean {
  const { position } = world.store(Transform);
  const { state, kind } = world.store(Enemy);
  const { count, enemies, distances } = outlook;

  for (let index = 0; index < count; index++) {
    const enemy = enemies[index];
    Vec3.normalize(direction, Vec3.subtract(direction, Vec3.read(direction, position, enemy), outlook.feet));
    const turn = Math.sqrt(Math.max(0, (1 - Vec3.dot(direction, outlook.view)) / 2));
    const ignored = state[enemy] < EnemyState.chase && distances[index] > BYSTANDER_RANGE;
    const spits = world.tuning(KINDS[kind[enemy]].tuning).spitDamage > 0;
    costs[index] = ignored ? Infinity : distances[index] * (spits ? SPITTER_SHARE : 1) + turn * TURN_COST;
  }

  for (let glance = 0; glance < Math.min(GLANCES, count); glance++) {
    let cheapest = 0;
    for (let index = 1; index < count; index++) if (costs[index] < costs[cheapest]) cheapest = index;
    if (costs[cheapest] === Infinity) break;

    costs[cheapest] = Infinity;
    target.entity = enemies[cheapest];
    aimAt(world, outlook, target);
    if (hasLine(world, outlook, target)) return true;
  }

  target.entity = 0;
  return false;
}

/** For target practice: a prop within range, and another every few seconds. */
export function pickProp(world: ReadonlyWorld, outlook: Outlook, target: Target): boolean {
  const { position } = world.store(Transform);
  const { explosive } = world.store(Prop);
  const props = world.query(Prop);
  random.reseed(world.seed, 1, Math.floor(world.tick / toTicks(PRACTICE_SECONDS)));
  const start = random.below(props.length);

  for (let index = 0, glances = 0; index < props.length && glances < GLANCES; index++) {
    target.entity = props[(start + index) % props.length];
    Vec3.read(target.point, position, target.entity)[1] += PRACTICE_HEIGHT;

    const distance = Vec3.distance(target.point, outlook.feet);
    const tooNear = explosive[target.entity] && distance < world.tuning(BlastTuning).radius;
    if (tooNear || distance > world.tuning(BotTuning).engageRange) continue;

    glances++;
    if (hasLine(world, outlook, target)) return true;
  }

  target.entity = 0;
  return false;
}
