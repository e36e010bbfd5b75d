// Chooses where a level's probes stand, and how close together.

import { Vec3 } from '../../math/vector.ts';
import type { Bounds } from '../../model/model-data.ts';
import type { LightJob } from '../light-job.ts';
import { type ProbeGrid, probeCount } from '../probe-grid.ts';
import type { Triangles } from './gather-triangles.ts';

/** In a larger level the probes stand further apart. */
export const MOST_PROBES = 100_000;
/** Of the texture, in which the probes along x and y share a line. */
const WIDEST_LINE = 4096;
const USUAL_SPACING = 1;
const WIDENING = 1.03;
/** Metres from the start's floor within which open ground, which needs no probes, may rise and fall. */
const GROUND_ABOVE = 1.5;
const GROUND_BELOW = 2;
const LEVEL_NORMAL = 0.7;
/** In cells. The odd figure keeps probes off the round numbers at which surfaces lie. */
const MARGIN = 0.6371;
/** Metres of open ground that get probes: around buildings for their shade, and around lamps for their light. */
const APRON = 2;
const LAMP_APRON = 6;

/** Around all that is neither a backdrop nor the ground, so that a house on a wide plain gets a fine grid. */
function builtUpBounds({ objects, start: [, floorHeight] }: LightJob, triangles: Triangles): Bounds {
  const { corners, normals, count } = triangles;
  const bounds: Bounds = {
    min: [Infinity, floorHeight, Infinity],
    max: [-Infinity, floorHeight + GROUND_ABOVE, -Infinity],
  };

  for (let triangle = 0, at = 0; triangle < count; triangle++, at += 9) {
    const top = Math.max(corners[at + 1], corners[at + 4], corners[at + 7]) - floorHeight;
    if (objects[triangles.objects[triangle]].isBackdrop) continue;

    if (top < GROUND_ABOVE && top > -GROUND_BELOW) {
      // It may be a pit in a room's floor, which the sky would light if the probes ended above it.
      if (normals[triangle * 3 + 1] > LEVEL_NORMAL) bounds.min[1] = Math.min(bounds.min[1], floorHeight + top);
      continue;
    }

    for (let part = 0; part < 9; part++) {
      bounds.min[part % 3] = Math.min(bounds.min[part % 3], corners[at + part]);
      bounds.max[part % 3] = Math.max(bounds.max[part % 3], corners[at + part]);
    }
  }
  return bounds;
}

/** With the level's lamps, which may stand in the open. */
function litBounds(job: LightJob, triangles: Triangles): Bounds {
  const { min, max } = builtUpBounds(job, triangles);
  const lamps = job.lamps.map(({ position, range }) => ({ position, reach: Math.min(range, LAMP_APRON) }));

  for (const axis of [0, 2]) {
    min[axis] = lamps.reduce(
      (least, { position, reach }) => Math.min(least, position[axis] - reach),
      min[axis] - APRON,
    );
    max[axis] = lamps.reduce((most, { position, reach }) => Math.max(most, position[axis] + reach), max[axis] + APRON);
    if (min[axis] > max[axis]) min[axis] = max[axis] = 0;
  }
  return { min, max };
}

export function fitGrid(job: LightJob, triangles: Triangles): ProbeGrid {
  const { min, max } = job.bounds ?? litBounds(job, triangles);

  for (let spacing = job.spacing ?? USUAL_SPACING; ; spacing *= WIDENING) {
    const origin = Vec3.moved(min, [1, 1, 1], -MARGIN * spacing);
    const counts = Vec3.difference(max, origin).map((length) => Math.ceil(length / spacing + 0.25) + 1) as Vec3;
    const grid = { origin, spacing, counts };

    if (probeCount(grid) <= MOST_PROBES && Math.max(counts[0] * counts[1], counts[2]) <= WIDEST_LINE) return grid;
  }
}
