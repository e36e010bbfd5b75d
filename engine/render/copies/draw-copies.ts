// Draws the copies of a mesh as instances. Each has a reference of its own in the frame's draw list, which holds the
// number of its instance's record and, above that, of its matrix. `shaders/scene/placement.wgsl` reads them.

import { mat4 } from 'gl-matrix';
import type { Pass } from '../../gpu/device.ts';
import { IS_RECORD } from '../batching/draw-list.ts';
import { PieceCuller } from '../batching/piece-culler.ts';
import type { Scenery } from '../batching/scenery.ts';
import { BANDS } from '../batching/sphere-culler.ts';
import { grown } from '../grown.ts';
import type { CopyDrawer, PlacedInstances } from '../models/copy-drawer.ts';
import { REFERENCE_BYTES, SLOT } from '../models/layouts.ts';
import type { Geometry, Surface } from '../models/upload-geometry.ts';

/** As in the surface drawer. */
const MOST_INSTANCES_IN_PIECES = 2;

export interface CopySet {
  /** The model's, for messages. */
  readonly name: string;
  /** Of the instance whose record is number 0. */
  readonly references: Int32Array;
  readonly recordBits: number;
}

/** The instances at the places from `first` up to `end` have their copies from `start` on, one instance after another. */
interface Span {
  readonly first: number;
  readonly end: number;
  readonly start: number;
}

export const setsOf: WeakMap<Geometry, readonly CopySet[]> = new WeakMap();
const spansOf = new WeakMap<PlacedInstances, Map<CopySet, Span[]>>();
const culler = new PieceCuller();

/** Adds the copies of every instance that a pass may draw, once the batches and the scenery have their places. */
export function listCopies(
  batcher: PlacedInstances,
  batches: readonly { geometry: Geometry }[],
  scenery: Scenery,
  lampDrawings: readonly { runs: readonly { geometry: Geometry; first: number; end: number }[] }[],
): void {
  const { starts } = batcher.draws;
  const spans = new Map<CopySet, Span[]>();
  spansOf.set(batcher, spans);

  // A geometry's batches lie together: two for each level.
  for (const [batch, { geometry }] of batches.entries()) {
    if (batch !== geometry.firstBatch) continue;
    addSpans(batcher, spans, geometry, starts[batch * BANDS], starts[(batch + geometry.levels.length * 2) * BANDS]);
  }

  for (let first = 0, end = 1; first < scenery.count; first = end++) {
    while (scenery.geometries[end] === scenery.geometries[first]) end++;
    addSpans(batcher, spans, scenery.geometries[first], scenery.firstPlace + first, scenery.firstPlace + end);
  }

  for (const { runs } of lampDrawings) {
    for (const { geometry, first, end } of runs) addSpans(batcher, spans, geometry, first, end);
  }
}

function addSpans(
  { draws }: PlacedInstances,
  spans: Map<CopySet, Span[]>,
  geometry: Geometry,
  first: number,
  end: number,
): void {
  if (first === end) return;

  for (const set of setsOf.get(geometry) ?? []) {
    if (!spans.has(set)) spans.set(set, []);
    spans.get(set)?.push({ first, end, start: draws.count });
    draws.references = grown(draws.references, draws.count + set.references.length * (end - first));

    for (let place = first; place < end; place++) {
      const record = draws.references[place] & ~IS_RECORD;
      if (record >>> set.recordBits > 0) {
        throw new Error(
          `"${set.name}" has too many nodes for a view of over ${2 ** set.recordBits} instances. Split it.`,
        );
      }

      const { references, count } = draws;
      for (let copy = 0; copy < set.references.length; copy++) references[count + copy] = set.references[copy] | record;
      draws.count += set.references.length;
    }
  }
}

export function drawerOf(set: CopySet, surface: Surface): CopyDrawer {
  const { indexCount, firstIndex } = surface;
  const copyCount = set.references.length;

  return (pass, batcher, buffer, firstPlace, count, planes, depthRange): void => {
    const spans = spansOf.get(batcher)?.get(set);
    const span = spans?.find(({ first, end }) => firstPlace >= first && firstPlace < end) as Span;
    const start = span.start + (firstPlace - span.first) * copyCount;

    function drawRun(from: number, copies: number): void {
      pass.setVertexBuffer(SLOT.instances, buffer, from * REFERENCE_BYTES);
      pass.drawIndexed(indexCount, copies, firstIndex);
    }

    if (!surface.pieces?.length || count > MOST_INSTANCES_IN_PIECES) {
      if (depthRange !== 'far') drawRun(start, count * copyCount);
      return;
    }

    for (let instance = 0; instance < count; instance++) {
      const { position, rotation, scale } = batcher.transformAt(firstPlace + instance);
      const drawIndexed = (indices: number, _instances: number, from: number): void =>
        drawRun(start + instance * copyCount + from / indexCount, indices / indexCount);

      culler.setPlanes(planes, mat4.fromRotationTranslationScale([], rotation, position, scale));
      culler.draw({ drawIndexed } as Pass, surface.pieces, indexCount * copyCount, depthRange);
    }
  };
}
