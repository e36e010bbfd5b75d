// Reports what changes on one gamepad from poll to poll.

import type { ControlSink } from './control-sink.ts';
import { type Control, PAD_BUTTONS } from './controls.ts';

/** A trigger presses further in than it releases, so that a finger resting on the threshold does not chatter. */
export const PRESS_TRAVEL = 0.3;
const RELEASE_TRAVEL = 0.2;

export type PadSink = Pick<ControlSink, 'press' | 'release' | 'tiltSticks'>;

export class PadReader {
  readonly #sink: PadSink;
  readonly #down = PAD_BUTTONS.map(() => false);
  readonly #travel = PAD_BUTTONS.map(() => 0);

  /** The buttons that are already down on `pad` make no press. */
  constructor(sink: PadSink, pad?: Gamepad) {
    this.#sink = sink;
    if (pad) this.#down = PAD_BUTTONS.map((_, button) => (pad.buttons[button]?.value ?? 0) > PRESS_TRAVEL);
  }

  /** How far a button was in at the last poll, from 0 to 1. */
  travel(control: Control): number {
    return this.#travel[PAD_BUTTONS.indexOf(control)] ?? 0;
  }

  /** No pad reads as one that nobody touches. */
  read(pad: Gamepad | undefined, timeMs: number): void {
    for (let button = 0; button < PAD_BUTTONS.length; button++) {
      this.#travel[button] = pad?.buttons[button]?.value ?? 0;

      const down = this.#travel[button] > (this.#down[button] ? RELEASE_TRAVEL : PRESS_TRAVEL);
      if (down === this.#down[button]) continue;

      this.#down[button] = down;
      if (down) this.#sink.press(PAD_BUTTONS[button], timeMs);
      else this.#sink.release(PAD_BUTTONS[button], timeMs);
    }

    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
    this.#sink.tiltSticks(leftX, leftY, rightX, rightY, timeMs);
  }
}
