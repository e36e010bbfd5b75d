// How the bot moves: of a ring of directions it takes the one that best trades progress against danger.

import {
  type Command,
  cos,
  dequantiseAngle,
  type Entity,
  quantiseAxis,
  type ReadonlyWorld,
  sin,
  Transform,
  Vec3,
} from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Character } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { Enemy, EnemyState, Glob } from '../enemies/enemy.ts';
import { KINDS } from '../enemies/kinds.ts';
import { Mind } from '../enemies/mind.ts';
import { terrainOf } from '../enemies/terrain.ts';
import { Prop } from '../level/scenery.ts';
import { Intent } from '../player/player.ts';
import { BlastTuning, Fuse } from '../weapons/explosions.ts';
import { BotTuning, type Outlook } from './outlook.ts';

const DIRECTIONS = 12;
const RING = Array.from({ length: DIRECTIONS }, (_, index) => {
  const angle = (2 * Math.PI * index) / DIRECTIONS;
  return { along: cos(angle), across: sin(angle) };
});
/** How far ahead each direction is judged, in metres. */
const STRIDE = 1.5;
const ESCAPE_ROOM = 4;
/** Weights, against 1 for a full stride towards an urgent errand. */
const WEIGHT = { enemy: 3, lane: 6, blast: 6, prop: 2, habit: 0.2, wall: 0.6 };
/** A charge or a glob is a danger this far to either side of its line, and from this far away. */
const LANE = { width: 2.6, length: 18 };
const PROP_ROOM = 0.7;
const MAX_HAZARDS = 48;
/** Slower than this, in m/s, while trying to move, it is stuck. It hops once in `HOP_INTERVAL` ticks. */
const STUCK_SPEED = 0.4;
const HOP_INTERVAL = 50;

/** Four numbers each: x, z, radius and weight. */
const hazards = new Float64Array(MAX_HAZARDS * 4);
const way = Vec3.create();
const step = Vec3.create();
const best = Vec3.create();
const at = Vec3.create();
/** The radius of the hazard at `at`. As an argument it would be boxed for every prop in the level. */
const extent = new Float64Array(1);
/** How dangerous the place last weighed is. As a result it would be boxed for every direction. */
const danger = new Float64Array(1);
const probe = new NavPoint();

function addHazard(count: number, weight: number, { feet }: Outlook): number {
  const radius = extent[0];
  const gapX = feet[0] - at[0];
  const gapY = feet[1] - at[1];
  const gapZ = feet[2] - at[2];
  if (count === MAX_HAZARDS || Math.sqrt(gapX * gapX + gapY * gapY + gapZ * gapZ) > radius + STRIDE) return count;

  hazards[count * 4] = at[0];
  hazards[count * 4 + 1] = at[2];
  hazards[count * 4 + 2] = radius;
  hazards[count * 4 + 3] = weight;
  return count + 1;
}

/** Something at `at` is coming along a direction: the danger is wherever its line passes nearest. */
function addLane(count: number, directions: ArrayLike<number>, entity: Entity, outlook: Outlook): number {
  Vec3.normalize(step, Vec3.set(step, directions[entity * 3], 0, directions[entity * 3 + 2]));
  const ahead = (outlook.feet[0] - at[0]) * step[0] + (outlook.feet[2] - at[2]) * step[2];
  if (ahead < 0 || ahead > LANE.length) return count;

  Vec3.set(at, at[0] + step[0] * ahead, outlook.feet[1], at[2] + step[2] * ahead);
  extent[0] = LANE.width;
  return addHazard(count, WEIGHT.lane, outlook);
}

function listHazards(world: ReadonlyWorld, outlook: Outlook): number {
  const { position } = world.store(Transform);
  const { kind, state } = world.store(Enemy);
  const { comfort } = world.tuning(BotTuning);
  let count = 0;

  for (let index = 0; index < outlook.count; index++) {
    const enemy = outlook.enemies[index];
    Vec3.read(at, position, enemy);
    extent[0] = comfort + 2 * KINDS[kind[enemy]].body.radius;
    count = addHazard(count, WEIGHT.enemy, outlook);
    if (state[enemy] === EnemyState.charge) count = addLane(count, world.store(Mind).facing, enemy, outlook);
  }

  const globs = world.query(Glob);
  for (let index = 0; index < globs.length; index++) {
    // It dodges only what it sees coming.
    Vec3.subtract(step, Vec3.read(at, position, globs[index]), outlook.feet);
    if (Vec3.dot(step, outlook.view) > 0) count = addLane(count, world.store(Glob).velocity, globs[index], outlook);
  }

  const fuses = world.query(Fuse);
  for (let index = 0; index < fuses.length; index++) {
    Vec3.read(at, position, fuses[index]);
    extent[0] = world.tuning(BlastTuning).radius;
    count = addHazard(count, WEIGHT.blast, outlook);
  }

  const props = world.query(Prop);
  const { radius } = world.store(Prop);
  for (let index = 0; index < props.length; index++) {
    Vec3.read(at, position, props[index]);
    extent[0] = radius[props[index]] + PROP_ROOM;
    count = addHazard(count, WEIGHT.prop, outlook);
  }
  return count;
}

