// A page's place in an online room, as a game's menus see it.

import type { MatchOptions } from '../../sim/simulation.ts';

/** What `client.playOnline` takes. */
export interface OnlineOptions {
  /** The room to join, or to open if there is none. Unless given, a new one with a code that cannot be guessed. */
  readonly room?: string;
  /** Unless given, the last name that was used in this browser. */
  readonly name?: string;
  /** Watches without a seat. */
  readonly spectate?: boolean;
  /** The match of a room that this page opens; `client.options` unless given. An open room keeps its own. */
  readonly match?: MatchOptions;
}

/** `joining` lasts until the room's match is on show. While `waiting`, the match stands still for lack of input. */
export type OnlineStatus = 'joining' | 'playing' | 'waiting' | 'reconnecting' | 'ended';

/** A page's place in a room. The client's `online` event tells of each change. */
export interface Online {
  readonly room: string;
  /** The address to send to a friend. It holds the room, and nothing of this page's own. */
  readonly link: string;
  readonly status: OnlineStatus;
  /** The host starts matches, adds bots and makes changes. When it leaves, another member takes over. */
  readonly isHost: boolean;
  /** Undefined while the host has no seat. */
  readonly hostSeat: number | undefined;
  /** True for one who asked to watch, or found every seat taken. */
  readonly isSpectator: boolean;
  /** This page's own seat. A spectator has none. */
  readonly seat: number | undefined;
  /** The seat on show: this page's own, or the one that a spectator watches. */
  readonly shownSeat: number;
  /** This page's name, and the names of those who watch. Show them as text. `client.seats` lists the players. */
  readonly name: string;
  readonly spectators: readonly string[];

  /** Has a spectator watch a taken seat, or else the next one. */
  watch(seat?: number): void;
  /** The browser remembers the name for the next room. */
  rename(name: string): void;
  /** Puts `link` on the clipboard, also on plain http. Call it from a click. False if the browser would not. */
  copyLink(): Promise<boolean>;
  /** Gives up the seat. The page goes on offline, with a new match. */
  leave(): void;
}
