// Turns a posed humanoid and a blow into the shapes, masses, speeds and joints that physics takes.

import { mat4, vec3 } from 'gl-matrix';
import { Quat, Vec3 } from '../../math/vector.ts';
import type { BodyPart, Humanoid, PartKind } from '../../model/humanoid/humanoid.ts';
import { centerOf, outermost } from '../../model/humanoid/points.ts';
import type { RagdollBody } from '../../physics/ragdoll/parts.ts';
import { jointBetween, type PlacedPart } from './joints.ts';
import type { Start, StartPose } from './start.ts';

/** In kilograms. Only their ratios matter, and those are milder than a person's so that joints hold. */
const MASSES: Record<PartKind, number> = { hips: 14, chest: 18, head: 6, upperArm: 4, forearm: 4, thigh: 8, shin: 6 };
/** Shares of the body's size. A part this far from a blow takes half as much of it as one at it. */
const BLOW_SPREAD = 0.3;
const LEAST_THICKNESS = 0.01;
/** The knees give way at this many times the body's size in a second, or a straight body could stay on its feet. */
const BUCKLING = 0.5;
/** A hull of more points is slow to make and to collide. */
const MOST_CORNERS = 48;

const CORE: readonly Vec3[] = [
  [1, 1, 1],
  [1, -1, -1],
  [-1, 1, -1],
  [-1, -1, 1],
];

function transformed(point: Vec3, matrix: mat4): Vec3 {
  return vec3.transformMat4(Vec3.create(), point, matrix) as Vec3;
}

function place(part: BodyPart, { fromRest }: StartPose): PlacedPart & { pivot: Vec3; skin: Vec3[] } {
  const matrix = fromRest[part.bone.matrices[0]];
  const pivot = transformed(part.bone.position, matrix);
  const turn = Quat.normalize(Quat.create(), mat4.getRotation(Quat.create(), matrix));

  return {
    part,
    pivot,
    // A bone that an animation has scaled to nothing has no rotation.
    turn: turn.every(Number.isFinite) ? turn : Quat.create(),
    direction: Vec3.normalized(Vec3.difference(transformed(part.tip, matrix), pivot)),
    skin: part.bones.flatMap(({ outline, matrices }) =>
      outline.map((point) => transformed(point, fromRest[matrices[0]])),
    ),
  };
}

/** How many times the push each part takes. Together they move as if every one took it once. */
function sharesOfBlow(centers: readonly Vec3[], masses: readonly number[], point: Vec3, size: number): number[] {
  const nearness = centers.map((center) => 1 / (1 + (Vec3.distance(center, point) / (BLOW_SPREAD * size)) ** 2));
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const mean = sum(nearness.map((near, index) => near * masses[index])) / sum(masses);

  return nearness.map((near) => near / mean);
}

export function describeBody({ parts, up, size: restSize }: Humanoid, pose: StartPose, start: Start): RagdollBody {
  const placed = parts.map((part) => place(part, pose));
  const size = restSize * Math.max(...start.scale);

  // A part with flat skin or none still needs a volume.
  const hulls = placed.map(({ pivot, skin }) => [
    ...(skin.length > MOST_CORNERS ? outermost(skin) : skin),
    ...CORE.map((corner) => Vec3.moved(pivot, corner, LEAST_THICKNESS * size)),
  ]);
  const centers = hulls.map(centerOf);
  const masses = parts.map(({ kind }) => MASSES[kind]);
  const chest = centers[parts[1].kind === 'chest' ? 1 : 0];
  const shares = sharesOfBlow(centers, masses, [...(start.point ?? chest)], size);

  const described = placed.map((child, index) => {
    const { part, pivot, turn } = child;
    const parent = parts.indexOf(part.parent as BodyPart);
    const pushed = Vec3.moved(start.velocity ?? Vec3.create(), start.push ?? Vec3.create(), shares[index]);
    const buckling = part.kind === 'thigh' || part.kind === 'shin' ? BUCKLING * size : 0;

    return {
      pivot,
      points: hulls[index],
      mass: masses[index],
      velocity: Vec3.moved(pushed, Vec3.rotated(part.forward, turn), buckling),
      joint: parent < 0 ? undefined : { parent, ...jointBetween(placed[parent], child, up) },
    };
  });
  return { parts: described, size };
}
