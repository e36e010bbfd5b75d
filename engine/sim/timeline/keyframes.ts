// Snapshots of a match at intervals, within a limit in bytes.

import type { Snapshot } from '../simulation.ts';
import { TICKS_PER_SECOND } from '../time/rate.ts';

const KEYFRAME_TICKS = TICKS_PER_SECOND;
/** Keyframes are kept denser near the current tick, up to this share of the recording's length from it. */
const NEAR_SHARE = 1 / 4;

/** The bytes of the typed arrays within a value, which are nearly all of a snapshot's size. */
function arrayBytes(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== 'object' || value === null) return 0;

  const parts = value instanceof Map ? [...value.values()] : Object.values(value);
  return parts.reduce((sum: number, part) => sum + arrayBytes(part), 0);
}

function snapshotBytes({ world }: Snapshot): number {
  let bytes =
    world.ids.order.byteLength + world.generations.byteLength + world.storeBytes + arrayBytes(world.resources);

  for (const { members } of world.stores) bytes += members.byteLength;
  return bytes;
}

export class Keyframes {
  bytes = 0;
  readonly firstTick: number;
  /** In order of tick. */
  private readonly kept: { tick: number; snapshot: Snapshot; bytes: number }[] = [];

  /** The first keyframe is never dropped, so every later tick can be reached. */
  constructor(first: Snapshot) {
    this.firstTick = first.world.tick;
    this.add(first, Infinity);
  }

  isDue(tick: number): boolean {
    return tick % KEYFRAME_TICKS === 0 && this.atOrBefore(tick).world.tick !== tick;
  }

  /** Makes room by dropping others. The first, the last and the new one stay, whatever their size. */
  add(snapshot: Snapshot, maxBytes: number): void {
    const { tick } = snapshot.world;
    const bytes = snapshotBytes(snapshot);
    this.kept.splice(this.indexAtOrBefore(tick) + 1, 0, { tick, snapshot, bytes });
    this.bytes += bytes;

    while (this.bytes > maxBytes) {
      const index = this.indexToDrop(tick);
      if (index < 0) return;
      this.drop(index, 1);
    }
  }

  atOrBefore(tick: number): Snapshot {
    return this.kept[this.indexAtOrBefore(tick)].snapshot;
  }

  dropAfter(tick: number): void {
    this.drop(this.indexAtOrBefore(tick) + 1, Infinity);
  }

  private indexAtOrBefore(tick: number): number {
    return this.kept.findLastIndex((keyframe) => keyframe.tick <= tick);
  }

  /** The keyframe that leaves the smallest gap, where a gap near `tick` counts for more. -1 if none may go. */
  private indexToDrop(tick: number): number {
    const { kept } = this;
    const nearTicks = (kept[kept.length - 1].tick - this.firstTick) * NEAR_SHARE;
    let least = { index: -1, need: Infinity };

    for (let index = 1; index < kept.length - 1; index++) {
      const gap = kept[index + 1].tick - kept[index - 1].tick;
      const need = gap / Math.sqrt(Math.min(Math.abs(kept[index].tick - tick), nearTicks));
      if (need < least.need) least = { index, need };
    }
    return least.index;
  }

  private drop(index: number, count: number): void {
    for (const { bytes } of this.kept.splice(index, count)) this.bytes -= bytes;
  }
}
