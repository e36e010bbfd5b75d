// Divides a humanoid model into the rigid parts of a body, and gives every bone to one of them.

import { clamp } from '../../math/scalar.ts';
import { Vec3 } from '../../math/vector.ts';
import type { ModelData } from '../model-data.ts';
import { across, findLimbs, type Limbs, NoHumanoid } from './find-limbs.ts';
import { findHeadByName, type Limb } from './limbs-by-name.ts';
import { centerOf } from './points.ts';
import { type Bone, best, isWithin, lineage, readSkeleton } from './skeleton.ts';

/** Where the back bends, as a share of the way from the hips to the shoulders. */
const WAIST = 0.4;
/** The hips are the first bone of the spine that is at most this many times as far from the legs as the nearest. */
const HIPS_LEEWAY = 1.5;

export type PartKind = 'hips' | 'chest' | 'head' | 'upperArm' | 'forearm' | 'thigh' | 'shin';

/** Places and directions are in model space, in the rest pose. */
export interface BodyPart {
  readonly kind: PartKind;
  /** The part that it is jointed to, at its bone's position. The hips have none. */
  readonly parent: BodyPart | undefined;
  readonly bone: Bone;
  /** The far end: the next joint, where there is one. */
  readonly tip: Vec3;
  /** Away from the middle of the body for a limb, and to the left for the rest. */
  readonly outward: Vec3;
  readonly forward: Vec3;
  /** All the bones that move with it. */
  readonly bones: Bone[];
}

export interface Humanoid {
  /** The hips come first, and a parent before its children. */
  readonly parts: readonly BodyPart[];
  readonly up: Vec3;
  /** The longest side of its box at rest, which is usually its height. */
  readonly size: number;
}

interface Trunk {
  readonly hips: Bone;
  readonly chest: Bone | undefined;
  readonly head: Bone | undefined;
}

function nearest(bones: readonly Bone[], place: Vec3): Bone | undefined {
  return best(bones, ({ position }) => -Vec3.distance(position, place));
}

function rootsOf(limbs: readonly Limb[]): Vec3 {
  return centerOf(limbs.map(({ upper }) => upper.position));
}

/** For a bone with no next joint: as far past the middle of its vertices as the bone is before it. */
function farEnd(bones: readonly Bone[], bone: Bone): Vec3 {
  const points = bones.flatMap((each) => (isWithin(each, bone) ? each.outline : []));
  return Vec3.mixed(bone.position, centerOf(points), 2);
}

/** The neck: the first bone past the shoulders on the way to the highest vertex. */
function findHeadByShape(trunk: readonly Bone[], arms: readonly Limb[], up: Vec3): Bone | undefined {
  if (arms.length === 0) return undefined;

  const highest = best(trunk, ({ outline }) => Math.max(...outline.map((point) => Vec3.dot(point, up))));
  return lineage(highest).findLast(
    (bone) =>
      trunk.includes(bone) &&
      Vec3.dot(Vec3.difference(bone.position, rootsOf(arms)), up) > 0 &&
      !arms.some(({ upper }) => isWithin(upper, bone)),
  );
}

/** The axis that the legs stand along. The legs themselves may be bent or spread. */
function findUp(legs: readonly Limb[], ankles: readonly Vec3[]): Vec3 {
  if (legs.length === 0) return [0, 1, 0];

  const rise = Vec3.difference(rootsOf(legs), centerOf(ankles));
  const axis = best([0, 1, 2], (each) => Math.abs(rise[each])) as number;
  return Vec3.create().with(axis, Math.sign(rise[axis]) || 1) as Vec3;
}

function findTrunk(model: ModelData, bones: readonly Bone[], { arms, legs }: Limbs, up: Vec3): Trunk {
  const limbBones = [...arms, ...legs].flatMap(({ upper, lower, end }) => [upper, lower ?? upper, end ?? upper]);
  const trunk = bones.filter(
    (bone) => bone.movesVertices && bone.matrices.length > 0 && !limbBones.some((limb) => isWithin(bone, limb)),
  );
  const head = findHeadByName(trunk) ?? findHeadByShape(trunk, arms, up);
  const belowHead = trunk.filter((bone) => !head || !isWithin(bone, head));
  if (belowHead.length === 0) {
    throw new NoHumanoid(model, 'its limbs have no trunk', 'Give it a bone for the hips.');
  }

  // Rigs that are exported without their controls can leave the limbs hanging from the root, so places decide.
  const carried = [head, arms[0]?.upper].flatMap(lineage);
  const spine = belowHead.filter((bone) => carried.includes(bone) && (bone.outline.length > 0 || bone.parent));
  const candidates = spine.length > 0 ? spine : belowHead;
  const base = legs.length > 0 ? rootsOf(legs) : (candidates.find(({ outline }) => outline[0]) ?? trunk[0]).position;
  const gaps = candidates.map(({ position }) => Vec3.distance(position, base));
  const hips = candidates[gaps.findIndex((gap) => gap <= HIPS_LEEWAY * Math.min(...gaps))];

  const top = arms.length > 0 ? rootsOf(arms) : (head ?? hips).position;
  const heightOf = (place: Vec3): number => Vec3.dot(place, up);
  const back = candidates.filter(
    (bone) =>
      bone !== hips &&
      isWithin(bone, hips) &&
      heightOf(bone.position) > heightOf(base) &&
      heightOf(bone.position) < heightOf(Vec3.mixed(base, top, 2 * WAIST)),
  );
  return { hips, chest: nearest(back, Vec3.mixed(base, top, WAIST)), head };
}

