// Who sits where, as a game's menus and frame systems see it. The rules know only the seats' numbers.

/** The one who has a seat. */
export interface SeatHolder {
  readonly seat: number;
  /** A player's own choice, or such as `Player 2` and `Bot 3`. Show it as text. */
  readonly name: string;
  /** `local` plays at this page. A replay's players, and other pages', are `remote`. */
  readonly kind: 'local' | 'remote' | 'bot';
  /** False while the seat is kept for one who has dropped out. */
  readonly isConnected: boolean;
}

/** A match's seats. */
export interface Seats {
  readonly max: number;
  /** The taken ones, in order. */
  readonly list: readonly SeatHolder[];
  /** Gives the lowest free seat to the game's bot, if there is one. Online, only the host can. */
  addBot(): void;
  /** Frees the seat of a bot, or of a further player at this page. */
  remove(seat: number): void;
}
