// The editor with all its parts, as its panels and keys see it.

import type { Editor } from './editor.ts';
import type { Problems } from './problems/problems.ts';
import type { Runs } from './runs/runs.ts';
import type { EditorScene } from './scene/editor-scene.ts';
import type { Thumbnails } from './scene/thumbnails.ts';
import type { LevelSource } from './source/level-source.ts';
import type { Viewport } from './viewport/viewport.ts';

/** A line for the user about what they have just done. */
export interface Message {
  readonly text: string;
  readonly isRefusal: boolean;
}

export interface EditorShell extends Editor {
  readonly source: LevelSource;
  readonly scene: EditorScene;
  readonly thumbnails: Thumbnails;
  readonly viewport: Viewport;
  readonly runs: Runs;
  readonly problems: Problems;
  /** Whether a match is being built, to be played next. */
  readonly isBuilding: boolean;
  /** It lasts until the next action. */
  message: Message | undefined;
  popup: 'menu' | 'keys' | undefined;
}
