// What one finger does from landing to lifting: work the stick, hold a button, look around or point. It knows no DOM.

import type { InputCore } from '../input-core.ts';
import type { PlacedButton } from './layout.ts';

/** In CSS pixels. A thumb this far from the stick's centre tilts it fully. */
export const STICK_RADIUS = 48;

/** These three are in radii. A thumb must come back further than it went out, or `pastRim` would chatter. */
const DEAD_ZONE = 0.12;
const PAST_RIM = 1.9;
const BACK_INSIDE = 1.6;

/** A thumb rolls as it presses a button. It turns the view only once it has gone this many pixels. */
const BUTTON_SLOP = 6;

/** A finger's place in the page, and when it was there. A `PointerEvent` is one. */
export interface Finger {
  readonly pointerId: number;
  readonly clientX: number;
  readonly clientY: number;
  readonly timeStamp: number;
}

export interface Gesture {
  move?(finger: Finger): void;
  /** `isLifted` is false if the browser or the game took the finger away. */
  end?(timeMs: number, isLifted: boolean): void;
}

export interface StickOptions {
  readonly center: readonly [x: number, y: number];
  readonly pastRim: number;
  /** Takes the knob's offset from the centre, in pixels. */
  show(x: number, y: number): void;
}

export function startStick(core: InputCore, start: Finger, { center, pastRim, show }: StickOptions): Gesture {
  let isPastRim = false;

  function move({ clientX, clientY, timeStamp }: Finger): void {
    const x = (clientX - center[0]) / STICK_RADIUS;
    const y = (clientY - center[1]) / STICK_RADIUS;
    const tilt = Math.hypot(x, y);
    const gain = tilt > DEAD_ZONE ? (Math.min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt : 0;
    const knob = STICK_RADIUS / Math.max(tilt, 1);

    core.move('touch', x * gain, -y * gain, timeStamp);
    show(x * knob, y * knob);

    isPastRim = tilt > (isPastRim ? BACK_INSIDE : PAST_RIM);
    if (isPastRim) core.pressActions('stick', pastRim, 0, timeStamp);
    else core.release('stick', timeStamp);
  }

  move(start);
  return {
    move,
    end(timeMs): void {
      core.move('touch', 0, 0, timeMs);
      core.release('stick', timeMs);
    },
  };
}

export function startLook(core: InputCore, start: Finger, slop = 0): Gesture {
  let last = start;

  return {
    move(finger): void {
      const x = finger.clientX - last.clientX;
      const y = finger.clientY - last.clientY;
      if (last === start && Math.hypot(x, y) < slop) return;

      if (x !== 0 || y !== 0) core.drag(x, y, finger.timeStamp);
      last = finger;
    },
  };
}

/** The button stays down wherever the finger goes. */
export function startButton(core: InputCore, start: Finger, button: PlacedButton, looks: boolean): Gesture {
  const source = `finger ${start.pointerId}`;

  core.pressActions(source, button.mask, button.toggle ? button.mask : 0, start.timeStamp);
  return { ...(looks && startLook(core, start, BUTTON_SLOP)), end: (timeMs) => core.release(source, timeMs) };
}

/** The finger is a mouse with its left button down. */
export function startCursor(core: InputCore, start: Finger, point: (finger: Finger) => void): Gesture {
  point(start);
  core.press('MouseLeft', start.timeStamp);
  return { move: point, end: (timeMs) => core.release('MouseLeft', timeMs) };
}
