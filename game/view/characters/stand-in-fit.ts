// Scales a user's model to the player's size, and stands it on the ground.

import { Quat } from 'retake-engine';
import type { Animator } from 'retake-engine/render';
import type { PlayerAnimation } from './player-animation.ts';

const HEIGHT = 1.8;
/** A flat or long model, such as a car, is fitted by this many metres of length instead. */
const MOST_LENGTH = 3;
/** How far it may reach towards the camera's shoulder, in metres. The crosshair's line passes at 0.6. */
const MOST_REACH = 0.5;
/** A model no higher than this hides nothing, however wide it is. */
const LOW = 0.4;

/** `animator` holds the pose that the model stands in, whose arms may hang lower than they were bound. */
export function fitOf(animator: Animator): PlayerAnimation['fit'] {
  const { bounds, skins } = animator.model;
  const { min, max } = bounds;
  const height = max[1] - min[1];
  const length = Math.max(max[0] - min[0], max[2] - min[2]);

  // A rig stands on its origin, however far a sword or a cloak sticks out.
  const middle = (axis: number): number => (skins.length > 0 ? 0 : (min[axis] + max[axis]) / 2);

  // glTF models face +Z, so their right is -X, and they need half a turn.
  const reach = Math.max(0, middle(0) - animator.measure().min[0]);
  const fitted = Math.min(HEIGHT / height, MOST_LENGTH / length, Math.max(MOST_REACH / reach, LOW / height));
  const scale = Number.isFinite(fitted) ? fitted : 1;

  return {
    position: [middle(0) * scale, -min[1] * scale, middle(2) * scale],
    rotation: Quat.euler(Math.PI),
    scale,
  };
}
