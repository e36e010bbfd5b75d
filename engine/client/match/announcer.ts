// Tells the page, once each, when a match ends or goes on again, and when it parts from its recording.

import type { Outcome } from '../../sim/rules/definition.ts';
import type { ClientEvents } from '../client.ts';
import type { Listeners } from '../listeners.ts';
import type { Shell } from '../shell/shell.ts';
import type { Playthrough } from './playthrough.ts';

export class Announcer {
  private readonly playthrough: Playthrough;
  private readonly listeners: Listeners<ClientEvents>;
  private readonly shell: Shell;
  private outcome: Outcome;
  private divergedAt: number | null = null;
  private skippedCount = 0;

  constructor(playthrough: Playthrough, listeners: Listeners<ClientEvents>, shell: Shell) {
    this.playthrough = playthrough;
    this.listeners = listeners;
    this.shell = shell;
    this.outcome = playthrough.match.outcome;
  }

  catchUp(): void {
    const { match, timeline, transport } = this.playthrough;
    const { divergedAt, skipped } = timeline;
    const { outcome } = match;

    if (divergedAt !== null && divergedAt !== this.divergedAt) {
      const release = timeline.source ? ` ${timeline.source.releaseNote}` : '';
      this.shell.notify(`The match first differs from its recording at tick ${divergedAt}.${release}`);
    }
    this.divergedAt = divergedAt;

    // An opened replay may have hundreds of one kind, which the Retake panel lists.
    if (this.skippedCount === 0 && skipped.size > 0) this.shell.notify([...skipped][0]);
    this.skippedCount = skipped.size;

    // A retake may loop over a death, which must not bring up the game's screens each time.
    if (outcome === this.outcome || transport.driver) return;
    this.outcome = outcome;
    this.listeners.emit('outcome', outcome);
  }
}
