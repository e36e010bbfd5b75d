// One match of a room: runs its clock, sends its frames, and brings each member to where they go on from.

import type { ClientMessage, Frame, Order, Setup } from '../net/protocol.ts';
import { writeMessage } from '../net/wire.ts';
import { Checkpoints } from './checkpoints.ts';
import { Clock } from './clock.ts';
import { createFollower, type Follower } from './follower.ts';
import { FrameLog } from './frame-log.ts';
import type { Limits } from './limits.ts';
import type { RoomMember, Roster } from './roster.ts';
import { Sequencer } from './sequencer.ts';
import { type Cause, type StateMessage, StateTransfers } from './state-transfers.ts';

/** How long after the first `ready` the other players are waited for. */
export const START_WAIT_MS = 5000;
/** Until then a newcomer plays the match from its start, which is quicker than fetching a state. */
export const EARLY_TICKS = 300;
/** The least time between two states for one member that is out of step. */
export const REPAIR_EVERY_MS = 5000;

type MatchMessage = Extract<ClientMessage, { kind: 'input' | 'hash' | 'state' | 'stateRefused' }>;

export interface MatchRoom {
  readonly roster: Roster;
  readonly limits: Limits;
  nowMs(): number;
  startAfresh(): void;
  sendAway(member: RoomMember, text: string): void;
}

export class RoomMatch {
  readonly number: number;
  setup: Setup;

  private readonly room: MatchRoom;
  private readonly followers = new Map<RoomMember, Follower>();
  private readonly clock = new Clock();
  private readonly sequencer: Sequencer;
  private readonly log: FrameLog;
  private readonly checkpoints: Checkpoints;
  private readonly transfers: StateTransfers;
  private firstReadyMs?: number;
  /** The first tick whose state today's code can go on from. */
  private codeTick = 0;

  constructor(number: number, setup: Setup, room: MatchRoom) {
    this.number = number;
    this.setup = setup;
    this.room = room;
    this.sequencer = new Sequencer(room.roster, room.limits);
    this.log = new FrameLog(room.limits);
    this.checkpoints = new Checkpoints(room.roster, this.followers, (follower, tick) => this.repair(follower, tick));
    this.transfers = new StateTransfers({
      followers: this.followers,
      checkpoints: this.checkpoints,
      log: this.log,
      deliver: (follower, state) => this.deliver(follower, state),
      fail: (follower, cause) => this.doWithoutState(follower, cause),
    });
  }

  /** Null while the clock stands still. */
  readClock(): number | null {
    return this.clock.isRunning ? this.clock.read(this.room.nowMs()) : null;
  }

  /** The member has built the match, and lacks the frames from `tick` on. */
  follow(member: RoomMember, tick: number | undefined): void {
    const nowMs = this.room.nowMs();
    const follower = createFollower(member);

    this.forget(member);
    this.followers.set(member, follower);
    this.firstReadyMs ??= nowMs;
    this.runClock(nowMs);

    if (tick !== undefined && this.log.has(tick)) this.sendFrames(follower, tick);
    else if (this.sequencer.nextTick <= EARLY_TICKS && this.canReplay()) this.sendFrames(follower, 0);
    else this.transfers.begin(follower, 'join', this.codeTick, nowMs);
  }

  forget(member: RoomMember): void {
    const follower = this.followers.get(member);
    if (!follower) return;

    this.followers.delete(member);
    this.transfers.cancel(follower);
    this.sequencer.stopAwaiting(member);
    this.runClock(this.room.nowMs());
  }

  receive(member: RoomMember, message: MatchMessage): void {
    const follower = this.followers.get(member);
    if (!follower) return;

    if (message.kind === 'input') {
      this.sequencer.addInput(member, message.tick, message.commands, this.clock.read(this.room.nowMs()));
    } else if (message.kind === 'hash') {
      this.checkpoints.report(follower, message.tick, message.hash, this.sequencer.nextTick);
    } else if (message.kind === 'state') {
      this.transfers.receive(member, message.tick, message.bytes);
    } else {
      const cause = this.transfers.retry(follower, this.room.nowMs());
      if (cause === 'join') follower.getsFrames = false;
      if (cause === 'desync') follower.isOutOfStep = true;
    }
  }

  order(order: Order, bytes: number): void {
    this.sequencer.addOrder(order, bytes);
    if (!('code' in order)) return;

    this.setup = { seats: this.setup.seats, stamp: order.code, options: this.setup.options };
    this.codeTick = this.sequencer.nextTick + 1;
  }

  update(nowMs: number): void {
    this.runClock(nowMs);
    if (this.clock.isRunning) this.sendDueFrames(this.clock.read(nowMs));

    this.checkpoints.update(nowMs);
    this.transfers.update(nowMs);
  }

  private runClock(nowMs: number): void {
    this.clock.setRunning(this.followers.size > 0 && !this.awaitsPlayers(nowMs), nowMs);
  }

  private awaitsPlayers(nowMs: number): boolean {
    if (this.sequencer.nextTick > 0 || nowMs - (this.firstReadyMs ?? nowMs) >= START_WAIT_MS) return false;

    return this.room.roster.members.some(
      (member) => member.connection && member.seat !== null && !this.followers.has(member),
    );
  }

  private sendDueFrames(clock: number): void {
    const tick = this.sequencer.nextTick;
    const frames: Frame[] = [];

    for (let frame = this.sequencer.next(clock); frame; frame = this.sequencer.next(clock)) {
      frames.push(frame);
      this.log.add(frame);
    }
    if (frames.length === 0) return;

    const bytes = writeMessage({ kind: 'frames', tick, frames });
    for (const { member, getsFrames } of this.followers.values()) if (getsFrames) member.connection?.send(bytes);
  }

  private sendFrames(follower: Follower, tick: number): void {
    follower.getsFrames = true;
    follower.firstCheckedTick = 0;
    for (const bytes of this.log.messagesFrom(tick)) follower.member.connection?.send(bytes);
  }

  private canReplay(): boolean {
    return this.codeTick === 0 && this.log.has(0);
  }

  private repair(follower: Follower, tick: number): void {
    const nowMs = this.room.nowMs();
    if (follower.isOutOfStep || !follower.getsFrames || nowMs - follower.repairedMs < REPAIR_EVERY_MS) return;

    follower.isOutOfStep = true;
    this.transfers.begin(follower, 'desync', Math.max(tick, this.codeTick), nowMs);
  }

  private deliver(follower: Follower, state: StateMessage): void {
    follower.member.connection?.send({ ...state, stamp: this.setup.stamp });
    this.sendFrames(follower, state.tick);
    follower.firstCheckedTick = state.tick + 1;
    if (state.cause === 'desync') this.endRepair(follower);
  }

  private endRepair(follower: Follower): void {
    follower.isOutOfStep = false;
    follower.repairedMs = this.room.nowMs();
  }

  /** A match that others are playing is never started afresh for a newcomer. */
  private doWithoutState(follower: Follower, cause: Cause): void {
    if (cause === 'desync') {
      this.endRepair(follower);
    } else if (this.canReplay()) {
      this.sendFrames(follower, 0);
    } else if ([...this.followers.values()].some(({ getsFrames }) => getsFrames)) {
      this.room.sendAway(follower.member, 'No player in the room could send the match. Try to join again.');
    } else {
      for (const member of this.followers.keys()) this.forget(member);
      this.room.startAfresh();
    }
  }
}
