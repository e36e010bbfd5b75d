// The gun in front of the eyes. It sways with each step, kicks, dips to reload and comes to the middle to aim.

import { approach, defineMod, lerp, Quat, Vec3 } from 'retake-engine';
import { defineFrameSystem, defineViewState } from 'retake-engine/client';
import { Character } from 'retake-engine/physics';
import { isAlive } from '../sim/damage.ts';
import { Aim } from '../sim/player/player.ts';
import { Driver } from '../sim/range/car-state.ts';
import { Arms } from '../sim/weapons/arms.ts';
import { heldGunModel, playerCharacter } from '../view/characters/player.ts';
import { Soldier } from '../view/characters/soldier-state.ts';
import { shownPlayer } from '../view/team/viewpoint.ts';

/** The grip's place from the eyes, in metres. */
const HIP: Vec3 = [0.24, -0.3, -0.55];
const SIGHTS: Vec3 = [0, -0.235, -0.5];
const BARREL_HEIGHT = 0.08;
const SWAY = { metres: 0.012, perMetre: 1.6 };
const DIP = { radians: 0.35, metres: 0.14, perSecond: 6 };
const KICK_METRES_PER_RADIAN = 2;
/** Drawn this much smaller and nearer, the gun looks the same, but stays within the body and so out of walls. */
const SHRINK = 0.25;

const GunSway = defineViewState('mod.GunSway', () => ({ walked: 0, dip: 0 }));

const firstPersonGun = defineFrameSystem('firstPersonGun', (context) => {
  const { world, between, scene, models, state, frameSeconds } = context;
  const { position: eye, rotation: view } = scene.camera;
  const player = shownPlayer(context);

  // The player's own body fades out this near to the camera, and still gives its shadow and its footsteps.
  playerCharacter.run(context);
  if (!isAlive(world, player) || world.has(player, Driver)) return;

  const sway = state(GunSway);
  const { grounded, velocity } = world.store(Character);
  const { reloadTicks, meleeTicks, readying } = world.store(Arms);
  const isBusy = reloadTicks[player] || meleeTicks[player] || readying[player];
  sway.walked += grounded[player] * Vec3.length(velocity.get(player)) * frameSeconds;
  sway.dip = approach(sway.dip, isBusy ? 1 : 0, DIP.perSecond * frameSeconds);

  const zoom = between.number(Aim, 'zoom', player);
  const grip = Vec3.sum(Vec3.mixed(HIP, SIGHTS, zoom), [
    Math.sin(sway.walked * SWAY.perMetre) * lerp(SWAY.metres, 0, zoom),
    -DIP.metres * sway.dip,
    between.number(Aim, 'kick', player) * KICK_METRES_PER_RADIAN,
  ]);

  const gun = heldGunModel(context, player);
  const position = Vec3.moved(eye, Vec3.rotated(grip, view), SHRINK);
  const rotation = Quat.product(view, Quat.euler(DIP.radians * sway.dip, -DIP.radians * sway.dip));
  const instance = scene.instances.add(models.id(gun), position, rotation, [SHRINK, SHRINK, SHRINK]);
  scene.instances.setCastsShadow(instance, false);

  const muzzle = Vec3.sum(grip, [0, BARREL_HEIGHT, models.data(gun).bounds.min[2]]);
  Vec3.copy(state(Soldier).muzzle, Vec3.sum(eye, Vec3.rotated(muzzle, view)));
});

export const mod = defineMod('first-person', { view: { replace: { playerCharacter: firstPersonGun } } });