function distanceToPart(point: Vec3, { bone, tip }: BodyPart): number {
  const along = Vec3.difference(tip, bone.position);
  const share = Vec3.dot(Vec3.difference(point, bone.position), along) / (Vec3.dot(along, along) || 1);

  return Vec3.distance(point, Vec3.mixed(bone.position, tip, clamp(share, 0, 1)));
}

/** A bone goes with its parent. One outside the body's tree, such as a foot on an IK target, goes with what is near. */
function shareBones(bones: readonly Bone[], parts: readonly BodyPart[], known: Map<Bone, BodyPart>): void {
  for (const bone of bones) {
    const middle = bone.outline.length > 0 ? centerOf(bone.outline) : bone.position;
    const inherited = known.get(bone) ?? (bone.parent && known.get(bone.parent));
    const part = inherited ?? (best(parts, (each) => -distanceToPart(middle, each)) as BodyPart);

    part.bones.push(bone);
    if (inherited) known.set(bone, part);
  }
}

function divide(model: ModelData): Humanoid {
  const bones = readSkeleton(model);
  const limbs = findLimbs(model, bones);
  const { arms, legs } = limbs;

  const ankle = ({ upper, lower, end }: Limb): Vec3 => end?.position ?? farEnd(bones, lower ?? upper);
  const up = findUp(legs, legs.map(ankle));
  const trunk = findTrunk(model, bones, limbs, up);
  const parts: BodyPart[] = [];
  const known = new Map<Bone, BodyPart>();

  /** The line between a pair of limbs tells which way that end of the trunk is turned. */
  function add(kind: PartKind, parent: BodyPart | undefined, bone: Bone, tip: Vec3, pair: readonly Limb[], side = 0) {
    const forward = Vec3.normalized(Vec3.crossProduct(across(pair), up));
    const outward = Vec3.scaled(Vec3.crossProduct(up, forward), side === 0 ? 1 : -1);
    const part: BodyPart = { kind, parent, bone, tip, outward, forward, bones: [] };

    parts.push(part);
    known.set(bone, part);
    return part;
  }

  function addPair(pair: readonly Limb[], parent: BodyPart, upperKind: PartKind, lowerKind: PartKind): void {
    for (const [side, limb] of pair.entries()) {
      const upper = add(upperKind, parent, limb.upper, limb.lower?.position ?? ankle(limb), pair, side);
      const last = limb.lower ? add(lowerKind, upper, limb.lower, ankle(limb), pair, side) : upper;
      if (limb.end) known.set(limb.end, last);
    }
  }

  const lowerPair = legs.length > 0 ? legs : arms;
  const upperPair = arms.length > 0 ? arms : legs;
  const neck = trunk.head?.position ?? (arms.length > 0 ? rootsOf(arms) : farEnd(bones, trunk.hips));

  const hips = add('hips', undefined, trunk.hips, trunk.chest?.position ?? neck, lowerPair);
  const chest = trunk.chest ? add('chest', hips, trunk.chest, neck, upperPair) : hips;
  if (trunk.head) add('head', chest, trunk.head, farEnd(bones, trunk.head), upperPair);
  addPair(arms, chest, 'upperArm', 'forearm');
  addPair(legs, hips, 'thigh', 'shin');

  shareBones(bones, parts, known);
  return { parts, up, size: Math.max(...Vec3.difference(model.bounds.max, model.bounds.min)) };
}

const humanoids = new WeakMap<ModelData, Humanoid | NoHumanoid>();

/** The first call for a model visits every vertex. */
export function findHumanoid(model: ModelData): Humanoid | NoHumanoid {
  let found = humanoids.get(model);

  try {
    found ??= divide(model);
  } catch (error) {
    if (!(error instanceof NoHumanoid)) throw error;
    found = error;
  }
  humanoids.set(model, found);
  return found;
}
