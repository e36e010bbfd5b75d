// One match as a page plays it: simulated, recorded, presented and timed.

import { declaredTunings } from '../../ecs/component.ts';
import { addedSystems } from '../../ecs/schedule.ts';
import { unknownName } from '../../ecs/unknown-name.ts';
import type { Change } from '../../sim/changes/change.ts';
import { Profiler, type SystemCost } from '../../sim/profile/profiler.ts';
import { SpanLog } from '../../sim/profile/span-log.ts';
import type { SimDefinition } from '../../sim/rules/definition.ts';
import { carryRules, chooseInSlot, makeRules, type Rules } from '../../sim/rules/rules.ts';
import type { Match, MatchOptions } from '../../sim/simulation.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import { Timeline } from '../../sim/timeline/timeline.ts';
import { frameSchedule, Presentation, type Venue } from '../presentation/presentation.ts';
import type { FramePhases } from '../presentation/view.ts';
import { Transport } from './transport.ts';

const PROFILED_CALLS = 10 * TICKS_PER_SECOND;

function nowMs(): number {
  return performance.now();
}

function slotNames(frame: FramePhases, rules: Rules): string[] {
  return [...rules.slots, ...frameSchedule(frame, rules)].map(({ name }) => name);
}

/** Only a page has both schedules, so only here can the name of a chosen slot be checked. */
function checkRules(frame: FramePhases, rules: Rules, chosenSlots: readonly string[]): void {
  const names = slotNames(frame, rules);
  const added = (rules.definition.mods ?? []).flatMap((mod) => [...addedSystems(mod), ...addedSystems(mod.view)]);
  const ofAnyMod = added.map(({ name }) => name);

  for (const slot of chosenSlots) {
    if (!names.includes(slot) && !ofAnyMod.includes(slot)) throw unknownName('system', slot, names);
  }
}

/** A slider or a script is held to this. Files are not, since those that hold such a number must go on opening. */
function checkWhole({ tuning, field, value }: Extract<Change, { kind: 'tuning' }>): void {
  const kind = declaredTunings.get(tuning)?.numbers[field]?.kind;

  if (kind && !kind.startsWith('f') && !Number.isInteger(value ?? 0)) {
    throw new Error(`${tuning}.${field} cannot be ${value}. Give a whole number.`);
  }
}

export class Playthrough {
  readonly match: Match;
  readonly timeline: Timeline;
  readonly transport: Transport;
  readonly presentation: Presentation;
  readonly spans = new SpanLog();
  readonly profiler = new Profiler(nowMs, PROFILED_CALLS, this.spans, 'tick');
  readonly frameProfiler = new Profiler(nowMs, PROFILED_CALLS, this.spans, 'view');
  /** What would start this match again under today's code. So choices for systems that are gone are left out. */
  options!: MatchOptions;

  private frame: FramePhases;
  /** The rules that the frame systems were chosen by. */
  private followed: Rules | undefined;

  constructor(frame: FramePhases, match: Match, venue: Venue) {
    checkRules(frame, match.rules, Object.keys(match.rules.systems));

    this.frame = frame;
    this.match = match;
    this.timeline = new Timeline(match);
    this.transport = new Transport(this.timeline, venue.page.input);
    this.presentation = new Presentation(match, venue);
    this.presentation.observer = this.frameProfiler;
    match.observer = this.profiler;
    this.followRules();
  }

  /** Throws if either schedule would refuse the change. */
  check(change: Change): void {
    const rules = carryRules(this.match.rules, this.timeline.today);

    if (change.kind === 'tuning') checkWhole(change);
    if (change.kind === 'mods') checkRules(this.frame, makeRules(rules.definition, change.names, rules.systems), []);
    if (change.kind === 'slot') {
      const named = change.choice === null ? [] : [change.slot];
      checkRules(this.frame, chooseInSlot(rules, change.slot, change.choice), named);
    }
  }

  /** Takes on new code, or throws and keeps the old. */
  swap(sim: SimDefinition, frame: FramePhases): void {
    checkRules(frame, carryRules(this.match.rules, sim), []);

    this.frame = frame;
    this.followed = undefined;
    this.timeline.today = sim;
    this.presentation.forgetStates();
  }

  /** Brings the frame systems into line with the match's mods, and says whether those had changed. */
  followRules(): boolean {
    const { rules } = this.match;
    if (rules === this.followed) return false;

    // The past is simulated by the code of its time, but always drawn by today's.
    const today = carryRules(rules, this.timeline.today);
    const names = slotNames(this.frame, today);
    const systems = Object.fromEntries(Object.entries(today.systems).filter(([slot]) => names.includes(slot)));

    this.presentation.slots = frameSchedule(this.frame, today);
    this.options = { ...this.match.startedWith, mods: today.mods, systems };
    this.followed = rules;
    this.profiler.follow(this.match.slots);
    this.frameProfiler.follow(this.presentation.slots);
    return true;
  }

  /** Every system that runs, in order, with its recent cost. */
  costs(): SystemCost[] {
    const ticking = this.match.slots.filter(({ enabled }) => enabled).map(({ name }) => this.profiler.cost(name));
    const drawing = this.presentation.slots.filter(({ enabled }) => enabled);
    return [...ticking, ...drawing.map(({ name }) => this.frameProfiler.cost(name))];
  }
}
