// Polls the gamepads with the standard layout: each one that is claimed, and of the rest the one that was used last.

import type { Control } from './controls.ts';
import { PadReader, type PadSink, PRESS_TRAVEL } from './pad-reader.ts';

/** Tilting a stick this far makes its gamepad the one in use. */
const IN_USE_TILT = 0.5;

/** Often enough for menus and the Start button while no frames run. */
const IDLE_POLL_MS = 40;

/** Hears of gamepads, by `Gamepad.index`, in order to give them seats. */
export interface PadWatcher {
  /** Any pad pressed a button. */
  pressed(pad: number, control: Control): void;
  /** Any pad let a button go or has its left stick tilted, and so is not just holding a button. */
  moved(pad: number): void;
  /** Any pad was unplugged. A claim on it stands, and works again if it comes back. */
  unplugged(pad: number): void;
}

export class Gamepads {
  watcher: PadWatcher | undefined;
  /** Reads whichever unclaimed pad is in use. */
  readonly shared: PadReader;

  readonly #page: Window;
  readonly #claimed = new Map<number, PadReader>();
  /** For each connected pad, the reader that tells the watcher of its presses. */
  readonly #watched = new Map<number, PadReader>();
  #pads: Gamepad[] = [];
  #sharedIndex = -1;
  #lastPollMs = 0;
  #blocked = false;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(page: Window, sink: PadSink, signal: AbortSignal) {
    this.#page = page;
    this.shared = new PadReader(sink);

    page.addEventListener('gamepadconnected', (event) => this.poll(event.timeStamp), { signal });
    signal.addEventListener('abort', () => {
      this.#blocked = true;
      this.#setTimer(false);
    });
  }

  /** The pad that `shared` read last, or -1. */
  get sharedIndex(): number {
    return this.#sharedIndex;
  }

  /** Sends a pad's changes to `sink` alone, until `free`. */
  claim(index: number, sink: PadSink): PadReader {
    if (this.#claimed.has(index)) throw new Error(`Gamepad ${index} already has an input of its own.`);

    const reader = new PadReader(sink, this.#padAt(index));
    this.#claimed.set(index, reader);
    return reader;
  }

  free(index: number): void {
    this.#claimed.delete(index);
  }

  poll(nowMs: number): void {
    const sinceMs = this.#lastPollMs;

    // A pad knows when it last changed, which is finer than the poll.
    const read = (reader: PadReader, pad: Gamepad | undefined): void => {
      const timeMs = pad ? Math.min(Math.max(pad.timestamp, sinceMs), nowMs) : nowMs;
      reader.read(this.#page.document.hidden ? undefined : pad, timeMs);
    };

    this.#lastPollMs = nowMs;
    this.#pads = this.#connectedPads();
    this.#setTimer(this.#pads.length > 0);

    this.#followPlugs();
    for (const [index, reader] of this.#watched) read(reader, this.#padAt(index));
    for (const [index, reader] of this.#claimed) read(reader, this.#padAt(index));

    const pad = this.#chooseShared();
    if (pad || this.#sharedIndex !== -1) read(this.shared, pad);
    this.#sharedIndex = pad?.index ?? -1;
  }

  #connectedPads(): Gamepad[] {
    if (this.#blocked) return [];

    try {
      const pads = [...this.#page.navigator.getGamepads()];
      return pads.filter((pad): pad is Gamepad => pad?.connected === true && pad.mapping === 'standard');
    } catch {
      // A frame without the gamepad permission throws, and an insecure page lacks the function. Neither changes.
      this.#blocked = true;
      return [];
    }
  }

  #padAt(index: number): Gamepad | undefined {
    return this.#pads.find((pad) => pad.index === index);
  }

  #followPlugs(): void {
    for (const index of this.#watched.keys()) {
      if (this.#padAt(index)) continue;

      this.#watched.delete(index);
      this.watcher?.unplugged(index);
    }

    for (const { index } of this.#pads) {
      if (this.#watched.has(index)) continue;

      const press = (control: Control): void => this.watcher?.pressed(index, control);
      const release = (): void => this.watcher?.moved(index);
      const tiltSticks = (x: number, y: number): void => {
        if (Math.hypot(x, y) > IN_USE_TILT) release();
      };
      this.#watched.set(index, new PadReader({ press, release, tiltSticks }));
    }
  }

  #chooseShared(): Gamepad | undefined {
    let chosen: Gamepad | undefined;
    let chosenRank = 0;

    for (const pad of this.#pads) {
      if (this.#claimed.has(pad.index)) continue;

      // A pad in use beats an idle one, and otherwise the current one stays.
      const rank = 1 + (isInUse(pad) ? 2 : 0) + (pad.index === this.#sharedIndex ? 1 : 0);
      if (rank <= chosenRank) continue;

      chosen = pad;
      chosenRank = rank;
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
