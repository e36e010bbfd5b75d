// What becomes of a player who falls while a teammate still stands.

import {
  defineComponent,
  defineEvent,
  defineTuning,
  type Entity,
  f32,
  type ReadonlyWorld,
  ref,
  Transform,
  u16,
  u32,
  Vec3,
  vec3,
} from 'retake-engine';
import { isAlive } from '../damage.ts';
import { Driver } from '../range/car-state.ts';
import { isWallBetween } from '../weapons/sight-line.ts';

/** On a player who waits to be revived. */
export const Downed = defineComponent('game.Downed', {
  /** Ticks left until bleeding out. They stand still while someone helps. */
  bleedTicks: u16(),
  /** How far the revive has come, from 0 to 1. */
  revived: f32(),
  /** The teammate who is helping in this tick. */
  helper: ref(),
});

/** On a player who is past reviving. Once the ticks are over, the player comes back when the fighting allows. */
export const BledOut = defineComponent('game.BledOut', { returnTicks: u16() });

export const DownedTuning = defineTuning('game.Downed', {
  bleedSeconds: f32(30, { min: 1, max: 600, unit: 's' }),
  reviveSeconds: f32(2.5, { min: 0.1, max: 30, unit: 's' }),
  reach: f32(2.2, { min: 0.5, max: 10, unit: 'm' }),
  /** The least wait after bleeding out. A finished objective cuts it short. */
  returnSeconds: f32(20, { min: 0, max: 600, unit: 's' }),
  /** The share of full health after a revive or a return. */
  healthShare: f32(0.5, { min: 0.01, max: 1 }),
  /** Nothing hurts a player for this long after joining, a revive or a return. */
  shieldSeconds: f32(2, { min: 0, max: 30, unit: 's' }),
});

const ofPlayer = { player: u32(), position: vec3() };

export const WentDown = defineEvent('game.WentDown', ofPlayer);
export const Revived = defineEvent('game.Revived', { ...ofPlayer, by: u32() });
/** A player bled out, or fell off the level, and the team plays on. */
export const Died = defineEvent('game.Died', ofPlayer, { confirmed: true });
export const Returned = defineEvent('game.Returned', ofPlayer);

/** Walls are looked for this far above the feet, in metres, so that kerbs do not count. */
const KNEELING_HEIGHT = 0.8;

/** Whether a player is downed or has bled out. */
export function isFallen(world: ReadonlyWorld, player: Entity): boolean {
  return world.has(player, Downed) || world.has(player, BledOut);
}

/** The nearest teammate whom a player would revive by holding "use", or 0. */
export function downedInReach(world: ReadonlyWorld, player: Entity): Entity {
  if (!world.first(Downed) || !isAlive(world, player) || world.has(player, Driver)) return 0;

  const { position } = world.store(Transform);
  const hands = Vec3.raised(position.get(player), KNEELING_HEIGHT);
  let nearest = 0;
  let least = world.tuning(DownedTuning).reach;

  for (const downed of world.query(Downed)) {
    const body = Vec3.raised(position.get(downed), KNEELING_HEIGHT);
    const distance = Vec3.distance(hands, body);
    if (distance > least || isWallBetween(world, hands, body)) continue;

    nearest = downed;
    least = distance;
  }
  return nearest;
}
