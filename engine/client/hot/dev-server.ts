// What the Vite plugin hands to `startClient` under the dev server, and the requests that go back to it.

import type { Game } from '../client.ts';

export interface CodeUpdate {
  /** The files that were saved. */
  readonly files: readonly string[];
  /** Rejects with the reason why the new code cannot be loaded. */
  readonly game: Promise<Game>;
}

export interface DevServer {
  /** Updates that came before the listener are delivered at once. */
  onUpdate(listener: (update: CodeUpdate) => void): void;
  /** Rejects with the server's own words. */
  ask(topic: 'locate' | 'tuning', question: unknown): Promise<unknown>;
}
