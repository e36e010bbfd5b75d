// Spaces out effects that last, such as sparks, whatever the frame rate.

import type { FrameContext } from 'retake-engine/client';

/** True in `perSecond` frames a second, or in each if there are fewer. `phase` keeps things out of step. */
export function pulses({ seconds, frameSeconds }: FrameContext, perSecond: number, phase = 0): boolean {
  return Math.floor(seconds * perSecond + phase) > Math.floor((seconds - frameSeconds) * perSecond + phase);
}
