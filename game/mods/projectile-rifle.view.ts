// Draws each bolt as a glowing streak.

import { defineMod, Quat, Vec3 } from 'retake-engine';
import { defineFrameSystem } from 'retake-engine/client';
import { drawGlow, GLOW } from '../view/feedback/glow-models.ts';
import { Bolt } from './projectile-rifle.ts';

const SIZE: Vec3 = [0.07, 0.07, 1.1];
/** A bolt grows to its size over this many metres, or it would fill the picture as it left. */
const GROWING_DISTANCE = 8;

const bolts = defineFrameSystem('bolts', (context) => {
  const { world, between } = context;
  const { velocity, flown } = world.store(Bolt);

  for (const bolt of world.query(Bolt)) {
    const [x, y, z] = Vec3.normalized(velocity.get(bolt));
    const rotation = Quat.euler(Math.atan2(-x, -z), Math.asin(y));
    const size = Vec3.scaled(SIZE, Math.min(1, flown[bolt] / GROWING_DISTANCE));

    drawGlow(context, GLOW.dot, between.position(bolt), size, rotation);
  }
});

export const mod = defineMod('projectile-rifle', { view: { add: { extract: [bolts] } } });
