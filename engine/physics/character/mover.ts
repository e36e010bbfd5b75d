// Moves a character through one tick: out of overlaps, along walls, onto the ground, and with what it stands on.

import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyWorld, World } from '../../ecs/world.ts';
import { cos } from '../../math/trig.ts';
import { Vec3 } from '../../math/vector.ts';
import { Transform } from '../../sim/components/transform.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import { wasTeleported } from '../bodies.ts';
import { Physics, PhysicsTuning } from '../rapier-world.ts';
import { Character, checkCharacter } from './character.ts';
import { leaveSolids } from './clear-place.ts';
import { holdUp } from './creases.ts';
import { noteCrush } from './crush.ts';
import { findGround, type Ground } from './ground.ts';
import { type Move, shift } from './move.ts';
import { probeOf } from './probe.ts';
import { carriedPoint, Rider, steppedPose, turnWithGround } from './rider.ts';
import { slide } from './slide.ts';

/** A character that falls at least this fast, in m/s, and gains less than this share of the fall may be wedged. */
const WEDGED = { speed: 2, share: 0.25, trialDrop: 0.15 };

function stepOnto(move: Move, { height }: Ground): void {
  // A ray has found the way down free.
  if (height < move.feet[1] && !move.overlaps) move.feet[1] = height;
  else shift(move, [move.feet[0], height, move.feet[2]]);
}

function isPlatform(world: ReadonlyWorld, entity: Entity): boolean {
  return world.resource(Physics).planOf(entity).type === 'kinematic';
}

/** Rapier still has a platform where the last step left it; its `Transform` says where it is going. */
function ride(move: Move, platform: Entity, isRider: boolean): void {
  const { world, entity, feet, carried } = move;
  const from = steppedPose(world, platform);
  const to = world.get(platform, Transform);
  const start: Vec3 = [...feet];

  const arrived = shift(move, carriedPoint(start, from, to));
  const hasJumped = wasTeleported(world, platform);
  if (hasJumped && !arrived) Vec3.copy(feet, start);
  if (!isRider) return;

  if (arrived && !hasJumped) Vec3.scale(carried, Vec3.difference(feet, start), 1 / TICK_SECONDS);
  turnWithGround(world, entity, from, to);
}

/** Whether a platform is going down faster than a rider that has jumped off it. */
function dropsAway({ world, entity, feet, velocity }: Move, { entity: ground }: Ground): boolean {
  if (!world.has(entity, Rider) || !isPlatform(world, ground)) return false;

  const [, height] = carriedPoint(feet, steppedPose(world, ground), world.get(ground, Transform));
  return height - feet[1] < velocity[1] * TICK_SECONDS;
}

/** Slides up or down by `rise`, and says whether faces that offer no way down stopped most of a fall. */
function isHeldUp(move: Move, rise: number): boolean {
  const startHeight = move.feet[1];
  const normals = slide(move, [0, rise, 0], 'vertical');

  return rise < 0 && move.feet[1] - startHeight > rise * WEDGED.share && holdUp(normals, move.flatEnough);
}

/** Now and then a sweep gives a wrong normal, which would be a foothold on any cliff. So two further falls are tried. */
function staysHeldUp(move: Move): boolean {
  const trial: Move = { ...move, feet: [...move.feet] };
  return isHeldUp(trial, -WEDGED.trialDrop) && isHeldUp(trial, -WEDGED.trialDrop);
}

/** One tick in the air. Returns the ground that it ends on, or `wedged` if the character is held up by steep faces. */
function fly(move: Move): Ground | 'wedged' | undefined {
  const { world, velocity, carried } = move;
  velocity[1] += carried[1];
  carried[1] = 0;

  // The mean of the speeds before and after gravity gives the exact parabola.
  const pull = world.tuning(PhysicsTuning).gravity * TICK_SECONDS;
  const rise = (velocity[1] - pull / 2) * TICK_SECONDS;
  velocity[1] -= pull;

  const ground = rise <= 0 ? findGround(move, -rise) : undefined;
  if (ground && !dropsAway(move, ground)) return ground;

  if (Vec3.lengthXZ(carried) > 0) slide(move, Vec3.scaled(carried, TICK_SECONDS), 'horizontal');
  const isHeld = isHeldUp(move, rise);
  const isWedged = isHeld && velocity[1] < -WEDGED.speed && staysHeldUp(move);
  if (isWedged) velocity[1] = -WEDGED.speed;

  const ledge = rise > 0 ? findGround(move, 0) : undefined;
  if (ledge) stepOnto(move, ledge);
  return isWedged ? 'wedged' : undefined;
}

function beginMove(world: World, entity: Entity): Move {
  const { position, teleports } = world.store(Transform);
  const { velocity, maxSlope } = world.store(Character);
  checkCharacter(world, entity);

  const probe = probeOf(world, entity);
  const feet = position.get(entity);
  const leaving = leaveSolids(world, probe, feet);
  if (leaving === 'moved') teleports[entity]++;

  return {
    capsule: probe.capsule,
    filter: probe.filter,
    world,
    entity,
    feet,
    velocity: velocity.get(entity),
    carried: wasTeleported(world, entity) ? Vec3.create() : world.store(Rider).velocity.get(entity),
    flatEnough: cos((maxSlope[entity] * Math.PI) / 180),
    overlaps: leaving === 'pushed',
  };
}

/**
 * Applies gravity and moves a character by its velocity, which is cut by what it meets. Give it an upward velocity
 * to jump. Call it once a tick, after moving any platforms and before `physics`.
 */
export function moveCharacter(world: World, entity: Entity): void {
  const character = world.store(Character);
  const isRider = world.has(entity, Rider);
  const move = beginMove(world, entity);
  const { feet, velocity, carried } = move;
  const isWalking = character.grounded[entity] === 1 && velocity[1] <= 0;

  slide(move, Vec3.scaled(Vec3.horizontal(velocity), TICK_SECONDS), 'horizontal');
  const footing = (isWalking ? findGround(move, character.stepHeight[entity]) : undefined) ?? fly(move);
  const ground = footing === 'wedged' ? undefined : footing;

  if (ground) stepOnto(move, ground);
  if (move.overlaps) noteCrush(world, move, feet, ground);
  if (isRider) world.set(entity, Rider, { ground: world.ref(ground?.entity ?? 0), turned: 0 });
  if (isRider && ground && !isWalking) world.set(entity, Rider, { sinkSpeed: -velocity[1] });

  if (footing) Vec3.set(carried, 0, 0, 0);
  if (ground) velocity[1] = 0;
  if (ground && isPlatform(world, ground.entity)) ride(move, ground.entity, isRider);

  character.grounded[entity] = Number(footing !== undefined);
  character.velocity.set(entity, velocity);
  world.store(Transform).position.set(entity, feet);
  if (isRider) world.store(Rider).velocity.set(entity, carried);
}