/** Sets `danger`. */
function weighDanger({ x, z }: NavPoint, count: number): void {
  let sum = 0;

  for (let hazard = 0; hazard < count * 4; hazard += 4) {
    const gapX = x - hazards[hazard];
    const gapZ = z - hazards[hazard + 1];
    const depth = 1 - Math.sqrt(gapX * gapX + gapZ * gapZ) / hazards[hazard + 2];
    if (depth > 0) sum += hazards[hazard + 3] * hazards[hazard + 2] * depth * depth;
  }
  danger[0] = sum / STRIDE;
}

/** Leaves the best direction in `best`, which is zero if it is best to stand still. */
function weighDirections(world: ReadonlyWorld, outlook: Outlook, urge: number, count: number): void {
  const { here, player } = outlook;
  const pressed = outlook.closest < ESCAPE_ROOM;
  const last = world.store(Intent).move;
  const wayX = urge > 0 ? way[0] : 0;
  const wayZ = urge > 0 ? way[2] : 1;

  weighDanger(here, count);

  // With an urgent errand, standing still is the one thing that it will not do.
  let bestScore = urge === 1 ? -Infinity : 0.1 - danger[0];
  Vec3.set(best, 0, 0, 0);

  for (let index = 0; index < DIRECTIONS; index++) {
    const { along, across } = RING[index];
    const x = wayX * along - wayZ * across;
    const z = wayZ * along + wayX * across;
    terrainOf(world).mesh.slide(probe.copy(here), Vec3.set(step, x * STRIDE, 0, z * STRIDE) as Vec3);
    weighDanger(probe, count);

    const movedX = (probe.x - here.x) / STRIDE;
    const movedZ = (probe.z - here.z) / STRIDE;
    const freedom = movedX * x + movedZ * z;
    const habit = x * last[player * 3] + z * last[player * 3 + 2];
    let score = urge * along + WEIGHT.habit * (habit - 1) + WEIGHT.wall * (freedom - 1) - danger[0];
    if (score <= bestScore || (freedom < 0.3 && index > 0)) continue;

    // Under pressure it will not back into a dead end.
    if (pressed) {
      const reachedX = probe.x;
      const reachedZ = probe.z;
      terrainOf(world).mesh.slide(probe, Vec3.scale(step, step, ESCAPE_ROOM / STRIDE) as Vec3);
      score -= WEIGHT.wall * (1 - ((probe.x - reachedX) * x + (probe.z - reachedZ) * z) / ESCAPE_ROOM);
      if (score <= bestScore) continue;
    }

    // Steering along a wall and not into it also keeps the bot from stepping off a roof.
    bestScore = score;
    if (index === 0) Vec3.set(best, x, 0, z);
    else Vec3.normalize(best, Vec3.set(best, movedX, 0, movedZ));
  }
}

/** Whether its legs are getting it nowhere. A prop does not slow the player's velocity, so one dead ahead counts too. */
function isStuck(world: ReadonlyWorld, { player, feet }: Outlook): boolean {
  const { position } = world.store(Transform);
  if (Vec3.length(Vec3.read(step, world.store(Intent).move, player)) < 0.5) return false;
  if (Vec3.length(Vec3.read(at, world.store(Character).velocity, player)) < STUCK_SPEED) return true;

  Vec3.scaleAndAdd(step, feet, step, PROP_ROOM / 2);
  for (const prop of world.query(Prop)) {
    const reach = world.store(Prop).radius[prop] + PROP_ROOM / 4;
    if (Vec3.distance(Vec3.read(at, position, prop), step) < reach) return true;
  }
  return false;
}

/** Fills in the move axes for the view that the command already holds. */
export function walk(command: Command, world: ReadonlyWorld, outlook: Outlook, corner: NavPoint, urge: number): void {
  Vec3.normalize(way, Vec3.set(way, corner.x - outlook.feet[0], 0, corner.z - outlook.feet[2]));
  const count = listHazards(world, outlook);

  if (count > 0 && outlook.here.polygon >= 0) weighDirections(world, outlook, urge, count);
  else Vec3.scale(best, way, urge > 0 ? Math.max(urge, 0.6) : 0);

  const yaw = dequantiseAngle(command.yaw);
  command.moveX = quantiseAxis(best[0] * cos(yaw) - best[2] * sin(yaw));
  command.moveY = quantiseAxis(-best[0] * sin(yaw) - best[2] * cos(yaw));
  if (world.tick % HOP_INTERVAL === 0 && isStuck(world, outlook)) command.pressed |= Actions.jump;
}
