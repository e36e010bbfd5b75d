// Seats: the places in a match from which commands come. A set of seats is a number with a bit for each.

import { type Command, createCommand } from './command.ts';

/** The most seats that a game can have. */
export const MAX_SEATS = 8;

/** All the input of one tick. A seat joins or leaves where `taken` differs from that of the tick before. */
export interface TickInput {
  readonly taken: number;
  /** By seat. An empty seat's is idle, or is left out. */
  readonly commands: readonly Readonly<Command>[];
}

const ALL_SEATS = Array.from({ length: MAX_SEATS }, (_, seat) => seat);
const LISTS = Array.from({ length: 1 << MAX_SEATS }, (_, set) => ALL_SEATS.filter((seat) => set & (1 << seat)));

export const IDLE_COMMAND: Readonly<Command> = createCommand();

/** The seats of a set, in ascending order. */
export function seatsIn(set: number): readonly number[] {
  return LISTS[set];
}

/** The set of seats 0 to `count - 1`. */
export function firstSeats(count: number): number {
  return (1 << count) - 1;
}

/** The lowest of `max` seats that is not taken. */
export function freeSeat(taken: number, max: number): number | undefined {
  return seatsIn(firstSeats(max) & ~taken)[0];
}
