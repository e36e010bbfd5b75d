// What a screen is, and what it may ask of the menus around it.

import type { Client } from 'retake-engine/client';

export interface Screen {
  /** Its class in the style sheet. */
  readonly name: string;
  readonly title: string;
  readonly content: readonly Node[];
  /** Where Esc leads from a screen that has none beneath it. */
  readonly escape?: () => void;
}

export interface Menus {
  readonly client: Client;
  /** Lays a screen over the current one. `back` returns from it. */
  push(screen: Screen): void;
  back(): void;
  /** Closes the menus and plays on. */
  play(): void;
  /** Plays on from the last checkpoint. */
  retry(): void;
  newGame(scenario: string, difficulty?: string): void;
  /** A new game like the current one. */
  restart(): void;
  quitToTitle(): void;
  benchmark(): void;
}
