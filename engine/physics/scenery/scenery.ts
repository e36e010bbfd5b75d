// The static bodies that are kept out of the stepped Rapier world, and how queries find them.
//
// Their colliders live in a second Rapier world that is never stepped or saved. Its own search would depend on the
// order in which they came and went, so a tree that follows from the bodies alone picks the colliders to ask.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyVec3 } from '../../math/vector.ts';
import type { Bounds } from '../bounds.ts';
import { BoxTree, packBounds } from '../box-tree.ts';
import { type Collider, toRapierShape, toRotation, toVector } from '../shapes.ts';
import { type Solid, shapeOf } from './solid.ts';

/** Each body's solids. */
export type SceneryBodies = ReadonlyMap<Entity, readonly Solid[]>;

export interface SceneryIndex {
  /** In order of entity. */
  readonly solids: readonly Solid[];
  readonly tree: BoxTree;
  /** Whether any of them reports its contacts. */
  readonly reports: boolean;
}

export class Scenery {
  private bodies = new Map<Entity, readonly Solid[]>();
  private built: SceneryIndex | undefined;
  private readonly rapier = new RAPIER.World({ x: 0, y: 0, z: 0 });
  /** By shape, so that a mesh that is moved is not built again. `solid` is where the collider stands. */
  private readonly colliders = new Map<Collider, { collider: RAPIER.Collider; solid?: Solid }>();

  /** A new object after every change. */
  get index(): SceneryIndex {
    this.built ??= this.buildIndex();
    return this.built;
  }

  solidsOf(entity: Entity): readonly Solid[] | undefined {
    return this.bodies.get(entity);
  }

  set(entity: Entity, solids: readonly Solid[]): void {
    this.bodies.set(entity, solids);
    this.built = undefined;
  }

  delete(entity: Entity): void {
    if (this.bodies.delete(entity)) this.built = undefined;
  }

  /** The solids whose bounds touch a region. */
  within(region: Bounds): Solid[] {
    const { solids, tree } = this.index;
    return tree.within(region).map((leaf) => solids[tree.leaves[leaf][0]]);
  }

  /** The solids whose bounds a moving box meets, nearest first. */
  along(moving: Bounds, direction: ReadonlyVec3, length: number): { solid: Solid; distance: number }[] {
    const { solids, tree } = this.index;
    return tree
      .along(moving, direction, length)
      .map(({ leaf, distance }) => ({ solid: solids[tree.leaves[leaf][0]], distance }));
  }

  /** The whole solid as a collider that answers queries. */
  colliderOf(solid: Solid): RAPIER.Collider {
    const shape = shapeOf(solid);
    let entry = this.colliders.get(shape);

    if (!entry) {
      entry = { collider: this.rapier.createCollider(new RAPIER.ColliderDesc(toRapierShape(shape))) };
      this.colliders.set(shape, entry);
    }
    if (entry.solid !== solid) {
      entry.collider.setTranslation(toVector(solid.position));
      entry.collider.setRotation(toRotation(solid.rotation));
      entry.solid = solid;
    }
    return entry.collider;
  }

  save(): SceneryBodies {
    return new Map(this.bodies);
  }

  restore(saved: SceneryBodies): void {
    const isSame =
      saved.size === this.bodies.size && [...saved].every(([entity, solids]) => this.bodies.get(entity) === solids);
    if (isSame) return;

    this.bodies = new Map(saved);
    this.built = undefined;
  }

  free(): void {
    this.rapier.free();
  }

  private buildIndex(): SceneryIndex {
    const solids = [...this.bodies].sort(([first], [second]) => first - second).flatMap(([, each]) => each);
    const shapes = new Set(solids.map(shapeOf));

    for (const [shape, { collider }] of this.colliders) {
      if (shapes.has(shape)) continue;
      this.rapier.removeCollider(collider, false);
      this.colliders.delete(shape);
    }

    const tree = new BoxTree(packBounds(solids.map(({ bounds }) => bounds)), 1);
    return { solids, tree, reports: solids.some(({ plan }) => plan.reportsContacts) };
  }
}
