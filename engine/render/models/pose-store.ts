// The one texture that holds every pose of a view: first those that stay (rest poses, baked clips), then this frame's own.

import type { Texture } from '../../gpu/device.ts';
import { MATRIX_FLOATS } from '../../model/model-data.ts';
import type { ResourceOwner } from '../resource-owner.ts';

/** A slot is three texels: one matrix, or twelve morph weights. */
const ROW_SLOTS = 512;
const ROW_FLOATS = ROW_SLOTS * MATRIX_FLOATS;
const FIRST_ROWS = 4;

export class PoseStore {
  /** Replaced when it grows. */
  texture: Texture;

  private readonly owner: ResourceOwner;
  private readonly keptSlots = new Map<Float32Array, number>();
  private floats = new Float32Array(FIRST_ROWS * ROW_FLOATS);
  private removals = 0;
  private keptEnd = 0;
  private end = 0;
  private firstChanged = 0;

  constructor(owner: ResourceOwner) {
    this.owner = owner;
    this.texture = this.#createTexture();
  }

  /** Drops the last frame's own poses, and after a model's removal all: those in use come back through `keep`. */
  beginFrame(removals: number): void {
    if (removals !== this.removals) {
      this.removals = removals;
      this.keptSlots.clear();
      this.keptEnd = this.firstChanged = 0;
    }
    this.end = this.keptEnd;
  }

  /** The slot of data that never changes. Within a frame, every `keep` comes before any `push`. */
  keep(data: Float32Array): number {
    let slot = this.keptSlots.get(data);

    if (slot === undefined) {
      slot = this.push(data);
      this.keptEnd = this.end;
      this.keptSlots.set(data, slot);
    }
    return slot;
  }

  /** The slot of a copy of `data` that lasts for this frame. */
  push(data: Float32Array): number {
    const slot = this.end;
    const end = slot + Math.ceil(data.length / MATRIX_FLOATS);

    if (end * MATRIX_FLOATS > this.floats.length) this.#grow(Math.ceil(end / ROW_SLOTS));
    this.floats.set(data, slot * MATRIX_FLOATS);
    this.firstChanged = Math.min(this.firstChanged, slot);
    this.end = end;
    return slot;
  }

  upload(): void {
    const { owner } = this;

    if (this.texture.height * ROW_FLOATS < this.floats.length) {
      owner.release(this.texture);
      this.texture = this.#createTexture();
      this.firstChanged = 0;
    }

    if (this.firstChanged < this.end) {
      const firstRow = Math.floor(this.firstChanged / ROW_SLOTS);
      const region = { y: firstRow, height: Math.ceil(this.end / ROW_SLOTS) - firstRow };
      owner.device.writeTexture(this.texture, this.floats.subarray(firstRow * ROW_FLOATS), region);
    }
    this.firstChanged = this.end;
  }

  #grow(neededRows: number): void {
    const { maxTextureSize } = this.owner.device.capabilities;
    if (neededRows > maxTextureSize) {
      throw new Error(
        `The scene's poses need ${neededRows * ROW_SLOTS} matrices, and this device holds ` +
          `${maxTextureSize * ROW_SLOTS}. Remove unused clips from the models that play them with setClip.`,
      );
    }

    const larger = new Float32Array(Math.min(Math.ceil(neededRows * 1.5), maxTextureSize) * ROW_FLOATS);
    larger.set(this.floats);
    this.floats = larger;
  }

  #createTexture(): Texture {
    const size = { width: ROW_SLOTS * 3, height: this.floats.length / ROW_FLOATS };
    return this.owner.own(this.owner.device.createTexture({ label: 'poses', format: 'rgba32float', ...size }));
  }
}
