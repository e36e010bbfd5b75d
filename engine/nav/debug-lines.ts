// A layout as lists of lines, for drawing.

import { type Layout, leavePiece } from './layout.ts';
import { NavPoint, NO_POLYGON } from './nav-point.ts';

type Lines = Readonly<Record<'walls' | 'seams' | 'links', Float32Array>>;

/** A wireframe asks in every frame. */
const known = new WeakMap<Layout, Lines>();

function traceLines(layout: Layout): Lines {
  const { first, beyond, ends } = layout.edges;
  const point = new NavPoint();
  const walls: number[] = [];
  const seams: number[] = [];

  for (let piece = 0; piece < layout.islands.length; piece++) {
    for (let edge = first[piece]; edge < first[piece + 1]; edge++) {
      if (beyond[edge] > piece) continue;

      for (const end of [edge * 4, edge * 4 + 2]) {
        leavePiece(layout, point.read([ends[end], 0, ends[end + 1]], 0, piece));
        (beyond[edge] === NO_POLYGON ? walls : seams).push(point.x, point.y, point.z);
      }
    }
  }

  const links = layout.links.flatMap(({ from, to }) => [from.x, from.y, from.z, to.x, to.y, to.z]);
  return { walls: Float32Array.from(walls), seams: Float32Array.from(seams), links: Float32Array.from(links) };
}

export function linesOf(layout: Layout): Lines {
  const lines = known.get(layout) ?? traceLines(layout);
  known.set(layout, lines);
  return lines;
}
