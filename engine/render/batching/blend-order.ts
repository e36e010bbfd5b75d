// Orders the blended surfaces in view from far to near.

import { vec3 } from 'gl-matrix';
import type { Batch } from '../models/resident-models.ts';
import type { Surface } from '../models/upload-geometry.ts';
import type { CameraView } from '../view/camera-view.ts';
import { type Batcher, CAMERA } from './batcher.ts';
import { RecordMatrix } from './record-matrix.ts';

/** A sort key is a distance in millimetres times this, plus the number of its item. Doubles hold that exactly. */
const ITEM_RANGE = 2 ** 24;
const FARTHEST_MILLIMETRES = 2 ** 28;

interface Item {
  batch: Batch;
  surface: Surface;
  record: number;
}

export class BlendOrder {
  count = 0;
  /** The item at each place has its record at `firstRecord + place`, so that like neighbours can share a draw. */
  firstRecord = 0;

  readonly #items: Item[] = [];
  readonly #matrix = new RecordMatrix();
  readonly #center = new Float32Array(3);
  #keys = new Float64Array(16);

  build(batches: readonly Batch[], batcher: Batcher, view: CameraView): void {
    this.count = 0;
    this.firstRecord = batcher.recordCount;

    for (let batch = 0; batch < batches.length; batch++) {
      const { level } = batches[batch];
      const first = batcher.first(batch, CAMERA);
      const end = first + batcher.count(batch, CAMERA);

      for (let number = 0; end > first && number < level.surfaces.length; number++) {
        const surface = level.surfaces[number];
        if (surface.kind !== 'blend') continue;

        for (let record = first; record < end; record++) this.#add(batches[batch], surface, record, batcher, view);
      }
    }

    if (this.count > 1) this.#keys.fill(Infinity, this.count).sort();
    for (let place = 0; place < this.count; place++) batcher.repeat(batcher.words, this.at(place).record);
  }

  /** Place 0 is the farthest. */
  at(place: number): Item {
    return this.#items[ITEM_RANGE - 1 - (this.#keys[this.count - 1 - place] % ITEM_RANGE)];
  }

  #add(batch: Batch, surface: Surface, record: number, batcher: Batcher, view: CameraView): void {
    const number = this.count++;

    if (number === this.#items.length) this.#items.push({ batch, surface, record });
    if (number === this.#keys.length) {
      const larger = new Float64Array(number * 2);
      larger.set(this.#keys);
      this.#keys = larger;
    }

    const item = this.#items[number];
    item.batch = batch;
    item.surface = surface;
    item.record = record;

    // A surface in pieces lies all around the camera, so it goes first. At equal distances the model's order holds.
    vec3.transformMat4(this.#center, surface.center, this.#matrix.read(batcher.floats, record));
    const millimetres = surface.pieces
      ? FARTHEST_MILLIMETRES
      : Math.round(vec3.distance(this.#center, view.position) * 1000) || 0;
    this.#keys[number] = Math.min(millimetres, FARTHEST_MILLIMETRES) * ITEM_RANGE + (ITEM_RANGE - 1 - number);
  }
}
