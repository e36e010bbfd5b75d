// What an enemy shows to the rest of the game: its component, its states and its events.

import { defineComponent, defineEnum, defineEvent, f32, label, oneOf, u8, u16, u32, vec3 } from 'retake-engine';
import { ENEMY_KINDS } from '../level/markers.ts';

export const EnemyKind = defineEnum(ENEMY_KINDS);

/** The order matters: those before `chase` have not noticed the player. */
export const EnemyState = defineEnum([
  'idle',
  'wander',
  'investigate',
  'chase',
  /** The tell before a blow. */
  'windUp',
  /** The blow lands as this begins; the rest is follow-through. */
  'strike',
  /** The tell before a spit. */
  'swell',
  /** The glob leaves as this begins. */
  'spit',
  /** The tell before a charge. */
  'roar',
  'charge',
  'stagger',
  /** The corpse despawns when this ends. */
  'dead',
]);

/** Living or dead. Its `Transform` is at its feet, and faces -Z when unturned. */
export const Enemy = defineComponent('game.Enemy', {
  kind: oneOf(EnemyKind),
  /** A random number for life, so that no two look or walk quite alike. */
  variant: u8(),
  state: oneOf(EnemyState),
  /** Ticks since the state began. */
  stateTicks: u16(),
  /** How many ticks the state will last, or 0 if it has no set end. */
  stateLength: u16(),
  /** How it really moved in the last tick, in m/s. */
  velocity: vec3(),
  /** Metres walked so far, which keeps feet in step with the ground. */
  travelled: f32(),
  /** The tick of the last hit, or 0. */
  hurtAt: u32(),
  /** The way that the last hit was travelling, as a horizontal unit vector. A corpse falls this way. */
  hurtDirection: vec3(),
});

/** A spitter's glob in flight. */
export const Glob = defineComponent('game.Glob', { velocity: vec3(), damage: f32(), ticksLeft: u16() });

const fromEnemy = { enemy: u32(), kind: label(), at: vec3() };

/** An enemy has noticed the player. */
export const EnemyAlerted = defineEvent('game.EnemyAlerted', fromEnemy);

/** A tell has begun. `state` is `windUp`, `swell` or `roar`. */
export const EnemyTold = defineEvent('game.EnemyTold', { ...fromEnemy, state: oneOf(EnemyState) });

/** A tell has ended in its attack, hit or miss. `state` is `strike`, `spit` or `charge`. */
export const EnemyAttacked = defineEvent('game.EnemyAttacked', { ...fromEnemy, state: oneOf(EnemyState) });

/** A charge has ended against a wall. */
export const ChargeCrashed = defineEvent('game.ChargeCrashed', fromEnemy);

export const GlobBurst = defineEvent('game.GlobBurst', { at: vec3(), normal: vec3(0, 1, 0) });
