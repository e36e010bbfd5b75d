// The jetpack's flame, which shrinks as the tank empties.

import { defineMod, lerp, type ReadonlyVec3, Vec3 } from 'retake-engine';
import { defineFrameSystem } from 'retake-engine/client';
import { BURSTS } from 'retake-engine/render';
import { lookOf } from '../view/team/viewpoint.ts';
import { Jetpack } from './jetpack.ts';

const DOWN: ReadonlyVec3 = [0, -1, 0];
const NOZZLE = { height: 1.05, behind: 0.35 };
const FLAME = { empty: 0.5, full: 1.5, color: [1, 0.55, 0.2], intensity: 1.5, range: 7 } as const;

const jetpackFlame = defineFrameSystem('jetpackFlame', (context) => {
  const { world, between, scene, frameSeconds } = context;
  const { fuel, burning } = world.store(Jetpack);

  for (const player of world.query(Jetpack)) {
    if (!burning[player]) continue;

    const back = Vec3.moved(between.position(player), Vec3.forward(lookOf(context, player).yaw), -NOZZLE.behind);
    const nozzle = Vec3.raised(back, NOZZLE.height);
    scene.lights.addPoint(nozzle, FLAME.color, FLAME.intensity, FLAME.range);
    if (frameSeconds > 0)
      scene.effects.burst(BURSTS.muzzleFlash, nozzle, DOWN, lerp(FLAME.empty, FLAME.full, fuel[player]));
  }
});

export const mod = defineMod('jetpack', { view: { add: { extract: [jetpackFlame] } } });
