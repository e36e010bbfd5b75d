// Movement in the style of the late-nineties arena shooters: ground friction, and speed to be gained in the air by
// strafing while turning. Hold jump to hop.

import { defineMod, defineSystem, defineTuning, f32, Vec3 } from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Actions } from '../sim/actions.ts';
import { jump, topSpeed, travel } from '../sim/player/movement.ts';
import { Intent, Player } from '../sim/player/player.ts';

const QuakeTuning = defineTuning('mod.QuakeMovement', {
  speedFactor: f32(1.5, { min: 0.5, max: 3, unit: '×' }),
  friction: f32(6, { min: 0, max: 20, unit: '/s' }),
  acceleration: f32(10, { min: 0, max: 40, unit: '/s' }),
  airSpeed: f32(1, { min: 0, max: 10, unit: 'm/s' }),
});

const quakeMovement = defineSystem('quake-movement', (context) => {
  const { world, dt } = context;
  const { speedFactor, friction, acceleration, airSpeed } = world.tuning(QuakeTuning);
  const { move, held } = world.store(Intent);
  const { grounded, velocity } = world.store(Character);

  for (const player of world.query(Player)) {
    const hops = grounded[player] === 1 && (held[player] & Actions.jump) !== 0;
    const slides = grounded[player] === 1 && !hops;
    if (hops) jump(context, player);

    const slowed = Vec3.scaled(velocity.get(player), slides ? 1 - friction * dt : 1);
    const wish = Vec3.normalized(move.get(player));
    const wishSpeed = Vec3.lengthXZ(move.get(player)) * topSpeed(world, player) * speedFactor;

    // Only the speed along the wished direction is capped, which is what lets a turning strafe gain speed.
    const room = (slides ? wishSpeed : Math.min(wishSpeed, airSpeed)) - Vec3.dot(slowed, wish);
    const gain = Math.min(room, acceleration * wishSpeed * dt);

    velocity.set(player, room > 0 ? Vec3.moved(slowed, wish, gain) : slowed);
    travel(context, player);
  }
});

export const mod = defineMod('quake-movement', {
  about: 'Ground friction, air strafing and bunny hops',
  replace: { movement: quakeMovement },
});
