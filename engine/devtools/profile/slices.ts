// Lays a frame out as nested slices: the frame, its ticks and its drawing, their systems, and the systems' sections.

import type { SpanKind } from '../../sim/profile/span-log.ts';
import type { Frame, Span } from './frame-history.ts';

const SYSTEM_DEPTH = 2;

export interface Slice {
  readonly name: string;
  /** A `group` is a whole tick, or all the frame systems. */
  readonly kind: SpanKind | 'group';
  readonly depth: number;
  startMs: number;
  readonly endMs: number;
  readonly inner: Slice[];
}

function sliceOf({ name, kind, startMs, lengthMs }: Span, depth: number): Slice {
  return { name, kind, depth, startMs, endMs: startMs + lengthMs, inner: [] };
}

/** Goes backwards, since in that order everything comes before what it holds. */
export function sliceFrame({ endMs, workMs, spans }: Frame): Slice {
  const frame: Slice = { name: 'frame', kind: 'frame', depth: 0, startMs: endMs - workMs, endMs, inner: [] };
  const open = [frame];

  function enter(slice: Slice): void {
    open.length = slice.depth;
    open[slice.depth - 1].inner.unshift(slice);
    open.push(slice);
  }

  for (const span of spans.toReversed()) {
    if (span.kind === 'section') {
      // The sections of a system that threw have no system to belong to.
      const outer = open.findLast(({ depth, startMs }) => depth >= SYSTEM_DEPTH && startMs <= span.startMs);
      if (outer) enter(sliceOf(span, outer.depth + 1));
      continue;
    }

    const name = span.kind === 'tick' ? `tick ${span.tick}` : 'frame systems';
    if (open[1]?.name !== name) enter({ ...sliceOf(span, 1), name, kind: 'group' });
    enter(sliceOf(span, SYSTEM_DEPTH));
    open[1].startMs = span.startMs;
    frame.startMs = Math.min(frame.startMs, span.startMs);
  }
  return frame;
}

/** A slice, then all that it holds, in order of time. */
export function flatten(slice: Slice): Slice[] {
  return [slice, ...slice.inner.flatMap(flatten)];
}
