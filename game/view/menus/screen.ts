// What a screen is, and what it may ask of the menus around it.

import type { Client } from 'retake-engine/client';

export interface Screen {
  /** Its class in the style sheet. */
  readonly name: string;
  readonly title: string;
  readonly content: readonly Node[];
  /** Where Esc leads from a screen that has none beneath it. */
  readonly escape?: () => void;
  /** `escape` takes the mouse, which a browser may refuse to Esc. So the legend offers it only to a gamepad. */
  readonly escapeTakesMouse?: boolean;
  /** It lies over the HUD, instead of in its place. */
  readonly keepsHud?: boolean;
  /** Brings it up to date: as it comes to the top, and when the seats or the room change. */
  readonly refresh?: () => void;
}

export interface Menus {
  readonly client: Client;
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
  /** Opens a room, and shows its link. */
  hostGame(scenario: string, difficulty: string): void;
  /** A new game like the current one. */
  restart(): void;
  /** Online, this leaves the room. */
  quitToTitle(): void;
  benchmark(): void;
}
