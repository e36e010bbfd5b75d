// What runs the match in place of the page's own clock while the page is online.

/** Who makes this page's commands in a frame. */
export type RoomPlayer = 'user' | 'bot' | 'idle';

export interface RoomDriver {
  /** How far the present lies between the last two ticks. */
  readonly alpha: number;
  /** Whether this page's commands are in the match. */
  readonly isSeated: boolean;
  /** Runs the match up to the present. */
  advance(player: RoomPlayer): void;
}
