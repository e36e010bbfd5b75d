// The messages between a client and the relay. The relay keeps the clock and orders the input; it never simulates.

/** Raised whenever a message changes. Both ends must have the same. */
export const PROTOCOL_VERSION = 1;

/** Clients compare hashes, and can give their state, at the multiples of this. */
export const CHECKPOINT_TICKS = 60;

/** `moveX`, `moveY`, `yaw`, `pitch`, `held`, `pressed`, then the game's own fields in the order of its list. */
export type WireCommand = readonly number[];

/** Where `pressed` stands in a `WireCommand`, after `held`. */
export const PRESSED_AT = 5;

/** What must be equal for two clients to play together: digests by the name of the part, such as `code` or `tuning`. */
export type Stamp = Readonly<Record<string, string>>;

/** How a room's match begins. The relay reads only `seats`, and passes the rest on. */
export interface Setup {
  /** How many seats the game has. */
  readonly seats: number;
  readonly stamp: Stamp;
  /** The hash at tick 0, which tells levels apart. The relay drops it when the code changes. */
  readonly startHash?: string;
  /** `MatchOptions` as JSON. */
  readonly options: string;
}

/** What the host does to everyone's match: a `Change` as JSON, or a move to the code with this stamp. */
export type Order = { readonly change: string } | { readonly code: Stamp };

/** The input of one tick, as the relay has settled it. */
export interface Frame {
  /** A bit for each seat that is taken, by a player or a bot. */
  readonly taken: number;
  /** The taken seats that each client fills with the game's bot. */
  readonly bots: number;
  /** By seat. Null, or none, repeats the seat's last command with nothing pressed. */
  readonly commands: readonly (WireCommand | null)[];
  /** Carried out before the tick. */
  readonly orders?: readonly Order[];
}

export interface Member {
  readonly id: number;
  readonly name: string;
  /** Null for a spectator, and until the member is first ready. */
  readonly seat: number | null;
  readonly isHost: boolean;
  /** False while a seat is kept for one who has dropped out. */
  readonly isConnected: boolean;
}

/**
 * `match` counts a room's matches from 1. The relay ignores a message about another than the current one.
 * The room's code is also the `room` parameter of the socket's address, for a proxy to hash on.
 */
export type ClientMessage =
  /** The first message. It opens the room with `setup` if there is none. `token` takes up an earlier membership. */
  | {
      readonly kind: 'hello';
      readonly protocol: number;
      readonly name: string;
      readonly spectates: boolean;
      readonly token?: string;
      readonly setup?: Setup;
    }
  /** The match is built. `tick` is the first frame that a returning client lacks; without it, it has only tick 0. */
  | { readonly kind: 'ready'; readonly match: number; readonly tick?: number }
  /** The sender's commands for `tick` and the ticks after it. */
  | { readonly kind: 'input'; readonly match: number; readonly tick: number; readonly commands: readonly WireCommand[] }
  | { readonly kind: 'ping'; readonly sentMs: number }
  /** The hash at a checkpoint, before that tick's frame. */
  | { readonly kind: 'hash'; readonly match: number; readonly tick: number; readonly hash: string }
  /** Answers `stateWanted` with the newest checkpoint whose hash has been sent. */
  | { readonly kind: 'state'; readonly match: number; readonly tick: number; readonly bytes: Uint8Array }
  /** The state that was sent would not open, so another peer should be asked. */
  | { readonly kind: 'stateRefused'; readonly match: number }
  | { readonly kind: 'rename'; readonly name: string }
  /** Gives up the seat at once. */
  | { readonly kind: 'leave' }
  /** The rest are the host's. From anyone else they are ignored, since the role may just have moved on. */
  | { readonly kind: 'order'; readonly match: number; readonly order: Order }
  | { readonly kind: 'bot'; readonly seat: number; readonly plays: boolean }
  | { readonly kind: 'start'; readonly setup: Setup };

export type RelayMessage =
  /** Answers `hello`. `match` and `members` follow. */
  | { readonly kind: 'welcome'; readonly id: number; readonly token: string }
  /** The match to build, after `welcome` and after each `start`. No frame of it comes before the client is `ready`. */
  | { readonly kind: 'match'; readonly match: number; readonly setup: Setup }
  | { readonly kind: 'members'; readonly members: readonly Member[]; readonly bots: number }
  /** The frames of `tick` and the ticks after it. They go on without a gap from `ready`, or from the last `state`. */
  | { readonly kind: 'frames'; readonly tick: number; readonly frames: readonly Frame[] }
  /** `clock` is the tick whose input is due now, with a fraction. Null while it stands still. */
  | { readonly kind: 'pong'; readonly sentMs: number; readonly clock: number | null }
  | { readonly kind: 'stateWanted' }
  /** A peer's state to go on from. `hash` is the one that the room agreed on for that tick, and `stamp` its code. */
  | {
      readonly kind: 'state';
      readonly cause: 'join' | 'desync';
      readonly tick: number;
      readonly hash: string;
      readonly stamp: Stamp;
      readonly bytes: Uint8Array;
    }
  /** The last message: a sentence for the user. The client does not try again. */
  | { readonly kind: 'refused'; readonly text: string };
