// Polls the gamepad with the standard layout that was used last, and reports what changed.

import type { ControlSink } from './control-sink.ts';
import { PAD_BUTTONS } from './controls.ts';

/** A trigger presses further in than it releases, so that a finger resting on the threshold does not chatter. */
const PRESS_TRAVEL = 0.3;
const RELEASE_TRAVEL = 0.2;

/** Tilting a stick this far makes its gamepad the one in use. */
const IN_USE_TILT = 0.5;

/** Often enough for menus and the Start button while no frames run. */
const IDLE_POLL_MS = 40;

export class GamepadReader {
  readonly #page: Window;
  readonly #sink: ControlSink;
  readonly #down = PAD_BUTTONS.map(() => false);
  #index = -1;
  #lastPollMs = 0;
  #blocked = false;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(page: Window, sink: ControlSink, signal: AbortSignal) {
    this.#page = page;
    this.#sink = sink;

    page.addEventListener('gamepadconnected', (event) => this.poll(event.timeStamp), { signal });
    signal.addEventListener('abort', () => {
      this.#blocked = true;
      this.#setTimer(false);
    });
  }

  poll(nowMs: number): void {
    const pad = this.#choosePad();
    const sinceMs = this.#lastPollMs;

    this.#lastPollMs = nowMs;
    this.#setTimer(pad !== null);
    if (!pad && this.#index === -1) return;

    // The pad knows when it last changed, which is finer than the poll.
    const timeMs = pad ? Math.min(Math.max(pad.timestamp, sinceMs), nowMs) : nowMs;
    const active = this.#page.document.hidden ? null : pad;
    this.#index = pad?.index ?? -1;

    for (let button = 0; button < PAD_BUTTONS.length; button++) {
      const down = (active?.buttons[button]?.value ?? 0) > (this.#down[button] ? RELEASE_TRAVEL : PRESS_TRAVEL);
      if (down === this.#down[button]) continue;

      this.#down[button] = down;
      if (down) this.#sink.press(PAD_BUTTONS[button], timeMs);
      else this.#sink.release(PAD_BUTTONS[button], timeMs);
    }

    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = active?.axes ?? [];
    this.#sink.tiltSticks(leftX, leftY, rightX, rightY, timeMs);
  }

  #choosePad(): Gamepad | null {
    if (this.#blocked) return null;

    let chosen: Gamepad | null = null;
    let chosenRank = 0;

    try {
      for (const pad of this.#page.navigator.getGamepads()) {
        if (!pad?.connected || pad.mapping !== 'standard') continue;

        // A pad in use beats an idle one, and otherwise the current one stays.
        const rank = 1 + (isInUse(pad) ? 2 : 0) + (pad.index === this.#index ? 1 : 0);
        if (rank <= chosenRank) continue;

        chosen = pad;
        chosenRank = rank;
      }
    } catch {
      // A frame without the gamepad permission throws, and an insecure page lacks the function. Neither changes.
      this.#blocked = true;
    }

    return chosen;
  }

  /** A gamepad sends no events, and a paused loop runs no frames, so only a timer can notice Start. */
  #setTimer(wanted: boolean): void {
    if (wanted) {
      this.#timer ??= setInterval(this.#pollIfIdle, IDLE_POLL_MS);
    } else if (this.#timer !== undefined) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }

  readonly #pollIfIdle = (): void => {
    const nowMs = this.#page.performance.now();
    if (nowMs - this.#lastPollMs >= IDLE_POLL_MS / 2) this.poll(nowMs);
  };
}

function isInUse(pad: Gamepad): boolean {
  return pad.buttons.some(({ value }) => value > PRESS_TRAVEL) || pad.axes.some((axis) => Math.abs(axis) > IN_USE_TILT);
}
