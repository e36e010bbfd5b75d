// Snapshots of a match at intervals, within a limit in bytes.

import { TICKS_PER_SECOND } from './rate.ts';
import type { Snapshot } from './simulation.ts';

const KEYFRAME_TICKS = TICKS_PER_SECOND;
/** One keyframe in this many is a landmark, which is kept this many times as far away as the others. */
const LANDMARK_EVERY = 10;

/** The bytes of the typed arrays within a value, which are nearly all of a snapshot's weight. */
function weigh(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== 'object' || value === null) return 0;

  const parts = value instanceof Map ? [...value.values()] : Object.values(value);
  return parts.reduce((sum: number, part) => sum + weigh(part), 0);
}

function weighSnapshot({ world }: Snapshot): number {
  let bytes = world.ids.order.byteLength + world.generations.byteLength + world.storeBytes + weigh(world.resources);

  for (const { members } of world.stores) bytes += members.byteLength;
  return bytes;
}

export class Keyframes {
  bytes = 0;
  readonly firstTick: number;
  private readonly byTick = new Map<number, { snapshot: Snapshot; bytes: number }>();

  /** The first keyframe is never dropped, so every later tick can be reached. */
  constructor(first: Snapshot) {
    this.firstTick = first.world.tick;
    this.add(first, Infinity);
  }

  isDue(tick: number): boolean {
    return tick % KEYFRAME_TICKS === 0 && !this.byTick.has(tick);
  }

  /** Makes room by dropping the keyframes that are farthest from the new one. */
  add(snapshot: Snapshot, maxBytes: number): void {
    const { tick } = snapshot.world;
    const bytes = weighSnapshot(snapshot);
    this.byTick.set(tick, { snapshot, bytes });
    this.bytes += bytes;

    while (this.bytes > maxBytes && this.byTick.size > 2) this.drop(this.farthestFrom(tick));
  }

  atOrBefore(tick: number): Snapshot {
    let best = this.firstTick;
    for (const kept of this.byTick.keys()) if (kept <= tick && kept > best) best = kept;
    return this.byTick.get(best)?.snapshot as Snapshot;
  }

  dropAfter(tick: number): void {
    for (const kept of this.byTick.keys()) if (kept > tick) this.drop(kept);
  }

  private farthestFrom(tick: number): number {
    let farthest = tick;
    let most = 0;

    for (const kept of this.byTick.keys()) {
      const isLandmark = kept % (KEYFRAME_TICKS * LANDMARK_EVERY) === 0;
      const distance = Math.abs(kept - tick) / (isLandmark ? LANDMARK_EVERY : 1);
      if (kept === this.firstTick || distance <= most) continue;

      farthest = kept;
      most = distance;
    }
    return farthest;
  }

  private drop(tick: number): void {
    this.bytes -= this.byTick.get(tick)?.bytes ?? 0;
    this.byTick.delete(tick);
  }
}
