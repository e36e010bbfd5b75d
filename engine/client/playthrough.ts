// One match as a page plays it: simulated, recorded, presented and timed.

import type { CommandSource } from '../sim/definition.ts';
import { Profiler, type SystemCost } from '../sim/profiler.ts';
import { TICKS_PER_SECOND } from '../sim/rate.ts';
import type { Match, MatchOptions } from '../sim/simulation.ts';
import { SpanLog } from '../sim/span-log.ts';
import { Timeline } from '../sim/timeline.ts';
import type { Game } from './client.ts';
import { frameSchedule, Presentation, type Venue } from './presentation.ts';

const PROFILED_CALLS = 10 * TICKS_PER_SECOND;

function nowMs(): number {
  return performance.now();
}

export class Playthrough {
  readonly match: Match;
  readonly timeline: Timeline;
  readonly presentation: Presentation;
  readonly spans = new SpanLog();
  readonly profiler = new Profiler(nowMs, PROFILED_CALLS, this.spans, 'tick');
  readonly frameProfiler = new Profiler(nowMs, PROFILED_CALLS, this.spans, 'view');

  private readonly game: Game;
  private readonly startedWith: MatchOptions;

  constructor(game: Game, match: Match, options: MatchOptions, venue: Venue) {
    const frameSlots = frameSchedule(game.view.frame, game.sim, match.mods);

    this.game = game;
    this.match = match;
    this.startedWith = options;
    this.timeline = new Timeline(match);
    this.presentation = new Presentation(match, venue);
    this.presentation.slots = frameSlots;
    this.presentation.observer = this.frameProfiler;
    match.observer = this.profiler;
  }

  get options(): MatchOptions {
    const { scenario, mods, world } = this.match;
    return { ...this.startedWith, scenario, mods, seed: world.seed };
  }

  tick(source: CommandSource | undefined): void {
    this.presentation.beforeTick();
    this.timeline.step(source);
  }

  /** A list that either schedule refuses changes neither. */
  setMods(names: readonly string[]): void {
    const frameSlots = frameSchedule(this.game.view.frame, this.game.sim, names);

    this.timeline.change((match) => match.setMods(names));
    this.presentation.slots = frameSlots;
    this.profiler.clear();
    this.frameProfiler.clear();
  }

  seek(tick: number): void {
    this.timeline.seek(tick);
    this.presentation.slots = frameSchedule(this.game.view.frame, this.game.sim, this.match.mods);
    this.presentation.cut();
  }

  /** Every system that runs, in order, with its recent cost. */
  costs(): SystemCost[] {
    const ticking = this.match.slots.filter(({ enabled }) => enabled).map(({ name }) => this.profiler.cost(name));
    const drawing = this.presentation.slots.filter(({ enabled }) => enabled);
    return [...ticking, ...drawing.map(({ name }) => this.frameProfiler.cost(name))];
  }
}
