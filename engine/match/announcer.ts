// Compares a match with what its listeners last heard, and tells them each difference once.

import type { Outcome } from '../sim/rules/definition.ts';
import type { Rules } from '../sim/rules/rules.ts';
import type { Timeline } from '../sim/timeline/timeline.ts';
import type { MatchEvents } from './events.ts';
import type { Listeners } from './listeners.ts';

export class Announcer {
  private readonly timeline: Timeline;
  private readonly listeners: Listeners<MatchEvents>;
  private rules: Rules | undefined;
  private outcome: Outcome;
  private divergedAt: number | null = null;
  private skippedCount = 0;

  constructor(timeline: Timeline, listeners: Listeners<MatchEvents>) {
    this.timeline = timeline;
    this.listeners = listeners;
    this.rules = timeline.match.rules;
    this.outcome = timeline.match.outcome;
  }

  /** New code counts as new rules, even where the match goes on under the old ones or only its view has changed. */
  forgetRules(): void {
    this.rules = undefined;
  }

  announceRules(): void {
    const { rules } = this.timeline.match;
    if (rules === this.rules) return;

    this.rules = rules;
    this.listeners.emit('rules');
  }

  /** Says where the match has left its recording. */
  announceDivergence(): void {
    const { divergedAt, skipped, source } = this.timeline;

    if (divergedAt !== null && divergedAt !== this.divergedAt) {
      const release = source ? ` ${source.releaseNote}` : '';
      this.listeners.emit('notice', `The match first differs from its recording at tick ${divergedAt}.${release}`);
    }
    this.divergedAt = divergedAt;

    // An opened replay may have hundreds of one kind, which the Retake panel lists.
    if (this.skippedCount === 0 && skipped.size > 0) this.listeners.emit('notice', [...skipped][0]);
    this.skippedCount = skipped.size;
  }

  announceOutcome(outcome: Outcome): void {
    if (outcome === this.outcome) return;

    this.outcome = outcome;
    this.listeners.emit('outcome', outcome);
  }
}
