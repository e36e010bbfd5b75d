// Reads a gamepad as a menu needs it: one step for each press of a button or push of the left stick.

import type { Control } from './controls.ts';

/** What a gamepad asks of a menu. */
export type MenuIntent = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';

/** The stick must come back further than it went out before it steps again. */
const PUSH_TILT = 0.6;
const RETURN_TILT = 0.35;

export const BUTTON_INTENTS: Readonly<Record<Control, MenuIntent | undefined>> = {
  PadUp: 'up',
  PadDown: 'down',
  PadLeft: 'left',
  PadRight: 'right',
  PadA: 'accept',
  PadB: 'back',
};

/** Returns a function that takes the stick at every poll and gives an intent at the start of each push. */
export function trackStickPushes(): (x: number, y: number) => MenuIntent | undefined {
  let pushed = false;

  return (x: number, y: number): MenuIntent | undefined => {
    const wasPushed = pushed;

    pushed = Math.max(Math.abs(x), Math.abs(y)) > (wasPushed ? RETURN_TILT : PUSH_TILT);
    if (wasPushed || !pushed) return undefined;

    if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
    return y > 0 ? 'down' : 'up';
  };
}
