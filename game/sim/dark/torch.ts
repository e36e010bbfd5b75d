// The `torches` system: in the dark, each player has a torch that follows the aim. The sights narrow it.

import {
  cos,
  defineComponent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  lerp,
  type ReadonlyVec3,
  type ReadonlyWorld,
  Vec3,
  vec3,
} from 'retake-engine';
import { BledOut } from '../player/downed.ts';
import { Aim } from '../player/player.ts';
import { directionTo, isWallBetween } from '../weapons/sight-line.ts';
import { isDark } from './darkness.ts';

/** On each player in the dark, downed ones too, until they bleed out. */
export const Torch = defineComponent('game.Torch', {
  origin: vec3(),
  direction: vec3(0, 0, -1),
  /** How far it exposes a stalker. Its light is seen further, but faintly. */
  reach: f32(0, { unit: 'm' }),
  /** Half the angle of its cone. */
  angle: f32(0, { unit: 'rad' }),
});

export const TorchTuning = defineTuning('game.Torch', {
  reach: f32(14, { min: 1, max: 60, unit: 'm' }),
  aimedReach: f32(22, { min: 1, max: 60, unit: 'm' }),
  /** Half the angle of the cone. */
  angle: f32(26, { min: 1, max: 60, unit: '°' }),
  aimedAngle: f32(15, { min: 1, max: 60, unit: '°' }),
});

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Whether a player's torch shines on a point. It casts one ray if the point is in the cone. */
export function shinesOn(world: ReadonlyWorld, player: Entity, point: ReadonlyVec3): boolean {
  const { origin, direction, reach, angle } = world.get(player, Torch);
  if (Vec3.distance(origin, point) > reach) return false;

  return Vec3.dot(directionTo(origin, point), direction) >= cos(angle) && !isWallBetween(world, origin, point);
}

export const torches = defineSystem('torches', ({ world }) => {
  if (!isDark(world)) return;

  const { reach, aimedReach, angle, aimedAngle } = world.tuning(TorchTuning);

  for (const player of world.query(Aim)) {
    if (world.has(player, BledOut)) {
      world.remove(player, Torch);
      continue;
    }

    const { muzzle, direction, zoom } = world.get(player, Aim);
    world.add(player, Torch, {
      origin: muzzle,
      direction,
      reach: lerp(reach, aimedReach, zoom),
      angle: lerp(angle, aimedAngle, zoom) * RADIANS_PER_DEGREE,
    });
  }
});
