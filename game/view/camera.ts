// The `camera` system: over the shoulder on the line of the crosshair, or with the car, and never inside a wall.

import { clamp, type Entity, lerp, Quat, Transform, Vec3 } from 'retake-engine';
import { defineFrameSystem, defineViewState, type FrameContext } from 'retake-engine/client';
import { Character, sweepCamera } from 'retake-engine/physics';
import { Hurt, isAlive } from '../sim/damage.ts';
import { WALLS } from '../sim/layers.ts';
import { pivotPoint, shoulderPoint } from '../sim/player/aiming.ts';
import { Downed } from '../sim/player/downed.ts';
import { Landed } from '../sim/player/movement.ts';
import { Aim, CameraTuning, Player } from '../sim/player/player.ts';
import { Retried } from '../sim/player/survival.ts';
import { carOf } from '../sim/range/car-state.ts';
import { Exploded } from '../sim/weapons/explosions.ts';
import { Shoved } from '../sim/weapons/melee.ts';
import { Fired } from '../sim/weapons/shooting.ts';
import { carShot, lookOnFoot } from './car-camera.ts';
import { crashOf } from './car-crash.ts';
import { easing } from './easing.ts';
import { retryYaw } from './menus/retry-view.ts';
import { Preferences } from './preferences.ts';
import { doneBy, hasTeam } from './team/actors.ts';
import { lookOf, shownPlayer } from './team/viewpoint.ts';

const RADIANS_PER_DEGREE = Math.PI / 180;
/** Small enough that the near plane fits within the swept ball at the widest view on a 32:9 screen. */
const NEAR = 0.04;
const FAR = 1500;
/** A wall pulls the camera in at once; it comes back out at this rate. */
const ARM_RETURN_PER_SECOND = 6;
const SPRINT = { widening: 6, perSecond: 6 };
const DEATH = { arm: 1.8, drop: 0.7, perSecond: 1.5 };
/** A downed player's camera sinks as a dead one's does, stays as near as before, and rises again. */
const DOWNED = { drop: 0.6, perSecond: 5 };

/** Shake grows with the square of trauma, so that small knocks stay small. */
const TRAUMA = {
  shot: 0.09,
  shove: 0.25,
  landingPerSpeed: 0.025,
  hurt: 0.45,
  crash: 0.8,
  blast: 0.9,
  blastReach: 30,
  decay: 1.5,
};
const SHAKE = { angle: 0.035, roll: 0.05 };

export const CameraRig = defineViewState('game.CameraRig', () => ({
  /** How far the camera is behind the shoulder. */
  arm: Infinity,
  trauma: 0,
  sprint: 0,
  death: 0,
  downed: 0,
}));

function addTrauma({ world, events, state }: FrameContext, player: Entity): void {
  const rig = state(CameraRig);

  rig.trauma += doneBy(world, player, events(Fired)).length * TRAUMA.shot;
  for (const { connected } of doneBy(world, player, events(Shoved))) if (connected) rig.trauma += TRAUMA.shove;
  for (const { speed } of doneBy(world, player, events(Landed))) rig.trauma += speed * TRAUMA.landingPerSpeed;
  for (const { target } of events(Hurt)) if (target === player) rig.trauma += TRAUMA.hurt;
  for (const { position } of events(Exploded)) {
    const distance = Vec3.distance(position, world.store(Transform).position.get(player));
    rig.trauma += TRAUMA.blast * Math.max(0, 1 - distance / TRAUMA.blastReach);
  }
  rig.trauma = Math.min(1, rig.trauma);
}

/** Smooth noise from -1 to 1. */
function wobble(seconds: number, channel: number): number {
  return 0.6 * Math.sin(seconds * 47 + channel * 2.1) + 0.4 * Math.sin(seconds * 83 + channel * 5.3);
}

function shakeOf({ state, seconds }: FrameContext): Vec3 {
  const shake = state(Preferences).reducedMotion ? 0 : state(CameraRig).trauma ** 2;

  return [
    SHAKE.angle * shake * wobble(seconds, 0),
    SHAKE.angle * shake * wobble(seconds, 1),
    SHAKE.roll * shake * wobble(seconds, 2),
  ];
}

