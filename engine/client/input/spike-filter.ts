// Removes the lone huge movement that browsers report, without raw input, when they recentre the hidden cursor.

/** Less than this in a frame's time is never doubted. */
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
  /** Of the last movement that was believed; 0 until there is one. */
  let lastSize = 0;
  let lastMs = Number.NEGATIVE_INFINITY;
  let doubtedX = 0;
  let doubtedY = 0;

  return (countsX: number, countsY: number, timeMs: number): void => {
    const size = Math.hypot(countsX, countsY);
    if (size === 0) return;

    const gapMs = timeMs - lastMs;
    const followsLast = gapMs <= NEIGHBOUR_MS;
    const sameWay = countsX * doubtedX + countsY * doubtedY > 0;
    const doubtedSize = Math.hypot(doubtedX, doubtedY);

    // A hitch often follows a lock, so the first movement waits for its like however long that takes.
    const isAlike = lastSize > 0 ? followsLast && size * SPIKE_RATIO >= doubtedSize : size * FIRST_RATIO >= doubtedSize;
    const confirms = sameWay && isAlike;

    // One event after a hitch holds the movement of all the frames that were missed.
    const mostCounts = Math.max(SPIKE_COUNTS, (SPIKE_COUNTS * gapMs) / FRAME_MS, lastSize * SPIKE_RATIO);
    const isFirst = !Number.isFinite(lastMs);
    const doubtful = !confirms && (isFirst ? size > FIRST_COUNTS : followsLast && size > mostCounts);

    if (confirms) emit(countsX + doubtedX, countsY + doubtedY, timeMs);
    else if (!doubtful) emit(countsX, countsY, timeMs);

    doubtedX = doubtful ? countsX : 0;
    doubtedY = doubtful ? countsY : 0;
    lastSize = doubtful ? lastSize : size;
    lastMs = timeMs;
  };
}
