// The kinds of enemy, as data. A kind is a body and the numbers in which it differs from a shambler.

import { defineTuning, f32, type Values } from 'retake-engine';
import { ENEMY_KINDS } from '../level/markers.ts';
import { HEAVY_POSTURES, LOW_POSTURES, NIMBLE_POSTURES, type Postures } from './postures.ts';

export type KindName = (typeof ENEMY_KINDS)[number];

/** A sphere that takes more damage than the body. `forward` is from the body's axis, and negative behind it. */
export interface Zone {
  readonly name: 'head' | 'weak';
  readonly up: number;
  readonly forward: number;
  readonly radius: number;
}

/** In metres. The trunk is an upright cylinder from the feet to `shoulder`. */
export interface EnemyBody {
  readonly radius: number;
  readonly shoulder: number;
  readonly zones: readonly Zone[];
  /** How its head moves in attacks and staggers; as a shambler's unless given. */
  readonly postures?: Postures;
}

const amount = (initial: number, max: number, unit?: string) => f32(initial, { min: 0, max, unit });

const COMMON = {
  health: f32(60, { min: 1, max: 10_000 }),
  /** Divides knock-back, and decides who gives way in a crowd. */
  weight: f32(1, { min: 0.1, max: 50 }),
  /** A hit of this much damage staggers it. */
  poise: amount(45, 10_000),

  wanderSpeed: amount(0.7, 15, 'm/s'),
  chaseSpeed: amount(2.3, 15, 'm/s'),
  turnSpeed: amount(5, 30, 'rad/s'),
  /** How far to the player's side it aims while it closes in. */
  flank: amount(0, 20, 'm'),

  sight: amount(20, 100, 'm'),
  sightCone: amount(90, 360, '°'),

  /** From its axis to the player's. */
  reach: amount(1.5, 5, 'm'),
  damage: amount(10, 200),
  windUp: amount(0.55, 5, 's'),
  /** How fast it follows the player through a wind-up. */
  lungeSpeed: amount(3.2, 15, 'm/s'),
  recovery: amount(0.8, 5, 's'),
  /** After that it starts no other blow for this long. A stalker spends the time darting off. */
  retreat: amount(0, 10, 's'),

  /** With any, it spits, and stays between `keepAway` and `spitRange`. */
  spitDamage: amount(0, 200),
  spitRange: amount(20, 40, 'm'),
  keepAway: amount(9, 40, 'm'),

  /** With any, it charges from within `chargeRange`. */
  chargeSpeed: amount(0, 20, 'm/s'),
  chargeRange: amount(16, 40, 'm'),
  chargeDamage: amount(30, 200),

  /** The warning before a spit or a charge, and the pause after one. */
  tell: amount(1, 5, 's'),
  cooldown: amount(3.5, 30, 's'),
};

export type KindNumbers = Readonly<Values<typeof COMMON>>;

function defineKind(name: string, body: EnemyBody, changes: Partial<KindNumbers> = {}) {
  const numbers = { ...COMMON };
  for (const key of Object.keys(changes) as (keyof KindNumbers)[]) {
    numbers[key] = { ...COMMON[key], initial: changes[key] as number };
  }
  return { body, tuning: defineTuning(name, numbers) };
}

const head = (up: number, forward: number, radius: number): Zone => ({ name: 'head', up, forward, radius });

export const KINDS_BY_NAME = {
  shambler: defineKind('game.Shambler', { radius: 0.36, shoulder: 1.38, zones: [head(1.52, 0.26, 0.2)] }),

  runner: defineKind(
    'game.Runner',
    { radius: 0.33, shoulder: 1.16, zones: [head(1.29, 0.27, 0.2)], postures: NIMBLE_POSTURES },
    {
      health: 35,
      weight: 0.8,
      poise: 15,
      wanderSpeed: 1.2,
      chaseSpeed: 6.3,
      turnSpeed: 10,
      flank: 7,
      sight: 26,
      damage: 7,
      windUp: 0.4,
      lungeSpeed: 6,
    },
  ),

  spitter: defineKind(
    'game.Spitter',
    { radius: 0.45, shoulder: 1.44, zones: [head(1.61, 0.08, 0.2)] },
    { health: 80, weight: 1.3, wanderSpeed: 0.9, chaseSpeed: 2.8, sight: 28, spitDamage: 12 },
  ),

  brute: defineKind(
    'game.Brute',
    {
      radius: 0.8,
      shoulder: 2.1,
      zones: [head(2.13, 0.56, 0.28), { name: 'weak', up: 2, forward: -0.36, radius: 0.44 }],
      postures: HEAVY_POSTURES,
    },
    {
      health: 1100,
      weight: 10,
      poise: 130,
      wanderSpeed: 1,
      chaseSpeed: 2.6,
      turnSpeed: 2.2,
      sight: 26,
      sightCone: 140,
      reach: 2.4,
      damage: 24,
      windUp: 0.8,
      recovery: 1.1,
      chargeSpeed: 10,
      cooldown: 5,
    },
  ),

  /** What light does to it, and how it circles, is in `game/sim/dark`. */
  stalker: defineKind(
    'game.Stalker',
    { radius: 0.38, shoulder: 1.1, zones: [head(1.11, 0.36, 0.22)], postures: LOW_POSTURES },
    {
      health: 90,
      weight: 0.9,
      poise: 40,
      wanderSpeed: 1,
      chaseSpeed: 6.5,
      turnSpeed: 12,
      sight: 24,
      sightCone: 200,
      reach: 1.8,
      damage: 14,
      lungeSpeed: 6,
      recovery: 0.5,
      retreat: 1.2,
    },
  ),
} satisfies Record<KindName, unknown>;

/** By `Enemy.kind`. */
export const KINDS = ENEMY_KINDS.map((name) => ({ name, ...KINDS_BY_NAME[name] }));
