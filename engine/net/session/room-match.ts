// One match of a room, as this client plays it: its frames, the player's input, and states to and from peers.

import type { Listeners } from '../../match/listeners.ts';
import type { MatchController } from '../../match/match-controller.ts';
import type { Timers } from '../../match/timers.ts';
import { clamp } from '../../math/scalar.ts';
import { parseChange } from '../../sim/changes/parse-change.ts';
import { hashWorld } from '../../sim/checks/hash.ts';
import type { EventLog } from '../../sim/events.ts';
import type { Outcome } from '../../sim/rules/definition.ts';
import type { Snapshot } from '../../sim/simulation.ts';
import { readState, saveState } from '../../state/saved-state.ts';
import type { ClientMessage, Frame, Order, RelayMessage, WireCommand } from '../protocol.ts';
import { Checkpoints } from './checkpoints.ts';
import { CODE_WAIT_MS, type CodeOffers, NO_CODE } from './code-offers.ts';
import { EventLedger } from './event-ledger.ts';
import { type LocalPlayer, OwnInput } from './own-input.ts';
import type { Pacer } from './pacer.ts';
import { MOST_PREDICTED_TICKS, Predictor } from './predictor.ts';
import type { SessionEvents, SessionMeters } from './session-events.ts';

/** A client that is far behind catches up for this long at a time, so that its page still draws. */
const CATCH_UP_MS = 50;

type StateMessage = Extract<RelayMessage, { kind: 'state' }>;

/** What a match needs of its session. */
export interface RoomContext {
  readonly controller: MatchController;
  readonly timers: Timers;
  readonly listeners: Listeners<SessionEvents>;
  readonly meters: SessionMeters;
  readonly pacer: Pacer;
  readonly code: CodeOffers;
  /** No tick is run beyond this one. */
  readonly lastTick: number;
  seat(): number | null;
  send(message: ClientMessage): void;
}

export class RoomMatch {
  readonly number: number;
  readonly checkpoints = new Checkpoints();
  /** Since when the next tick has been waiting for the host's code. */
  awaitsCodeSinceMs: number | undefined;

  private readonly room: RoomContext;
  private readonly events: EventLog;
  private readonly start: Snapshot;
  private readonly ledger: EventLedger;
  private readonly own = new OwnInput();
  private predictor: Predictor;
  /** While a peer's state is being read: the frames that follow it. */
  private framesAfterState: Frame[] | undefined;
  private hasFrames = false;
  private isSeated = false;
  private hasChanged = false;

  /** The controller must hold the match, at tick 0. */
  constructor(number: number, room: RoomContext) {
    const { match } = room.controller;

    this.number = number;
    this.room = room;
    this.events = match.events;
    this.start = match.snapshot();
    this.ledger = new EventLedger((event) => match.events.publish(event));
    this.predictor = this.createPredictor();
    match.events.intercept = (event, type): void => this.ledger.note(event, type);
  }

  get confirmedTick(): number {
    return this.predictor.confirmedTick;
  }

  get outcome(): Outcome {
    return this.predictor.outcome;
  }

  get status(): 'loading' | 'waiting' | 'playing' {
    const { confirmedTick, receivedTick } = this.predictor;
    const isAtLimit = this.room.meters.predictedTicks >= MOST_PREDICTED_TICKS;

    if (this.awaitsCodeSinceMs !== undefined || isAtLimit) return 'waiting';
    return this.hasFrames && receivedTick - confirmedTick <= MOST_PREDICTED_TICKS ? 'playing' : 'loading';
  }

  /** How far the present lies between the last two ticks. */
  get alpha(): number {
    const { pacer, controller } = this.room;
    return clamp((pacer.shownTick ?? Number.POSITIVE_INFINITY) + 1 - controller.match.world.tick, 0, 1);
  }

  /** Asks for the frames, at the start and after each drop. The relay's clock may have stood still meanwhile. */
  sayReady(): void {
    const { pacer, send } = this.room;

    pacer.forgetClock();
    this.own.beginAgain();
    send({ kind: 'ready', match: this.number, tick: this.hasFrames ? this.predictor.receivedTick : undefined });
  }

  /** Hands the match back to be played offline, or to be replaced. */
  close(): void {
    this.dropIncomingState();
    this.events.intercept = undefined;
  }

  dropIncomingState(): void {
    this.framesAfterState = undefined;
  }

  receiveFrames(tick: number, frames: readonly Frame[]): void {
    if (this.framesAfterState) {
      for (const frame of frames) this.framesAfterState.push(frame);
      return;
    }

    // With no peer to give a state, the relay sends the match again from its start.
    if (tick === 0 && this.predictor.receivedTick > 0) this.restartAt(this.start);

    // The frames that follow a refused state repeat some, or leave a gap.
    const { receivedTick } = this.predictor;
    if (tick > receivedTick) return;

    const wanted = frames.slice(receivedTick - tick, this.room.lastTick - tick);
    const seat = this.room.seat();
    for (const [index, { commands, orders = [] }] of wanted.entries()) {
      const settledTick = receivedTick + index;

      for (const order of orders) if ('code' in order) this.room.code.noteRoomStamp(order.code);
      if (seat !== null && this.own.settle(settledTick, commands[seat])) this.ledger.expectLater(settledTick);
    }
    this.hasFrames = true;
    this.predictor.receive(wanted);
  }

