// A bake's result as JSON, for a build to ship. It holds only what Recast found: the rest follows quickly from that and
// the level's triangles. Only the build that wrote it reads it.

import { Hasher } from '../../sim/checks/hash.ts';
import { type Baked, type MeshData, meshDataOf } from '../mesh-data.ts';
import type { BakeJob } from './run-bake.ts';
import { floorsIn, readTriangles } from './triangles.ts';

export interface StoredMesh extends Omit<Baked, 'polygons' | 'floors'> {
  readonly key: string;
  /** Each different coordinate once. As text, since JSON would turn -0 into 0. */
  readonly numbers: readonly string[];
  /** These two are by polygon, and hold places in `numbers`. */
  readonly corners: readonly (readonly number[])[];
  readonly details: readonly (readonly number[])[];
  readonly neighbours: readonly (readonly number[])[];
}

/** A hash of all that a mesh depends on, so that an edited level never gets the mesh of the old one. */
export function keyOf({ soup, given, from }: BakeJob): string {
  const options = new TextEncoder().encode(JSON.stringify({ given, from }));
  const hasher = new Hasher();

  for (const column of [soup.positions, soup.indices, options]) hasher.column(column);
  return hasher.text();
}

export function storeMesh(job: BakeJob, { polygons, floors: _floors, ...rest }: Baked): StoredMesh {
  const places = new Map<string, number>();

  function placeOf(value: number): number {
    const text = Object.is(value, -0) ? '-0' : String(value);
    if (!places.has(text)) places.set(text, places.size);
    return places.get(text) as number;
  }

  const corners = polygons.map((polygon) => polygon.corners.map(placeOf));
  const details = polygons.map((polygon) => polygon.detail.map(placeOf));
  const neighbours = polygons.map((polygon) => polygon.neighbours);
  return { ...rest, key: keyOf(job), numbers: [...places.keys()], corners, details, neighbours };
}

export function restoreMesh({ soup }: BakeJob, stored: StoredMesh): MeshData {
  const numbers = stored.numbers.map(Number);
  const polygons = stored.neighbours.map((neighbours, index) => ({
    neighbours,
    corners: stored.corners[index].map((place) => numbers[place]),
    detail: stored.details[index].map((place) => numbers[place]),
  }));

  return meshDataOf({ ...stored, polygons, floors: floorsIn(readTriangles(soup, stored.walker.slopeDegrees)) });
}
