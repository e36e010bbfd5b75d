// Takes enemies through links. One on an entity that is a `Platform` is a lift, which they ride; any other is a leap.

import { type Entity, type ReadonlyVec3, TICKS_PER_SECOND, Vec3 } from 'retake-engine';
import { type FlowField, NavPoint } from 'retake-engine/nav';
import { PhysicsTuning } from 'retake-engine/physics';
import { Platform } from '../level/scenery.ts';
import { type Crowd, navPointOf } from './crowd.ts';
import { Mind, Passage } from './mind.ts';
import { positionOf } from './terrain.ts';

/** Lengths are in metres. It sets off from this near to a link's start, so that a crowd need not queue for one spot. */
const LINK_REACH = 0.9;
/** A lift this near to one of its stops can be stepped onto or off. */
const AT_STOP = 0.25;
/** Riders stand up to this far from the middle of a lift. */
const RIDER_SPREAD = 0.45;
/** Keeps a leap finite in a world that is tuned to be weightless, in m/s². */
const LEAST_GRAVITY = 1;

/** The stop of a lift that is nearer to a place. */
function stopNear({ world }: Crowd, lift: Entity, place: ReadonlyVec3): ReadonlyVec3 {
  const { from, to } = world.get(lift, Platform);
  return Vec3.distance(from, place) < Vec3.distance(to, place) ? from : to;
}

function isAtStop(crowd: Crowd, lift: Entity, place: ReadonlyVec3): boolean {
  return Vec3.distance(crowd.transform.position.get(lift), stopNear(crowd, lift, place)) < AT_STOP;
}

/** Sets off if the field's way goes on by a link from here. For a lift it waits until that has come. */
export function takeLink(crowd: Crowd, entity: Entity, field: FlowField): void {
  const { world, transform, enemy } = crowd;
  const landing = new NavPoint();
  const link = field.linkAt(navPointOf(crowd, entity), landing, LINK_REACH);
  if (!link) return;

  const feet = transform.position.get(entity);
  const end = { to: positionOf(landing), toPolygon: landing.polygon };

  if (!world.has(link, Platform)) {
    world.add(entity, Passage, { ...end, from: feet });
  } else if (isAtStop(crowd, link, feet)) {
    const standing = Vec3.scaled(Vec3.forward(enemy.variant[entity]), RIDER_SPREAD);
    const from = Vec3.raised(standing, feet[1] - stopNear(crowd, link, feet)[1]);
    world.add(entity, Passage, { ...end, from, lift: world.ref(link) });
  }
}

/** Where a rider is after this tick. At the far stop, or if the lift is gone, its leap begins. */
function ride(crowd: Crowd, entity: Entity, feet: Vec3): Vec3 {
  const { world, passage, transform, tuning } = crowd;
  const lift = world.resolve(passage.lift[entity]);

  if (!lift || !world.has(lift, Platform) || isAtStop(crowd, lift, passage.to.get(entity))) {
    passage.lift[entity] = 0;
    passage.from.set(entity, feet);
    return feet;
  }

  const place = Vec3.sum(transform.position.get(lift), passage.from.get(entity));
  const share = Math.min(1, tuning.leapSpeed / TICKS_PER_SECOND / (Vec3.distanceXZ(feet, place) || 1));
  const [x, , z] = Vec3.mixed(feet, place, share);
  return [x, place[1], z];
}

/** Where a leaper is after this tick, or undefined if it has landed. */
function leap({ world, passage, tuning }: Crowd, entity: Entity): Vec3 | undefined {
  const [from, to] = [passage.from.get(entity), passage.to.get(entity)];
  const gravity = Math.max(LEAST_GRAVITY, world.tuning(PhysicsTuning).gravity);
  const peak = Math.max(from[1], to[1]) + tuning.leapHeight;
  const fallSeconds = (height: number): number => Math.sqrt((2 * (peak - height)) / gravity);

  const seconds = Math.max(fallSeconds(from[1]) + fallSeconds(to[1]), Vec3.distanceXZ(from, to) / tuning.leapSpeed);
  const elapsed = ++passage.ticks[entity] / TICKS_PER_SECOND;
  if (elapsed >= seconds) return undefined;

  return Vec3.raised(Vec3.mixed(from, to, elapsed / seconds), (gravity * elapsed * (seconds - elapsed)) / 2);
}

/** One tick of a passage. One that dies on the way goes on, so that no corpse hangs in the air. */
export function advancePassage(crowd: Crowd, entity: Entity): void {
  const { world, passage, transform, enemy } = crowd;
  const feet = transform.position.get(entity);
  const place = passage.lift[entity] ? ride(crowd, entity, feet) : leap(crowd, entity);
  const reached = place ?? passage.to.get(entity);

  transform.position.set(entity, reached);
  if (!place) world.remove(entity, Passage);
  if (!world.has(entity, Mind)) return;

  enemy.velocity.set(entity, Vec3.scaled(Vec3.horizontal(Vec3.difference(reached, feet)), TICKS_PER_SECOND));
  enemy.travelled[entity] += Vec3.distanceXZ(reached, feet);
  if (place) return;

  // Standing on its waypoint makes it plan at once.
  world.set(entity, Mind, { polygon: passage.toPolygon[entity], waypoint: reached, knock: [0, 0, 0] });
}
