// The `beacons` system: draws relays and the extraction point, with the beam and ring that show their state.

import { clamp, labelId, Quat, Transform, Vec3 } from 'retake-engine';
import { defineFrameSystem, type FrameContext } from 'retake-engine/client';
import { Objective, Stage } from '../../sim/objectives/objective.ts';
import { heldShare } from '../held-share.ts';
import { ABOUT_FACE } from '../models.ts';
import { drawGlow, GLOW } from './glow-models.ts';

const CYAN = [0.15, 0.85, 1];
const BEAM = { height: 140, foot: 7, waitingRadius: 0.3, doneRadius: 0.08 };
const RING = { dashes: 60, width: 0.14, height: 0.03, lift: 0.14, dimShare: 0.4 };
/** The dropship comes in over the last part of the hold, and hovers. */
const DROPSHIP = { fromShare: 0.6, height: 70, distance: 90, hover: 4.5 };

/** The station draws its own objectives, since a beam would go through its storeys. */
const OUTDOORS = ['relay', 'extraction'].map(labelId);

const DASHES = Array.from({ length: RING.dashes }, (_, dash) => {
  const angle = (2 * Math.PI * dash) / RING.dashes;
  return { outwards: [Math.sin(angle), 0, Math.cos(angle)], rotation: Quat.euler(angle) };
});

function drawBeam(context: FrameContext, base: Vec3, stage: number): void {
  const { scene, seconds } = context;
  const pulse = stage === Stage.done ? 1 : 1 + 0.25 * Math.sin(seconds * (stage === Stage.holding ? 8 : 3));
  const radius = (stage === Stage.done ? BEAM.doneRadius : BEAM.waitingRadius) * pulse;

  drawGlow(context, GLOW.beam, Vec3.raised(base, BEAM.foot + BEAM.height / 2), [radius, BEAM.height, radius]);
  scene.lights.addPoint(Vec3.sum(base, [0, 3, 1.2]), CYAN, 6 * pulse, 12);
}

/** The edge of the ground to hold. Its dashes fill out as the share held grows. */
function drawRing(context: FrameContext, base: Vec3, radius: number, share: number): void {
  const center = Vec3.raised(base, RING.lift);
  const span = (2 * Math.PI * radius) / RING.dashes;

  for (const [dash, { outwards, rotation }] of DASHES.entries()) {
    const length = dash < share * RING.dashes ? span : span * RING.dimShare;
    drawGlow(context, GLOW.dash, Vec3.moved(center, outwards, radius), [length, RING.height, RING.width], rotation);
  }
}

function drawDropship({ scene, models, seconds }: FrameContext, base: Vec3, share: number): void {
  if (share <= DROPSHIP.fromShare) return;

  const away = clamp((1 - share) / (1 - DROPSHIP.fromShare), 0, 1) ** 2;
  const height = DROPSHIP.hover + DROPSHIP.height * Math.sqrt(away) + 0.15 * Math.sin(seconds * 1.7);
  const position = Vec3.sum(base, [0, height, DROPSHIP.distance * away]);
  const rotation = Quat.euler(0, 0.25 * away, 0.02 * Math.sin(seconds));

  scene.instances.setMoving(scene.instances.add(models.id('dropship'), position, rotation));
}

export const beacons = defineFrameSystem('beacons', (context) => {
  const { world, scene, models } = context;
  const { kind, stage, radius } = world.store(Objective);
  const { position, rotation } = world.store(Transform);

  for (const objective of world.query(Objective)) {
    const base = position.get(objective);
    const share = heldShare(world, objective);

    if (stage[objective] === Stage.holding) drawRing(context, base, radius[objective], share);
    if (!OUTDOORS.includes(kind[objective])) continue;

    scene.instances.add(models.id(kind[objective]), base, Quat.product(rotation.get(objective), ABOUT_FACE));
    if (stage[objective] === Stage.waiting) continue;

    drawBeam(context, base, stage[objective]);
    if (kind[objective] === labelId('extraction')) drawDropship(context, base, share);
  }
});
