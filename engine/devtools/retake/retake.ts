// A retake: loops a span of the recording, and runs its input again through each new version of the code.

import type { Driver } from '../../client/match/transport.ts';
import type { FrameContext } from '../../client/presentation/view.ts';
import type { Session } from '../../client/session.ts';
import type { Slot } from '../../ecs/schedule.ts';
import { applyChange } from '../../sim/changes/apply-change.ts';
import { type Change, describeChange, supersedes } from '../../sim/changes/change.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import type { Entry, Recording, Timeline } from '../../sim/timeline/timeline.ts';
import { drawGhosts, drawTrail, GHOST_COLOUR, TAKE_COLOUR } from './ghost.ts';
import { type Stage, shootTake, type Take } from './take.ts';
import { chooseFollowed } from './tracks.ts';

const MOST_SPAN_SECONDS = 60;
/** The first take is always among them. */
const MOST_TAKES = 8;
/** A dragged slider makes a take only once it has rested for this long. */
const SETTLE_MS = 200;

export class Retake implements Driver {
  readonly from: number;
  readonly to: number;
  /** The first is the span as recorded, and the last is the one that plays. */
  readonly takes: Take[] = [];

  private readonly session: Session;
  private readonly main: Timeline;
  private readonly stage: Stage;
  private readonly recorded: Recording;
  private readonly ghostSlot: Slot<FrameContext>;
  /** The changes made since the retake began. Each take makes them at the start of the span. */
  private changes: Change[] = [];
  private chosenGhost: Take | undefined;
  private waiting: ReturnType<typeof setTimeout> | undefined;
  private waitingLabel = '';

  static of({ transport }: Session): Retake | undefined {
    return transport.driver instanceof Retake ? transport.driver : undefined;
  }

  static start(session: Session, from: number, to: number): Retake {
    const { firstTick, lastTick } = session.playthrough.timeline;

    if (!(Number.isInteger(from) && Number.isInteger(to) && from >= firstTick && from < to && to <= lastTick)) {
      throw new Error(`Cannot retake ticks ${from} to ${to}. Mark a span within ticks ${firstTick} to ${lastTick}.`);
    }
    if (to - from > MOST_SPAN_SECONDS * TICKS_PER_SECOND) {
      throw new Error(`A retake spans at most ${MOST_SPAN_SECONDS} seconds. Mark a shorter span.`);
    }

    session.transport.driver?.stop();
    session.runner.finishSeek();
    return new Retake(session, from, to);
  }

  private constructor(session: Session, from: number, to: number) {
    const { match, timeline } = session.playthrough;

    this.session = session;
    this.from = from;
    this.to = to;
    this.main = timeline;

    timeline.seek(from);
    this.stage = { match, start: match.snapshot(), followed: chooseFollowed(match) };
    this.recorded = timeline.slice(from, to);
    this.takes.push(shootTake(this.stage, this.recorded, timeline.today, 'as recorded'));

    const system = { name: 'retakeGhost', run: (context: FrameContext): void => this.draw(context) };
    this.ghostSlot = { name: system.name, phase: 'extract', system, enabled: true };
    session.runner.toolSystems.push(this.ghostSlot);
    session.transport.driver = this;

    // What was saved or changed after the span is usually the very thing that the user wants to try on it.
    const later = timeline.entries.flatMap(({ tick, change }) =>
      tick > to && change && isSetting(change) ? change : [],
    );
    for (const change of later) this.remember(change);

    if (later.length > 0 || this.stage.start.rules.definition !== timeline.today) this.shoot('as it is now');
    else this.rewind();
  }

  /** Which take is shown as the ghost: unless set, the one before the last. -1 while there is only one. */
  get ghostIndex(): number {
    const chosen = this.chosenGhost ? this.takes.indexOf(this.chosenGhost) : -1;
    return chosen >= 0 ? chosen : this.takes.length - 2;
  }

  set ghostIndex(index: number) {
    this.chosenGhost = this.takes[index];
    this.session.runner.changed();
  }

