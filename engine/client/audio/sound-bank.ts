// The buffers of a set of sounds, synthesised a few milliseconds at a time while the page gets on with its frames.

import type { Sound } from './sound.ts';
import { synthesise } from './synthesise.ts';

const SLICE_MS = 5;

export class SoundBank {
  /** Settles once every take of every sound exists. */
  readonly ready: Promise<void>;

  private readonly sampleRate: number;
  private readonly takes = new Map<Sound, AudioBuffer[]>();
  private readonly turns = new Map<Sound, number>();

  constructor(sounds: Readonly<Record<string, Sound>>, sampleRate: number) {
    this.sampleRate = sampleRate;
    this.ready = this.build(Object.values(sounds));
  }

  /** The sound's next take, or undefined while it has none. */
  next(sound: Sound): AudioBuffer | undefined {
    const takes = this.takes.get(sound);
    const turn = this.turns.get(sound) ?? 0;

    this.turns.set(sound, turn + 1);
    return takes?.[turn % takes.length];
  }

  private async build(sounds: readonly Sound[]): Promise<void> {
    const work = this.makeTakes(sounds);

    for (;;) {
      await new Promise((resume) => setTimeout(resume));
      for (const endMs = performance.now() + SLICE_MS; performance.now() < endMs; ) if (work.next().done) return;
    }
  }

  /** Every sound gets its first take before any gets a second. */
  private *makeTakes(sounds: readonly Sound[]): Generator<void> {
    const mostTakes = Math.max(...sounds.map(({ takes = 1 }) => takes));

    for (let take = 0; take < mostTakes; take++) {
      for (const sound of sounds.filter(({ takes = 1 }) => take < takes)) {
        const samples = yield* synthesise(sound, this.sampleRate, take);
        const buffer = new AudioBuffer({ length: samples.length, sampleRate: this.sampleRate });

        buffer.copyToChannel(samples, 0);
        this.takes.set(sound, [...(this.takes.get(sound) ?? []), buffer]);
      }
    }
  }
}
