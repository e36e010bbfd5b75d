// Orders the blended surfaces in view from far to near.

import { vec3 } from 'gl-matrix';
import type { Batch } from '../models/resident-models.ts';
import type { Surface } from '../models/upload-geometry.ts';
import type { CameraView } from '../view/camera-view.ts';
import { type Batcher, CAMERA } from './batcher.ts';
import { recordMatrix } from './record-matrix.ts';

export interface BlendedItem {
  readonly batch: Batch;
  readonly surface: Surface;
  readonly record: number;
  readonly millimetres: number;
}

export interface BlendOrder {
  /** The farthest first. */
  readonly items: readonly BlendedItem[];
  /** Each item has its record at `firstRecord + index`, so that like neighbours can share a draw. */
  readonly firstRecord: number;
}

/** A surface in pieces lies all around the camera, so it counts as this far away, and goes first. */
const FARTHEST_MILLIMETRES = 2 ** 28;

/** Also appends the items' records to `batcher`. */
export function orderBlended(batches: readonly Batch[], batcher: Batcher, view: CameraView): BlendOrder {
  const items: BlendedItem[] = [];

  for (const [index, batch] of batches.entries()) {
    const first = batcher.first(index, CAMERA);
    const end = first + batcher.count(index, CAMERA);
    if (end === first) continue;

    for (const surface of batch.level.surfaces) {
      if (surface.kind !== 'blend') continue;

      for (let record = first; record < end; record++) {
        items.push({ batch, surface, record, millimetres: millimetresTo(surface, batcher.floats, record, view) });
      }
    }
  }

  // The sort is stable, so at equal distances the model's order holds.
  items.sort((a, b) => b.millimetres - a.millimetres);

  const firstRecord = batcher.recordCount;
  for (const { record } of items) batcher.repeat(batcher.words, record);
  return { items, firstRecord };
}

function millimetresTo(surface: Surface, records: Float32Array, record: number, view: CameraView): number {
  if (surface.pieces) return FARTHEST_MILLIMETRES;

  const center = vec3.transformMat4([0, 0, 0], surface.center, recordMatrix(records, record));
  return Math.min(Math.round(vec3.distance(center, view.position) * 1000) || 0, FARTHEST_MILLIMETRES);
}
