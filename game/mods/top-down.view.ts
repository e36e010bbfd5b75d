// The camera from above, which turns with the player and keeps the crosshair on the line of fire, and a laser sight.

import { approach, defineMod, lerp, Quat, Vec3 } from 'retake-engine';
import { defineFrameSystem, defineViewState } from 'retake-engine/client';
import { sweepCamera } from 'retake-engine/physics';
import { isAlive } from '../sim/damage.ts';
import { WALLS } from '../sim/layers.ts';
import { Aim, Intent } from '../sim/player/player.ts';
import { carOf, Driver } from '../sim/range/car-state.ts';
import { createTrace, traceShot } from '../sim/weapons/trace.ts';
import { lookInCar, lookOnFoot } from '../view/car-camera.ts';
import { playerCharacter } from '../view/characters/player.ts';
import { Soldier } from '../view/characters/soldier-state.ts';
import { lookOf, shownPlayer } from '../view/team/viewpoint.ts';

/** In metres and radians. The camera hangs over the player's head, where the street is open to the sky. */
const ARM = { length: 14, pitch: -1.3, headHeight: 1.6, returnSpeed: 14 };
const LEAD = { hip: 4, aiming: 6 };
const LENS = { fovY: 1.05, near: 0.1, far: 400 };
const LASER = { range: 40, color: 0xff4030 };

const OverheadArm = defineViewState('mod.OverheadArm', () => ({ length: ARM.length }));

const overheadCamera = defineFrameSystem('overheadCamera', (context) => {
  const { world, between, scene, state, frameSeconds } = context;
  const player = shownPlayer(context);
  if (!player) return;

  const car = carOf(world, player);
  const followed = { ...context, look: lookOf(context, player) };
  const look = car ? lookInCar(followed, car) : lookOnFoot(followed);
  const arm = state(OverheadArm);

  const head = Vec3.raised(between.position(player), ARM.headHeight);
  const eye = Vec3.create();
  const wanted = approach(arm.length, ARM.length, ARM.returnSpeed * frameSeconds);
  arm.length = sweepCamera(world, eye, head, Vec3.forward(look.yaw, ARM.pitch), -wanted, WALLS);

  // Under a roof the camera is low, and looks less far ahead so that the player stays in the picture.
  const lead = lerp(LEAD.hip, LEAD.aiming, between.number(Aim, 'zoom', player)) / ARM.length;
  const pitch = Math.atan2(Math.sin(ARM.pitch), Math.cos(ARM.pitch) + lead);
  scene.camera.position.set(eye);
  scene.camera.rotation.set(Quat.euler(look.yaw, pitch));
  Object.assign(scene.camera, LENS);
});

const sightedSoldier = defineFrameSystem('sightedSoldier', (context) => {
  const { world, scene, state } = context;
  const player = shownPlayer(context);
  const look = lookOf(context, player);
  const pitch = world.store(Intent).pitch[player];

  playerCharacter.run({ ...context, look: { yaw: look.yaw, pitch } });
  if (!isAlive(world, player) || world.has(player, Driver)) return;

  const trace = createTrace();
  traceShot(world, player, Vec3.forward(look.yaw, pitch), LASER.range, trace);
  scene.lines.add(state(Soldier).muzzle, trace.point, LASER.color);
});

export const mod = defineMod('top-down', {
  view: { replace: { camera: overheadCamera, playerCharacter: sightedSoldier } },
});
