// The ways over a mesh at one moment: its polygons less what obstacles cover, and the links between them.
//
// An obstacle cuts polygons into pieces. Games store polygon numbers, so those never change: each query finds the piece
// that holds its point, works on pieces, and gives back the polygon. An uncut polygon is one piece with its own number.

import type { Entity } from '../ecs/component.ts';
import { type Edges, neighboursOf } from './edges.ts';
import { setHeight } from './ground.ts';
import type { MeshData } from './mesh-data.ts';
import { NavPoint, NO_POLYGON } from './nav-point.ts';
import { columnAt, rowAt } from './shape-grid.ts';
import { clampToPolygon, TOLERANCE } from './tracing.ts';

/** One direction of an open link. Its points name pieces. */
export interface Link {
  readonly entity: Entity;
  readonly from: NavPoint;
  readonly to: NavPoint;
  /** In metres, beyond its length. */
  readonly cost: number;
  readonly kind: string;
}

/** It never changes: a change of obstacles or links makes a new one. */
export interface Layout {
  readonly data: MeshData;
  /** These two are by piece. */
  readonly edges: Edges;
  readonly islands: Int32Array;
  /** What is left of each polygon that has been cut, which may be nothing. */
  readonly cuts: ReadonlyMap<number, readonly number[]>;
  /** The polygon of each piece from the number of polygons on. */
  readonly parents: readonly number[];
  readonly links: readonly Link[];
  /** The islands that links lead to from an island, in any number of steps. */
  readonly linked: ReadonlyMap<number, ReadonlySet<number>>;
}

export function bakedLayout(data: MeshData): Layout {
  return { data, edges: data.edges, islands: data.islands, cuts: new Map(), parents: [], links: [], linked: new Map() };
}

/** For each island that a link leaves, all those that links lead on to. */
function linkIslands(islands: Int32Array, links: readonly Link[]): Map<number, Set<number>> {
  const steps = new Map<number, number[]>();
  for (const { from, to } of links) {
    steps.set(islands[from.polygon], [...(steps.get(islands[from.polygon]) ?? []), islands[to.polygon]]);
  }

  const linked = new Map<number, Set<number>>();
  for (const start of steps.keys()) {
    const found = new Set([start]);
    for (const island of found) for (const next of steps.get(island) ?? []) found.add(next);
    linked.set(start, found);
  }
  return linked;
}

export function withLinks(layout: Layout, links: readonly Link[]): Layout {
  return { ...layout, links, linked: linkIslands(layout.islands, links) };
}

/** Fields that take the same kinds share a layout, and so its graph. */
const limitedLayouts = new WeakMap<Layout, Map<string, Layout>>();

/** The layout with only these kinds of link. */
export function withLinkKinds(layout: Layout, kinds: readonly string[]): Layout {
  const links = layout.links.filter(({ kind }) => kinds.includes(kind));
  if (links.length === layout.links.length) return layout;

  const key = JSON.stringify(kinds);
  const known = limitedLayouts.get(layout) ?? new Map<string, Layout>();
  const limited = known.get(key) ?? withLinks(layout, links);
  limitedLayouts.set(layout, known.set(key, limited));
  return limited;
}

export function polygonOf({ data, parents }: Layout, piece: number): number {
  return piece < data.islands.length ? piece : parents[piece - data.islands.length];
}

export function piecesOf({ cuts }: Layout, polygon: number): readonly number[] {
  return cuts.get(polygon) ?? [polygon];
}

/** Whether a way leads from one piece to another. */
export function leadsTo({ islands, linked }: Layout, from: number, to: number): boolean {
  if (from === NO_POLYGON || to === NO_POLYGON) return false;
  return islands[from] === islands[to] || (linked.get(islands[from])?.has(islands[to]) ?? false);
}

export function leadsFromAny(layout: Layout, origins: readonly number[], to: number): boolean {
  return origins.some((from) => leadsTo(layout, from, to));
}

/** Makes a point name its polygon instead of its piece, and stands it on the ground. */
export function leavePiece(layout: Layout, point: NavPoint): void {
  point.polygon = polygonOf(layout, point.polygon);
  setHeight(layout.data.ground, point);
}

const trial = new NavPoint();

/**
 * Makes a point name its piece instead of its polygon. If an obstacle covers it, this returns false and moves it to the
 * nearest open place, which is never through a wall. Where there is none, it is left with `NO_POLYGON`.
 */
export function enterPiece(layout: Layout, point: NavPoint): boolean {
  const { cuts, edges, data } = layout;
  if (cuts.size === 0 || !cuts.has(point.polygon)) return true;

  const { x, z } = point;
  const polygons = new Set([point.polygon]);
  let nearest = Infinity;
  point.polygon = NO_POLYGON;

  for (const polygon of polygons) {
    for (const piece of piecesOf(layout, polygon)) {
      clampToPolygon(edges, trial.read([x, point.y, z], 0, piece));
      const squared = (trial.x - x) * (trial.x - x) + (trial.z - z) * (trial.z - z);
      if (squared >= nearest) continue;

      nearest = squared;
      point.copy(trial);
    }

    if (nearest <= 4 * TOLERANCE * TOLERANCE) return true;
    if (cuts.has(polygon)) for (const other of neighboursOf(data.edges, polygon)) polygons.add(other);
  }
  return false;
}

/** As `NavMesh.locate`, but in pieces: the point is left naming one, which a way leads to from one of `origins`. */
export function locatePiece(layout: Layout, point: NavPoint, reach: number, origins?: readonly number[]): boolean {
  const { edges, cuts } = layout;
  const { index, ground } = layout.data;
  const { x, y, z } = point;
  let nearest = reach * reach;
  point.polygon = NO_POLYGON;

  for (let row = rowAt(index, z - reach), lastRow = rowAt(index, z + reach); row <= lastRow; row++) {
    const end = index.starts[row * index.columns + columnAt(index, x + reach) + 1];

    for (let slot = index.starts[row * index.columns + columnAt(index, x - reach)]; slot < end; slot++) {
      const polygon = index.shapes[slot];
      const pieces = cuts.get(polygon);

      for (let count = 0; count < (pieces?.length ?? 1); count++) {
        const piece = pieces?.[count] ?? polygon;
        if (origins && !leadsFromAny(layout, origins, piece)) continue;

        trial.x = x;
        trial.z = z;
        trial.polygon = piece;
        clampToPolygon(edges, trial);
        const level = (trial.x - x) * (trial.x - x) + (trial.z - z) * (trial.z - z);
        if (level >= nearest) continue;

        trial.polygon = polygon;
        setHeight(ground, trial);
        const squared = level + (trial.y - y) * (trial.y - y);
        if (squared >= nearest) continue;

        nearest = squared;
        point.copy(trial).polygon = piece;
      }
    }
  }
  return point.polygon !== NO_POLYGON;
}
