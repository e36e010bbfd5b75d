// Movement in the style of the late-nineties arena shooters: ground friction, and speed to be gained in the air by
// strafing while turning. Hold jump to hop.

import { defineMod, defineSystem, defineTuning, f32, hypot, Vec3 } from 'retake-engine';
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

const velocity = Vec3.create();
const wish = Vec3.create();

const quakeMovement = defineSystem('quake-movement', (context) => {
  const { world, dt } = context;
  const { speedFactor, friction, acceleration, airSpeed } = world.tuning(QuakeTuning);
  const { move, held } = world.store(Intent);
  const character = world.store(Character);

  for (const player of world.query(Player)) {
    const hops = character.grounded[player] === 1 && (held[player] & Actions.jump) !== 0;
    const slides = character.grounded[player] === 1 && !hops;
    if (hops) jump(context, player);

    Vec3.read(velocity, character.velocity, player);
    if (slides) Vec3.scale(velocity, velocity, 1 - friction * dt);

    // Only the speed along the wished direction is capped, which is what lets a turning strafe gain speed.
    Vec3.read(wish, move, player);
    const wishSpeed = hypot(wish[0], wish[2]) * topSpeed(world, player) * speedFactor;
    Vec3.normalize(wish, wish);
    const room = (slides ? wishSpeed : Math.min(wishSpeed, airSpeed)) - Vec3.dot(velocity, wish);
    if (room > 0) Vec3.scaleAndAdd(velocity, velocity, wish, Math.min(room, acceleration * wishSpeed * dt));

    Vec3.write(character.velocity, player, velocity);
    travel(context, player);
  }
});

export const mod = defineMod('quake-movement', {
  about: 'Ground friction, air strafing and bunny hops',
  replace: { movement: quakeMovement },
});
