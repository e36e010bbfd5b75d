// Draws what the range's exhibits have beside their models: ropes, springs and the glow of a pressed plate.

import { clamp, type Entity, Quat, type ReadonlyVec3, Transform, Vec3 } from 'retake-engine';
import type { FrameContext } from 'retake-engine/client';
import { Joint, JointKind } from 'retake-engine/physics';
import { BRIDGE_ROPES, Lashing } from '../../sim/range/bridge.ts';
import { SIDES } from '../../sim/range/design.ts';
import { PLATE_WIDTH, Plate } from '../../sim/range/paddock.ts';
import { CORDS } from './exhibit-models.ts';
import { drawGlow, GLOW } from './glow-models.ts';

const PLATE_LIGHT = [1, 0.6, 0.15];
/** The share of a spring's length that is coiled. The rest is rope. */
const COILED_SHARE = 0.5;
/** An edit in the workbench can make a joint any length. */
const MOST_TURNS = 100;

/** Lays a cord of this length at rest along a line that hangs `sag` metres low in its middle. */
function drawCord(
  { scene, models }: FrameContext,
  { model, pitch }: (typeof CORDS)[keyof typeof CORDS],
  [from, to]: readonly ReadonlyVec3[],
  length: number,
  sag = 0,
): void {
  const turns = clamp(Math.round(length / pitch), 1, MOST_TURNS);
  const pointAt = (share: number): Vec3 => Vec3.raised(Vec3.mixed(from, to, share), -4 * sag * share * (1 - share));
  const id = models.id(model);

  for (let turn = 0; turn < turns; turn++) {
    const start = pointAt(turn / turns);
    const end = pointAt((turn + 1) / turns);

    // Laid upwards, since the shortest turn from Y to straight down is undefined.
    const [low, high] = start[1] < end[1] ? [start, end] : [end, start];
    const [x, y, z] = Vec3.difference(high, low);
    const span = Vec3.distance(low, high);
    if (span > 0)
      scene.instances.add(id, low, Quat.normalize(Quat.create(), [z, 0, -x, span + y]), [1, span / pitch, 1]);
  }
}

/** A point of a joint's body or base, where that is drawn. Reference 0 is the world. */
function drawnPoint({ world, between }: FrameContext, reference: number, local: ReadonlyVec3): ReadonlyVec3 {
  const entity = reference && world.resolve(reference);
  return entity ? Vec3.sum(between.position(entity), Vec3.rotated(local, between.rotation(entity))) : local;
}

function drawTie(context: FrameContext, joint: Entity): void {
  const { kind, body, base, anchor, baseAnchor, length } = context.world.store(Joint);
  const from = drawnPoint(context, base[joint], baseAnchor.get(joint));
  const to = drawnPoint(context, body[joint], anchor.get(joint));

  if (kind[joint] === JointKind.rope) {
    // The sag of a parabola of this length.
    const span = Vec3.distance(from, to);
    const sag = Math.sqrt((3 / 8) * span * Math.max(0, length[joint] - span));
    drawCord(context, CORDS.rope, [from, to], length[joint], sag);
    return;
  }

  const ropeLength = length[joint] * (1 - COILED_SHARE);
  const knot = Vec3.moved(to, Vec3.normalized(Vec3.difference(from, to)), ropeLength);
  drawCord(context, CORDS.coil, [from, knot], length[joint] * COILED_SHARE);
  drawCord(context, CORDS.rope, [knot, to], ropeLength);
}

/** The four ropes from the middle of one plank to the middle of the next, or to a tower. */
function drawLashing(context: FrameContext, hinge: Entity): void {
  const { body, base, baseAnchor } = context.world.store(Joint);
  const { halfWidth, railHeight } = BRIDGE_ROPES;

  for (const side of SIDES) {
    for (const height of [0.02, railHeight]) {
      const offset: Vec3 = [0, height, side * halfWidth];
      const from = drawnPoint(context, body[hinge], offset);
      const to = drawnPoint(context, base[hinge], base[hinge] ? offset : Vec3.sum(baseAnchor.get(hinge), offset));
      drawCord(context, CORDS.rope, [from, to], 2 * CORDS.rope.pitch);
    }
  }
}

export function drawExhibits(context: FrameContext): void {
  const { world, scene } = context;
  const { kind, body, base } = world.store(Joint);

  for (const joint of world.query(Joint)) {
    // It outlasts a despawned body until the next step.
    if (!world.resolve(body[joint]) || (base[joint] && !world.resolve(base[joint]))) continue;

    if (world.has(joint, Lashing)) drawLashing(context, joint);
    if (kind[joint] === JointKind.rope || kind[joint] === JointKind.spring) drawTie(context, joint);
  }

  for (const plate of world.query(Plate)) {
    if (world.store(Plate).openTicks[plate] === 0) continue;

    const center = world.store(Transform).position.get(plate);
    drawGlow(context, GLOW.dot, Vec3.raised(center, 0.05), [PLATE_WIDTH - 0.2, 0.015, PLATE_WIDTH - 0.2]);
    scene.lights.addPoint(Vec3.raised(center, 0.6), PLATE_LIGHT, 3, 5);
  }
}
