// Writes frames in Chrome's trace event format, which Perfetto and the browser's performance panel open.

import type { Frame } from './frame-history.ts';
import { flatten, sliceFrame } from './slices.ts';

const MAIN_THREAD = { pid: 1, tid: 1 };

/** Rounding both ends, and not the length, keeps neighbours from overlapping, which Perfetto does not accept. */
function toMicroseconds(ms: number): number {
  return Math.round(ms * 1000);
}

/** A mere mark, at the end of its system or else the start of its frame, since its own times are not known. */
function collectionEvents({ collection, endMs, workMs }: Frame): object[] {
  if (!collection) return [];

  const { span, pauseMs } = collection;
  const ts = toMicroseconds(span ? span.startMs + span.lengthMs : endMs - workMs);
  const args = { system: span?.name, estimatedMs: pauseMs };
  return [{ ...MAIN_THREAD, ph: 'i', s: 't', name: 'garbage collection', ts, args }];
}

function eventsOf(frame: Frame): object[] {
  const slices = flatten(sliceFrame(frame)).map(({ name, kind, startMs, endMs }) => {
    const ts = toMicroseconds(startMs);
    return { ...MAIN_THREAD, ph: 'X', name, cat: kind, ts, dur: toMicroseconds(endMs) - ts };
  });

  const args = { work: frame.workMs, interval: frame.intervalMs };
  return [
    ...slices,
    ...collectionEvents(frame),
    { ...MAIN_THREAD, ph: 'C', name: 'frame ms', ts: toMicroseconds(frame.endMs), args },
  ];
}

export function chromeTrace(frames: readonly Frame[], gameName: string): string {
  const names = [
    { ...MAIN_THREAD, ph: 'M', name: 'process_name', args: { name: gameName } },
    { ...MAIN_THREAD, ph: 'M', name: 'thread_name', args: { name: 'Main thread' } },
  ];

  return JSON.stringify({ displayTimeUnit: 'ms', traceEvents: [...names, ...frames.flatMap(eventsOf)] });
}
