// The page's end of its line to the dev server: saves come in, and questions go out.

import type { Game } from '../client.ts';

/** What the Vite plugin adds to the options of `startClient`. */
export interface DevServerLink {
  readonly hot: { on(event: string, listener: (payload: never) => void): void };
  readonly base: string;
  /** The callback gets each new version of the game's module, or undefined for one that could not be loaded. */
  accept(callback: (game: Game | undefined) => void): void;
}

export interface CodeUpdate {
  /** The files that were saved. */
  readonly files: readonly string[];
  /** Throws the reason why the new code cannot be loaded. */
  load(): Promise<Game>;
}

interface ViteUpdate {
  readonly acceptedPath: string;
  readonly timestamp: number;
}

interface ViteError {
  readonly message: string;
}

export class DevServer {
  private readonly base: string;
  private readonly waiting: CodeUpdate[] = [];
  private listener: (update: CodeUpdate) => void = (update) => this.waiting.push(update);

  constructor({ hot, base, accept }: DevServerLink) {
    const files: string[] = [];
    let updates: readonly ViteUpdate[] = [];
    let refusal: ViteError | undefined;

    this.base = base;
    hot.on('retake:saved', (file: string) => files.push(file));
    hot.on('vite:error', ({ err }: { err: ViteError }) => {
      refusal = err;
    });
    hot.on('vite:beforeUpdate', (payload: { updates: ViteUpdate[] }) => {
      updates = payload.updates;
      refusal = undefined;
    });

    accept((game) => {
      const tried = updates;
      const load = async (): Promise<Game> => game ?? this.explain(tried, () => refusal);
      this.listener({ files: files.splice(0), load });
    });
  }

  /** Updates that came before the listener are delivered at once. */
  onUpdate(listener: (update: CodeUpdate) => void): void {
    this.listener = listener;
    for (const update of this.waiting.splice(0)) listener(update);
  }

  /** Rejects with the server's own words. */
  async ask(topic: 'locate' | 'tuning', question: unknown): Promise<unknown> {
    const response = await fetch(`${this.base}__retake/${topic}`, { method: 'POST', body: JSON.stringify(question) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  /** Vite keeps the error of a failed update to itself, but importing the same address fails in the same way. */
  private async explain(updates: readonly ViteUpdate[], refusal: () => ViteError | undefined): Promise<never> {
    for (const { acceptedPath, timestamp } of updates.filter((update) => !update.acceptedPath.endsWith('.css'))) {
      const address = new URL(`${this.base}${acceptedPath.slice(1)}?t=${timestamp}`, location.href);
      await import(/* @vite-ignore */ address.href).catch((error) => {
        throw refusal() ? new Error(refusal()?.message) : error;
      });
    }
    throw new Error("The browser's console says why.");
  }
}
