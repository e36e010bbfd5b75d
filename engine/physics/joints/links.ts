// Which Rapier joint stands for each `Joint`, and what it was built from.

import type { Entity } from '../../ecs/component.ts';
import { defineResource, type World } from '../../ecs/world.ts';
import { Physics } from '../rapier-world.ts';
import { Joint } from './joint.ts';
import { removeRapierJoint } from './rapier-joint.ts';

/** Never changed, only replaced, so snapshots can share it. */
export interface Link {
  readonly handle: number;
  /** Every number that the Rapier joint follows from. It is built again when one differs. */
  readonly recipe: readonly number[];
  /** What its motor was last given. */
  readonly speed: number;
  readonly maxForce: number;
}

export interface JointLinks {
  byJoint: Map<Entity, Link>;
  /** The handle of the fixed body that stands for the world, once a joint has needed it. */
  ground?: number;
}

export function unlink(world: World, links: JointLinks, joint: Entity): void {
  const link = links.byJoint.get(joint);
  if (!link) return;

  links.byJoint.delete(joint);
  removeRapierJoint(world.resource(Physics).rapier, link.handle);
}

export const Links = defineResource<JointLinks, JointLinks>('engine.JointLinks', {
  create(world: World): JointLinks {
    const links: JointLinks = { byJoint: new Map() };
    world.onRemove(Joint, (joint) => unlink(world, links, joint));
    return links;
  },
  save: ({ byJoint, ground }) => ({ byJoint: new Map(byJoint), ground }),
  restore(links: JointLinks, saved: JointLinks | undefined): void {
    links.byJoint = new Map(saved?.byJoint);
    links.ground = saved?.ground;
  },
  codec: async () => (await import('../state/codecs.ts')).linksCodec,
});
