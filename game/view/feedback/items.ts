// The `items` system: draws pick-ups, the glow of spitters' globs and the arc that a readied grenade would fly.

import { labelId, Quat, Transform, Vec3 } from 'retake-engine';
import { defineFrameSystem, type FrameContext } from 'retake-engine/client';
import { castRay, createHit, PhysicsTuning } from 'retake-engine/physics';
import { Glob } from '../../sim/enemies/enemy.ts';
import { COVER } from '../../sim/layers.ts';
import { Pickup } from '../../sim/pickups.ts';
import { Aim } from '../../sim/player/player.ts';
import { Arms } from '../../sim/weapons/arms.ts';
import { GrenadeTuning, grenadeVelocity } from '../../sim/weapons/grenades.ts';
import { GLOW } from './glow-models.ts';
import { GLOB_TRAIL } from './styles.ts';

const PICKUPS = [
  { kind: 'ammo', model: 'pickup-ammo', light: [1, 0.75, 0.3] },
  { kind: 'health', model: 'pickup-health', light: [0.4, 1, 0.5] },
  { kind: 'grenades', model: 'pickup-grenades', light: [1, 0.5, 0.2] },
];
const PICKUP = { lift: 0.35, bob: 0.08, size: [1.35, 1.35, 1.35] };
const GLOB_LIGHT = [0.35, 1, 0.1];
const TRAIL_PUFFS_PER_SECOND = 40;
const ARC = { stepSeconds: 0.035, hiddenSteps: 2, dot: [0.05, 0.05, 0.05], end: [0.45, 0.03, 0.45] };

const point = Vec3.create();
const velocity = Vec3.create();
const heading = Vec3.create();
const turn = Quat.create();
const hit = createHit();

function drawPickups({ world, scene, models, seconds }: FrameContext): void {
  const { kind, returnTicks } = world.store(Pickup);

  for (let index = 0; index < PICKUPS.length; index++) {
    const look = PICKUPS[index];

    for (const pickup of world.query(Pickup)) {
      if (kind[pickup] !== labelId(look.kind) || returnTicks[pickup] > 0) continue;

      Vec3.read(point, world.store(Transform).position, pickup)[1] +=
        PICKUP.lift + PICKUP.bob * Math.sin(seconds * 2.5 + pickup);
      turn[1] = Math.sin((seconds * 1.4 + pickup) / 2);
      turn[3] = Math.cos((seconds * 1.4 + pickup) / 2);
      scene.instances.add(models.id(look.model), point, turn, PICKUP.size);
      point[1] += 1;
      scene.lights.addPoint(point, look.light, 1.6, 3);
    }
  }
}

function lightGlobs({ world, between, scene, seconds, frameSeconds }: FrameContext): void {
  const puffs = Math.floor(seconds * TRAIL_PUFFS_PER_SECOND);
  const isPuffDue = puffs > Math.floor((seconds - frameSeconds) * TRAIL_PUFFS_PER_SECOND);

  for (const glob of world.query(Glob)) {
    scene.lights.addPoint(between.position(point, glob), GLOB_LIGHT, 4, 5);
    if (isPuffDue) scene.effects.burst(GLOB_TRAIL, point);
  }
}

function drawArc({ world, between, look, scene, models }: FrameContext, player: number): void {
  const { gravity } = world.tuning(PhysicsTuning);
  const steps = world.tuning(GrenadeTuning).fuseSeconds / ARC.stepSeconds;
  const mark = (at: Vec3, size: number[]): void =>
    scene.instances.setCastsShadow(scene.instances.add(models.id(GLOW.dot), at, undefined, size), false);

  // It starts from the drawn body and follows the newest view, or it would judder on a display faster than the ticks.
  Vec3.read(point, world.store(Aim).muzzle, player);
  Vec3.subtract(point, point, Vec3.read(heading, world.store(Transform).position, player));
  Vec3.add(point, point, between.position(heading, player));
  grenadeVelocity(velocity, world, look);
  velocity[1] -= (gravity * ARC.stepSeconds) / 2;

  for (let step = 0; step < steps; step++) {
    const length = Vec3.length(velocity) * ARC.stepSeconds;
    Vec3.normalize(heading, velocity);
    if (castRay(world, point, heading, length, hit, COVER)) {
      mark(hit.point, ARC.end);
      return;
    }

    Vec3.scaleAndAdd(point, point, heading, length);
    velocity[1] -= gravity * ARC.stepSeconds;
    if (step >= ARC.hiddenSteps) mark(point, ARC.dot);
  }
}

export const items = defineFrameSystem('items', (context) => {
  const { world } = context;
  const player = world.first(Arms);

  drawPickups(context);
  lightGlobs(context);
  if (world.store(Arms).readying[player]) drawArc(context, player);
});
