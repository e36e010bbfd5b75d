// Removes the lone huge movement that browsers report, without raw input, when they recentre the hidden cursor.

/** Smaller movements are never doubted. */
const SPIKE_COUNTS = 200;

/** No hand changes speed this much from one event to the next and straight back. */
const SPIKE_RATIO = 8;

/** Movements further apart than this say nothing about each other. */
const NEIGHBOUR_MS = 200;

type MoveMouse = (countsX: number, countsY: number, timeMs: number) => void;

/**
 * Wraps `emit`. A movement far larger than the one before is held back for one event: a real flick goes on and
 * gets it back, while a spike is followed by small movements again.
 */
export function filterSpikes(emit: MoveMouse): MoveMouse {
  let lastSize = 0;
  let lastMs = Number.NEGATIVE_INFINITY;
  let doubtedX = 0;
  let doubtedY = 0;

  return (countsX: number, countsY: number, timeMs: number): void => {
    const size = Math.hypot(countsX, countsY);
    if (size === 0) return;

    const followsLast = timeMs - lastMs <= NEIGHBOUR_MS;
    const sameWay = countsX * doubtedX + countsY * doubtedY > 0;
    const confirms = followsLast && sameWay && size * SPIKE_RATIO >= Math.hypot(doubtedX, doubtedY);
    const doubtful = followsLast && !confirms && size > SPIKE_COUNTS && size > lastSize * SPIKE_RATIO;

    if (confirms) emit(countsX + doubtedX, countsY + doubtedY, timeMs);
    else if (!doubtful) emit(countsX, countsY, timeMs);

    doubtedX = doubtful ? countsX : 0;
    doubtedY = doubtful ? countsY : 0;
    lastSize = doubtful ? lastSize : size;
    lastMs = timeMs;
  };
}
