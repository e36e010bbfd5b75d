// How the bot moves: of a ring of directions it takes the one that best trades progress against danger.

import {
  type Command,
  cos,
  dequantiseAngle,
  hypot,
  quantiseAxis,
  type ReadonlyVec3,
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
import { positionOf, terrainOf } from '../enemies/terrain.ts';
import { Prop } from '../level/scenery.ts';
import { Intent } from '../player/player.ts';
import { BlastTuning, canBlastHurt, Fuse } from '../weapons/explosions.ts';
import { BotTuning, type Outlook } from './outlook.ts';
import type { Destination } from './routes.ts';

const DIRECTIONS = 12;
const RING = Array.from({ length: DIRECTIONS }, (_, index) => {
  const angle = (2 * Math.PI * index) / DIRECTIONS;
  return { along: cos(angle), across: sin(angle) };
});
/** How far ahead each direction is judged, in metres. */
const STRIDE = 1.5;
const ESCAPE_ROOM = 4;
/** Weights, against 1 for a full stride towards an urgent destination. */
const WEIGHT = { enemy: 3, lane: 6, blast: 6, prop: 2, sameWay: 0.2, wall: 0.6 };
/** A charge or a glob is a danger this far to either side of its line, and from this far away. */
const LANE = { width: 2.6, length: 18 };
const PROP_ROOM = 0.7;
const MAX_HAZARDS = 48;
/** Slower than this, in m/s, while trying to move, it is stuck. It hops once in `HOP_INTERVAL` ticks. */
const STUCK_SPEED = 0.4;
const HOP_INTERVAL = 50;

/** A place to keep away from. */
interface Hazard {
  readonly at: ReadonlyVec3;
  readonly radius: number;
  readonly weight: number;
}

/** For something that is coming along a line, the danger is wherever that line passes nearest. */
function laneHazard({ feet }: Outlook, from: ReadonlyVec3, heading: ReadonlyVec3): Hazard[] {
  const direction = Vec3.normalized(Vec3.horizontal(heading));
  const ahead = Vec3.dot(Vec3.difference(feet, from), direction);
  if (ahead < 0 || ahead > LANE.length) return [];

  return [{ at: Vec3.moved([from[0], feet[1], from[2]], direction, ahead), radius: LANE.width, weight: WEIGHT.lane }];
}

/** Those that one stride could lead into. */
function listHazards(world: ReadonlyWorld, outlook: Outlook): Hazard[] {
  const { position } = world.store(Transform);
  const { kind, state } = world.store(Enemy);
  const { radius } = world.store(Prop);
  const { comfort } = world.tuning(BotTuning);
  const hazards: Hazard[] = [];

  for (const { entity } of outlook.enemies) {
    const at = position.get(entity);
    hazards.push({ at, radius: comfort + 2 * KINDS[kind[entity]].body.radius, weight: WEIGHT.enemy });
    if (state[entity] === EnemyState.charge)
      hazards.push(...laneHazard(outlook, at, world.store(Mind).facing.get(entity)));
  }
  for (const glob of world.query(Glob)) {
    const at = position.get(glob);
    const isSeen = Vec3.dot(Vec3.difference(at, outlook.feet), outlook.view) > 0;
    if (isSeen) hazards.push(...laneHazard(outlook, at, world.store(Glob).velocity.get(glob)));
  }
  for (const lit of world.query(Fuse)) {
    if (!canBlastHurt(world, lit, outlook.player)) continue;
    hazards.push({ at: position.get(lit), radius: world.tuning(BlastTuning).radius, weight: WEIGHT.blast });
  }
  for (const prop of world.query(Prop)) {
    if (Math.abs(position.x(prop) - outlook.feet[0]) > radius[prop] + PROP_ROOM + STRIDE) continue;
    hazards.push({ at: position.get(prop), radius: radius[prop] + PROP_ROOM, weight: WEIGHT.prop });
  }

  const near = hazards.filter((hazard) => Vec3.distance(outlook.feet, hazard.at) <= hazard.radius + STRIDE);
  return near.slice(0, MAX_HAZARDS);
}

function dangerAt({ x, z }: NavPoint, hazards: readonly Hazard[]): number {
  let sum = 0;

  for (const { at, radius, weight } of hazards) {
    const depth = 1 - hypot(x - at[0], z - at[2]) / radius;
    if (depth > 0) sum += weight * radius * depth * depth;
  }
  return sum / STRIDE;
}

/** Where a step from a point ends, along any wall that it meets. */
function afterStep(world: ReadonlyWorld, from: NavPoint, step: ReadonlyVec3): NavPoint {
  const reached = new NavPoint().copy(from);
  terrainOf(world).mesh.slide(reached, step);
  return reached;
}

/** The best horizontal unit vector, or zero if it is best to stand still. `way` leads to the destination. */
function bestDirection(
  world: ReadonlyWorld,
  outlook: Outlook,
  way: ReadonlyVec3,
  urgency: number,
  hazards: readonly Hazard[],
): Vec3 {
  const { here, player } = outlook;
  const lastMove = world.store(Intent).move.get(player);
  const [wayX, , wayZ] = urgency > 0 ? way : [0, 0, 1];

  // With an urgent destination, standing still is the one thing that it will not do.
  let bestScore = urgency === 1 ? -Infinity : 0.1 - dangerAt(here, hazards);
  let best = Vec3.create();

  for (const [index, { along, across }] of RING.entries()) {
    const direction: Vec3 = [wayX * along - wayZ * across, 0, wayZ * along + wayX * across];
    const step = Vec3.scaled(direction, STRIDE);
    const reached = afterStep(world, here, step);

    const moved: Vec3 = [(reached.x - here.x) / STRIDE, 0, (reached.z - here.z) / STRIDE];
    const freedom = Vec3.dot(moved, direction);
    const sameWay = Vec3.dot(direction, lastMove);
    let score =
      urgency * along + WEIGHT.sameWay * (sameWay - 1) + WEIGHT.wall * (freedom - 1) - dangerAt(reached, hazards);
    if (score <= bestScore || (freedom < 0.3 && index > 0)) continue;

    // With an enemy close, it will not back into a dead end.
    if (outlook.closest < ESCAPE_ROOM) {
      const beyond = afterStep(world, reached, Vec3.scaled(step, ESCAPE_ROOM / STRIDE));
      const room = Vec3.dot(Vec3.difference(positionOf(beyond), positionOf(reached)), direction);
      score -= WEIGHT.wall * (1 - room / ESCAPE_ROOM);
      if (score <= bestScore) continue;
    }

    // Steering along a wall and not into it also keeps the bot from stepping off a roof.
    bestScore = score;
    best = index === 0 ? direction : Vec3.normalized(moved);
  }
  return best;
}

/** Whether it is trying to move and is not. A prop does not slow the player's velocity, so one dead ahead counts too. */
function isStuck(world: ReadonlyWorld, { player, feet }: Outlook): boolean {
  const { position } = world.store(Transform);
  const { radius } = world.store(Prop);
  const move = world.store(Intent).move.get(player);
  if (Vec3.length(move) < 0.5) return false;
  if (Vec3.length(world.store(Character).velocity.get(player)) < STUCK_SPEED) return true;

  const ahead = Vec3.moved(feet, move, PROP_ROOM / 2);
  return [...world.query(Prop)].some((prop) => Vec3.distance(position.get(prop), ahead) < radius[prop] + PROP_ROOM / 4);
}

/** The horizontal unit vector towards the next corner. */
export function wayTo({ corner }: Destination, { feet }: Outlook): Vec3 {
  return Vec3.normalized([corner.x - feet[0], 0, corner.z - feet[2]]);
}

/** Fills in the move axes for the view that the command already holds. */
export function walk(command: Command, world: ReadonlyWorld, outlook: Outlook, destination: Destination): void {
  const { urgency } = destination;
  const way = wayTo(destination, outlook);
  const hazards = destination.isOffMesh ? [] : listHazards(world, outlook);
  const [x, , z] =
    hazards.length > 0 && outlook.here.polygon >= 0
      ? bestDirection(world, outlook, way, urgency, hazards)
      : Vec3.scaled(way, urgency > 0 ? Math.max(urgency, 0.6) : 0);

  const yaw = dequantiseAngle(command.yaw);
  command.moveX = quantiseAxis(x * cos(yaw) - z * sin(yaw));
  command.moveY = quantiseAxis(-x * sin(yaw) - z * cos(yaw));
  if (world.tick % HOP_INTERVAL === 0 && isStuck(world, outlook)) command.pressed |= Actions.jump;
}
