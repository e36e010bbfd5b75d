// Runs a match: ticks it, moves it in time, changes it and gives it new code. It needs no page.

import type { World } from '../ecs/world.ts';
import type { Change } from '../sim/changes/change.ts';
import type { SystemFault } from '../sim/checks/fault.ts';
import { type Command, copyCommand } from '../sim/input/command.ts';
import type { Outcome, SimDefinition } from '../sim/rules/definition.ts';
import { carryRules, type Rules } from '../sim/rules/rules.ts';
import type { Match, Snapshot } from '../sim/simulation.ts';
import { Timeline } from '../sim/timeline/timeline.ts';
import { Announcer } from './announcer.ts';
import { checkChange, type RulesCheck } from './check-change.ts';
import type { MatchEvents, MatchMode } from './events.ts';
import type { InputSource } from './input-source.ts';
import { Listeners } from './listeners.ts';
import { putFutureUnderNewCode } from './new-code.ts';
import type { Retake } from './retake/retake.ts';
import { RunState } from './run-state.ts';
import type { SharedMatch } from './shared-match.ts';
import { SlicedPlayback } from './sliced-playback.ts';
import type { Timers } from './timers.ts';

/** A seek that is shorter than this happens in one go. */
const UNBROKEN_SEEK_MS = 200;
const NOT_ONLINE =
  'An online match cannot be rewound, stepped or edited by one player. Export its replay, or leave the room.';
const REPLAY_ENDED = 'The replay has ended. Press Esc and resume to play on from here.';

type ModeState =
  | { readonly mode: 'live' | 'playback' }
  | { readonly mode: 'replay'; readonly isQuiet: boolean }
  | { readonly mode: 'retake'; readonly retake: Retake };

export class MatchController {
  /** The recording of the current match. Others may read it, but move or change it only through this class. */
  timeline: Timeline;
  /** A page sets this, since only it knows the frame systems. */
  checkRules: RulesCheck = () => {};
  /** Set while the match is played with others. It then calls `runTicks`, paused or not, and `tick` does nothing. */
  shared: SharedMatch | undefined;

  private readonly timers: Timers;
  private readonly listeners = new Listeners<MatchEvents>();
  private readonly run = new RunState(this.listeners);
  private announcer: Announcer;
  private state: ModeState = { mode: 'live' };
  private longSeek: SlicedPlayback | undefined;

  /** It begins live and paused. */
  constructor(match: Match, timers: Timers) {
    this.timers = timers;
    this.timeline = new Timeline(match);
    this.announcer = new Announcer(this.timeline, this.listeners);
  }

  get match(): Match {
    return this.timeline.match;
  }

  get mode(): MatchMode {
    return this.state.mode;
  }

  get retake(): Retake | undefined {
    return this.state.mode === 'retake' ? this.state.retake : undefined;
  }

  /** The match's mods and choices under the newest code. In the past, the match itself runs the code of that time. */
  get rules(): Rules {
    return carryRules(this.match.rules, this.timeline.today);
  }

  /** Throws a `SystemFault` if the game's `outcome` fails. */
  get outcome(): Outcome {
    return (this.shared ?? this.match).outcome;
  }

  get paused(): boolean {
    return this.run.paused;
  }

  get fault(): SystemFault | undefined {
    return this.run.halted?.fault;
  }

  /** A long seek that is under way. Stopping it leaves the match at the tick that it has reached. */
  get seeking(): SlicedPlayback | undefined {
    return this.longSeek;
  }

  /** Returns a function that stops listening. */
  on<Name extends keyof MatchEvents>(name: Name, listener: (...values: MatchEvents[Name]) => void): () => void {
    return this.listeners.on(name, listener);
  }

  /** Goes on with another match, running or paused as before, and disposes of the old one. */
  load(match: Match): void {
    const timeline = new Timeline(match);
    const announcer = new Announcer(timeline, this.listeners);
    const previous = this.match;

    this.seeking?.stop();
    this.setMode({ mode: 'live' });
    this.run.clearFault();

    this.timeline = timeline;
    this.announcer = announcer;
    previous.dispose();
    this.listeners.emit('match');
  }

  pause(): void {
    this.run.pause();
  }

  /** After a system's fault, this tries the same tick again. During a seek, it waits for that to arrive. */
  resume(): void {
    if (this.longSeek) this.run.deferResume();
    else this.run.resume();
  }

