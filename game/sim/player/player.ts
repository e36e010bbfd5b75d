// What a player is, and the numbers that shape how it moves and looks about.

import {
  bool,
  defineComponent,
  defineTuning,
  type Entity,
  f32,
  type ReadonlyVec3,
  Transform,
  u8,
  u32,
  vec3,
  type World,
} from 'retake-engine';
import { addCharacter, Rider } from 'retake-engine/physics';
import { Health } from '../damage.ts';
import { Hunted } from '../enemies/mind.ts';
import { Layer } from '../layers.ts';
import { Score } from '../match.ts';

export const MAX_PLAYERS = 4;

/** What a player asks for in this tick. Only `input` writes it. One who is not standing only looks and marks. */
export const Intent = defineComponent('game.Intent', {
  /** In world space, level, and at most 1 long. */
  move: vec3(),
  /** The forward part of `move`. */
  forward: f32(),
  yaw: f32(0, { unit: 'rad' }),
  pitch: f32(0, { unit: 'rad' }),
  held: u32(),
  pressed: u32(),
});

export const Player = defineComponent('game.Player', {
  sprinting: bool(),
  crouching: bool(),
  /** Ticks left in which a jump still works after leaving the ground. */
  coyoteTicks: u8(),
  /** Ticks left in which an early jump is still remembered. */
  jumpBufferTicks: u8(),
  /** Where a retry starts. */
  checkpoint: vec3(),
});

/** What the others know of a player. */
export const Teammate = defineComponent('game.Teammate', { isBot: bool() });

/** The line of the crosshair, worked out in the tick by `aiming`. The camera sits on it, further back. */
export const Aim = defineComponent('game.Aim', {
  /** 0 at the hip, 1 when aiming. */
  zoom: f32(),
  /** 1 for the right shoulder, -1 for the left. */
  side: f32(1),
  /** `side`, eased. */
  shoulder: f32(1),
  /** The camera's pivot above the feet, eased over steps and crouches. */
  pivotHeight: f32(1.6, { unit: 'm' }),
  /** Last tick's height of the feet, from which steps are noticed. */
  feetHeight: f32(0, { unit: 'm' }),
  /** Recoil, added to the view's pitch. */
  kick: f32(0, { unit: 'rad' }),
  /** Beside the head, so that nothing between camera and player is hit. */
  origin: vec3(),
  direction: vec3(0, 0, -1),
  /** Where shots really start. It lies within the player's capsule, so it is never beyond a wall. */
  muzzle: vec3(),
});

export const MoveTuning = defineTuning('game.Move', {
  aimSpeed: f32(3, { min: 0, max: 20, unit: 'm/s' }),
  runSpeed: f32(5.5, { min: 0, max: 20, unit: 'm/s' }),
  sprintSpeed: f32(8, { min: 0, max: 30, unit: 'm/s' }),
  crouchSpeed: f32(2.2, { min: 0, max: 20, unit: 'm/s' }),
  startSeconds: f32(0.1, { min: 0.02, max: 2, unit: 's' }),
  airControl: f32(0.25, { min: 0, max: 1 }),
  jumpHeight: f32(1.2, { min: 0, max: 10, unit: 'm' }),
  coyoteSeconds: f32(0.1, { min: 0, max: 1, unit: 's' }),
  jumpBufferSeconds: f32(0.1, { min: 0, max: 1, unit: 's' }),
  standHeight: f32(1.8, { min: 1.1, max: 3, unit: 'm' }),
  crouchHeight: f32(1.3, { min: 1.1, max: 3, unit: 'm' }),
});

export const CameraTuning = defineTuning('game.Camera', {
  pivotHeight: f32(1.6, { min: 0.5, max: 3, unit: 'm' }),
  arm: f32(2.8, { min: 0, max: 12, unit: 'm' }),
  aimArm: f32(1.4, { min: 0, max: 12, unit: 'm' }),
  shoulder: f32(0.6, { min: 0, max: 2, unit: 'm' }),
  fieldOfView: f32(70, { min: 40, max: 110, unit: '°' }),
  aimFieldOfView: f32(55, { min: 20, max: 110, unit: '°' }),
  zoomSeconds: f32(0.2, { min: 0.02, max: 1, unit: 's' }),
  /** The share of a change in height or recoil that is made up each tick. */
  settle: f32(0.16, { min: 0.01, max: 1 }),
});

export const PlayerTuning = defineTuning('game.Player', {
  health: f32(100, { min: 1, max: 1000 }),
  /** Health comes back by itself up to this share, so that a bad fight never leaves a run hopeless. */
  recoverShare: f32(0.4, { min: 0, max: 1 }),
  recoverDelaySeconds: f32(5, { min: 0, max: 30, unit: 's' }),
  recoverPerSecond: f32(6, { min: 0, max: 100, unit: '/s' }),
  /** Enemies this near the checkpoint are cleared away by a retry. */
  retryClearRadius: f32(30, { min: 0, max: 200, unit: 'm' }),
  /** At 1, wounds heal in the tick that they are dealt. */
  godMode: u8(0, { min: 0, max: 1 }),
});

/** Players pass through each other. */
export function spawnPlayer(world: World, at: ReadonlyVec3, yaw: number, player: Entity = world.spawn()): Entity {
  const { health } = world.tuning(PlayerTuning);

  world.add(player, Transform, { position: at });
  world.add(player, Player, { checkpoint: at });
  world.add(player, Intent, { yaw });
  world.add(player, Aim, { feetHeight: at[1] });
  world.add(player, Health, { current: health, full: health });
  world.add(player, Teammate);
  world.add(player, Score);
  world.add(player, Hunted);
  addCharacter(world, player, {
    layer: Layer.player,
    collidesWith: Layer.scenery | Layer.barrier | Layer.prop | Layer.platform,
  });
  world.add(player, Rider);
  return player;
}
