// How far an enemy's head strays from its usual place as it attacks or reels, so that shots meet it where it is drawn.
// A test compares these numbers with the models' clips.

import { lerp, Vec3 } from 'retake-engine';
import { EnemyState } from './enemy.ts';

/** Centimetres, at even moments from the start of a movement to its end. */
interface Track {
  readonly right?: readonly number[];
  readonly up: readonly number[];
  readonly forward: readonly number[];
}

/** By `Enemy.state`: the stretch of a track that the state plays. */
export type Postures = Readonly<Record<number, { track: Track; from: number; to: number } | undefined>>;

/** A tell ends and its attack begins this far through their shared movement. */
export const CONTACT = 0.5;
/** No track goes further than this from the usual place, in metres. */
export const WIDEST_LEAN = 0.8;

const METRES_PER_CENTIMETRE = 0.01;

const whole = (track: Track) => ({ track, from: 0, to: 1 });

function split(track: Track, tell: number, attack: number): Postures {
  return { [tell]: { track, from: 0, to: CONTACT }, [attack]: { track, from: CONTACT, to: 1 } };
}

// biome-ignore format: one movement a line
const TRACKS = {
  blow: { right: [0, 0, 0, 0, -2, -12, -7, -2, 0], up: [2, 2, 2, 3, -5, -24, -16, -3, 2], forward: [0, -11, -20, -20, 38, 50, 38, 14, 0] },
  pounce: { up: [5, -2, -8, -2, 9, -23, -15, -2, 5], forward: [-3, -12, -23, -18, 36, 50, 35, 10, -3] },
  spit: { up: [2, 4, 2, -2, -7, -12, -7, -1, 2], forward: [0, -18, -24, -31, 8, 22, 14, 4, 0] },
  reel: { up: [3, 5, 2, -2, -10, -15, -9, -1, 3], forward: [0, -41, -47, -33, -13, -4, -2, 0, 0] },
  shear: { up: [0, 19, 32, 35, 15, -6, -6, -2, 0], forward: [0, -12, -27, -32, 21, 33, 25, 9, 0] },
  cringe: { up: [0, 21, 21, 12, 8, 5, 2, 0, 0], forward: [0, -32, -40, -33, -27, -18, -11, -3, 0] },
  heavyBlow: { up: [3, -7, 16, 23, -61, -80, -63, -22, 3], forward: [-6, -6, -35, -48, 56, 58, 49, 21, -6] },
  heavyReel: { up: [3, 19, 14, 3, -17, -26, -17, -4, 3], forward: [-6, -68, -74, -48, -19, -7, -5, -5, -6] },
  roar: { right: [0, 0, 0, 0, 0, 0, 0, 7, 23], up: [3, -28, -2, 20, 19, 18, 15, -8, -40], forward: [-6, 8, -6, -35, -34, -33, -31, -4, 11] },
  charge: { right: [22, 22], up: [-33, -33], forward: [15, 15] },
} satisfies Record<string, Track>;

export const LIGHT_POSTURES: Postures = {
  ...split(TRACKS.blow, EnemyState.windUp, EnemyState.strike),
  ...split(TRACKS.spit, EnemyState.swell, EnemyState.spit),
  [EnemyState.stagger]: whole(TRACKS.reel),
};

export const NIMBLE_POSTURES: Postures = {
  ...LIGHT_POSTURES,
  ...split(TRACKS.pounce, EnemyState.windUp, EnemyState.strike),
};

export const LOW_POSTURES: Postures = {
  ...LIGHT_POSTURES,
  ...split(TRACKS.shear, EnemyState.windUp, EnemyState.strike),
  [EnemyState.stagger]: whole(TRACKS.cringe),
};

export const HEAVY_POSTURES: Postures = {
  ...split(TRACKS.heavyBlow, EnemyState.windUp, EnemyState.strike),
  [EnemyState.roar]: whole(TRACKS.roar),
  [EnemyState.charge]: whole(TRACKS.charge),
  [EnemyState.stagger]: whole(TRACKS.heavyReel),
};

function valueAt(keys: readonly number[] | undefined, share: number): number {
  if (!keys) return 0;

  const place = share * (keys.length - 1);
  const before = Math.min(Math.floor(place), keys.length - 2);
  const between = place - before;

  // An attack gathers speed all the way to its contact.
  const isSwing = before + 1 === CONTACT * (keys.length - 1);
  return lerp(keys[before], keys[before + 1], isSwing ? between * Math.sqrt(between) : between) * METRES_PER_CENTIMETRE;
}

/** The head's offset to the right, up and forward, in metres, at `progress` (0 to 1) through a state. */
export function headLean(out: Vec3, postures: Postures, state: number, progress: number): Vec3 {
  const posture = postures[state];
  if (!posture) return Vec3.set(out, 0, 0, 0);

  const { right, up, forward } = posture.track;
  const share = lerp(posture.from, posture.to, progress);
  return Vec3.set(out, valueAt(right, share), valueAt(up, share), valueAt(forward, share));
}
