// What a screen may ask of the menus around it.

import type { Client } from 'retake-engine/client';
import type { MenuStack, Screen } from 'retake-engine/menus';
import type { SavedRun } from './saved-run.ts';

export interface Menus {
  readonly client: Client;
  readonly stack: MenuStack;
  readonly saved: SavedRun;
  /** Lays a screen over the current one. `back` returns from it. */
  push(screen: Screen): void;
  back(): void;
  /** Shows a line of text until the screen changes. */
  showMessage(text: string): void;
  /** Calls `leave`, which drops the match. If a run is under way, it first asks, offering `label`. */
  leaveRun(label: string, leave: () => void): void;
  pause(): void;
  /** Closes the menus and plays on. */
  play(): void;
  /** Plays on from the last checkpoint. */
  retry(): void;
  /** Bots make up the number of `players`. */
  newGame(scenario: string, difficulty?: string, players?: number): void;
  /** Goes on with the saved mission. */
  continueRun(): void;
  deleteSave(): void;
  /** Opens a room, and shows its link. */
  hostGame(scenario: string, difficulty: string): void;
  /** A new game like the current one. */
  restart(): void;
  /** Online, this leaves the room. */
  quitToTitle(): void;
  benchmark(): void;
}
