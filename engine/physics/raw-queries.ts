// Rapier's three queries, called below its wrappers. Those make and free a WebAssembly object for every vector and
// shape in every call, which costs more than the query and leaves about a kilobyte of garbage.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { ReadonlyVec3 } from '../math/vector.ts';
import { type Shape, toRapierShape } from './shapes.ts';

type RawVector = ReturnType<typeof RAPIER.VectorOps.intoRaw>;
type RawShape = ReturnType<RAPIER.Shape['intoRaw']>;

/** Offsets into the numbers of a shape cast's result, which all describe the collider that was met. */
export const SWEEP = { distance: 0, point: 1, normal: 7, length: 13 } as const;

const SOLIDS = RAPIER.QueryFilterFlags.EXCLUDE_SENSORS;

function assign(raw: RawVector, vector: ReadonlyVec3): void {
  raw.x = vector[0];
  raw.y = vector[1];
  raw.z = vector[2];
}

function hasSize(shape: Shape, size: Float64Array): boolean {
  if (shape.kind === 'sphere') return shape.radius === size[0];
  return shape.kind === 'capsule' && shape.radius === size[0] && shape.height === size[1];
}

/** Set `groups` and `ignored`, call `aim`, then ask. Results are good until the next query. */
export class RawQueries {
  groups: number | undefined;
  /** A body's handle. */
  ignored: number | undefined;
  /** What the last cast met. A ray fills in the distance and the normal. */
  readonly result = new Float32Array(SWEEP.length);

  private readonly origin = RAPIER.VectorOps.intoRaw({ x: 0, y: 0, z: 0 });
  private readonly direction = RAPIER.VectorOps.intoRaw({ x: 0, y: 0, z: 0 });
  private readonly upright = RAPIER.RotationOps.intoRaw({ x: 0, y: 0, z: 0, w: 1 });
  private readonly normal = this.result.subarray(SWEEP.normal, SWEEP.normal + 3);
  /** The last shape of each kind. Only a sphere or a capsule of the same size is used again. */
  private readonly shapes = new Map<Shape['kind'], { size: Float64Array; raw: RawShape }>();
  /** If none of a class is alive, a full collection drops its layout, and all code that was optimised for it. */
  private readonly spent: { ray?: object; shape?: object } = {};
  private readonly overlapping: number[] = [];
  private readonly gather = (handle: number): boolean => this.overlapping.push(handle) > 0;

  aim(origin: ReadonlyVec3, direction?: ReadonlyVec3): void {
    assign(this.origin, origin);
    if (direction) assign(this.direction, direction);
  }

  castRay({ broadPhase, narrowPhase, bodies, colliders }: RAPIER.World, reach: number): RAPIER.Collider | null {
    const found = broadPhase.raw.castRayAndGetNormal(
      narrowPhase.raw,
      bodies.raw,
      colliders.raw,
      this.origin,
      this.direction,
      reach,
      true,
      SOLIDS,
      this.groups,
      undefined,
      this.ignored,
      undefined as never,
    );
    if (!found) return null;

    const collider = colliders.get(found.colliderHandle());
    this.result[SWEEP.distance] = found.time_of_impact();
    found.normal(this.normal);
    found.free();
    this.spent.ray = found;
    return collider;
  }

  castShape(rapier: RAPIER.World, shape: Shape, reach: number): RAPIER.Collider | null {
    const found = rapier.broadPhase.raw.castShape(
      rapier.narrowPhase.raw,
      rapier.bodies.raw,
      rapier.colliders.raw,
      this.origin,
      this.upright,
      this.direction,
      this.rawShape(shape),
      0,
      reach,
      false,
      SOLIDS,
      this.groups,
      undefined,
      this.ignored,
      undefined as never,
    );
    if (!found) return null;

    const collider = rapier.colliders.get(found.colliderHandle());
    found.getComponents(this.result);
    found.free();
    this.spent.shape = found;
    return collider;
  }

  /** The handles of the colliders that a shape at the origin touches. */
  overlap({ broadPhase, narrowPhase, bodies, colliders }: RAPIER.World, shape: Shape): readonly number[] {
    this.overlapping.length = 0;
    broadPhase.raw.intersectionsWithShape(
      narrowPhase.raw,
      bodies.raw,
      colliders.raw,
      this.origin,
      this.upright,
      this.rawShape(shape),
      this.gather,
      SOLIDS,
      this.groups,
      undefined,
      this.ignored,
      undefined as never,
    );
    return this.overlapping;
  }

  free(): void {
    for (const raw of [this.origin, this.direction, this.upright]) raw.free();
    for (const { raw } of this.shapes.values()) raw.free();
  }

  private rawShape(shape: Shape): RawShape {
    const last = this.shapes.get(shape.kind);
    return last && hasSize(shape, last.size) ? last.raw : this.remake(shape);
  }

  private remake(shape: Shape): RawShape {
    const raw = toRapierShape(shape).intoRaw();
    const size = Float64Array.of('radius' in shape ? shape.radius : 0, 'height' in shape ? shape.height : 0);

    this.shapes.get(shape.kind)?.raw.free();
    this.shapes.set(shape.kind, { size, raw });
    return raw;
  }
}
