// The `items` system: draws pick-ups, ropes, the glow of spitters' globs and the arc that a readied grenade would fly.

import { type Entity, labelId, Quat, Transform, Vec3 } from 'retake-engine';
import { defineFrameSystem, type FrameContext } from 'retake-engine/client';
import { castRay, createHit, PhysicsTuning } from 'retake-engine/physics';
import { Glob } from '../../sim/enemies/enemy.ts';
import { COVER } from '../../sim/layers.ts';
import { canTake, Pickup } from '../../sim/pickups.ts';
import { Aim } from '../../sim/player/player.ts';
import { Arms } from '../../sim/weapons/arms.ts';
import { GrenadeTuning, grenadeVelocity } from '../../sim/weapons/grenades.ts';
import { lookOf, shownPlayer } from '../team/viewpoint.ts';
import { drawExhibits } from './exhibits.ts';
import { drawGlow, GLOW } from './glow-models.ts';
import { GLOB_TRAIL } from './styles.ts';

const PICKUPS = [
  { kind: 'ammo', model: 'pickup-ammo', light: [1, 0.75, 0.3] },
  { kind: 'health', model: 'pickup-health', light: [0.4, 1, 0.5] },
  { kind: 'grenades', model: 'pickup-grenades', light: [1, 0.5, 0.2] },
  { kind: 'flares', model: 'pickup-flares', light: [1, 0.25, 0.2] },
];
const PICKUP = { lift: 0.35, bob: 0.08, size: [1.35, 1.35, 1.35] };
const GLOB_LIGHT = [0.35, 1, 0.1];
const TRAIL_PUFFS_PER_SECOND = 40;
const ARC = { stepSeconds: 0.035, hiddenSteps: 2, dot: [0.05, 0.05, 0.05], end: [0.45, 0.03, 0.45] } as const;

function drawPickups({ world, scene, models, seconds }: FrameContext, player: Entity): void {
  const { kind } = world.store(Pickup);

  for (const look of PICKUPS) {
    for (const pickup of world.query(Pickup)) {
      if (kind[pickup] !== labelId(look.kind) || !canTake(world, pickup, player)) continue;

      const lift = PICKUP.lift + PICKUP.bob * Math.sin(seconds * 2.5 + pickup);
      const position = Vec3.raised(world.store(Transform).position.get(pickup), lift);
      // The workbench can spawn flares in a match that has not downloaded their model.
      const model = models.has(look.model) ? look.model : PICKUPS[0].model;
      scene.instances.add(models.id(model), position, Quat.euler(seconds * 1.4 + pickup), PICKUP.size);
      scene.lights.addPoint(Vec3.raised(position, 1), look.light, 1.6, 3);
    }
  }
}

function lightGlobs({ world, between, scene, seconds, frameSeconds }: FrameContext): void {
  const puffs = Math.floor(seconds * TRAIL_PUFFS_PER_SECOND);
  const isPuffDue = puffs > Math.floor((seconds - frameSeconds) * TRAIL_PUFFS_PER_SECOND);

  for (const glob of world.query(Glob)) {
    const position = between.position(glob);

    scene.lights.addPoint(position, GLOB_LIGHT, 4, 5);
    if (isPuffDue) scene.effects.burst(GLOB_TRAIL, position);
  }
}

function drawArc(context: FrameContext, player: Entity): void {
  const { world, between } = context;
  const look = lookOf(context, player);
  const steps = world.tuning(GrenadeTuning).fuseSeconds / ARC.stepSeconds;
  const fallPerStep = world.tuning(PhysicsTuning).gravity * ARC.stepSeconds;
  const hand = Vec3.difference(world.store(Aim).muzzle.get(player), world.store(Transform).position.get(player));
  const hit = createHit();

  // It starts from the drawn body and follows the newest view, or it would judder on a display faster than the ticks.
  let point = Vec3.sum(between.position(player), hand);
  let velocity = Vec3.raised(grenadeVelocity(Vec3.create(), world, look), -fallPerStep / 2);

  for (let step = 0; step < steps; step++) {
    if (castRay(world, point, Vec3.normalized(velocity), Vec3.length(velocity) * ARC.stepSeconds, hit, COVER)) {
      drawGlow(context, GLOW.dot, hit.point, ARC.end);
      return;
    }

    point = Vec3.moved(point, velocity, ARC.stepSeconds);
    velocity = Vec3.raised(velocity, -fallPerStep);
    if (step >= ARC.hiddenSteps) drawGlow(context, GLOW.dot, point, ARC.dot);
  }
}

export const items = defineFrameSystem('items', (context) => {
  const { world } = context;
  const player = shownPlayer(context);

  if (player) drawPickups(context, player);
  drawExhibits(context);
  lightGlobs(context);
  if (world.store(Arms).readying[player]) drawArc(context, player);
});
