// One running clip or blend: its clock, its weight in a cross-fade, and the clip events that it passes.

import type { Blend } from './blend.ts';

export interface ClipEvent {
  clip: number;
  seconds: number;
  listener: () => void;
}

export class Playback {
  blend: Blend;
  loop = true;
  /** How many times the synchronised clips have played through. */
  cycles = 0;
  /** The clock of the clips that keep their own pace. */
  seconds = 0;
  weight = 0;
  /** The weight when the present fade began. */
  startWeight = 0;

  constructor(blend: Blend) {
    this.blend = blend;
  }

  get finished(): boolean {
    return !this.loop && this.cycles >= 1;
  }

  seek(seconds: number): void {
    const frequency = this.#frequency();

    this.seconds = seconds;
    this.cycles = frequency > 0 ? seconds * frequency : 1;
  }

  /** Only the heaviest clip of a blend reports its events, so that one footfall is heard once. */
  advance(seconds: number, events: readonly ClipEvent[] = []): void {
    const heaviest = this.#heaviestEntry();
    const { clip, duration, reversed } = this.blend.entries[heaviest];
    const frequency = this.#frequency();

    const before = this.#cyclesOf(heaviest);
    this.seconds += seconds;
    this.cycles += frequency > 0 ? seconds * frequency : 1;
    const after = this.#cyclesOf(heaviest);

    for (const event of events) {
      if (event.clip !== clip || duration === 0) continue;

      const phase = reversed ? 1 - event.seconds / duration : event.seconds / duration;
      const isPassed = this.loop
        ? Math.ceil(before - phase) !== Math.ceil(after - phase)
        : before < 1 && before <= phase && (phase < after || after >= 1);
      if (isPassed) event.listener();
    }
  }

  /** The time within one clip of the blend. */
  clipSeconds(entry: number): number {
    const { duration, reversed } = this.blend.entries[entry];
    const cycles = this.#cyclesOf(entry);
    const phase = this.loop ? cycles - Math.floor(cycles) : Math.min(Math.max(cycles, 0), 1);

    return (reversed ? 1 - phase : phase) * duration;
  }

  #cyclesOf(entry: number): number {
    const { duration, synchronized } = this.blend.entries[entry];
    return synchronized || duration === 0 ? this.cycles : this.seconds / duration;
  }

  /** Cycles a second: the weighted mean over the synchronised clips, or zero if none of them moves. */
  #frequency(): number {
    let weightedSum = 0;
    let totalWeight = 0;

    for (const { synchronized, duration, weight } of this.blend.entries) {
      if (!synchronized || duration === 0) continue;

      weightedSum += weight / duration;
      totalWeight += weight;
    }
    return totalWeight > 0 ? weightedSum / totalWeight : 0;
  }

  #heaviestEntry(): number {
    const { entries } = this.blend;
    let heaviest = 0;

    for (let index = 1; index < entries.length; index++) {
      if (entries[index].weight > entries[heaviest].weight) heaviest = index;
    }
    return heaviest;
  }
}
