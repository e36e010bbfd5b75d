// Where to point a player. Indoors that is along the way to the objective, since a straight line leads into walls.

import { type Entity, type ReadonlyVec3, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { liftAround } from '../../sim/bot/riding.ts';
import { fieldTo } from '../../sim/bot/routes.ts';
import { navPointAt, PLACEMENT_REACH, terrainOf } from '../../sim/enemies/terrain.ts';
import { isTrain } from '../../sim/objectives/objective.ts';
import { LiftCar, landingOf } from '../../sim/station/lift.ts';
import { hasMechanisms } from '../../sim/station/mission.ts';
import { doorstepNear } from '../../sim/station/train.ts';

/** Lengths are in metres. The marker runs this far ahead of the player, until the objective is in a straight line. */
const LEAD = 9;
const NO_DETOUR = 0.5;
const STOREY = 2.5;
const HEIGHT = { outdoors: 2.6, objective: 2.3, way: 1.5 };

export interface Guide {
  readonly point: Vec3;
  /** Such as `42 m`, `42 m, upstairs` or `Lift`. */
  readonly caption: string;
}

function lengthOf(way: readonly ReadonlyVec3[]): number {
  return way.slice(1).reduce((sum, corner, index) => sum + Vec3.distance(way[index], corner), 0);
}

/** The way's end, if it is shorter than that. */
function pointAlong(way: readonly ReadonlyVec3[], metres: number): ReadonlyVec3 {
  let left = metres;

  for (let index = 1; index < way.length; index++) {
    const length = Vec3.distance(way[index - 1], way[index]);
    if (length > left) return Vec3.mixed(way[index - 1], way[index], left / length);
    left -= length;
  }
  return way[way.length - 1];
}

function isLanding(world: ReadonlyWorld, place: ReadonlyVec3): boolean {
  return Array.from(world.query(LiftCar)).some((car) =>
    [0, 1].some((stop) => Vec3.distance(landingOf(world, car, stop), place) < 0.5),
  );
}

function guideIndoors(world: ReadonlyWorld, feet: ReadonlyVec3, goal: ReadonlyVec3, isInLift: boolean): Guide {
  const here = navPointAt(feet);
  const isOnMesh = !isInLift && terrainOf(world).mesh.locate(here, PLACEMENT_REACH);
  const corners = isOnMesh ? fieldTo(world, goal).path(here) : [];
  const way = [feet, ...corners.slice(0, -1), goal];

  const rise = goal[1] - feet[1];
  const distance = `${Math.round(lengthOf(way))} m${rise > STOREY ? ', upstairs' : rise < -STOREY ? ', downstairs' : ''}`;
  if (lengthOf(way) < Math.max(LEAD, Vec3.distance(feet, goal) + NO_DETOUR))
    return { point: Vec3.raised(goal, HEIGHT.objective), caption: distance };

  const landing = way.findIndex((corner, index) => index > 0 && isLanding(world, corner));
  const onFoot = landing < 0 ? way : way.slice(0, landing + 1);
  const isLiftNext = landing > 0 && lengthOf(onFoot) < LEAD;

  return { point: Vec3.raised(pointAlong(onFoot, LEAD), HEIGHT.way), caption: isLiftNext ? 'Lift' : distance };
}

export function guideTo(world: ReadonlyWorld, objective: Entity, player: Entity, from?: ReadonlyVec3): Guide {
  const { position } = world.store(Transform);
  const feet = from ?? position.get(player);
  const goal = isTrain(world, objective) ? doorstepNear(world, objective, feet) : position.get(objective);

  if (hasMechanisms(world)) return guideIndoors(world, feet, goal, !from && liftAround(world, player) !== 0);
  return { point: Vec3.raised(goal, HEIGHT.outdoors), caption: `${Math.round(Vec3.distance(goal, feet))} m` };
}
