// The signals of co-op: marks, and a teammate's fall and return.

import type { Sound } from 'retake-engine/client';
import { chime, thump } from './layers.ts';

const SIGNAL = { priority: 8, most: 2 };
/** A mark is heard from its side, however far off it is. */
const MARK = { ...SIGNAL, reach: 60 };

export const TEAM_SOUNDS = {
  markSpot: { ...MARK, volume: 0.26, echo: 0.2, layers: [...chime(0, 880, 0.08), ...chime(0.07, 1319, 0.28)] },
  markEnemy: {
    ...MARK,
    volume: 0.3,
    layers: [...chime(0, 1480, 0.07), ...chime(0.09, 1480, 0.07), ...chime(0.18, 1568, 0.16)],
  },
  downed: {
    ...SIGNAL,
    volume: 0.45,
    echo: 0.3,
    layers: [thump([120, 40], 0.4), ...chime(0, 587, 0.25), ...chime(0.18, 440, 0.25), ...chime(0.36, 311, 0.6)],
  },
  bledOut: { ...SIGNAL, volume: 0.45, echo: 0.4, layers: [thump([90, 34], 0.8), ...chime(0, 147, 1.1, 0.8)] },
  revived: {
    ...SIGNAL,
    volume: 0.3,
    echo: 0.3,
    layers: [...chime(0, 440, 0.2), ...chime(0.09, 587, 0.2), ...chime(0.18, 880, 0.5)],
  },
} satisfies Record<string, Sound>;
