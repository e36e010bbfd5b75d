// Plays a set of sounds through Web Audio: in space, on buses, and within a limit on voices.

import { unknownName } from '../../ecs/unknown-name.ts';
import type { ReadonlyVec3 } from '../../math/vector.ts';
import { Listener } from './listener.ts';
import { openContext } from './open-context.ts';
import { Repeats } from './repeats.ts';
import { runningView } from './running-view.ts';
import type { Sound, SoundBus } from './sound.ts';
import { SoundBank } from './sound-bank.ts';
import { checkSound } from './synthesise.ts';
import { importanceOf, Voice } from './voice.ts';

export const MOST_VOICES = 28;
const DEFAULT_MOST_OF_ONE = 4;
/** Anything quieter is not worth a voice. */
const MIN_LOUDNESS = 0.02;
/** Voices and loops are placed again this often. Each change costs the audio thread an event. */
const PLACE_SECONDS = 0.03;
/** A compressor adds gain of its own, which `TRIM` takes off again so that many sounds at once stay under full scale. */
const LIMITER = { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.15 };
const TRIM = 0.85;
/** For a finger, only the lift counts as a gesture. */
const GESTURES = ['pointerdown', 'pointerup', 'keydown'];

export interface PlayOptions {
  /** Where it is in the world. With no place, it is heard from the middle at full volume. */
  readonly at?: ReadonlyVec3;
  readonly volume?: number;
  /** Speed and pitch: 2 is an octave up. */
  readonly rate?: number;
}

/** From 0 to 1, as on a slider. Gain is the square, which is nearer to how loudness is heard. */
export type Volumes = Readonly<Record<'master' | 'effects' | 'ambience', number>>;

interface Loop {
  readonly voice: Voice;
  rate: number;
  renewed: boolean;
  /** When it was last sustained, and how loud. */
  frame: number;
  loudness: number;
}

type Buses = Record<SoundBus | 'master', GainNode>;

/** A game's sounds. What cannot be heard when it is asked for is dropped, never queued. */
export class Mixer<Name extends string = string> {
  readonly #sounds: Readonly<Record<Name, Sound>>;
  #opened: { readonly context: AudioContext; readonly bank: SoundBank } | undefined;
  readonly #listener = new Listener();
  readonly #repeats = new Repeats();
  #voices: Voice[] = [];
  readonly #loops = new Map<Name, Loop>();
  #buses: Buses | undefined;
  #volumes: Volumes = { master: 1, effects: 1, ambience: 1 };
  #paused = false;
  #placedSeconds = 0;

  /** Throws if a sound is malformed. */
  constructor(sounds: Readonly<Record<Name, Sound>>) {
    this.#sounds = sounds;
    for (const [name, sound] of Object.entries<Sound>(sounds)) checkSound(name, sound);
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.wake(), true);

    // A game's first picture comes before its sounds, unless a gesture or `ready` asks for them sooner.
    const open = (): void => void requestAnimationFrame(() => this.#open());
    Promise.resolve(window.retake?.ready).then(open, () => {});
  }

  /** Settles once every sound has been synthesised. Each can play as soon as it is made. */
  get ready(): Promise<void> {
    return this.#open().bank.ready;
  }

  /** Browsers allow sound only after a gesture. Keys and clicks are noticed; call this for a gamepad. */
  wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;

