// The input's state after each event, queued by timestamp, and the cutting of that queue into one command per tick.

import {
  type Command,
  dequantiseAngle,
  PITCH_MAX,
  quantiseAxis,
  quantisePitch,
  quantiseYaw,
} from '../../sim/input/command.ts';

/** Enough for an 8 kHz mouse through the longest lag that the loop catches up. */
const CAPACITY = 4096;

/** A stick turns the view for at most this long after it was last read, so that a stall does not spin the player. */
const MAX_TURN_MS = 250;

/** Bits of `InputSample.directions`. */
export const DIRECTIONS = { moveForward: 1, moveBack: 2, moveLeft: 4, moveRight: 8 } as const;

/** View angles in radians, with the signs of `Command.yaw` and `Command.pitch`. */
export interface ViewAngles {
  yaw: number;
  pitch: number;
}

/** The whole state of the input from `timeMs` until the next sample. */
export class InputSample {
  timeMs = 0;
  yaw = 0;
  pitch = 0;
  yawPerMs = 0;
  pitchPerMs = 0;
  stickX = 0;
  stickY = 0;
  /** The move axes of touch and of the game's own controls, together. */
  moveX = 0;
  moveY = 0;
  fields: Command['fields'];
  held = 0;
  directions = 0;
  /** What this sample's event pressed. Unlike the other fields, these two do not pass to the next sample. */
  pressed = 0;
  pressedDirections = 0;

  /** Writes to `view` where the look stick has turned the view by `timeMs`. */
  viewAt(timeMs: number, view: ViewAngles): void {
    const elapsedMs = Number.isFinite(timeMs) ? Math.min(Math.max(timeMs - this.timeMs, 0), MAX_TURN_MS) : 0;

    view.yaw = this.yaw + this.yawPerMs * elapsedMs;
    view.pitch = clampPitch(this.pitch + this.pitchPerMs * elapsedMs);
  }
}

export function clampPitch(radians: number): number {
  const limit = dequantiseAngle(PITCH_MAX);
  return Math.min(Math.max(radians, -limit), limit);
}

/** A ring of samples. A command depends only on the samples stamped up to its window's end, not on when it is asked. */
export class InputQueue {
  readonly #ring = Array.from({ length: CAPACITY }, () => new InputSample());
  readonly #view: ViewAngles = { yaw: 0, pitch: 0 };

  /** Presses of each action that no tick has reported yet. */
  readonly #pendingPresses = new Uint32Array(32);
  #pendingDirections = 0;

  /** The newest sample that a tick has consumed, and how many wait after it. */
  #current = 0;
  #waiting = 0;

  get newest(): InputSample {
    return this.#at(this.#waiting);
  }

  /** Appends a sample that carries on from the newest, for the caller to change. Time never runs backwards. */
  append(timeMs: number): InputSample {
    if (this.#waiting === CAPACITY - 1) this.#consume();

    const previous = this.newest;
    this.#waiting += 1;
    const sample = this.newest;

    sample.timeMs = Math.max(timeMs, previous.timeMs);
    previous.viewAt(sample.timeMs, sample);
    sample.yawPerMs = previous.yawPerMs;
    sample.pitchPerMs = previous.pitchPerMs;
    sample.stickX = previous.stickX;
    sample.stickY = previous.stickY;
    sample.moveX = previous.moveX;
    sample.moveY = previous.moveY;
    sample.fields = previous.fields;
    sample.held = previous.held;
    sample.directions = previous.directions;
    sample.pressed = 0;
    sample.pressedDirections = 0;

    return sample;
  }

  /** Points every sample the same way, which discards the turning that no tick has consumed. */
  setView(yaw: number, pitch: number): void {
    for (let offset = 0; offset <= this.#waiting; offset++) {
      const sample = this.#at(offset);

      sample.yaw = yaw;
      sample.pitch = clampPitch(pitch);
      sample.yawPerMs = 0;
      sample.pitchPerMs = 0;
    }
  }

  /** Takes the fields that are not named out of every sample. */
  keepFields(names: readonly string[]): void {
    for (let offset = 0; offset <= this.#waiting; offset++) {
      const sample = this.#at(offset);
      sample.fields &&= Object.fromEntries(Object.entries(sample.fields).filter(([name]) => names.includes(name)));
    }
  }

  fill(command: Command, windowEndMs: number): void {
    while (this.#waiting > 0 && this.#at(1).timeMs <= windowEndMs) this.#consume();

    const sample = this.#at(0);
    sample.viewAt(windowEndMs, this.#view);
    command.yaw = quantiseYaw(this.#view.yaw);
    command.pitch = quantisePitch(this.#view.pitch);

    // A tap that began and ended inside the window still counts for one tick.
    command.pressed = this.#takePresses();
    command.held = (sample.held | command.pressed) >>> 0;
    const directions = sample.directions | this.#pendingDirections;
    this.#pendingDirections = 0;

    const x = sample.stickX + sample.moveX + axisOf(directions, DIRECTIONS.moveRight, DIRECTIONS.moveLeft);
    const y = sample.stickY + sample.moveY + axisOf(directions, DIRECTIONS.moveForward, DIRECTIONS.moveBack);
    const length = Math.max(1, Math.sqrt(x * x + y * y));
    command.moveX = quantiseAxis(x / length);
    command.moveY = quantiseAxis(y / length);
    if (sample.fields || command.fields) command.fields = sample.fields;
  }

  #at(offset: number): InputSample {
    return this.#ring[(this.#current + offset) % CAPACITY];
  }

  #consume(): void {
    this.#current = (this.#current + 1) % CAPACITY;
    this.#waiting -= 1;

    const { pressed, pressedDirections } = this.#at(0);
    this.#pendingDirections |= pressedDirections;
    for (let bit = 0; bit < 32 && pressed >>> bit !== 0; bit++) this.#pendingPresses[bit] += (pressed >>> bit) & 1;
  }

  /** A command has one bit per action, so a second press in the same window waits for the next tick. */
  #takePresses(): number {
    let pressed = 0;

    for (let bit = 0; bit < 32; bit++) {
      if (this.#pendingPresses[bit] === 0) continue;

      this.#pendingPresses[bit] -= 1;
      pressed |= 1 << bit;
    }

    return pressed >>> 0;
  }
}

function axisOf(directions: number, positive: number, negative: number): number {
  return Math.sign(directions & positive) - Math.sign(directions & negative);
}
