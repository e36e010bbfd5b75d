// Reports how hard bodies hit each other.

import type RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../../ecs/component.ts';
import { f32, u32, vec3 } from '../../ecs/fields.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { defineEvent } from '../../sim/events.ts';
import type { TickContext } from '../../sim/rules/definition.ts';
import { Body, Physics, type RapierWorld } from '../rapier-world.ts';
import { fromRotation, fromVector, toVector } from '../shapes.ts';

/** A body with `reportsContacts`, which is `a`, hit something or was hit. One of the two is dynamic. */
export const Impact = defineEvent('engine.Impact', {
  a: u32(),
  b: u32(),
  point: vec3(),
  /** Points out of `b`, towards `a`. */
  normal: vec3(),
  /** How fast they were closing along the normal. */
  speed: f32(0, { unit: 'm/s' }),
  /** What it took to part them. */
  impulse: f32(0, { unit: 'kg·m/s' }),
});

/** A slower meeting, in m/s, is resting or rolling. */
const LEAST_SPEED = 0.5;

/** A point at which two entities pressed on each other. */
interface Press {
  readonly a: Entity;
  readonly b: Entity;
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly speed: number;
  readonly impulse: number;
}

/** Of a point of a body, as the step began. */
function velocityAt(world: ReadonlyWorld, entity: Entity, point: ReadonlyVec3): Vec3 {
  const body = world.resource(Physics).bodies.get(entity);
  if (!body) return Vec3.create();
  if (!body.isDynamic()) return fromVector(body.velocityAtPoint(toVector(point)));

  const { velocity, spin } = world.store(Body);
  const arm = Vec3.difference(point, fromVector(body.worldCom()));
  return Vec3.sum(velocity.get(entity), Vec3.crossProduct(spin.get(entity), arm));
}

/** The one that reports comes first, or the lower id if both do. */
function inOrder(physics: RapierWorld, pair: RAPIER.Collider[]): RAPIER.Collider[] {
  const [first, second] = pair.map((collider) => physics.ownerOf(collider));
  const [firstReports, secondReports] = [first, second].map((entity) => physics.planOf(entity).reportsContacts);

  return (firstReports === secondReports ? first < second : firstReports) ? pair : pair.toReversed();
}

function pressesBetween(world: ReadonlyWorld, handles: readonly number[]): Press[] {
  const physics = world.resource(Physics);
  const [own, other] = inOrder(
    physics,
    handles.map((handle) => physics.rapier.getCollider(handle)),
  );
  const [a, b] = [physics.ownerOf(own), physics.ownerOf(other)];
  const contacts: { local: Vec3; normal: Vec3; impulse: number }[] = [];

  physics.rapier.contactPair(own, other, (manifold, flipped) => {
    const normal = Vec3.scaled(fromVector(manifold.normal()), flipped ? 1 : -1);

    for (let index = 0; index < manifold.numContacts(); index++) {
      const impulse = manifold.contactImpulse(index);
      const local = flipped ? manifold.localContactPoint2(index) : manifold.localContactPoint1(index);
      if (local && impulse > 0) contacts.push({ local: fromVector(local), normal, impulse });
    }
  });

  return contacts.map(({ local, normal, impulse }) => {
    const point = Vec3.sum(Vec3.rotated(local, fromRotation(own.rotation())), fromVector(own.translation()));
    const speed = Vec3.dot(Vec3.difference(velocityAt(world, b, point), velocityAt(world, a, point)), normal);
    return { a, b, point, normal, speed, impulse };
  });
}

/** Emits at most one `Impact` a tick for two entities, at the point that took the most. */
export function reportImpacts({ world, emit }: TickContext): void {
  const pairs: number[][] = [];
  world.resource(Physics).contacts.drainContactForceEvents((event) => {
    pairs.push([event.collider1(), event.collider2()]);
  });
  if (pairs.length === 0) return;

  const impacts = new Map<string, { hardest: Press; impulse: number }>();
  for (const press of pairs.flatMap((handles) => pressesBetween(world, handles))) {
    if (press.speed < LEAST_SPEED) continue;

    const key = `${press.a} ${press.b}`;
    const { hardest = press, impulse = 0 } = impacts.get(key) ?? {};
    impacts.set(key, { hardest: press.impulse > hardest.impulse ? press : hardest, impulse: impulse + press.impulse });
  }

  for (const { hardest, impulse } of impacts.values()) emit(Impact, { ...hardest, impulse });
}