    const { context } = this.#open();
    this.#buses ??= this.#connect(context);
    this.setVolumes(this.#volumes);

    // It is refused where there is no output device, and the game then goes on in silence.
    if (context.state !== 'running') context.resume().catch(() => {});
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    if (!this.#buses) return;

    this.#buses.master.gain.value = TRIM * volumes.master ** 2;
    this.#buses.ambience.gain.value = volumes.ambience ** 2;
    this.#buses.effects.gain.value = this.#buses.interface.gain.value = volumes.effects ** 2;
  }

  /** While paused, only the `interface` bus plays. */
  setPaused(paused: boolean): void {
    this.#paused = paused;
    if (paused) this.stopAll();
  }

  /** Ends everything but the `interface` bus, as after a jump in time. */
  stopAll(): void {
    for (const voice of [...this.#voices]) if (voice.sound.bus !== 'interface') this.#stop(voice);
    for (const { voice } of this.#loops.values()) voice.stop();
    this.#loops.clear();
  }

  /** Says where the listener is. Call it once a frame, in each view of a split screen. */
  listen(position: ArrayLike<number>, rotation: ArrayLike<number>): void {
    const now = this.#buses?.master.context.currentTime ?? 0;
    const { index, count } = runningView;

    if (index < 0) this.#listener.moveTo(position, rotation);
    else this.#listener.moveTo(position, rotation, index, count);
    if (now - this.#placedSeconds < PLACE_SECONDS) return;

    this.#placedSeconds = now;
    this.#forgetEnded(now);
    for (const voice of this.#voices) if (voice.at) voice.place(this.#listener, now);

    for (const loop of this.#loops.values()) {
      if (loop.renewed) loop.voice.renew(this.#listener, loop.rate, now);
      loop.renewed = false;
    }
  }

  /** Plays a sound once. Returns whether it got a voice. One that an earlier view played in this frame gets none. */
  play(name: Name, { at, volume = 1, rate = 1 }: PlayOptions = {}): boolean {
    const sound = this.#find(name, false);
    const bus = this.#openBus(sound);
    const loudness = volume * this.#listener.place(at, sound).gain;
    const buffer = bus && loudness >= MIN_LOUDNESS && this.#open().bank.next(sound);
    if (!buffer || this.#repeats.isRepeat(name, at)) return false;

    const nowSeconds = bus.context.currentTime;
    if (!this.#makeRoom(sound, importanceOf(sound, loudness), nowSeconds)) return false;

    const pitch = 1 + (sound.pitchSpread ?? 0) * (2 * Math.random() - 1);
    const voice = new Voice(sound, buffer, rate * pitch, bus);
    voice.at = at && [at[0], at[1], at[2]];
    voice.volume = volume;
    voice.place(this.#listener, nowSeconds);
    this.#voices.push(voice);
    return true;
  }

  /** Keeps a loop sounding. Call it in every frame: a loop that is left alone fades out. `at` is kept, not copied. */
  sustain(name: Name, volume: number, rate = 1, at?: ReadonlyVec3): void {
    const sound = this.#find(name, true);
    const bus = this.#openBus(sound);
    let loop = this.#loops.get(name);

    if (!loop) {
      const buffer = bus && volume > 0 && this.#open().bank.next(sound);
      if (!buffer) return;

      loop = { voice: new Voice(sound, buffer, rate, bus), rate, renewed: true, frame: -1, loudness: 0 };
      this.#loops.set(name, loop);
    }

    // Of the views of a split screen, the one that hears it loudest has its way.
    const loudness = runningView.count > 1 ? volume * this.#listener.place(at, sound).gain : 0;
    if (runningView.index > 0 && loop.frame === runningView.frame && loudness <= loop.loudness) return;

    loop.frame = runningView.frame;
    loop.loudness = loudness;
    loop.voice.at = at;
    loop.voice.volume = volume;
    loop.rate = rate;
    loop.renewed = true;
  }

  #open(): { readonly context: AudioContext; readonly bank: SoundBank } {
    if (this.#opened) return this.#opened;

    const context = openContext();
    this.#opened = { context, bank: new SoundBank(this.#sounds, context.sampleRate) };
    return this.#opened;
  }

  #forgetEnded(nowSeconds: number): void {
    this.#voices = this.#voices.filter((voice) => voice.remaining(nowSeconds) > 0);
  }

  #find(name: Name, isLoop: boolean): Sound {
    const sound = this.#sounds[name];
    if (!sound) throw unknownName('sound', name, Object.keys(this.#sounds));
    if (isLoop === (sound.loopSeconds !== undefined)) return sound;

    throw new Error(`Sound "${name}" ${isLoop ? 'is not a loop. Use play' : 'is a loop. Use sustain'}.`);
  }

  #openBus({ bus = 'effects' }: Sound): GainNode | undefined {
    const isOpen = this.#buses?.master.context.state === 'running' && (!this.#paused || bus === 'interface');
    return isOpen ? this.#buses?.[bus] : undefined;
  }

  /** Stops the voice that matters least, if a limit is reached and the new one matters more. */
  #makeRoom(sound: Sound, importance: number, nowSeconds: number): boolean {
    this.#forgetEnded(nowSeconds);

    const alike = this.#voices.filter((voice) => voice.sound === sound);
    const hasTooMany = alike.length >= (sound.most ?? DEFAULT_MOST_OF_ONE);
    if (!hasTooMany && this.#voices.length < MOST_VOICES) return true;

    const candidates = hasTooMany ? alike : this.#voices;
    const [weakest] = candidates.toSorted((a, b) => a.importance(nowSeconds) - b.importance(nowSeconds));
    if (!weakest || weakest.importance(nowSeconds) >= importance) return false;

    this.#stop(weakest);
    return true;
  }

  #stop(voice: Voice): void {
    voice.stop();
    this.#voices.splice(this.#voices.indexOf(voice), 1);
  }

  #connect(context: AudioContext): Buses {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const [master, effects, ambience, menus] = Array.from({ length: 4 }, () => new GainNode(context));

    for (const bus of [effects, ambience, menus]) bus.connect(limiter);
    limiter.connect(master).connect(context.destination);
    return { master, effects, ambience, interface: menus };
  }
}
