// The `aiming` system: works out the line of the crosshair from command and state, never from the drawn camera.

import { approach, clamp, defineSystem, type ReadonlyVec3, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { Character, sweepCamera } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { WALLS } from '../layers.ts';
import { Aim, CameraTuning, Intent, MoveTuning } from './player.ts';

/** The gun is held this far below the pivot, and this far to the side. */
const GUN = { drop: 0.2, side: 0.2 };
/** A change of height above this in one tick on the ground is a step, not a slope. */
const LEAST_STEP = 0.1;
/** A height within even a crouched capsule, where the camera's ball always has room. */
const CHEST_HEIGHT = 0.8;
const UP: ReadonlyVec3 = [0, 1, 0];
const MOST_LAG = 0.5;

/** Where the camera hangs on the player. */
export interface Mount {
  /** Of the pivot, above the feet. */
  height: number;
  yaw: number;
  /** From -1 (left) to 1. */
  shoulder: number;
}

const rightOf = (yaw: number): Vec3 => Vec3.forward(yaw - Math.PI / 2);

/** The camera's pivot above these feet, lowered under a ceiling. */
export function pivotPoint(world: ReadonlyWorld, out: Vec3, feet: ReadonlyVec3, { height }: Mount): Vec3 {
  sweepCamera(world, out, Vec3.moved(feet, UP, CHEST_HEIGHT), UP, height - CHEST_HEIGHT, WALLS);
  return out;
}

/** The point beside the head through which the crosshair's line runs. */
export function shoulderPoint(world: ReadonlyWorld, out: Vec3, from: ReadonlyVec3, { yaw, shoulder }: Mount): Vec3 {
  sweepCamera(world, out, from, rightOf(yaw), shoulder * world.tuning(CameraTuning).shoulder, WALLS);
  return out;
}

export const aiming = defineSystem('aiming', ({ world, dt }) => {
  const tuning = world.tuning(CameraTuning);
  const { held, pressed, yaw, pitch } = world.store(Intent);
  const { grounded, height } = world.store(Character);
  const aim = world.store(Aim);

  for (const player of world.query(Aim)) {
    if (pressed[player] & Actions.shoulder) aim.side[player] *= -1;
    aim.shoulder[player] = approach(aim.shoulder[player], aim.side[player], (2 * dt) / tuning.zoomSeconds);
    aim.zoom[player] = approach(aim.zoom[player], held[player] & Actions.aim ? 1 : 0, dt / tuning.zoomSeconds);
    aim.kick[player] *= 1 - tuning.settle;

    const feet = world.store(Transform).position.get(player);
    const climbed = feet[1] - aim.feetHeight[player];
    const step = grounded[player] && climbed > LEAST_STEP ? climbed : 0;
    const resting = tuning.pivotHeight + height[player] - world.tuning(MoveTuning).standHeight;
    const lag = clamp(aim.pivotHeight[player] - step - resting, -MOST_LAG, MOST_LAG) * (1 - tuning.settle);
    aim.feetHeight[player] = feet[1];
    aim.pivotHeight[player] = resting + lag;

    const mount = { height: aim.pivotHeight[player], yaw: yaw[player], shoulder: aim.shoulder[player] };
    const pivot = pivotPoint(world, Vec3.create(), feet, mount);
    aim.origin.set(player, shoulderPoint(world, Vec3.create(), pivot, mount));
    aim.direction.set(player, Vec3.forward(mount.yaw, pitch[player] + aim.kick[player]));
    aim.muzzle.set(player, Vec3.moved(Vec3.raised(pivot, -GUN.drop), rightOf(mount.yaw), GUN.side * mount.shoulder));
  }
});
