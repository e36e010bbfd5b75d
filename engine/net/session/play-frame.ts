// Runs one tick on a frame, the relay's or a guessed one, and tells later whether a guess was right.

import { seatsIn } from '../../sim/input/seats.ts';
import type { Outcome } from '../../sim/rules/definition.ts';
import type { Timeline } from '../../sim/timeline/timeline.ts';
import type { Frame, WireCommand } from '../protocol.ts';
import { fromWire, isSameCommand, repeated, toWire } from './wire-command.ts';

export interface PlayedFrame {
  readonly frame: Frame;
  /** By seat, what a missing command stood for. */
  readonly repeats: readonly WireCommand[];
  readonly outcome: Outcome;
}

/** Throws a `SystemFault` if the game fails. */
export function playFrame(timeline: Timeline, frame: Frame): PlayedFrame {
  const { match, today } = timeline;
  const { bot, commandFields } = today;
  const repeats: WireCommand[] = [];

  for (const seat of seatsIn(frame.taken)) repeats[seat] = repeated(toWire(match.input.commands[seat], commandFields));

  timeline.step((command, world, seat = 0) => {
    if (frame.bots & (1 << seat)) bot?.(command, world, seat);
    else fromWire(frame.commands[seat] ?? repeats[seat], command, commandFields);
  }, frame.taken);

  return { frame, repeats, outcome: match.outcome };
}

/** Whether the relay's frame leads to the state that the guess led to. The ticks before must have been right. */
export function wasRight({ frame: guess, repeats }: PlayedFrame, frame: Frame): boolean {
  if (frame.orders?.length || frame.taken !== guess.taken || frame.bots !== guess.bots) return false;

  return seatsIn(frame.taken & ~frame.bots).every((seat) =>
    isSameCommand(guess.commands[seat] ?? repeats[seat], frame.commands[seat] ?? repeats[seat]),
  );
}
