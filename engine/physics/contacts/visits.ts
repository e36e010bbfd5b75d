// Turns the many contacts that Rapier reports into one `Enter` and one `Exit` a visit. A visit can outlast the
// colliders that began it: a character crouches, a body is given new ones, a prop rolls on to the next tile.

import { u32 } from '../../ecs/fields.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { defineResource } from '../../ecs/world.ts';
import { defineEvent } from '../../sim/events.ts';
import type { TickContext } from '../../sim/rules/definition.ts';
import { Physics } from '../rapier-world.ts';
import { type Legs, sensorsOf } from './legs.ts';

/** Something entered a sensor, which is `a`, or two solid colliders began to touch. */
export const Enter = defineEvent('engine.Enter', { a: u32(), b: u32() });
/** The end of what an `Enter` began. An entity that has been despawned is 0. */
export const Exit = defineEvent('engine.Exit', { a: u32(), b: u32() });

interface Visit {
  readonly key: string;
  /** References to the two entities. */
  readonly a: number;
  readonly b: number;
}

/** A contact that began or ended in this step. */
interface Change {
  readonly visit: Visit;
  readonly began: boolean;
}

interface OpenContacts {
  /** By the handles of two colliders. */
  readonly colliders: Map<string, Visit>;
  /** Between a sensor and a character's legs, by the visit's key. */
  readonly legs: Map<string, Visit>;
  /** How many contacts each visit has. */
  readonly counts: Map<string, number>;
}

function copyOf(open?: OpenContacts): OpenContacts {
  return { colliders: new Map(open?.colliders), legs: new Map(open?.legs), counts: new Map(open?.counts) };
}

const Contacts = defineResource<OpenContacts, OpenContacts>('engine.Contacts', {
  create: () => copyOf(),
  save: copyOf,
  restore: (open, saved) => void Object.assign(open, copyOf(saved)),
  codec: async () => (await import('../state/codecs.ts')).contactsCodec,
});

function pairKey(first: number | string, second: number | string): string {
  return first < second ? `${first} ${second}` : `${second} ${first}`;
}

/** A sensor is visited by a whole entity; solids meet collider by collider. */
function visitBetween(world: ReadonlyWorld, handles: readonly number[]): Visit {
  const physics = world.resource(Physics);
  const pair = handles.map((handle) => physics.rapier.getCollider(handle));
  if (pair[1].isSensor()) pair.reverse();

  const [a, b] = pair.map((collider) => world.ref(physics.ownerOf(collider)));
  if (pair[0].isSensor()) return { key: pairKey(a, b), a, b };

  const [partA, partB] = pair.map(({ handle }) => physics.pieces.pieceOf(handle)?.solid.index ?? handle);
  return { key: pairKey(`${a}:${partA}`, `${b}:${partB}`), a, b };
}

function colliderChanges(world: ReadonlyWorld, { colliders }: OpenContacts): Change[] {
  const events: [first: number, second: number, began: boolean][] = [];
  world.resource(Physics).contacts.drainCollisionEvents((...event) => void events.push(event));

  return events.flatMap(([first, second, began]) => {
    const key = pairKey(first, second);
    const known = colliders.get(key);
    if (began === Boolean(known)) return [];

    const visit = known ?? visitBetween(world, [first, second]);
    if (began) colliders.set(key, visit);
    else colliders.delete(key);
    return [{ visit, began }];
  });
}

function legChanges(world: ReadonlyWorld, open: OpenContacts, allLegs: readonly Legs[]): Change[] {
  const changes: Change[] = [];
  const current = new Set<string>();

  for (const legs of allLegs) {
    for (const sensor of sensorsOf(world, legs)) {
      const [a, b] = [world.ref(sensor), world.ref(legs.entity)];
      const visit = { key: pairKey(a, b), a, b };
      current.add(visit.key);
      if (open.legs.has(visit.key)) continue;

      open.legs.set(visit.key, visit);
      changes.push({ visit, began: true });
    }
  }

  for (const [key, visit] of open.legs) {
    if (current.has(key)) continue;
    open.legs.delete(key);
    changes.push({ visit, began: false });
  }
  return changes;
}

export function reportVisits({ world, emit }: TickContext, legs: readonly Legs[]): void {
  const open = world.resource(Contacts);
  const { counts } = open;
  const ofLegs = legChanges(world, open, legs);
  // A visit that Rapier sees too is reported in Rapier's order.
  const changes = [
    ...ofLegs.filter(({ began }) => !began),
    ...colliderChanges(world, open),
    ...ofLegs.filter(({ began }) => began),
  ];
  const entering = new Set<Change>();

  // Beginnings are counted first, so that a visit does not end as one contact takes over from another.
  for (const change of changes.filter(({ began }) => began)) {
    const count = counts.get(change.visit.key) ?? 0;
    if (count === 0) entering.add(change);
    counts.set(change.visit.key, count + 1);
  }

  for (const change of changes) {
    const { key, a, b } = change.visit;
    const pair = { a: world.resolve(a), b: world.resolve(b) };
    if (entering.has(change)) emit(Enter, pair);
    if (change.began) continue;

    const count = (counts.get(key) ?? 0) - 1;
    if (count > 0) counts.set(key, count);
    else if (counts.delete(key)) emit(Exit, pair);
  }
}
