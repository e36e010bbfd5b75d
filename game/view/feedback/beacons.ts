// The `beacons` system: draws relays and the extraction point, with the beam and ring that show their state.

import { clamp, labelId, Quat, Transform, Vec3 } from 'retake-engine';
import { defineFrameSystem, type FrameContext } from 'retake-engine/client';
import { Objective, Stage } from '../../sim/objectives/objective.ts';
import { GLOW } from './glow-models.ts';

/** Turns a relay's console towards +Z, the side from which the built-in levels approach it. */
const ABOUT_FACE = [0, 1, 0, 0];
const CYAN = [0.15, 0.85, 1];
const BEAM = { height: 140, foot: 7, waitingRadius: 0.3, doneRadius: 0.08 };
const RING = { dashes: 60, width: 0.14, lift: 0.14, dimShare: 0.4 };
/** The dropship comes in over the last part of the hold, and hovers. */
const DROPSHIP = { fromShare: 0.6, height: 70, distance: 90, hover: 4.5 };

const DASHES = Array.from({ length: RING.dashes }, (_, dash) => {
  const angle = (2 * Math.PI * dash) / RING.dashes;
  return { x: Math.sin(angle), z: Math.cos(angle), rotation: Quat.fromAngles(Quat.create(), angle) };
});

const base = Vec3.create();
const point = Vec3.create();
const size = Vec3.create();
const turn = Quat.create();

function addGlow({ scene, models }: FrameContext, model: string, rotation?: Quat): void {
  scene.instances.setCastsShadow(scene.instances.add(models.id(model), point, rotation, size), false);
}

function drawBeam(context: FrameContext, stage: number): void {
  const { scene, seconds } = context;
  const pulse = stage === Stage.done ? 1 : 1 + 0.25 * Math.sin(seconds * (stage === Stage.holding ? 8 : 3));
  const radius = (stage === Stage.done ? BEAM.doneRadius : BEAM.waitingRadius) * pulse;

  Vec3.set(point, base[0], base[1] + BEAM.foot + BEAM.height / 2, base[2]);
  Vec3.set(size, radius, BEAM.height, radius);
  addGlow(context, GLOW.beam);
  scene.lights.addPoint(Vec3.set(point, base[0], base[1] + 3, base[2] + 1.2), CYAN, 6 * pulse, 12);
}

/** The edge of the ground to hold. Its dashes fill out as the share held grows. */
function drawRing(context: FrameContext, radius: number, share: number): void {
  const span = (2 * Math.PI * radius) / RING.dashes;

  point[1] = base[1] + RING.lift;
  Vec3.set(size, 0, 0.03, RING.width);

  for (let dash = 0; dash < RING.dashes; dash++) {
    point[0] = base[0] + radius * DASHES[dash].x;
    point[2] = base[2] + radius * DASHES[dash].z;
    size[0] = dash < share * RING.dashes ? span : span * RING.dimShare;
    addGlow(context, GLOW.dash, DASHES[dash].rotation);
  }
}

function drawDropship({ scene, models, seconds }: FrameContext, share: number): void {
  if (share <= DROPSHIP.fromShare) return;

  const away = clamp((1 - share) / (1 - DROPSHIP.fromShare), 0, 1) ** 2;
  const height = DROPSHIP.hover + DROPSHIP.height * Math.sqrt(away) + 0.15 * Math.sin(seconds * 1.7);

  Vec3.set(point, base[0], base[1] + height, base[2] + DROPSHIP.distance * away);
  Quat.fromAngles(turn, 0, 0.25 * away, 0.02 * Math.sin(seconds));
  scene.instances.setMoving(scene.instances.add(models.id('dropship'), point, turn));
}

export const beacons = defineFrameSystem('beacons', (context) => {
  const { world, scene, models } = context;
  const objective = world.store(Objective);

  for (const entity of world.query(Objective)) {
    const stage = objective.stage[entity];
    const share = stage === Stage.done ? 1 : objective.heldSeconds[entity] / (objective.seconds[entity] || 1);

    Vec3.read(base, world.store(Transform).position, entity);
    scene.instances.add(models.id(objective.kind[entity]), base, ABOUT_FACE);
    if (stage === Stage.waiting) continue;

    drawBeam(context, stage);
    if (stage === Stage.holding) drawRing(context, objective.radius[entity], share);
    if (objective.kind[entity] === labelId('extraction')) drawDropship(context, share);
  }
});
