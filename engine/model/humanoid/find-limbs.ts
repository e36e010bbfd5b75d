// Decides which bones are a model's arms and legs and which way it faces, or says why it is no humanoid.

import { Vec3 } from '../../math/vector.ts';
import { listNames } from '../list-names.ts';
import type { ModelData } from '../model-data.ts';
import { findLimbByName, type Limb, type LimbKind } from './limbs-by-name.ts';
import { findLimbsByShape } from './limbs-by-shape.ts';
import { centerOf } from './points.ts';
import { type Bone, isWithin } from './skeleton.ts';

/** Toes show which way a figure faces once they reach this share of its height past the ankles. */
const LEAST_TOE_REACH = 0.01;

/** Each list is empty, or holds the left limb and then the right. */
export interface Limbs {
  readonly arms: readonly Limb[];
  readonly legs: readonly Limb[];
}

function pairByName(bones: readonly Bone[], kind: LimbKind): Limb[] {
  const left = findLimbByName(bones, kind, 'left');
  const right = findLimbByName(bones, kind, 'right');

  return left && right ? [left, right] : [];
}

/** From the right limb to the left. */
export function across([left, right]: readonly Limb[]): Vec3 {
  return Vec3.difference(left.upper.position, right.upper.position);
}

/** The way to the figure's left: by its toes, or else as in glTF, where a model faces +Z. */
function leftByShape(model: ModelData, bones: readonly Bone[], legs: readonly Limb[]): Vec3 {
  const { min, max } = model.bounds;
  const reaches = legs.map(({ end }) => {
    if (!end) return Vec3.create();

    const foot = bones.flatMap((bone) => (isWithin(bone, end) ? bone.outline : []));
    return Vec3.difference(centerOf(foot), end.position);
  });
  const left = Vec3.crossProduct([0, 1, 0], centerOf(reaches));
  const isClear = Math.abs(Vec3.dot(left, Vec3.normalized(across(legs)))) > LEAST_TOE_REACH * (max[1] - min[1]);

  return isClear ? left : [1, 0, 0];
}

export class NoHumanoid extends Error {
  constructor(model: ModelData, cause: string, fix: string) {
    super(`"${model.name}" is no humanoid: ${cause}. ${fix}`);
  }
}

export function findLimbs(model: ModelData, bones: readonly Bone[]): Limbs {
  const moving = bones.filter(({ outline }) => outline.length > 0);
  if (moving.length < 2) {
    throw new NoHumanoid(model, 'it is all one piece', 'Export it with its armature and its skin weights.');
  }

  const shape = findLimbsByShape(bones, model.bounds);
  if (shape.hasFourLegs) {
    throw new NoHumanoid(model, 'it stands on four legs', 'Use a model that stands on two, or play a death clip.');
  }

  const named = { arms: pairByName(bones, 'arm'), legs: pairByName(bones, 'leg') };
  const hasNames = named.arms.length + named.legs.length > 0;
  // Without a skin, the shape alone would make limbs of wheels and doors.
  if (!hasNames && (shape.legs.length < 2 || model.skins.length === 0)) {
    const names = listNames(moving.map(({ name }) => name));
    throw new NoHumanoid(
      model,
      `neither the names nor the places of its bones (${names}) show a pair of legs or arms`,
      'Stand it upright along +Y, or name its bones like "LeftUpperLeg", "LeftLowerLeg" and "LeftUpperArm".',
    );
  }

  const left = hasNames ? across([...named.legs, ...named.arms]) : leftByShape(model, bones, shape.legs);
  const namedBones = [...named.arms, ...named.legs].map(({ upper }) => upper);
  const isTaken = ({ upper }: Limb): boolean =>
    namedBones.some((bone) => isWithin(upper, bone) || isWithin(bone, upper));

  const choose = (byName: Limb[], byShape: Limb[]): Limb[] => {
    if (byName.length > 0) return byName;
    // Where other limbs have names, a pair without is as likely a skirt or ears, unless it has all three bones.
    if (byShape.length < 2 || byShape.some((limb) => isTaken(limb) || (hasNames && !limb.end))) return [];
    return Vec3.dot(across(byShape), left) > 0 ? byShape : byShape.toReversed();
  };
  return { arms: choose(named.arms, shape.arms), legs: choose(named.legs, shape.legs) };
}