  async receiveState({ cause, tick, hash, stamp, bytes }: StateMessage): Promise<void> {
    const { controller, listeners, code, lastTick, send } = this.room;
    const frames: Frame[] = [];
    const isWanted = (): boolean => this.framesAfterState === frames;
    if (tick > lastTick) throw new Error(`The match is already past tick ${lastTick}.`);

    // The state may lie beyond an order for new code.
    this.framesAfterState = frames;
    code.noteRoomStamp(stamp);
    if (!(await code.awaitRoomCode(CODE_WAIT_MS, isWanted))) throw new Error(NO_CODE);
    if (!isWanted()) return;

    const state = await readState(controller.match, bytes).catch((error: Error) => error);
    if (!isWanted()) return;

    this.framesAfterState = undefined;
    if (state instanceof Error || state.world.tick !== tick || hashWorld(state.world) !== hash) {
      const reason = state instanceof Error ? state.message : "It does not have the room's hash.";

      listeners.emit('notice', `Another player's state was refused. ${reason}`);
      send({ kind: 'stateRefused', match: this.number });
    } else {
      if (cause === 'desync') this.reportDesync(state);
      this.restartAt(state);
      this.checkpoints.add(state);
    }
    this.receiveFrames(tick, frames);
  }

  async giveState(): Promise<void> {
    const { controller, send } = this.room;
    const { newest } = this.checkpoints;
    if (!newest) return;

    const bytes = await saveState(controller.match, newest.snapshot);
    send({ kind: 'state', match: this.number, tick: newest.tick, bytes });
  }

  /** Sends the commands that are due, and runs the match up to the present. */
  advance(player: LocalPlayer | undefined): void {
    const { pacer, controller, lastTick, send } = this.room;

    if (this.isSeated) {
      const due = this.own.makeDue(player, pacer, this.predictor.receivedTick, controller.timeline.today.commandFields);
      if (due.commands.length > 0) send({ kind: 'input', match: this.number, ...due });
    }
    this.run(this.hasFrames ? Math.min(Math.floor(pacer.shownTick ?? -1) + 1, lastTick) : 0);
  }

  /** Runs the frames that have come, and guesses no further. */
  catchUp(): void {
    this.run(0);
  }

  private run(wantedTick: number): void {
    const { controller, timers, meters } = this.room;
    const endMs = timers.nowMs() + CATCH_UP_MS;

    controller.runTicks(() => this.predictor.advance(wantedTick, () => timers.nowMs() < endMs));
    if (this.hasChanged) controller.announceChange();
    this.hasChanged = false;

    meters.predictedTicks = controller.match.world.tick - this.confirmedTick;
    this.followSeat();
  }

  private followSeat(): void {
    const { controller, listeners } = this.room;
    const { seats, confirmedTick, receivedTick } = this.predictor;
    const seat = this.room.seat();

    // Frames that are still to be run may have had another player in the seat.
    if (seat === null || !(seats.taken & ~seats.bots & (1 << seat))) {
      this.isSeated = false;
    } else if (!this.isSeated && this.hasFrames && confirmedTick === receivedTick) {
      this.isSeated = true;
      this.own.beginWith(controller.match.input.commands[seat]);
      listeners.emit('seated');
    }
  }

  private restartAt(snapshot: Snapshot): void {
    this.ledger.undoFrom(this.confirmedTick);
    this.room.controller.restartAt(snapshot);
    this.predictor = this.createPredictor();
  }

  private reportDesync(agreed: Snapshot): void {
    const { controller, meters, listeners } = this.room;

    this.catchUp();
    meters.desyncs++;
    listeners.emit('desync', this.checkpoints.explain(controller.timeline, agreed));
  }

  private createPredictor(): Predictor {
    const { controller, timers, listeners, meters, send } = this.room;
    let rollbackStartMs = 0;

    return new Predictor(controller.timeline, this.ledger, {
      knownCommands: (tick) => this.knownCommands(tick),
      carryOut: (order) => this.carryOut(order),
      beforeTick: () => listeners.emit('beforeTick'),

      onCheckpoint: (snapshot): void => {
        const { tick, hash } = this.checkpoints.add(snapshot);
        send({ kind: 'hash', match: this.number, tick, hash });
      },
      beforeRollback(): void {
        rollbackStartMs = timers.nowMs();
        listeners.emit('beforeRollback');
      },
      afterRollback(ticks): void {
        listeners.emit('afterRollback');
        meters.rollbacks++;
        meters.rollbackTicks = ticks;
        meters.rollbackMs = timers.nowMs() - rollbackStartMs;
      },
    });
  }

  private knownCommands(tick: number): (WireCommand | null)[] {
    const commands: (WireCommand | null)[] = [];
    const seat = this.room.seat();

    if (seat !== null) commands[seat] = this.own.at(tick);
    return commands;
  }

  private carryOut(order: Order): boolean {
    const { controller, code, timers, listeners } = this.room;

    if ('code' in order) {
      const isTaken = code.follow(order.code);
      this.awaitsCodeSinceMs = isTaken ? undefined : (this.awaitsCodeSinceMs ?? timers.nowMs());
      return isTaken;
    }

    // Every client refuses the same changes, such as an edit of an entity that has gone meanwhile.
    try {
      controller.timeline.change(parseChange(JSON.parse(order.change)));
      this.hasChanged = true;
    } catch (error) {
      listeners.emit('notice', `A change was left out. ${(error as Error).message}`);
    }
    return true;
  }
}
