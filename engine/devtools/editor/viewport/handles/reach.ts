// Which handle the pointer can take.

import { clamp } from '../../../../math/scalar.ts';
import { type Pixel, pixelsApart } from '../geometry/view.ts';
import type { HandleLook } from '../pointer.ts';

/** How far the pointer may be from a grip's middle, and from a line, in pixels. */
export const REACH = { grip: 13, line: 7 } as const;
const LEAST_APART = 20;

function distanceToSegment(pixel: Pixel, [fromX, fromY]: Pixel, [toX, toY]: Pixel): number {
  const [wayX, wayY] = [toX - fromX, toY - fromY];
  const share = clamp(((pixel[0] - fromX) * wayX + (pixel[1] - fromY) * wayY) / (wayX ** 2 + wayY ** 2) || 0, 0, 1);
  return pixelsApart(pixel, [fromX + wayX * share, fromY + wayY * share]);
}

/** A grip counts as nearer than it is. The line of a square only shows what it belongs to. */
function distanceTo({ grip, shape, line = [] }: HandleLook, pixel: Pixel): number {
  const toLines = shape === 'square' ? [] : line.slice(1).map((to, index) => distanceToSegment(pixel, line[index], to));
  return Math.min(pixelsApart(grip, pixel) - (REACH.grip - REACH.line), ...toLines);
}

/** The nearest one, or of two as near the later, which is drawn on top. */
export function handleAt(handles: readonly HandleLook[], pixel: Pixel): HandleLook | undefined {
  const distances = handles.map((handle) => distanceTo(handle, pixel));
  const least = Math.min(...distances);
  return least <= REACH.line ? handles[distances.lastIndexOf(least)] : undefined;
}

/** Moves a grip that a later one would cover out from under it. */
export function uncovered<Look extends HandleLook>(handles: readonly Look[]): Look[] {
  const placed: Look[] = [];
  const coverOf = (pixel: Pixel): Look | undefined => placed.find(({ grip }) => pixelsApart(grip, pixel) < LEAST_APART);

  for (const handle of handles.toReversed()) {
    let { grip } = handle;
    const step = (coverOf(grip)?.grip[0] ?? 0) > grip[0] ? -2 : 2;

    while (coverOf(grip)) grip = [grip[0] + step, grip[1]];
    placed.unshift({ ...handle, grip });
  }
  return placed;
}
