// Plays a set of sounds through Web Audio: in space, on buses, and within a limit on voices.

import { unknownName } from '../../ecs/unknown-name.ts';
import type { ReadonlyVec3 } from '../../math/vector.ts';
import { openContext } from './open-context.ts';
import { Ears } from './placement.ts';
import type { Sound, SoundBus } from './sound.ts';
import { SoundBank } from './sound-bank.ts';
import { DEFAULT_PRIORITY, DEFAULT_REACH, Voice } from './voice.ts';

export const MOST_VOICES = 28;
const DEFAULT_MOST_OF_ONE = 4;
/** Anything quieter is not worth a voice. */
const FAINTEST = 0.02;
/** Voices and loops are placed again this often. Each change costs the audio thread an event. */
const PLACE_SECONDS = 0.03;
/** A compressor adds gain of its own, which `trim` takes off again so that a pile-up stays under full scale. */
const LIMITER = { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.15 };
const TRIM = 0.85;
const AS_IT_IS: PlayOptions = {};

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
}

type Buses = Record<SoundBus | 'master', GainNode>;

/** A game's sounds. What cannot be heard when it is asked for is dropped, never queued. */
export class Mixer<Name extends string = string> {
  /** Settles once every sound has been synthesised. Each can play as soon as it is made. */
  readonly ready: Promise<void>;

  readonly #sounds: Readonly<Record<Name, Sound>>;
  readonly #context = openContext();
  readonly #bank: SoundBank;
  readonly #ears = new Ears();
  readonly #voices: Voice[] = [];
  readonly #spareVoices: Voice[] = [];
  readonly #loops = new Map<Name, Loop>();
  /** The volume and rate given to `sustain`, which is thus small enough to be inlined, and boxes neither. */
  readonly #asked = new Float64Array(2);
  #buses: Buses | undefined;
  #volumes: Volumes = { master: 1, effects: 1, ambience: 1 };
  #paused = false;
  #placedSeconds = 0;

  /** Throws if a sound is malformed. */
  constructor(sounds: Readonly<Record<Name, Sound>>) {
    this.#sounds = sounds;
    this.#bank = new SoundBank(sounds, this.#context.sampleRate);
    this.ready = this.#bank.ready;

    for (const gesture of ['pointerdown', 'keydown']) window.addEventListener(gesture, () => this.wake(), true);
  }

  /** Browsers allow sound only after a gesture. Keys and clicks are noticed; call this for a gamepad. */
  wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;

    const context = this.#context;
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

  /** Says where the listener is. Call it once a frame. */
  listen(position: ArrayLike<number>, rotation: ArrayLike<number>): void {
    const now = this.#buses?.master.context.currentTime ?? 0;

    this.#ears.moveTo(position, rotation);
    if (now - this.#placedSeconds < PLACE_SECONDS) return;

    this.#placedSeconds = now;
    this.#forgetEnded(now);
    for (let index = 0; index < this.#voices.length; index++) {
      if (this.#voices[index].at) this.#voices[index].place(this.#ears, now);
    }
    this.#loops.forEach(this.#renewLoop);
  }

  /** Plays a sound once. Returns whether it got a voice. */
  play(name: Name, { at, volume = 1, rate = 1 }: PlayOptions = AS_IT_IS): boolean {
    const sound = this.#find(name, false);
    const bus = this.#openBus(sound);
    const loudness = volume * this.#ears.place(at, sound.reach ?? DEFAULT_REACH).gain;
    const buffer = bus && loudness >= FAINTEST && this.#bank.next(sound);
    if (!buffer) return false;

    const nowSeconds = bus.context.currentTime;
    const worth = (sound.priority ?? DEFAULT_PRIORITY) * loudness;
    if (!this.#makeRoom(sound, worth, nowSeconds)) return false;

    const pitch = 1 + (sound.pitchSpread ?? 0) * (2 * Math.random() - 1);
    const voice = (this.#spareVoices.pop() ?? new Voice()).start(sound, buffer, rate * pitch, bus);
    voice.at = at && [at[0], at[1], at[2]];
    voice.volume = volume;
    voice.place(this.#ears, nowSeconds);
    this.#voices.push(voice);
    return true;
  }

  /** Keeps a loop sounding. Call it in every frame: a loop that is left alone fades out. `at` is kept, not copied. */
  sustain(name: Name, volume: number, rate = 1, at?: ReadonlyVec3): void {
    this.#asked[0] = volume;
    this.#asked[1] = rate;
    this.#sustain(name, at);
  }

  #sustain(name: Name, at: ReadonlyVec3 | undefined): void {
    const { 0: volume, 1: rate } = this.#asked;
    const sound = this.#find(name, true);
    const bus = this.#openBus(sound);
    let loop = this.#loops.get(name);

    if (!loop) {
      const buffer = bus && volume > 0 && this.#bank.next(sound);
      if (!buffer) return;

      loop = { voice: new Voice().start(sound, buffer, rate, bus), rate, renewed: true };
      this.#loops.set(name, loop);
    }

    loop.voice.at = at;
    loop.voice.volume = volume;
    loop.rate = rate;
    loop.renewed = true;
  }

  readonly #renewLoop = (loop: Loop): void => {
    if (loop.renewed) loop.voice.renew(this.#ears, loop.rate, this.#placedSeconds);
    loop.renewed = false;
  };

  #forgetEnded(nowSeconds: number): void {
    const voices = this.#voices;
    let kept = 0;

    for (let index = 0; index < voices.length; index++) {
      voices[index].age(nowSeconds);
      if (voices[index].left > 0) voices[kept++] = voices[index];
      else this.#spareVoices.push(voices[index]);
    }
    // Setting the length would give up the storage, which the next voice would then have to allocate.
    while (voices.length > kept) voices.pop();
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
  #makeRoom(sound: Sound, worth: number, nowSeconds: number): boolean {
    this.#forgetEnded(nowSeconds);

    const voices = this.#voices;
    let alike = 0;
    for (let index = 0; index < voices.length; index++) if (voices[index].sound === sound) alike++;

    const hasTooMany = alike >= (sound.most ?? DEFAULT_MOST_OF_ONE);
    if (!hasTooMany && voices.length < MOST_VOICES) return true;

    let weakest: Voice | undefined;
    for (let index = 0; index < voices.length; index++) {
      const voice = voices[index];
      const isRival = !hasTooMany || voice.sound === sound;
      if (isRival && (!weakest || voice.worth < weakest.worth)) weakest = voice;
    }
    if (!weakest || weakest.worth >= worth) return false;

    this.#stop(weakest);
    return true;
  }

  #stop(voice: Voice): void {
    voice.stop();
    this.#voices.splice(this.#voices.indexOf(voice), 1);
    this.#spareVoices.push(voice);
  }

  #connect(context: AudioContext): Buses {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const [master, effects, ambience, menus] = Array.from({ length: 4 }, () => new GainNode(context));

    for (const bus of [effects, ambience, menus]) bus.connect(limiter);
    limiter.connect(master).connect(context.destination);
    return { master, effects, ambience, interface: menus };
  }
}
