// Gets a state from a peer, for a member that joins late or is out of step.

import type { RelayMessage } from '../net/protocol.ts';
import type { Checkpoints } from './checkpoints.ts';
import type { Follower } from './follower.ts';
import type { FrameLog } from './frame-log.ts';
import type { RoomMember } from './roster.ts';

/** How long a peer has to answer, and how long one whose hashes agree is waited for. */
export const STATE_WAIT_MS = 5000;

export type StateMessage = Omit<Extract<RelayMessage, { kind: 'state' }>, 'stamp'>;
export type Cause = StateMessage['cause'];

interface Transfer {
  readonly cause: Cause;
  /** An older state is of no use. */
  readonly oldestTick: number;
  readonly asked: Set<RoomMember>;
  /** The peer whose turn it is, and since when. */
  peer?: RoomMember;
  sinceMs: number;
  /** The peer's answer, which is held until the room has agreed on its tick's hash. */
  answer?: { tick: number; bytes: Uint8Array };
  /** A state has been passed on. The transfer is remembered in case that is refused. */
  isDelivered: boolean;
}

interface Parts {
  readonly followers: ReadonlyMap<RoomMember, Follower>;
  readonly checkpoints: Checkpoints;
  readonly log: FrameLog;
  deliver(follower: Follower, state: StateMessage): void;
  /** No peer is left to ask. */
  fail(follower: Follower, cause: Cause): void;
}

export class StateTransfers {
  private readonly parts: Parts;
  private readonly transfers = new Map<Follower, Transfer>();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  begin(follower: Follower, cause: Cause, oldestTick: number, nowMs: number): void {
    this.transfers.set(follower, { cause, oldestTick, asked: new Set(), sinceMs: nowMs, isDelivered: false });
  }

  cancel(follower: Follower): void {
    this.transfers.delete(follower);
  }

  /** One answer serves all who wait for that peer. */
  receive(peer: RoomMember, tick: number, bytes: Uint8Array): void {
    for (const transfer of this.transfers.values()) {
      if (transfer.peer === peer && tick >= transfer.oldestTick) transfer.answer ??= { tick, bytes };
    }
  }

  /** Goes on to another peer, if a state had been delivered, and returns what it was for. */
  retry(follower: Follower, nowMs: number): Cause | undefined {
    const transfer = this.transfers.get(follower);
    if (!transfer?.isDelivered) return undefined;

    transfer.isDelivered = false;
    transfer.sinceMs = nowMs;
    return transfer.cause;
  }

  update(nowMs: number): void {
    for (const [follower, transfer] of this.transfers) {
      if (transfer.peer) this.awaitPeer(follower, transfer, transfer.peer, nowMs);
      if (!transfer.peer && !transfer.isDelivered) this.askPeer(follower, transfer, nowMs);
    }
  }

  private awaitPeer(follower: Follower, transfer: Transfer, peer: RoomMember, nowMs: number): void {
    const { followers, checkpoints, log, deliver } = this.parts;
    const { answer, cause } = transfer;

    const isPending = answer ? checkpoints.isOpen(answer.tick) : followers.has(peer) && peer.statesOwed > 0;
    if (isPending && nowMs - transfer.sinceMs < STATE_WAIT_MS) return;

    transfer.peer = undefined;
    transfer.answer = undefined;
    transfer.sinceMs = nowMs;

    const hash = answer && checkpoints.hashSharedBy(peer, answer.tick);
    if (!answer || hash === undefined || !log.has(answer.tick)) return;

    transfer.isDelivered = true;
    deliver(follower, { kind: 'state', cause, hash, ...answer });
  }

  private askPeer(follower: Follower, transfer: Transfer, nowMs: number): void {
    const peers = [...this.parts.followers.values()].filter(
      (other) => other !== follower && other.getsFrames && !transfer.asked.has(other.member),
    );
    const [newest] = peers.sort((a, b) => b.agreedTick - a.agreedTick);

    if (newest && newest.agreedTick >= transfer.oldestTick) {
      transfer.peer = newest.member;
      transfer.sinceMs = nowMs;
      transfer.asked.add(newest.member);
      newest.member.statesOwed++;
      newest.member.connection?.send({ kind: 'stateWanted' });
    } else if (!newest || nowMs - transfer.sinceMs >= STATE_WAIT_MS) {
      this.transfers.delete(follower);
      this.parts.fail(follower, transfer.cause);
    }
  }
}
