// The player at this page, as a source of commands for the match.

import type { InputSource } from '../../match/input-source.ts';
import { type Command, createCommand, dequantiseAngle } from '../../sim/input/command.ts';
import type { Input } from './input.ts';

/** The input stamped up to `windowEndMs`. Moving or pressing interrupts a playback; looking around does not. */
export function localPlayer(input: Input, windowEndMs: number): InputSource {
  return {
    fill: (command) => input.fill(command, windowEndMs),

    interrupt(): Command | undefined {
      const command = createCommand();

      input.fill(command, windowEndMs);
      return command.pressed !== 0 || command.moveX !== 0 || command.moveY !== 0 ? command : undefined;
    },
  };
}

/** Points the player's view where a command looks. */
export function adoptView(input: Input, { yaw, pitch }: Pick<Command, 'yaw' | 'pitch'>): void {
  input.setView(dequantiseAngle(yaw), dequantiseAngle(pitch));
}

/** Drops the input that no tick has used. */
export function discardInput(input: Input): void {
  input.fill(createCommand(), Infinity);
}
