// What the player's animation is given each frame, and what it must provide.

import type { ReadonlyQuat, ReadonlyVec3 } from 'retake-engine';
import type { Animator } from 'retake-engine/render';

/** A fall at this speed, in m/s, bends the knees fully and is heard at full volume. */
export const HARD_LANDING = 9;

export type Action = 'none' | 'reload' | 'melee' | 'ready' | 'throw';

/** The player's state, as its animation needs it. Velocities and angles are relative to the way the body faces. */
export class AnimationParameters {
  /** Game time since the last frame. */
  seconds = 0;
  /** In m/s. */
  rightwards = 0;
  forwards = 0;
  upwards = 0;
  grounded = true;
  crouching = false;
  /** The gun is up at the shoulder. */
  raised = false;
  /** Where the upper body points, in radians. */
  yaw = 0;
  pitch = 0;
  /** The body is turning on the spot. */
  turning = false;
  action: Action = 'none';
  /** How far through the action it is, from 0 to 1. */
  progress = 0;
  death: 'none' | 'back' | 'forward' = 'none';
  /** On the ground and waiting for help, or kneeling to give it. A downed player's `death` is set too. */
  rescue: 'none' | 'downed' | 'reviving' = 'none';

  /** What happened since the last frame. `kick` is a shot's recoil, 1 for a rifle; `landing` is the fall's speed. */
  kick = 0;
  landing = 0;
  hurt = false;
  switched = false;
}

export interface Placement {
  readonly position: ReadonlyVec3;
  readonly rotation: ReadonlyQuat;
}

export interface PlayerAnimation {
  readonly animator: Animator;
  /** Stands the model on the origin, at most 1.8 m tall and facing -Z. */
  readonly fit: Placement & { readonly scale: number };
  /** Poses the model, and returns how many times a foot came down. */
  update(parameters: AnimationParameters): number;
  /** Where the gun's grip and the throwing hand are, relative to the player's feet and facing. */
  readonly gun: Placement;
  readonly freeHand: ReadonlyVec3;
}
