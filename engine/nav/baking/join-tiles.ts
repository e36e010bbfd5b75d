// Makes one list of polygons from those of the tiles, with seams wherever two meet on the same storey.

import { NO_POLYGON } from '../nav-point.ts';
import { edgeOf, type Polygon, type Seam, type Segment, sharedStretch, withSeams } from '../polygon.ts';

interface OpenEdge {
  readonly polygon: number;
  readonly edge: number;
  readonly segment: Segment;
}

/** The height of a polygon's detail mesh at a place on its outline. */
function heightAt({ detail }: Polygon, x: number, z: number): number {
  let height = 0;
  let nearest = Infinity;

  for (let at = 0; at < detail.length; at += 3) {
    const next = at % 9 === 6 ? at - 6 : at + 3;
    const [alongX, alongZ] = [detail[next] - detail[at], detail[next + 2] - detail[at + 2]];
    const [offsetX, offsetZ] = [x - detail[at], z - detail[at + 2]];
    const share = Math.max(0, Math.min(1, (offsetX * alongX + offsetZ * alongZ) / (alongX * alongX + alongZ * alongZ)));
    const gap = Math.abs(offsetX - alongX * share) + Math.abs(offsetZ - alongZ * share);
    if (!(gap < nearest)) continue;

    nearest = gap;
    height = detail[at + 1] + (detail[next + 1] - detail[at + 1]) * share;
  }
  return height;
}

/** Edges that could meet share a key. One along an axis can meet part of another, and any other only its twin. */
function keyOf([x, z, endX, endZ]: Segment): string {
  if (x === endX) return `x ${x}`;
  return z === endZ ? `z ${z}` : `${x + endX} ${z + endZ}`;
}

function groupOpenEdges(polygons: readonly Polygon[]): Iterable<OpenEdge[]> {
  const groups = new Map<string, OpenEdge[]>();

  for (const [polygon, { corners, neighbours }] of polygons.entries()) {
    for (const [edge, neighbour] of neighbours.entries()) {
      if (neighbour !== NO_POLYGON) continue;

      const segment = edgeOf(corners, edge);
      const key = keyOf(segment);
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      group.push({ polygon, edge, segment });
    }
  }
  return groups.values();
}

/** Polygons keep away from walls, so two that touch with less than half the `headroom` between them are joined. */
export function joinTiles(tiles: readonly (readonly Polygon[])[], headroom: number): Polygon[] {
  const polygons: Polygon[] = [];
  for (const tile of tiles) {
    const offset = polygons.length;
    const renumber = (other: number): number => (other === NO_POLYGON ? other : other + offset);
    for (const polygon of tile) polygons.push({ ...polygon, neighbours: polygon.neighbours.map(renumber) });
  }

  const seams = polygons.map((): Seam[] => []);
  const startOf = ({ segment: [x, z, endX, endZ] }: OpenEdge): number => Math.min(x + z, endX + endZ);
  const endOf = ({ segment: [x, z, endX, endZ] }: OpenEdge): number => Math.max(x + z, endX + endZ);

  for (const group of groupOpenEdges(polygons)) {
    group.sort((a, b) => startOf(a) - startOf(b));

    for (const [index, one] of group.entries()) {
      for (let later = index + 1; later < group.length && startOf(group[later]) <= endOf(one); later++) {
        const other = group[later];
        const stretch = sharedStretch(one.segment, other.segment);
        if (!stretch || one.polygon === other.polygon) continue;

        const [x, z, endX, endZ] = stretch;
        const heights = [one, other].map(({ polygon }) => heightAt(polygons[polygon], (x + endX) / 2, (z + endZ) / 2));
        if (Math.abs(heights[0] - heights[1]) > headroom / 2) continue;

        seams[one.polygon].push({ edge: one.edge, stretch, other: other.polygon });
        seams[other.polygon].push({ edge: other.edge, stretch: [endX, endZ, x, z], other: one.polygon });
      }
    }
  }
  return polygons.map((polygon, index) => ({ ...polygon, ...withSeams(polygon, seams[index]) }));
}
