// Where a match's commands come from: the local players or the bot.

import type { Command } from '../sim/input/command.ts';
import type { CommandSource } from '../sim/rules/definition.ts';

export interface InputSource {
  /** Writes each seat's command of a live tick. */
  readonly fill: CommandSource;
  /** The seats that it fills, a bit for each. Unless given, they stay as they are. */
  readonly taken?: number;
  /** Asked instead of `fill` while recorded ticks play. A command that it returns takes over a playback. */
  readonly interrupt?: () => Command | undefined;
  /** Whose command that is; the first seat's unless given. */
  readonly interruptingSeat?: number;
}
