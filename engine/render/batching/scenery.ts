// The large, rigid instances that cast the shadows beyond the last cascade. Their layer of the shadow map is drawn
// again only when one of them changes, so a town has shadows to the horizon for no cost in a steady frame.

import type { Geometry } from '../models/upload-geometry.ts';
import { type InstanceList, RECORD } from '../scene/instance-list.ts';

/** Metres, for the sphere around an instance. */
export const SMALLEST_SCENERY_RADIUS = 8;

/** The words up to here hold the position, rotation and scale. */
const PLACEMENT_WORDS = RECORD.scale + 3;

interface RecordSink {
  readonly recordCount: number;
  repeat(source: Int32Array, record: number): void;
}

export class Scenery {
  count = 0;
  readonly geometries: Geometry[] = [];
  /** Stays set until the layer has been drawn. */
  stale = true;
  /** Member `n` has its record at `firstRecord + n`. */
  firstRecord = 0;
  /** Whether any member has come, gone or moved since the last frame. */
  changed = true;
  /** Whether members are left out of the cascades' batches, for a shadow pass that draws them by itself. */
  castsApart = false;

  readonly #indices: number[] = [];
  readonly #placements: number[] = [];
  readonly #matrix = new Float32Array(16);

  beginFrame(): void {
    this.count = 0;
    this.changed = false;
  }

  /** `radius` is the model's own, before the instance's scale. */
  addIfLarge(instances: InstanceList, index: number, geometry: Geometry, radius: number): void {
    const { floats } = instances;
    const start = index * RECORD.words + RECORD.scale;
    const scale = Math.max(Math.abs(floats[start]), Math.abs(floats[start + 1]), Math.abs(floats[start + 2]));
    if (!(radius * scale >= SMALLEST_SCENERY_RADIUS)) return;

    const member = this.count++;

    this.changed ||= this.geometries[member] !== geometry;
    this.geometries[member] = geometry;
    this.#indices[member] = index;

    for (let word = 0; word < PLACEMENT_WORDS; word++) {
      const value = word === RECORD.pose ? 0 : floats[index * RECORD.words + word];

      this.changed ||= this.#placements[member * PLACEMENT_WORDS + word] !== value;
      this.#placements[member * PLACEMENT_WORDS + word] = value;
    }
  }

  /** `matrix` is the one that the layer should be drawn with. */
  finish(instances: InstanceList, records: RecordSink, matrix: Float32Array): void {
    for (let element = 0; element < 16; element++) this.stale ||= this.#matrix[element] !== matrix[element];
    this.changed ||= this.geometries.length !== this.count;
    this.stale ||= this.changed;

    this.#matrix.set(matrix);
    this.geometries.length = this.count;
    this.firstRecord = records.recordCount;
    for (let member = 0; member < this.count; member++) records.repeat(instances.words, this.#indices[member]);
  }
}
