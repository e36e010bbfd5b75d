// One sound that is playing: its audio nodes, and how much it matters.

import type { ReadonlyVec3 } from '../../math/vector.ts';
import type { Ears } from './placement.ts';
import type { Sound } from './sound.ts';

export const DEFAULT_REACH = 10;
export const DEFAULT_PRIORITY = 1;

/** Time constants in seconds: for following a change, and for ending without a click. */
const FOLLOW = 0.04;
const CUT = 0.008;
const CUT_LENGTH = 8 * CUT;
/** A loop that nobody renews fades within this long, as when its system is switched off. */
const LEASE_SECONDS = 1;
/** Smaller changes than these cannot be heard, and each would cost the audio thread an event. */
const UNHEARD = { gainShare: 0.03, pan: 0.02, cutoffShare: 0.03 };
const FILTER: BiquadFilterOptions = { type: 'lowpass', Q: -3 };
const SILENT: GainOptions = { gain: 0 };

/** One can be started again once it has ended or been stopped, since each of its fractions is an allocation. */
export class Voice {
  sound!: Sound;
  at: ReadonlyVec3 | undefined;
  volume = 1;
  /** The share of its length that is still to play, as of the last `age`. */
  left = 1;
  /** What would be lost by stopping it, as of the last `age`. */
  worth = 0;

  private context!: BaseAudioContext;
  private source!: AudioBufferSourceNode;
  private filter!: BiquadFilterNode;
  private gain!: GainNode;
  private panner!: StereoPannerNode;
  private startSeconds = 0;
  private lengthSeconds = 0;
  /** Copied, since sounds come in many object shapes, and reading a fraction from one of those boxes it. */
  private priority = 0;
  private reach = 0;
  /** What its nodes were last told. NaN is near to nothing, so all is sent the first time. */
  private readonly sent = { gain: Number.NaN, pan: Number.NaN, cutoffHertz: Number.NaN };
  private glides = false;
  private loudness = 0;
  private playbackRate = 1;
  /** When a loop's lease is next extended. */
  private renewSeconds = 0;

  start(sound: Sound, buffer: AudioBuffer, playbackRate: number, bus: AudioNode): this {
    const { context } = bus;
    const panner = new StereoPannerNode(context);
    const loop = sound.loopSeconds !== undefined;

    this.sound = sound;
    this.context = context;
    this.glides = loop;
    this.sent.gain = this.sent.pan = this.sent.cutoffHertz = Number.NaN;
    this.renewSeconds = 0;
    this.playbackRate = playbackRate;
    this.priority = sound.priority ?? DEFAULT_PRIORITY;
    this.reach = sound.reach ?? DEFAULT_REACH;
    this.startSeconds = context.currentTime;
    this.lengthSeconds = loop ? Infinity : buffer.duration / playbackRate;
    this.source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop });
    this.filter = new BiquadFilterNode(context, FILTER);
    this.gain = new GainNode(context, SILENT);
    this.panner = panner;

    this.source.connect(this.filter).connect(this.gain).connect(panner).connect(bus);
    this.source.onended = () => panner.disconnect();
    this.source.start();
    return this;
  }

  age(nowSeconds: number): void {
    this.left = Math.max(0, 1 - (nowSeconds - this.startSeconds) / this.lengthSeconds);
    this.worth = this.priority * this.loudness * this.left;
  }

  /** Follows the listener. A sound that is not a loop starts at its place at once, so that its attack is heard. */
  place(ears: Ears, nowSeconds: number): void {
    const { sent } = this;
    const { gain, pan, cutoffHertz } = ears.place(this.at, this.reach);
    const loudness = gain * this.volume;

    this.loudness = loudness;
    if (!(Math.abs(loudness - sent.gain) <= UNHEARD.gainShare * loudness)) {
      sent.gain = loudness;
      this.set(this.gain.gain, loudness, nowSeconds);
    }
    if (!(Math.abs(pan - sent.pan) < UNHEARD.pan)) {
      sent.pan = pan;
      this.set(this.panner.pan, pan, nowSeconds);
    }
    if (!(Math.abs(cutoffHertz - sent.cutoffHertz) < UNHEARD.cutoffShare * cutoffHertz)) {
      sent.cutoffHertz = cutoffHertz;
      this.set(this.filter.frequency, Math.min(cutoffHertz, this.context.sampleRate / 2), nowSeconds);
    }
    this.glides = true;
  }

  /** Keeps a loop going a little longer. */
  renew(ears: Ears, playbackRate: number, nowSeconds: number): void {
    if (nowSeconds >= this.renewSeconds) {
      this.renewSeconds = nowSeconds + LEASE_SECONDS / 2;
      this.gain.gain.cancelScheduledValues(nowSeconds + FOLLOW);
      this.gain.gain.setTargetAtTime(0, nowSeconds + LEASE_SECONDS, FOLLOW);
      // The last lease may have run out, and the gain with it.
      this.sent.gain = Number.NaN;
    }

    this.place(ears, nowSeconds);
    if (playbackRate !== this.playbackRate) this.set(this.source.playbackRate, playbackRate, nowSeconds);
    this.playbackRate = playbackRate;
  }

  stop(): void {
    const now = this.context.currentTime;

    this.gain.gain.setTargetAtTime(0, now, CUT);
    this.source.stop(now + CUT_LENGTH);
  }

  private set(parameter: AudioParam, value: number, nowSeconds: number): void {
    if (this.glides) parameter.setTargetAtTime(value, nowSeconds, FOLLOW);
    else parameter.value = value;
  }
}
