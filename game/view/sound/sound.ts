// The `sound` system: plays the sounds of events and states, with the listener at the camera.

import { defineFrameSystem } from 'retake-engine/client';
import { Player } from '../../sim/player/player.ts';
import { playCarSounds } from './car-cues.ts';
import { playEnemySounds } from './enemy-cues.ts';
import { playAmbience, playObjectiveLoops, playSignals } from './mission-cues.ts';
import { playDamageSounds, playMovementSounds, playWeaponSounds } from './soldier-cues.ts';
import { AttractMode, Speakers } from './speakers.ts';

export const sound = defineFrameSystem('sound', (context) => {
  const { world, scene, state } = context;
  const player = world.first(Player);

  state(Speakers).listen(scene.camera.position, scene.camera.rotation);
  playAmbience(context);
  if (state(AttractMode).active) return;

  playWeaponSounds(context);
  playDamageSounds(context, player);
  playMovementSounds(context, player);
  playCarSounds(context, player);
  playEnemySounds(context);
  playSignals(context);
  playObjectiveLoops(context);
});
