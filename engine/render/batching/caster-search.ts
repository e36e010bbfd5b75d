// How lamps and contact shadows find the things that cast them, whether or not the camera sees those.

import type { ResidentModel } from '../models/resident-models.ts';
import type { Geometry } from '../models/upload-geometry.ts';
import type { InstanceList } from '../scene/instance-list.ts';

/** An instance that casts shadows, and the sphere around it. An entity is given a record for this. */
export interface Caster {
  readonly instances: InstanceList;
  readonly index: number;
  readonly model: ResidentModel;
  readonly geometry: Geometry;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly radius: number;
}

export interface CasterSearch {
  /** True for every sphere that holds a wanted one, since blocks of entities are asked about as a whole. */
  wants(x: number, y: number, z: number, radius: number): boolean;
  take(caster: Caster): void;
}
