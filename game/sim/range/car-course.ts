// The car's part of the yard: a jump into a stack of crates, humps, and a slalom.

import type { Vec3 } from 'retake-engine';
import { type LevelContext, spawnPrefab } from 'retake-engine/level';

const COURSE: Readonly<Record<string, readonly Vec3[]>> = {
  'jump-ramp': [[4, 0, 55]],
  hump: [
    [-15, 0, 50],
    [-16.5, 0, 55],
    [-13.5, 0, 58],
    [-15, 0, 63],
  ],
  crate: [
    [3, 0, 67],
    [4, 0, 67],
    [5, 0, 67],
    [3.5, 0.9, 67],
    [4.5, 0.9, 67],
    [4, 1.8, 67],
  ],
  cone: [
    [16, 0, 45],
    [16, 0, 53],
    [16, 0, 61],
    [16, 0, 69],
  ],
};

export function spawnCourse(context: Pick<LevelContext, 'world' | 'random'>): void {
  for (const [name, places] of Object.entries(COURSE)) {
    for (const at of places) spawnPrefab(context, name, { at, turn: 180 });
  }
}
