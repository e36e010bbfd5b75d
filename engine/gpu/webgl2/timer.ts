// Times frames, or each of their passes, with WebGL2's timer queries, without ever waiting for a result.

import type { Timing } from '../backend.ts';
import { MAX_TIMED_PASSES, PassTimes, TIMED_FRAMES_IN_FLIGHT } from '../pass-times.ts';
import type { Gl } from './enums.ts';

const NANOSECONDS_PER_MS = 1e6;

export interface TimerExtension {
  readonly TIME_ELAPSED_EXT: GLenum;
  readonly GPU_DISJOINT_EXT: GLenum;
}

interface TimedFrame {
  readonly queries: WebGLQuery[];
  readonly labels: string[];
  count: number;
  frame: number;
  timesPasses: boolean;
  /** Whether the GPU's clock jumped while this frame was in flight. */
  disjoint: boolean;
}

export class Timer {
  readonly times = new PassTimes();

  private readonly gl: Gl;
  private readonly extension: TimerExtension;
  /** A ring; the frames from `oldest` up to `next` await their results. */
  private readonly ring: TimedFrame[];
  private oldest = 0;
  private next = 0;
  private current: TimedFrame | null = null;
  private running = false;

  constructor(gl: Gl, extension: TimerExtension) {
    this.gl = gl;
    this.extension = extension;
    this.ring = Array.from({ length: TIMED_FRAMES_IN_FLIGHT }, () => ({
      queries: [],
      labels: [],
      count: 0,
      frame: 0,
      timesPasses: false,
      disjoint: false,
    }));
  }

  beginFrame(frame: number, timing: Timing): void {
    this.#collect();

    const isTimed = timing !== 'none' && this.next - this.oldest < this.ring.length;
    this.current = isTimed ? this.ring[this.next++ % this.ring.length] : null;
    if (!this.current) return;

    this.current.frame = frame;
    this.current.timesPasses = timing === 'passes';
    this.current.count = 0;
    this.current.disjoint = false;
  }

  beginPass(label: string): void {
    const { current } = this;
    if (!current || this.running || current.count === MAX_TIMED_PASSES || this.gl.isContextLost()) return;

    current.labels[current.count] = label;
    current.queries[current.count] ??= this.gl.createQuery();
    this.gl.beginQuery(this.extension.TIME_ELAPSED_EXT, current.queries[current.count++]);
    this.running = true;
  }

  /** Otherwise the first pass's query runs on to the end of the frame. */
  endPass(): void {
    if (this.current?.timesPasses) this.stop();
  }

  stop(): void {
    if (this.running) this.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
    this.running = false;
  }

  #collect(): void {
    const { gl, ring } = this;

    for (; this.oldest < this.next; this.oldest++) {
      const timed = ring[this.oldest % ring.length];
      if (timed.count === 0) continue;
      if (!gl.getQueryParameter(timed.queries[timed.count - 1], gl.QUERY_RESULT_AVAILABLE)) return;

      // Reading the flag clears it, and it spoils every frame in flight.
      if (gl.getParameter(this.extension.GPU_DISJOINT_EXT)) for (const other of ring) other.disjoint = true;
      if (timed.disjoint) continue;

      // These queries cannot overlap, so the passes are laid end to end.
      let startMs = 0;
      for (let pass = 0; pass < timed.count; pass++) {
        const endMs = startMs + gl.getQueryParameter(timed.queries[pass], gl.QUERY_RESULT) / NANOSECONDS_PER_MS;
        if (this.times.add(timed.labels[pass], startMs, endMs)) startMs = endMs;
      }
      this.times.finish(timed.frame, timed.timesPasses);
    }
  }
}