function setCamera({ scene }: FrameContext, eye: Vec3, rotation: Quat, degrees: number): void {
  scene.camera.position.set(eye);
  scene.camera.rotation.set(rotation);
  scene.camera.fovY = degrees * RADIANS_PER_DEGREE;
  scene.camera.near = NEAR;
  scene.camera.far = FAR;
}

function followCar(context: FrameContext, car: Entity): void {
  const { fieldOfViewScale, reducedMotion } = context.state(Preferences);
  const { eye, rotation, widening } = carShot(context, car);
  const degrees = context.world.tuning(CameraTuning).fieldOfView * fieldOfViewScale + (reducedMotion ? 0 : widening);

  setCamera(context, eye, Quat.product(rotation, Quat.euler(...shakeOf(context))), degrees);
}

function followOnFoot(context: FrameContext, player: Entity): void {
  const { world, between, state, frameSeconds } = context;
  const look = lookOnFoot(context);
  const tuning = world.tuning(CameraTuning);
  const rig = state(CameraRig);
  const { fieldOfViewScale, reducedMotion } = state(Preferences);

  const isSprinting = world.store(Player).sprinting[player] && world.store(Character).grounded[player];
  rig.sprint = lerp(rig.sprint, isSprinting && !reducedMotion ? 1 : 0, easing(SPRINT.perSecond, frameSeconds));
  const isDowned = world.has(player, Downed);
  rig.downed = lerp(rig.downed, isDowned ? 1 : 0, easing(DOWNED.perSecond, frameSeconds));
  rig.death = isAlive(world, player) || isDowned ? 0 : lerp(rig.death, 1, easing(DEATH.perSecond, frameSeconds));

  const linearZoom = between.number(Aim, 'zoom', player);
  const zoom = linearZoom * linearZoom * (3 - 2 * linearZoom);
  const pitch = look.pitch + between.number(Aim, 'kick', player);

  const mount = {
    height: between.number(Aim, 'pivotHeight', player) - Math.max(DEATH.drop * rig.death, DOWNED.drop * rig.downed),
    yaw: look.yaw,
    shoulder: between.number(Aim, 'shoulder', player),
  };
  const pivot = pivotPoint(world, Vec3.create(), between.position(player), mount);
  const shoulder = shoulderPoint(world, Vec3.create(), pivot, mount);

  const wanted = lerp(tuning.arm, tuning.aimArm, zoom) + DEATH.arm * rig.death;
  const eased = lerp(Math.min(rig.arm, wanted), wanted, easing(ARM_RETURN_PER_SECOND, frameSeconds));
  const eye = Vec3.create();
  rig.arm = sweepCamera(world, eye, shoulder, Vec3.forward(look.yaw, pitch), -eased, WALLS);

  const [yawShake, pitchShake, roll] = shakeOf(context);
  const degrees =
    lerp(tuning.fieldOfView, tuning.aimFieldOfView, zoom) * fieldOfViewScale + SPRINT.widening * rig.sprint;
  setCamera(context, eye, Quat.euler(look.yaw + yawShake, pitch + pitchShake, roll), degrees);
}

export const camera = defineFrameSystem('camera', (ownContext) => {
  const { world, input, events, state, frameSeconds } = ownContext;
  const player = shownPlayer(ownContext);
  if (!player) return;

  // The menu turns only the player who chose to retry.
  if (events(Retried).length > 0 && hasTeam(world)) input.setView(retryYaw(world), 0);

  const context = { ...ownContext, look: lookOf(ownContext, player) };
  const car = carOf(world, player);
  const rig = state(CameraRig);

  rig.trauma = clamp(rig.trauma - TRAUMA.decay * frameSeconds, 0, 1);
  if (car) rig.trauma = Math.max(rig.trauma, TRAUMA.crash * crashOf(context, car));
  addTrauma(context, player);

  if (car) followCar(context, car);
  else followOnFoot(context, player);
});
