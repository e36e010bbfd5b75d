// A handle, and the drag that it starts.

import type { LevelObject } from '../../../../level/object.ts';
import type { Drawing, HandleLook, Pointer } from '../pointer.ts';

export const AXIS_NAMES = ['x', 'y', 'z'] as const;

export interface Outcome extends Pick<Drawing, 'guides' | 'readout'> {
  readonly objects: readonly LevelObject[];
}

export interface Drag {
  /** Of its step in the history. */
  readonly label: string;
  /** Whether its handle stays where it was, and does not go with the objects. */
  readonly staysPut?: boolean;
  to(pointer: Pointer): Outcome;
}

export interface Handle extends HandleLook {
  /** Follows "Drag to". */
  readonly does: string;
  begin(pressed: Pointer): Drag;
}