  tick(): void {
    const { timeline } = this.playing;

    // Playing on with a change that the take does not hold would spoil its record.
    if (this.waiting !== undefined) return;
    if (timeline.inPast) timeline.play();
    else this.rewind();
  }

  seek(tick: number): void {
    this.settle();
    this.playing.timeline.seek(Math.min(Math.max(tick, this.from), this.playing.endTick));
  }

  /** The match takes the change at once, which checks it and keeps the overlay true. The take follows. */
  change(change: Change): void {
    applyChange(this.stage.match, change);
    this.remember(change);

    clearTimeout(this.waiting);
    this.waitingLabel = describeChange(change);
    this.waiting = setTimeout(() => this.settle(), SETTLE_MS);
  }

  swapped(): void {
    this.shoot('new code');
  }

  /** Makes the take that the latest changes call for, without waiting any longer. */
  settle(): void {
    if (this.waiting !== undefined) this.shoot(this.waitingLabel);
  }

  /** Goes back to the end of the recording, with the new mods and tuning. */
  stop(): void {
    const { main, session } = this;
    const wasRunning = !session.paused;

    this.leave();
    session.editor.seek(main.lastTick, () => this.keepSettings()).catch(console.error);
    if (wasRunning && !session.fault) session.resume();
  }

  /** Puts the playing take into the recording, up to the tick on show, and plays on from there. */
  takeOver(): void {
    const { main } = this;
    const { tick } = this.stage.match.world;

    this.settle();
    this.leave();
    main.seek(this.from);
    main.setFuture(this.playing.timeline);
    main.seek(Math.min(tick, this.playing.endTick));
    main.takeOver();
    this.show();
  }

  private get playing(): Take {
    return this.takes[this.takes.length - 1];
  }

  private keepSettings(): void {
    for (const change of this.changes.filter(isSetting)) {
      try {
        this.main.change(change);
      } catch (error) {
        this.session.notify((error as Error).message);
      }
    }
    this.show();
  }

  private remember(change: Change): void {
    this.changes = [...this.changes.filter((earlier) => !supersedes(change, earlier)), change];
  }

  private shoot(label: string): void {
    const { from: tick, changes, recorded } = this;
    const { today } = this.main;
    const stillHolds = ({ change, definition }: Entry): boolean =>
      !definition && !(change && changes.some((later) => supersedes(later, change)));
    const entries = [
      { tick, definition: today },
      ...changes.map((change) => ({ tick, change })),
      ...recorded.entries.filter(stillHolds),
    ];

    this.stopWaiting();
    this.takes.push(shootTake(this.stage, { log: recorded.log, entries }, today, label, this.playing));
    if (this.takes.length > MOST_TAKES) this.takes.splice(1, 1);
    this.rewind();
  }

  private rewind(): void {
    this.playing.timeline.seek(this.from);
    this.show();
  }

  private show(): void {
    this.session.playthrough.presentation.cut();
    this.session.transport.adoptView();
    this.session.runner.changed();
  }

  private stopWaiting(): void {
    clearTimeout(this.waiting);
    this.waiting = undefined;
  }

  private leave(): void {
    const { toolSystems } = this.session.runner;

    this.stopWaiting();
    toolSystems.splice(toolSystems.indexOf(this.ghostSlot), 1);
    this.session.transport.driver = undefined;
  }

  private draw(context: FrameContext): void {
    const ghost = this.takes[this.ghostIndex];

    drawTrail(context.scene, this.playing.tracks, TAKE_COLOUR);
    if (!ghost) return;

    drawTrail(context.scene, ghost.tracks, GHOST_COLOUR);
    drawGhosts(context, ghost.tracks, Math.max(0, context.world.tick - this.from - 1 + context.alpha));
  }
}

/** Unlike an edit or a spawn, a setting means the same at any tick. */
function isSetting({ kind }: Change): boolean {
  return kind === 'mods' || kind === 'slot' || kind === 'tuning';
}
