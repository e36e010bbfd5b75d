// Where a match's commands come from: the local player, the bot, or a network.

import type { Command } from '../sim/input/command.ts';
import type { CommandSource } from '../sim/rules/definition.ts';

export interface InputSource {
  /** Writes the command of a live tick. */
  readonly fill: CommandSource;
  /** Asked instead of `fill` while recorded ticks play. A command that it returns takes over a playback. */
  readonly interrupt?: () => Command | undefined;
}
