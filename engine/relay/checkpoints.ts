// Compares the members' hashes, and settles which is the room's at each checkpoint.

import { CHECKPOINT_TICKS } from '../net/protocol.ts';
import type { Follower } from './follower.ts';
import type { RoomMember, Roster } from './roster.ts';

/** How long after the first vote the others are waited for. */
export const VOTE_WAIT_MS = 2000;
const KEPT_TICKS = 60 * CHECKPOINT_TICKS;

interface Checkpoint {
  readonly hashes: Map<RoomMember, string>;
  firstVoteMs?: number;
  agreed?: string;
}

export class Checkpoints {
  private readonly roster: Roster;
  private readonly followers: ReadonlyMap<RoomMember, Follower>;
  private readonly onMismatch: (follower: Follower, tick: number) => void;
  private readonly byTick = new Map<number, Checkpoint>();
  /** Those with no result yet. */
  private readonly open = new Map<number, Checkpoint>();

  constructor(
    roster: Roster,
    followers: ReadonlyMap<RoomMember, Follower>,
    onMismatch: (follower: Follower, tick: number) => void,
  ) {
    this.roster = roster;
    this.followers = followers;
    this.onMismatch = onMismatch;
  }

  /** `nextTick` is the first frame that has not gone out: nobody can know a later hash. */
  report(follower: Follower, tick: number, hash: string, nextTick: number): void {
    const oldestTick = nextTick - KEPT_TICKS;
    if (tick % CHECKPOINT_TICKS !== 0 || tick > nextTick || tick < oldestTick) return;
    if (!follower.getsFrames || tick < follower.firstCheckedTick) return;

    const checkpoint = this.byTick.get(tick) ?? this.begin(tick, oldestTick);
    checkpoint.hashes.set(follower.member, hash);
    if (checkpoint.agreed !== undefined) this.judge(follower, tick, checkpoint);
  }

  update(nowMs: number): void {
    for (const [tick, checkpoint] of this.open) {
      checkpoint.agreed = this.count(tick, checkpoint, nowMs);
      if (checkpoint.agreed === undefined) continue;

      this.open.delete(tick);
      for (const follower of this.followers.values()) this.judge(follower, tick, checkpoint);
    }
  }

  isOpen(tick: number): boolean {
    return this.open.has(tick);
  }

  /** The room's hash at `tick`, if it is settled and `member` reported the same. */
  hashSharedBy(member: RoomMember, tick: number): string | undefined {
    const checkpoint = this.byTick.get(tick);
    return checkpoint?.hashes.get(member) === checkpoint?.agreed ? checkpoint?.agreed : undefined;
  }

  private begin(tick: number, oldestTick: number): Checkpoint {
    for (const old of this.byTick.keys()) {
      if (old >= oldestTick) continue;
      this.byTick.delete(old);
      this.open.delete(old);
    }

    const checkpoint: Checkpoint = { hashes: new Map() };
    this.byTick.set(tick, checkpoint);
    this.open.set(tick, checkpoint);
    return checkpoint;
  }

  /** The hash that wins, or none while that is still open. */
  private count(tick: number, checkpoint: Checkpoint, nowMs: number): string | undefined {
    const voters = this.votersAt(tick);
    const votes = voters.flatMap((member) => checkpoint.hashes.get(member) ?? []);
    if (votes.length === 0) return undefined;

    const votesFor = (hash: string): number => votes.filter((vote) => vote === hash).length;
    const most = Math.max(...votes.map(votesFor));
    const leading = votes.filter((hash) => votesFor(hash) === most);
    if (most > voters.length / 2) return leading[0];

    const { host } = this.roster;
    const hostHash = host && checkpoint.hashes.get(host);
    const awaitsHost = host !== undefined && hostHash === undefined && this.followers.has(host);
    checkpoint.firstVoteMs ??= nowMs;
    if ((votes.length < voters.length || awaitsHost) && nowMs - checkpoint.firstVoteMs < VOTE_WAIT_MS) return undefined;

    return leading.find((hash) => hash === hostHash) ?? leading[0];
  }

  /** The seated players who can report it, longest-standing first. Where only bots play, the spectators. */
  private votersAt(tick: number): RoomMember[] {
    const able = this.roster.members.filter((member) => {
      const follower = this.followers.get(member);
      return follower?.getsFrames && !follower.isOutOfStep && tick >= follower.firstCheckedTick;
    });
    const seated = able.filter(({ seat }) => seat !== null);

    return seated.length > 0 ? seated : able;
  }

  private judge(follower: Follower, tick: number, { hashes, agreed }: Checkpoint): void {
    const hash = hashes.get(follower.member);
    if (hash === undefined || tick < follower.firstCheckedTick) return;

    follower.agreedTick = hash === agreed ? Math.max(tick, follower.agreedTick) : -1;
    if (hash !== agreed) this.onMismatch(follower, tick);
  }
}