  /** Pauses with no seek under way and no fault, so that the caller can tick by hand. */
  beginStepping(): void {
    this.refuseIfShared();
    this.pause();
    this.finishSeek();
    this.run.clearFault();
  }

  /** Pauses for a `SystemFault`, which may be a frame system's. Any other error is thrown on. */
  halt(error: unknown): void {
    this.run.halt(error);
  }

  /** Runs one tick of the current mode. A tick that fails leaves the match as it was, and halted. */
  tick(source: InputSource): void {
    if (!this.shared) this.runTicks(() => this.advance(source));
  }

  /** Runs work that ticks the timeline, unless a fault or a seek holds the match, and announces what came of it. */
  runTicks(work: () => void): void {
    if (this.fault || this.seeking) return;

    const { rules } = this.match;
    try {
      work();
    } catch (error) {
      this.halt(error);
      this.listeners.emit('jump');
    }

    if (this.match.rules === rules) this.announce();
    else this.announceChange();
  }

  /** Goes on from a state that does not follow from the recording, such as another player's. */
  restartAt(snapshot: Snapshot): void {
    this.timeline.restartAt(snapshot);
    this.run.clearFault();
    this.endJump();
  }

  /**
   * Pauses at a recorded tick, and says whether it got there: a long seek can be stopped, or meet a fault.
   * `onArrival` runs before anything else can happen, and may move the timeline on.
   */
  async seek(tick: number, onArrival: (timeline: Timeline) => void = () => {}): Promise<boolean> {
    const { timeline, retake } = this;

    this.refuseIfShared();
    this.seeking?.stop();
    try {
      if (retake) retake.seek(tick);
      else if (tick === timeline.firstTick) timeline.seekStart();
      else timeline.seekKeyframe(tick);
    } catch (error) {
      this.halt(error);
      this.endJump();
      return false;
    }

    if (this.mode === 'live') this.setMode({ mode: 'playback' });
    this.run.pause();
    this.run.clearFault();
    return this.playUpTo(retake ? this.match.world.tick : tick, onArrival);
  }

  /** Whatever follows a seek is meant for the tick that was sought, and not for one on the way. */
  finishSeek(): void {
    this.seeking?.play(Infinity);
  }

  /** Forgets the future, so that play goes on from the tick on show. A retake's playing take is kept. */
  takeOver(): void {
    this.finishSeek();
    this.goLive();
    this.announceChange();
  }

  /** Makes a recorded change, which takes over the past or leads to a new take. A refused one throws. */
  change(change: Change): void {
    this.finishSeek();
    checkChange(change, this.rules, this.checkRules);

    if (this.shared) {
      this.shared.change(change);
    } else if (this.retake) {
      this.retake.change(change);
    } else {
      this.timeline.change(change);
      this.goLive();
    }
    this.announceChange();
  }

  /** Changes the world. A seek makes the edit again, but a replay file cannot hold it. */
  edit(edit: (world: World) => void): void {
    this.refuseIfShared();
    this.finishSeek();
    this.goLive();
    this.timeline.edit(edit);
    this.announceChange();
  }

  /** Goes on with new code, or throws and keeps the old. A match that a fault had stopped runs again. */
  swap(definition: SimDefinition): void {
    const { timeline, mode } = this;
    const runsAgain = this.run.halted?.wasRunning;

    this.checkRules(carryRules(this.match.rules, definition), []);
    timeline.today = definition;
    this.announcer.forgetRules();
    this.run.clearFault();

    // A playback shows what really happened, so it meets the new code only when it is taken over.
    if (mode === 'live') timeline.takeOver();
    if (mode === 'replay') putFutureUnderNewCode(timeline);
    this.retake?.addTake('new code');

    this.listeners.emit('swap');
    this.announceChange();
    if (runsAgain) this.resume();
  }

  /** Plays, as a replay, the future that `cue` gives to a match that has just been loaded. A quiet one ends with no notice. */
  playReplay(cue: (timeline: Timeline) => void, { isQuiet = false } = {}): void {
    cue(this.timeline);
    if (this.timeline.firstTick > 0) this.listeners.emit('jump');
    if (this.timeline.inPast) this.setMode({ mode: 'replay', isQuiet });
    this.announceChange();
  }

