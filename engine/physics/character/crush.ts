// Tells the game when a moving body leaves a character no room.

import type { Entity } from '../../ecs/component.ts';
import { f32, u32 } from '../../ecs/fields.ts';
import { defineResource, type ReadonlyWorld } from '../../ecs/world.ts';
import type { ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { defineEvent } from '../../sim/events.ts';
import type { TickContext } from '../../sim/rules/definition.ts';
import { Physics } from '../rapier-world.ts';
import type { Ground } from './ground.ts';
import { type Probe, pushOut } from './probe.ts';
import { stopAtStatic } from './stop-at-static.ts';

/** The kinematic body `by` presses a character against something. It comes in every tick until there is room. */
export const Crushed = defineEvent('engine.Crushed', {
  entity: u32(),
  by: u32(),
  /** How much room is missing. */
  depth: f32(0, { unit: 'm' }),
});

/** A character is crushed if this many more pushes leave it deeper than `depth` metres in something. */
const NO_ROOM = { pushes: 4, depth: 0.03 };

/** It holds references, since either entity may be despawned before it is reported. */
interface Crush {
  readonly entity: number;
  readonly by: number;
  readonly depth: number;
}

/** Those that moves have found and the `physics` system has yet to report. */
const Crushes = defineResource<Crush[], readonly Crush[]>('engine.Crushes', {
  create: () => [],
  save: (crushes) => [...crushes],
  restore: (crushes, saved = []) => void crushes.splice(0, crushes.length, ...saved),
  codec: async () => (await import('../state/codecs.ts')).crushesCodec,
});

/** Call it for a character that began its move in an overlap. `ground` is what it now stands on. */
export function noteCrush(world: ReadonlyWorld, probe: Probe, feet: ReadonlyVec3, ground?: Ground): void {
  const { plans } = world.resource(Physics);
  const isMover = (entity: Entity): boolean => plans.get(entity)?.type === 'kinematic' && !plans.get(entity)?.isCapsule;
  let by = ground && isMover(ground.entity) ? ground.entity : 0;
  let place = feet;
  let depth = 0;

  for (let push = 0; push < NO_ROOM.pushes; push++) {
    const pushed: Vec3 = [...place];
    const overlap = pushOut(world, probe, pushed);
    depth = overlap.depth ?? 0;
    if (depth <= NO_ROOM.depth) return;

    if (isMover(overlap.mover)) by = overlap.mover;
    if (ground) pushed[1] = Math.max(pushed[1], feet[1]);
    place = stopAtStatic(world, probe, place, pushed);
  }

  // Under a ceiling the feet stay behind, in the lift.
  if (ground) depth += Math.max(0, ground.height - feet[1]);
  if (by) world.resource(Crushes).push({ entity: world.ref(probe.filter.ignore), by: world.ref(by), depth });
}

export function reportCrushes({ world, emit }: TickContext): void {
  for (const { entity, by, depth } of world.resource(Crushes).splice(0)) {
    if (world.resolve(entity)) emit(Crushed, { entity: world.resolve(entity), by: world.resolve(by), depth });
  }
}
