// Times frames, or each of their passes, with WebGPU's timestamp queries, without ever waiting for a result.

import type { Timing } from '../backend.ts';
import { MAX_TIMED_PASSES, PassTimes, TIMED_FRAMES_IN_FLIGHT } from '../pass-times.ts';

const BYTES_PER_PASS = 16;
/** Reading results back costs a copy, a mapping and a promise, so one frame in this many is timed. */
export const FRAMES_PER_TIMING = 2;
const WORD = 2 ** 32;
const NANOSECONDS_PER_MS = 1e6;

interface TimedFrame {
  readonly results: GPUBuffer;
  readonly labels: string[];
  count: number;
  frame: number;
  timesPasses: boolean;
}

export class Timer {
  readonly times = new PassTimes();

  private readonly querySet: GPUQuerySet;
  private readonly resolved: GPUBuffer;
  private readonly free: TimedFrame[];
  private current: TimedFrame | undefined;

  constructor(gpu: GPUDevice) {
    const size = MAX_TIMED_PASSES * BYTES_PER_PASS;
    this.querySet = gpu.createQuerySet({ type: 'timestamp', count: MAX_TIMED_PASSES * 2 });
    this.resolved = gpu.createBuffer({ size, usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC });

    this.free = Array.from({ length: TIMED_FRAMES_IN_FLIGHT }, () => {
      const results = gpu.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
      return { results, labels: [], count: 0, frame: 0, timesPasses: false };
    });
  }

  beginFrame(frame: number, timing: Timing): void {
    if (timing !== 'none' && frame % FRAMES_PER_TIMING === 0) this.current ??= this.free.pop();
    if (!this.current) return;

    this.current.frame = frame;
    this.current.timesPasses = timing === 'passes';
    this.current.count = 0;
  }

  /** Only passes can be stamped, so a whole frame is timed from its first to the last that draws to the screen. */
  timePass(label: string, drawsToScreen: boolean): GPURenderPassTimestampWrites | undefined {
    const { current } = this;
    if (!current || current.count === MAX_TIMED_PASSES) return undefined;
    if (!current.timesPasses && current.count > 0 && !drawsToScreen) return undefined;

    const pass = current.count++;
    current.labels[pass] = label;
    return { querySet: this.querySet, beginningOfPassWriteIndex: pass * 2, endOfPassWriteIndex: pass * 2 + 1 };
  }

  beforeSubmit(encoder: GPUCommandEncoder): void {
    if (!this.current?.count) return;

    encoder.resolveQuerySet(this.querySet, 0, this.current.count * 2, this.resolved, 0);
    encoder.copyBufferToBuffer(this.resolved, 0, this.current.results, 0, this.current.count * BYTES_PER_PASS);
  }

  afterSubmit(): void {
    const timed = this.current;
    if (!timed?.count) return;

    timed.results.mapAsync(GPUMapMode.READ).then(() => this.read(timed), ignoreLoss);
    this.current = undefined;
  }

  private read(timed: TimedFrame): void {
    if (timed.results.mapState !== 'mapped') return;

    const words = new Uint32Array(timed.results.getMappedRange());
    for (let pass = 0; pass < timed.count; pass++) {
      // Relative to the first stamp's high word, so that nanoseconds stay exact in a double.
      const start = (words[pass * 4 + 1] - words[1]) * WORD + words[pass * 4];
      const end = (words[pass * 4 + 3] - words[1]) * WORD + words[pass * 4 + 2];
      const wasWritten = words[pass * 4] !== 0 || words[pass * 4 + 1] !== 0;
      if (wasWritten) this.times.add(timed.labels[pass], start / NANOSECONDS_PER_MS, end / NANOSECONDS_PER_MS);
    }

    this.times.finish(timed.frame, timed.timesPasses);
    timed.results.unmap();
    this.free.push(timed);
  }
}

/** Mapping fails only when the device is gone, which `Device.lost` reports. */
function ignoreLoss(): void {}
