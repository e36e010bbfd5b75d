// What the viewport's tools are told of the pointer, and what they have drawn over the picture.

import type { ReadonlyVec3 } from '../../../math/vector.ts';
import type { Ray } from '../../inspect/picking.ts';
import type { Pixel, View } from './geometry/view.ts';

export interface Pointer {
  readonly view: View;
  readonly pixel: Pixel;
  readonly ray: Ray;
  /** The name of the handle that it is on. */
  readonly handle?: string;
  readonly isShifted: boolean;
  /** In metres and degrees. Without snapping they are fine, but never 0. */
  readonly grid: number;
  readonly angle: number;
  readonly followsSurfaces: boolean;
}

/** In pixels. A press that has moved less is a click. */
export const DRAG_START = 5;

/** A line through places in the level. */
export type Guide = readonly ReadonlyVec3[];

export interface HandleLook {
  readonly name: string;
  readonly color: 'x' | 'y' | 'z' | 'plain' | 'value';
  /** The middle of the part that is made to be held. */
  readonly grip: Pixel;
  /** An arrow points the way that its line ends, and an area is what its line encloses. */
  readonly shape: 'arrow' | 'square' | 'dot' | 'area';
  readonly line?: readonly Pixel[];
  readonly label?: string;
  readonly isBehind?: boolean;
}

export interface Drawing {
  readonly handles?: readonly HandleLook[];
  /** The name of the handle that is under the pointer, or being dragged. */
  readonly held?: string;
  readonly guides?: readonly Guide[];
  /** Opposite corners of a selection box. */
  readonly frame?: readonly [Pixel, Pixel];
  /** Shown beside the pointer. */
  readonly readout?: string;
  readonly cursor?: string;
}

/** What the main button does. */
export interface PointerTool {
  readonly hint: string;
  /** In each frame, and before a press or release. There is no pointer while it is outside or moves the camera. */
  follow(view: View, pointer?: Pointer): Drawing;
  press(pointer: Pointer): void;
  release(pointer: Pointer): void;
  /** Returns whether there was something to give up. */
  cancel(): boolean;
  onKeyDown?(event: KeyboardEvent): boolean;
}
