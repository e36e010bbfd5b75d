// The `flares` system: a flare arcs from the gun, lodges in an enemy or drops where it struck, and burns.

import {
  defineComponent,
  defineEnum,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  oneOf,
  type ReadonlyVec3,
  type ReadonlyWorld,
  ref,
  type TickContext,
  Transform,
  toTicks,
  u16,
  Vec3,
  vec3,
  type World,
} from 'retake-engine';
import { addBody, Body } from 'retake-engine/physics';
import { Damage } from '../damage.ts';
import { Mind } from '../enemies/mind.ts';
import { COVER, Layer } from '../layers.ts';
import { countForPlayer } from '../match.ts';
import { ownerOf, setOwner } from '../owner.ts';
import { FLARE_GUN } from '../weapons/kinds.ts';
import { Fired, landPellet } from '../weapons/shooting.ts';
import { isWallBetween } from '../weapons/sight-line.ts';
import { createTrace, traceRay, traceShot } from '../weapons/trace.ts';

export const FlareStage = defineEnum(['flying', 'lodged', 'loose']);

export const Flare = defineComponent('game.Flare', {
  stage: oneOf(FlareStage),
  /** How long it has burned. */
  ticks: u16(),
  /** As it flies, or last flew. A loose one is a physics body. */
  velocity: vec3(),
  /** The enemy that it is lodged in, and how far above that enemy's feet. */
  carrier: ref(),
  height: f32(0, { unit: 'm' }),
});

export const FlareTuning = defineTuning('game.Flare', {
  speed: f32(26, { min: 5, max: 80, unit: 'm/s' }),
  drop: f32(7, { min: 0, max: 30, unit: 'm/s²' }),
  /** Up to here it lands under the crosshair. */
  trueRange: f32(26, { min: 1, max: 100, unit: 'm' }),
  /** The share of its speed that it keeps when it strikes a wall or the floor. */
  bounce: f32(0.12, { min: 0, max: 1 }),
  burnSeconds: f32(20, { min: 1, max: 120, unit: 's' }),
  /** It exposes the stalkers this near. */
  radius: f32(7, { min: 0, max: 30, unit: 'm' }),
  /** To the enemy that it is lodged in. */
  burnDamage: f32(24, { min: 0, max: 500, unit: '/s' }),
  /** For this long it draws the enemies within `lureRadius`, but for those with a player within `lureBreak`. */
  lureSeconds: f32(8, { min: 0, max: 120, unit: 's' }),
  lureRadius: f32(14, { min: 0, max: 60, unit: 'm' }),
  lureBreak: f32(4, { min: 0, max: 30, unit: 'm' }),
});

const RADIUS = 0.06;
/** Its light is taken to come from this far above it, in metres, so that a rail or a step does not hide it. */
const FLAME_HEIGHT = 0.4;
/** It burns its carrier once in this many ticks. */
const BURN_INTERVAL = 30;

/** Whether a flare's light falls on a point. */
export function isByFlare(world: ReadonlyWorld, point: ReadonlyVec3): boolean {
  const { radius } = world.tuning(FlareTuning);

  for (const flare of world.query(Flare)) {
    const flame = Vec3.raised(world.store(Transform).position.get(flare), FLAME_HEIGHT);
    if (Vec3.distance(flame, point) <= radius && !isWallBetween(world, flame, point)) return true;
  }
  return false;
}

/** It leaves on the arc that meets whatever the crosshair is on. Beyond `trueRange` it falls short. */
function launch(world: World, player: Entity, from: ReadonlyVec3, aimed: ReadonlyVec3): void {
  const trace = createTrace();
  traceShot(world, player, aimed, world.tuning(FlareTuning).trueRange, trace);

  const { speed, drop } = world.tuning(FlareTuning);
  const loft = (drop * trace.distance) / speed / 2;
  const flare = world.spawn();
  world.add(flare, Transform, { position: from });
  world.add(flare, Flare, { velocity: Vec3.raised(Vec3.scaled(trace.direction, speed), loft) });
  setOwner(world, flare, player);
}

function letLoose(world: World, flare: Entity, velocity: ReadonlyVec3): void {
  world.set(flare, Flare, { stage: FlareStage.loose, carrier: 0 });
  addBody(world, flare, {
    type: 'dynamic',
    colliders: [{ kind: 'sphere', radius: RADIUS }],
    layer: Layer.grenade,
    collidesWith: COVER.layers,
    mass: 0.2,
    friction: 1.5,
    restitution: 0.35,
    spinDamping: 20,
    fast: true,
  });
  world.set(flare, Body, { velocity });
}

function fly(context: TickContext, flare: Entity): void {
  const { world, dt } = context;
  const { drop, bounce } = world.tuning(FlareTuning);
  const { position } = world.store(Transform);
  const flares = world.store(Flare);

  flares.velocity.addY(flare, -drop * dt);
  const velocity = flares.velocity.get(flare);
  const trace = { ...createTrace(), direction: Vec3.normalized(velocity) };
  traceRay(world, position.get(flare), trace.direction, Vec3.length(velocity) * dt, trace);
  position.set(flare, trace.point);
  if (!trace.entity) return;

  const { entity, point, normal, zone } = trace;
  const player = ownerOf(world, flare);
  if (landPellet(context, FLARE_GUN, trace, false, player)) countForPlayer(world, player, 'hits');

  if (zone) {
    const height = point[1] - position.y(entity);
    world.set(flare, Flare, { stage: FlareStage.lodged, carrier: world.ref(entity), height });
  } else {
    position.set(flare, Vec3.moved(point, normal, 2 * RADIUS));
    letLoose(world, flare, Vec3.scaled(Vec3.moved(velocity, normal, -2 * Vec3.dot(velocity, normal)), bounce));
  }
}

/** Goes with its carrier and burns it. It drops out when that dies. */
function ride({ world, dt, emit }: TickContext, flare: Entity): void {
  const { position } = world.store(Transform);
  const { carrier, height, ticks } = world.get(flare, Flare);
  const target = world.resolve(carrier);

  if (!target || !world.has(target, Mind)) {
    letLoose(world, flare, Vec3.create());
    return;
  }

  const point = Vec3.raised(position.get(target), Math.max(height, 2 * RADIUS));
  position.set(flare, point);
  if (ticks % BURN_INTERVAL !== 0) return;

  const amount = world.tuning(FlareTuning).burnDamage * BURN_INTERVAL * dt;
  const direction = Vec3.scaled(world.store(Mind).facing.get(target), -1);
  emit(Damage, { target, by: ownerOf(world, flare), amount, point, direction, cause: FLARE_GUN.name });
}

export const flares = defineSystem('flares', (context) => {
  const { world, events } = context;

  for (const { player, weapon, from, direction } of events(Fired)) {
    if (weapon === FLARE_GUN.name && world.hasRoom()) launch(world, player, from, direction);
  }

  for (const flare of world.query(Flare)) {
    const { stage, ticks } = world.store(Flare);

    if (++ticks[flare] >= toTicks(world.tuning(FlareTuning).burnSeconds)) world.despawn(flare);
    else if (stage[flare] === FlareStage.flying) fly(context, flare);
    else if (stage[flare] === FlareStage.lodged) ride(context, flare);
  }
});
