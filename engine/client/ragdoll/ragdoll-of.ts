// `ragdollOf`: keeps an entity's ragdoll for as long as frames ask for it.

import type { Entity } from '../../ecs/component.ts';
import { findHumanoid } from '../../model/humanoid/humanoid.ts';
import type { ModelData } from '../../model/model-data.ts';
import { Transform } from '../../sim/components/transform.ts';
import type { FrameContext, ViewState } from '../presentation/view.ts';
import { FallingBody, type Ragdoll } from './ragdoll.ts';
import type { RagdollOptions, Start } from './start.ts';

/** By `world.ref` of the entity. */
type Bodies = Map<number, { readonly body: FallingBody; isWanted: boolean }>;

const RAGDOLLS: ViewState<Bodies> = {
  name: 'engine.Ragdolls',
  create: () => new Map(),

  afterFrame(bodies: Bodies): void {
    bodies.forEach((kept, reference) => {
      if (!kept.isWanted) {
        kept.body.dispose();
        bodies.delete(reference);
      }
      kept.isWanted = false;
    });
  },

  dispose(bodies: Bodies): void {
    for (const { body } of bodies.values()) body.dispose();
  },
};

function startOf({ world, between }: FrameContext, entity: Entity, options: RagdollOptions): Start {
  const isPlaced = world.has(entity, Transform);
  if (!isPlaced && !options.position) {
    throw new Error(`Entity ${entity} has no Transform, so its ragdoll has no place. Give it one, or give a position.`);
  }

  return {
    ...options,
    position: options.position ?? between.position(entity),
    rotation: options.rotation ?? (isPlaced ? between.rotation(entity) : [0, 0, 0, 1]),
    scale: options.scale ?? (isPlaced ? world.store(Transform).scale.get(entity) : [1, 1, 1]),
  };
}

/**
 * The entity as a limp body, in this frame. The first call starts the fall, and a frame without a call ends it, as does
 * a jump in time. It is presentation: it lands on the level, and nothing in the match feels it.
 */
export function ragdollOf(
  context: FrameContext,
  entity: Entity,
  model: ModelData,
  options: RagdollOptions = {},
): Ragdoll {
  const { world, seconds } = context;
  const bodies = context.state(RAGDOLLS);
  const reference = world.ref(entity);
  let kept = bodies.get(reference);

  if (kept?.body.model !== model) {
    const body = new FallingBody(world, model, startOf(context, entity, options), seconds);

    kept?.body.dispose();
    kept = { body, isWanted: true };
    bodies.set(reference, kept);
  }

  kept.isWanted = true;
  kept.body.advanceTo(world, seconds);
  return kept.body;
}

/** Why `ragdollOf` would refuse the model, or null. Asking when a model is loaded spares its first fall the work. */
export function whyNoRagdoll(model: ModelData): string | null {
  const humanoid = findHumanoid(model);
  return humanoid instanceof Error ? humanoid.message : null;
}
