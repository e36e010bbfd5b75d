// What a match knows of a member that is connected and has built it.

import type { RoomMember } from './roster.ts';

export interface Follower {
  readonly member: RoomMember;
  /** False while it waits for a state to begin from. */
  getsFrames: boolean;
  /** Its hashes count from this tick on. */
  firstCheckedTick: number;
  /** The checkpoint of its newest hash if that was the room's, else -1. */
  agreedTick: number;
  /** Whether it waits for a state to replace its own. It has no vote until then. */
  isOutOfStep: boolean;
  repairedMs: number;
}

export function createFollower(member: RoomMember): Follower {
  return { member, getsFrames: false, firstCheckedTick: 0, agreedTick: -1, isOutOfStep: false, repairedMs: -Infinity };
}
