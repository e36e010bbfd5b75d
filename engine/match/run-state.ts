// Whether a match runs: pausing, and stopping at a system's fault.

import { SystemFault } from '../sim/checks/fault.ts';
import type { MatchEvents } from './events.ts';
import type { Listeners } from './listeners.ts';

export class RunState {
  paused = true;
  /** While there is one, no tick runs. `wasRunning` says whether a fix should set the match going again. */
  halted: { readonly fault: SystemFault; readonly wasRunning: boolean } | undefined;

  private readonly listeners: Listeners<MatchEvents>;
  private resumeIsDeferred = false;

  constructor(listeners: Listeners<MatchEvents>) {
    this.listeners = listeners;
  }

  pause(): void {
    this.resumeIsDeferred = false;
    if (this.paused) return;

    this.paused = true;
    this.listeners.emit('pause');
  }

  resume(): void {
    this.clearFault();
    this.resumeIsDeferred = false;
    this.paused = false;
    this.listeners.emit('resume');
  }

  /** Keeps a resume for later. A pause or a fault meanwhile drops it. */
  deferResume(): void {
    this.resumeIsDeferred = true;
  }

  resumeIfDeferred(): void {
    if (this.resumeIsDeferred) this.resume();
  }

  /** Keeps the first fault, since later ones follow from it. Any other error is thrown on. */
  halt(error: unknown): void {
    if (!(error instanceof SystemFault)) throw error;
    if (this.halted) return;

    this.halted = { fault: error, wasRunning: !this.paused };
    this.pause();
    this.listeners.emit('fault', error);
  }

  /** If the fault remains, the system's next run brings it back. */
  clearFault(): void {
    if (!this.halted) return;

    this.halted = undefined;
    this.listeners.emit('fault', undefined);
  }
}
