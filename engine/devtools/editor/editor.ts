// What every part of the level editor is given.

import type { Client } from '../../client/client.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { LevelObject, Prefab } from '../../level/object.ts';
import type { LevelDocument, Owner } from './document/level-document.ts';

/** What the pointer does in the picture. */
export type Tool =
  | { readonly kind: 'move' | 'turn' | 'scale' | 'block' }
  | { readonly kind: 'place'; readonly prefab: Prefab; readonly owner?: Owner };

export interface Snapping {
  /** In metres, or 0 for none. */
  grid: number;
  /** In degrees, or 0 for none. */
  angle: number;
  /** Whether an object that is dragged by itself, and not by a handle, rests on what lies under the pointer. */
  surface: boolean;
}

export interface Editor {
  readonly host: EngineHost;
  readonly client: Client;
  readonly document: LevelDocument;
  readonly snapping: Snapping;
  tool: Tool;
  /** Does what the user asked, shows why if it is refused, and brings the panels and the picture up to date. */
  act(action: () => unknown): void;
  /** Brings them up to date. */
  refresh(): void;
  /** Closes the editor once `start` has made a match ready. One that is only watched needs no pointer. */
  play(start: () => Promise<void>, takesPointer?: boolean): Promise<void>;
  /** Gives an object that was clicked to the value that waits for one. False if none does. */
  answerPick(object: LevelObject): boolean;
}