  /** Pauses at the start of a span, ready to loop it. False if the seek there did not arrive. */
  async startRetake(from: number, to: number): Promise<boolean> {
    // Loaded on demand, since players never need it.
    const { checkSpan, Retake } = await import('./retake/retake.ts');

    checkSpan(this.timeline, from, to);
    if (this.retake) await this.stopRetake();

    return this.seek(from, (timeline) => {
      const retake = new Retake(timeline, { from, to }, this.timers, () => this.endJump());
      this.setMode({ mode: 'retake', retake });
    });
  }

  /** Goes back to the end of the recording, with the mods and tuning that were tried in the retake. */
  async stopRetake(): Promise<void> {
    const { retake, paused } = this;
    if (!retake) return;

    this.setMode({ mode: 'playback' });
    const arrived = this.seek(this.timeline.lastTick, () => {
      for (const refusal of retake.keepSettings()) this.listeners.emit('notice', refusal);
    });
    if (!paused && !this.fault) this.resume();
    await arrived;
  }

  /** Brings the listeners up to date with something that was not a tick. */
  announceChange(): void {
    this.announce();
    this.listeners.emit('change');
  }

  private refuseIfShared(): void {
    if (this.shared) throw new Error(NOT_ONLINE);
  }

  private advance(source: InputSource): void {
    const { state, timeline } = this;

    if (state.mode === 'live') {
      timeline.step(source.fill, source.taken);
      return;
    }

    // Asked in every mode, so that no input piles up.
    const interruption = source.interrupt?.();

    if (state.mode === 'retake') state.retake.tick();
    else if (state.mode === 'playback' && interruption) this.takeOverWith(interruption, source);
    else this.playRecordedTick();
  }

  /** The player's command is run looking where the recording looked. */
  private takeOverWith(command: Command, { fill, taken, interruptingSeat = 0 }: InputSource): void {
    this.goLive();
    this.timeline.step((next, world, seat) => {
      if (seat === interruptingSeat) copyCommand({ ...command, yaw: next.yaw, pitch: next.pitch }, next);
      else fill(next, world, seat);
    }, taken);
  }

  private playRecordedTick(): void {
    const { state } = this;

    this.timeline.play();
    if (this.timeline.inPast) return;

    this.goLive();
    if (state.mode !== 'replay') return;

    // Whoever watched may not be ready to play.
    this.pause();
    if (!state.isQuiet) this.listeners.emit('notice', REPLAY_ENDED);
  }

  /** The slow part of a seek, from its keyframe on. */
  private playUpTo(tick: number, onArrival: (timeline: Timeline) => void): Promise<boolean> {
    const playback = new SlicedPlayback(this.timeline, tick, this.timers);
    const ended = new Promise<boolean>((resolve, reject) => {
      playback.onProgress = (): void => this.listeners.emit('jump');
      playback.onEnd = (error): void => {
        try {
          resolve(this.endSeek(playback, error, onArrival));
        } catch (thrown) {
          reject(thrown);
        }
      };
    });

    this.longSeek = playback;
    playback.play(UNBROKEN_SEEK_MS);
    if (this.longSeek === playback) this.listeners.emit('longSeek', playback, ended);
    return ended;
  }

  private endSeek(playback: SlicedPlayback, error: unknown, onArrival: (timeline: Timeline) => void): boolean {
    const arrived = playback.tick === playback.to;

    this.longSeek = undefined;
    try {
      if (error) this.halt(error);
      if (arrived) onArrival(this.timeline);
    } finally {
      this.endJump();
    }

    if (arrived) this.run.resumeIfDeferred();
    return arrived;
  }

  private endJump(): void {
    if (!this.retake && !this.timeline.inPast) this.goLive();
    this.listeners.emit('jump');
    this.announceChange();
  }

  private goLive(): void {
    const { retake } = this;

    retake?.keepTake();
    this.timeline.takeOver();
    this.setMode({ mode: 'live' });
    if (retake) this.listeners.emit('jump');
  }

  private setMode(state: ModeState): void {
    if (state.mode === this.mode) return;

    this.retake?.cancelPendingTake();
    this.state = state;
    this.listeners.emit('mode', state.mode);
  }

  private announce(): void {
    this.announcer.announceRules();
    this.announcer.announceDivergence();

    // A retake may loop over a death, which must not bring up the game's screens each time.
    if (this.retake) return;
    try {
      this.announcer.announceOutcome(this.outcome);
    } catch (error) {
      this.halt(error);
    }
  }
}
