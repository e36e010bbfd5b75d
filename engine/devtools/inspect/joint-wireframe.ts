// Draws joints: their anchors, what they tie, their axes, and where they stand between their limits.

import type { Pen, Wireframe } from '../../client/tools/debug-view.ts';
import type { Entity } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { type Frame, isOrphaned, rotationOnto, worldFrames } from '../../physics/joints/frames.ts';
import { hasAxis, Joint, JointKind, type JointValues, turns } from '../../physics/joints/joint.ts';
import { Transform } from '../../sim/components/transform.ts';

const COLOR = { anchor: 0xffe040, arm: 0x9098a8, axis: 0xff5090, range: 0x40c8ff };
/** In metres. */
const SIZE = { anchor: 0.06, axis: 0.3, dial: 0.3, freeTravel: 1, coil: 0.08 };
const SEGMENTS = { arc: 20, coil: 48 };
const COIL_TURNS = 8;

function pointIn({ point, rotation }: Frame, local: ReadonlyVec3): Vec3 {
  return Vec3.sum(point, Vec3.rotated(local, rotation));
}

/** The point at an angle about a frame's axis. */
function around(frame: Frame, angle: number, radius: number, along = 0): Vec3 {
  return pointIn(frame, [along, radius * Math.cos(angle), radius * Math.sin(angle)]);
}

function drawCurve(pen: Pen, segments: number, color: number, pointAt: (share: number) => Vec3): void {
  for (let index = 0; index < segments; index++) {
    pen.line(pointAt(index / segments), pointAt((index + 1) / segments), color);
  }
}

function drawDial(pen: Pen, base: Frame, { limited, min, max, position }: JointValues): void {
  const [from, to] = limited ? [min, max] : [-Math.PI, Math.PI];

  drawCurve(pen, SEGMENTS.arc, COLOR.range, (share) => around(base, from + (to - from) * share, SIZE.dial));
  if (limited) for (const angle of [min, max]) pen.line(base.point, around(base, angle, SIZE.dial), COLOR.range);
  pen.line(base.point, around(base, position, SIZE.dial * 1.25), COLOR.anchor);
}

function drawTrack(pen: Pen, base: Frame, { limited, min, max, position }: JointValues): void {
  const ends = limited ? [min, max] : [position - SIZE.freeTravel, position + SIZE.freeTravel];
  const [from, to] = ends.map((along) => pointIn(base, [along, 0, 0]));

  pen.line(from, to, COLOR.range);
  if (limited) for (const stop of [from, to]) pen.sphere(stop, SIZE.anchor, COLOR.range);
}

function drawSwing(pen: Pen, base: Frame, swing: number): void {
  const rim = (share: number): Vec3 =>
    around(base, 2 * Math.PI * share, SIZE.axis * Math.sin(swing), SIZE.axis * Math.cos(swing));

  drawCurve(pen, SEGMENTS.arc, COLOR.range, rim);
  for (const share of [0, 0.25, 0.5, 0.75]) pen.line(base.point, rim(share), COLOR.range);
}

function drawCoil(pen: Pen, from: ReadonlyVec3, to: ReadonlyVec3): void {
  const way = Vec3.difference(to, from);
  const frame = { point: from, rotation: rotationOnto(Vec3.normalized(way)) };

  drawCurve(pen, SEGMENTS.coil, COLOR.range, (share) =>
    around(frame, 2 * Math.PI * COIL_TURNS * share, SIZE.coil, Vec3.length(way) * share),
  );
}

export function drawJoint(world: ReadonlyWorld, pen: Pen, joint: Entity): void {
  if (isOrphaned(world, joint)) return;

  const { body, base } = worldFrames(world, joint);
  if (!pen.isNear(body.point)) return;

  const values = world.get(joint, Joint);
  const { kind, swing } = values;

  for (const [reference, { point }] of [[values.body, body] as const, [values.base, base] as const]) {
    pen.sphere(point, SIZE.anchor, COLOR.anchor);
    if (reference) pen.line(point, world.store(Transform).position.get(world.resolve(reference)), COLOR.arm);
  }

  if (hasAxis(kind)) pen.line(pointIn(body, [-SIZE.axis, 0, 0]), pointIn(body, [SIZE.axis, 0, 0]), COLOR.axis);
  if (turns(kind)) drawDial(pen, base, values);
  if (kind === JointKind.ball && swing < Math.PI) drawSwing(pen, base, swing);
  if (kind === JointKind.slider) drawTrack(pen, base, values);
  if (kind === JointKind.rope) pen.line(base.point, body.point, COLOR.range);
  if (kind === JointKind.spring) drawCoil(pen, base.point, body.point);
}

export const joints: Wireframe = {
  label: 'Joints',
  onTop: true,

  draw(world: ReadonlyWorld, pen: Pen): void {
    for (const joint of world.query(Joint)) drawJoint(world, pen, joint);
  },
};
