// Removes the lone huge movement that browsers report, without raw input, when they recentre the hidden cursor.

/** Less than this in a frame's time is never a spike. */
const SPIKE_COUNTS = 200;
const FRAME_MS = 17;

/** No hand changes speed this much from one event to the next and straight back. */
const SPIKE_RATIO = 8;

/** A lock's first movement can hold the cursor's whole way to the centre, which has any length. */
const FIRST_COUNTS = 16;
const FIRST_RATIO = 2;

/** Movements further apart than this say nothing about each other. */
const NEIGHBOUR_MS = 200;

type MoveMouse = (countsX: number, countsY: number, timeMs: number) => void;

/**
 * Wraps `emit` for one lock. A movement far larger than the one before is held back for one event: a real flick goes
 * on and gets it back, while a spike is followed by small movements again.
 */
export function filterSpikes(emit: MoveMouse): MoveMouse {
  /** Of the last movement that was passed on; 0 until there is one. */
  let lastSize = 0;
  let lastMs = Number.NEGATIVE_INFINITY;
  let heldX = 0;
  let heldY = 0;

  return (countsX: number, countsY: number, timeMs: number): void => {
    const size = Math.hypot(countsX, countsY);
    if (size === 0) return;

    const gapMs = timeMs - lastMs;
    const followsLast = gapMs <= NEIGHBOUR_MS;
    const sameWay = countsX * heldX + countsY * heldY > 0;
    const heldSize = Math.hypot(heldX, heldY);

    // A hitch often follows a lock, so the first movement waits for a similar one however long that takes.
    const isAlike = lastSize > 0 ? followsLast && size * SPIKE_RATIO >= heldSize : size * FIRST_RATIO >= heldSize;
    const confirms = sameWay && isAlike;

    // One event after a hitch holds the movement of all the frames that were missed.
    const mostCounts = Math.max(SPIKE_COUNTS, (SPIKE_COUNTS * gapMs) / FRAME_MS, lastSize * SPIKE_RATIO);
    const isFirst = !Number.isFinite(lastMs);
    const isSuspect = !confirms && (isFirst ? size > FIRST_COUNTS : followsLast && size > mostCounts);

    if (confirms) emit(countsX + heldX, countsY + heldY, timeMs);
    else if (!isSuspect) emit(countsX, countsY, timeMs);

    heldX = isSuspect ? countsX : 0;
    heldY = isSuspect ? countsY : 0;
    lastSize = isSuspect ? lastSize : size;
    lastMs = timeMs;
  };
}
