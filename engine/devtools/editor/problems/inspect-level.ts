// What a trial match shows to be wrong with its level.

import { levelOf } from '../../../level/current-level.ts';
import { everyObject } from '../../../level/list-objects.ts';
import type { LevelObject } from '../../../level/object.ts';
import { Platform, platforms } from '../../../level/platforms.ts';
import { Vec3 } from '../../../math/vector.ts';
import { boundsOfColliders } from '../../../physics/bounds.ts';
import { overlappingColliders } from '../../../physics/collider-search.ts';
import { Physics } from '../../../physics/rapier-world.ts';
import { Transform } from '../../../sim/components/transform.ts';
import type { Match } from '../../../sim/simulation.ts';
import { Timeline } from '../../../sim/timeline/timeline.ts';
import type { Steps } from '../runs/second-match.ts';
import { type Goal, goalOf } from './goals.ts';
import { bodyOf, type PlacedBody } from './placed-bodies.ts';
import { nameOf, type Problem, problemOf } from './problem.ts';
import { findUnreached } from './reach.ts';
import { Rides } from './rides.ts';
import { Walker } from './walker.ts';

/** Enough for a platform to be seen to move. */
const TRIAL_TICKS = 3;
/** A prop is inside a solid if this share of one of its colliders, about the middle, is. */
const CORE_SHARE = 0.5;

export interface Inspection {
  readonly problems: readonly Problem[];
  readonly unreached: readonly Goal[];
}

function inspectStart(
  start: LevelObject,
  walker: Walker,
  platformBodies: readonly PlacedBody[],
  props: readonly PlacedBody[],
): Problem[] {
  const around = walker.bodiesAround(start.at);
  const holder = [...props, ...platformBodies].find(({ entity }) => around.includes(entity))?.object;

  if (holder) return [problemOf(holder, 'error', `${nameOf(holder)} has the start inside it. Move one of them clear.`)];
  if (around.length > 0 || walker.isInSolid(start.at))
    return [problemOf(start, 'error', 'The start is inside a solid. Move it clear.')];

  const isOverPlatform = new Rides(platformBodies).board(Vec3.raised(start.at, 1), -Infinity).length > 0;
  if (isOverPlatform || walker.groundBelow(start.at) || walker.groundBelow(start.at, { onlyStatic: false })) return [];
  return [problemOf(start, 'error', 'There is no ground below the start. Move it, or put a block under it.')];
}

function isInSolid({ world }: Match, { object, plan }: PlacedBody): boolean {
  const physics = world.resource(Physics);

  return plan.colliders.some((collider) => {
    const { center, half } = boundsOfColliders([collider]);
    const core = { kind: 'sphere', radius: Math.max(0.001, CORE_SHARE * Math.min(...half)) } as const;
    const place = Vec3.sum(object.at, Vec3.rotated(center, object.rotation));

    return overlappingColliders(physics, core, place, { layers: plan.collidesWith, onlyStatic: true }).some(
      ({ entity }) => physics.planOf(entity).collidesWith & plan.layer,
    );
  });
}

/** Call after some ticks. A game may move them with a system of its own. */
function inspectPlatforms({ world, slots }: Match, bodies: readonly PlacedBody[]): Problem[] {
  const { position } = world.store(Transform);
  const isListed = levelOf(world).format.platform || slots.some(({ name }) => name === platforms.name);
  const hasMoved = ({ entity, object }: PlacedBody): boolean =>
    String(position.get(entity)) !== String(object.at.map(Math.fround));
  if (isListed || bodies.length === 0 || bodies.some(hasMoved)) return [];

  const text = `${nameOf(bodies[0].object)} has a path, but nothing moves it. List "platforms" from retake-engine/level first in the "move" phase of defineSim.`;
  return [problemOf(bodies[0].object, 'warning', text)];
}

/** One that its prefab's `spawn` has made a platform. It is stood on at its top, or like a car at its origin. */
function asLift({ world }: Match, body: PlacedBody): PlacedBody[] {
  const { entity, object, bounds } = body;
  const component = levelOf(world).format.platform ?? Platform;
  if (object.move || !world.has(entity, component)) return [];

  const floor: PlacedBody['bounds'] = {
    center: [bounds.center[0], object.at[1], bounds.center[2]],
    half: [bounds.half[0], 0, bounds.half[2]],
  };
  const lift = { ...body, object: { ...object, move: world.get(entity, component) } };
  return [lift, { ...lift, bounds: floor }];
}

export function* inspectLevel(match: Match): Steps<Inspection> {
  const { world } = match;
  const level = levelOf(world);
  const walker = new Walker(match);
  const bodiesOf = (objects: readonly LevelObject[]): PlacedBody[] =>
    objects.flatMap((each) => bodyOf(world, each) ?? []);

  const platformBodies = bodiesOf(level.objects.filter(({ move }) => move));
  const lifts = bodiesOf(level.objects.filter(({ body }) => body.type === 'kinematic')).flatMap((body) =>
    asLift(match, body),
  );
  const props = bodiesOf(level.objects.filter(({ body }) => body.type === 'dynamic'));
  const goals = everyObject(level).flatMap((object) => (object.prefab.goal ? goalOf(world, object, walker) : []));
  const ofStart = inspectStart(level.start, walker, platformBodies, props);
  const problems = [...ofStart];

  for (const prop of props) {
    const text = `${nameOf(prop.object)} is inside a solid, which will throw it out or hold it. Move it clear.`;
    if (isInSolid(match, prop)) problems.push(problemOf(prop.object, 'warning', text));
    yield;
  }

  // Bodies that have been stepped are also found much more quickly.
  const timeline = new Timeline(match, 0);
  for (let count = 0; count < TRIAL_TICKS; count++) {
    timeline.step();
    yield;
  }

  const ofPlatforms = inspectPlatforms(match, platformBodies);
  const rides = new Rides([...platformBodies, ...lifts]);
  const unreached = ofStart.length > 0 ? [] : yield* findUnreached(walker, rides, level.start.at, goals);

  return { problems: [...problems, ...ofPlatforms], unreached };
}
