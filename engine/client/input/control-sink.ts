// The interface between the devices, which report what happened, and the input, which decides what it means.

import type { Control } from './controls.ts';

/** Where a device sends its events. Times are on the clock of `Event.timeStamp`. */
export interface ControlSink {
  /** Whether the game takes `control` now, in which case the browser should not also act on it. */
  wants(control: Control): boolean;
  press(control: Control, timeMs: number): void;
  release(control: Control, timeMs: number): void;
  releaseAll(timeMs: number): void;
  moveMouse(countsX: number, countsY: number, timeMs: number): void;
  tiltSticks(leftX: number, leftY: number, rightX: number, rightY: number, timeMs: number): void;
}
