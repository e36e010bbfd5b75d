// Finds a humanoid's limbs and head from the names of its bones.

import { type Bone, isWithin } from './skeleton.ts';

export type Side = 'left' | 'right';
export type LimbKind = 'arm' | 'leg';

/** An arm or a leg. One with no elbow or knee has only `upper`. */
export interface Limb {
  readonly upper: Bone;
  readonly lower?: Bone;
  /** The hand or foot. */
  readonly end?: Bone;
}

/** Each is matched against a name's words, in lower case and joined by spaces. */
const NAMES = {
  arm: {
    upper: /\b(up(per)? ?arm|arm upper|humerus)\b/,
    lower: /\b((fore|low|lower) ?arm|arm lower|elbow)\b/,
    either: /\barm\b/,
    end: /\b(hand|wrist|palm)\b/,
  },
  leg: {
    upper: /\b(thigh|up(per)? ?leg|leg upper|femur)\b/,
    lower: /\b(calf|shin|knee|low(er)? ?leg|leg lower)\b/,
    either: /\bleg\b/,
    end: /\b(foot|ankle)\b/,
  },
};
const SIDES = { left: /\b(l|left)\b/, right: /\b(r|right)\b/ };
/** Rigs name their controls, and the bones that spread a twist, after the limb that they serve. */
const AUXILIARY = /\b(ik|fk|pole|target|ctrl|control|mch|org|tweak|twist|roll|share)\b/;

/** `mixamorig:LeftUpLeg` gives `mixamorig left up leg`, and `Bip01 L Thigh` gives `bip l thigh`. */
function wordsOf({ name }: Bone): string {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).join(' ').toLowerCase();
}

/** The bones that could move a part of the body and whose names fit every pattern, parents first. */
function named(bones: readonly Bone[], ...patterns: RegExp[]): Bone[] {
  return bones.filter((bone) => {
    const words = wordsOf(bone);
    const isUsable = bone.movesVertices && bone.matrices.length > 0 && !AUXILIARY.test(words);
    return isUsable && patterns.every((pattern) => pattern.test(words));
  });
}

export function findLimbByName(bones: readonly Bone[], kind: LimbKind, side: Side): Limb | undefined {
  const find = (pattern: RegExp): Bone[] => named(bones, SIDES[side], pattern);
  const names = NAMES[kind];

  // A plain "leg" is the shin in Mixamo's rig, and each of the three bones in some others.
  const plain = find(names.either).filter((bone) => !names.lower.test(wordsOf(bone)));
  const upper = find(names.upper)[0] ?? plain[0];
  if (!upper) return undefined;

  const plainBelow = (above: Bone): Bone | undefined =>
    plain.find((bone) => bone !== above && isWithin(bone, above) && !names.upper.test(wordsOf(bone)));
  const lower = find(names.lower)[0] ?? plainBelow(upper);

  return { upper, lower, end: find(names.end)[0] ?? (lower && plainBelow(lower)) };
}

export function findHeadByName(bones: readonly Bone[]): Bone | undefined {
  return named(bones, /\bhead\b/)[0];
}
