// The world's columns that place and dress entities, as the renderer reads them. A row is an entity's id.

import type { ModelId } from '../models/model-library.ts';

/** A row that lacks the component is all zeros. */
export interface EntityColumns {
  readonly position: Float32Array;
  readonly rotation: Float32Array;
  readonly scale: Float32Array;
  /** The same, one tick earlier. */
  readonly positionBefore: Float32Array;
  readonly rotationBefore: Float32Array;
  /** The label of a model's name, and an sRGB `0xRRGGBB`. */
  readonly model: Uint32Array;
  readonly tint: Uint32Array;
  /** When either of these changes, the entity may not have come from where it was. */
  readonly generations: Uint32Array;
  readonly teleports: Uint8Array;
  /** False for an entity that was not there a tick earlier, or that jumped. */
  movedSmoothly(row: number): boolean;
}

/** Finds a model by the label of its name. */
export interface ModelNames {
  id(label: number): ModelId;
}

/** What an entity's place leaves out: its scale, and a word that holds its tint. The GPU reads it as one texel. */
export const LOOK = { scale: 0, tint: 3, words: 4 } as const;
/** The bits of that word: `0xRRGGBB`, and whether the entity is drawn where it is now, with nothing in between. */
export const TINT_BITS = 0xff_ffff;
export const JUMPED = 1 << 24;
