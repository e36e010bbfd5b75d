// The `sound` system: answers what happens with sound, as heard from the camera.

import { defineFrameSystem } from 'retake-engine/client';
import { Player } from '../../sim/player/player.ts';
import { hearEnemies } from './enemy-cues.ts';
import { hearBed, hearObjectives, hearSignals } from './mission-cues.ts';
import { hearMovement, hearWeapons, hearWounds } from './soldier-cues.ts';
import { Backdrop, Speakers } from './speakers.ts';

export const sound = defineFrameSystem('sound', (context) => {
  const { world, scene, state } = context;
  const player = world.first(Player);

  state(Speakers).listen(scene.camera.position, scene.camera.rotation);
  hearBed(context);
  if (state(Backdrop).active) return;

  hearWeapons(context);
  hearWounds(context, player);
  hearMovement(context, player);
  hearEnemies(context);
  hearSignals(context);
  hearObjectives(context);
});
