// The things to draw in one frame, kept in the layout that the GPU reads.

import type { ModelId } from '../models/model-library.ts';

/** Offsets into an instance record, in 32-bit words. The renderer writes the pose words. */
export const RECORD = {
  position: 0,
  pose: 3,
  rotation: 4,
  scale: 8,
  secondPose: 11,
  secondPoseWeight: 12,
  morphWeights: 13,
  tint: 14,
  flash: 15,
  words: 16,
} as const;

/** Offsets into an instance's playback, which holds two clips of `clipWords` each and then the second's weight. */
export const PLAYBACK = { clip: 0, seconds: 1, loop: 2, clipWords: 3, secondWeight: 6, words: 7 } as const;

/** A whole pose of a model. An `Animator` is one. */
export interface InstancePose {
  /** The model's matrix palette. */
  readonly palette: Float32Array;
  /** The model's morph weights. */
  readonly weights: Float32Array;
}

const FIRST_CAPACITY = 256;
const OPAQUE_WHITE = ~0;
const NO_ROTATION = new Float32Array([0, 0, 0, 1]);
const UNIT_SCALE = new Float32Array([1, 1, 1]);

export const NO_SHADOW = 1;
export const PLAYS_CLIP = 2;
export const HAS_POSE = 4;
export const MOVING = 8;

/** Instances that share a model are drawn together, in whatever order they were added. The list grows as needed. */
export class InstanceList {
  count = 0;
  /** @internal */ models = new Uint32Array(FIRST_CAPACITY);
  /** @internal */ flags = new Uint8Array(FIRST_CAPACITY);
  /** @internal */ floats = new Float32Array(FIRST_CAPACITY * RECORD.words);
  /** @internal */ words = new Int32Array(this.floats.buffer);
  /** @internal */ playback = new Float32Array(FIRST_CAPACITY * PLAYBACK.words);
  /** @internal */ readonly poses: (InstancePose | undefined)[] = [];

  /** Copies its arguments and returns an index for the setters, good until the scene is cleared. */
  add(
    model: ModelId,
    position: ArrayLike<number>,
    rotation: ArrayLike<number> = NO_ROTATION,
    scale: ArrayLike<number> = UNIT_SCALE,
  ): number {
    if (this.count === this.models.length) this.grow();

    const index = this.count++;
    const start = index * RECORD.words;
    const { floats, words } = this;

    this.models[index] = model;
    this.flags[index] = 0;
    floats[start + RECORD.position] = position[0];
    floats[start + RECORD.position + 1] = position[1];
    floats[start + RECORD.position + 2] = position[2];
    floats[start + RECORD.rotation] = rotation[0];
    floats[start + RECORD.rotation + 1] = rotation[1];
    floats[start + RECORD.rotation + 2] = rotation[2];
    floats[start + RECORD.rotation + 3] = rotation[3];
    floats[start + RECORD.scale] = scale[0];
    floats[start + RECORD.scale + 1] = scale[1];
    floats[start + RECORD.scale + 2] = scale[2];
    words[start + RECORD.tint] = OPAQUE_WHITE;
    words[start + RECORD.flash] = 0;

    return index;
  }

  /**
   * @internal Adds an instance for each of `rows`, of the model that a column names for that row. The caller writes
   * their records, so that those are brought into the cache only once.
   */
  addUnwritten(rows: ArrayLike<number>, names: ArrayLike<number>, catalog: { id(name: number): ModelId }): void {
    const first = this.count;
    while (first + rows.length > this.models.length) this.grow();

    const { models } = this;

    for (let index = 0; index < rows.length; ) {
      const name = names[rows[index]];
      const model = catalog.id(name);
      do models[first + index++] = model;
      while (index < rows.length && names[rows[index]] === name);
    }

    this.count += rows.length;
    this.flags.fill(0, first, this.count);
  }

  /** Multiplies the model's colours by `color`, an sRGB `0xRRGGBB`. */
  setTint(index: number, color: number): void {
    const word = index * RECORD.words + RECORD.tint;
    this.words[word] = (this.words[word] & 0xff000000) | toByteOrder(color);
  }

  /** Blends the lit surface towards a glowing `color`, an sRGB `0xRRGGBB`, by `amount` from 0 to 1. */
  setFlash(index: number, color: number, amount: number): void {
    this.words[index * RECORD.words + RECORD.flash] = (toByte(amount) << 24) | toByteOrder(color);
  }

  /** Dissolves the instance in a dither pattern, from 1 (solid) to 0 (gone). Its shadow stays. */
  setOpacity(index: number, opacity: number): void {
    const word = index * RECORD.words + RECORD.tint;
    this.words[word] = (toByte(opacity) << 24) | (this.words[word] & 0xffffff);
  }

  setCastsShadow(index: number, casts: boolean): void {
    this.flags[index] = casts ? this.flags[index] & ~NO_SHADOW : this.flags[index] | NO_SHADOW;
  }

  /** Keeps a large instance out of the distant shadows, which would otherwise be drawn again each time it moves. */
  setMoving(index: number): void {
    this.flags[index] |= MOVING;
  }

  /**
   * Shows the model's clip number `clip` at `seconds`; without `loop` it holds its last frame. Clips are sampled once
   * and shared, so this is the path for crowds. Morph weights stay at their defaults.
   */
  setClip(index: number, clip: number, seconds: number, loop = true): void {
    const start = index * PLAYBACK.words;

    this.flags[index] = (this.flags[index] & ~HAS_POSE) | PLAYS_CLIP;
    this.playback[start + PLAYBACK.clip] = clip;
    this.playback[start + PLAYBACK.seconds] = seconds;
    this.playback[start + PLAYBACK.loop] = loop ? 1 : 0;
    this.playback[start + PLAYBACK.secondWeight] = 0;
  }

  /** After `setClip`, mixes in `weight` (0 to 1) of a second clip, for a cross-fade. */
  blendClip(index: number, clip: number, seconds: number, loop: boolean, weight: number): void {
    const start = index * PLAYBACK.words;

    this.playback[start + PLAYBACK.clipWords + PLAYBACK.clip] = clip;
    this.playback[start + PLAYBACK.clipWords + PLAYBACK.seconds] = seconds;
    this.playback[start + PLAYBACK.clipWords + PLAYBACK.loop] = loop ? 1 : 0;
    this.playback[start + PLAYBACK.secondWeight] = weight;
  }

  /** Shows any pose. It is read when the scene is rendered, not copied now. */
  setPose(index: number, pose: InstancePose): void {
    this.flags[index] = (this.flags[index] & ~PLAYS_CLIP) | HAS_POSE;
    this.poses[index] = pose;
  }

  private grow(): void {
    this.models = doubled(this.models, Uint32Array);
    this.flags = doubled(this.flags, Uint8Array);
    this.words = doubled(this.words, Int32Array);
    this.floats = new Float32Array(this.words.buffer);
    this.playback = doubled(this.playback, Float32Array);
  }
}

function doubled<List extends Uint8Array | Int32Array | Uint32Array | Float32Array>(
  list: List,
  Kind: new (length: number) => List,
): List {
  const larger = new Kind(list.length * 2);
  larger.set(list);
  return larger;
}

/** `0xRRGGBB` as the word whose bytes in memory are red, green, blue. */
export function toByteOrder(color: number): number {
  return ((color >> 16) & 0xff) | (color & 0xff00) | ((color & 0xff) << 16);
}

function toByte(share: number): number {
  return Math.round(Math.min(Math.max(share, 0), 1) * 255);
}
