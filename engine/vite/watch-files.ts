// Watches files that another program exports, which may be missing for a while or be written in pieces.

import { type Stats, statSync, unwatchFile, watchFile } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ViteDevServer } from 'vite';
import { isFile } from '../tooling/model-files.ts';
import { isInside } from './source-line.ts';

const POLL_MS = 100;
/** Longer than the 50 ms after a change in which Vite's watcher reports no other. */
const QUIET_MS = 80;
const MOST_WAIT_MS = 10_000;

/** Vite watches its root. Beyond that it loses a file once it is deleted, so those are polled. */
export class OutsideWatcher {
  private readonly server: ViteDevServer;
  private readonly listeners = new Map<string, (now: Stats, before: Stats) => void>();

  constructor(server: ViteDevServer) {
    this.server = server;
  }

  add(file: string): void {
    const { config, watcher } = this.server;
    if (config.server.watch === null || isInside(config.root, file) || this.listeners.has(file)) return;

    const listener = (now: Stats, before: Stats): void => {
      if (now.ctimeMs !== before.ctimeMs) watcher.emit('change', file);
    };
    watchFile(file, { interval: POLL_MS, persistent: false }, listener);
    this.listeners.set(file, listener);
  }

  close(): void {
    for (const [file, listener] of this.listeners) unwatchFile(file, listener);
    this.listeners.clear();
  }
}

/** Waits until none of these has changed for a moment. */
export async function untilWritten(files: readonly string[]): Promise<void> {
  const look = (): string =>
    String(files.filter(isFile).map((file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs));

  for (let waitedMs = 0; waitedMs < MOST_WAIT_MS; waitedMs += QUIET_MS) {
    const before = look();
    await sleep(QUIET_MS);
    if (look() === before) return;
  }
}
