import { Quat, Vec3 } from 'retake-engine';
import { whyNoRagdoll } from 'retake-engine/client';
import { boxModel } from 'retake-engine/render';
import { describe, expect, test } from 'vitest';
import { findHumanoid, type Humanoid } from '../../../engine/model/humanoid/humanoid.ts';
import { skinnedPost } from '../../support/built-models.ts';
import { buildFigure, type Figure, RIGS } from './rigs.ts';

const LIMBS = [
  'upperArm: left arm',
  'forearm: left forearm',
  'upperArm: right arm',
  'forearm: right forearm',
  'thigh: left thigh',
  'shin: left shin',
  'thigh: right thigh',
  'shin: right shin',
];

function divide(figure: Figure) {
  expect(whyNoRagdoll(figure)).toBeNull();

  const { parts } = findHumanoid(figure) as Humanoid;
  const placeOf = ({ matrices }) => figure.places[matrices[0]];

  return {
    parts: parts.map(({ kind, bone }) => `${kind}: ${placeOf(bone)}`),
    forward: parts[0].forward,
    carrierOf: (place: string) => placeOf(parts.find(({ bones }) => bones.map(placeOf).includes(place)).bone),
  };
}

describe.each(Object.entries(RIGS))('the rig of %s', (_, rig) => {
  test('is divided into a trunk and eight limb parts, which carry the fingers and feet', () => {
    const { parts, carrierOf } = divide(buildFigure(rig));

    expect(parts.slice(0, 3).join()).toMatch(/^hips: hips!?,chest: spine,head: (head|neck)$/);
    expect(parts.slice(3)).toEqual(LIMBS);
    expect(['left finger', 'right foot', 'chest'].map(carrierOf)).toEqual(['left forearm', 'right shin', 'spine']);
  });

  test('is known by its names alone, when it lies on its back', () => {
    const { parts, forward } = divide(buildFigure(rig, { move: ([x, y, z]) => [x, z, -y] }));

    expect(parts.slice(3)).toEqual(LIMBS);
    expect(forward[1]).toBeCloseTo(1);
  });
});

describe('a skeleton whose names say nothing', () => {
  test.each([0, 90, 180, 270])('is known by its shape, and its front by its toes, when turned by %i°', (degrees) => {
    const turn = Quat.euler((degrees * Math.PI) / 180);

    for (const rig of [RIGS.Mixamo, RIGS.Unreal, RIGS.KayKit, RIGS.Biped]) {
      const { parts, forward } = divide(buildFigure(rig, { nameless: true, move: (at) => Vec3.rotated(at, turn) }));

      expect(parts.slice(3)).toEqual(LIMBS);
      expect(Vec3.dot(forward, Vec3.rotated([0, 0, 1], turn))).toBeCloseTo(1);
    }
  });

  test('is refused when it does not stand upright, with the names that would do', () => {
    const figure = buildFigure(RIGS.Mixamo, { nameless: true, move: ([x, y, z]) => [y, x, z] });

    expect(whyNoRagdoll(figure)).toMatch(/^"figure" is no humanoid: .*"Bone\.0".* upright .* "LeftUpperLeg"/);
  });
});

test("limbs with no knees or elbows, as in Kenney's characters, are one part each", () => {
  const chains = ['root=floor > torso=hips > head=head', 'torso > arm-*=arm', 'root > leg-*=thigh'];

  expect(divide(buildFigure({ sides: ['left', 'right'], chains })).parts).toEqual([
    'hips: hips',
    'head: head',
    ...LIMBS.filter((limb) => /^(upperArm|thigh)/.test(limb)),
  ]);
});

test('an animal is refused, though its forelegs are called arms', () => {
  const move = ([x, y, z]: Vec3, place: string): Vec3 => {
    if (/collar|arm|hand|finger/.test(place)) return [Math.sign(x) * 0.1 + z, 1.1 - Math.abs(x) * 1.2, y - 0.5];
    return /thigh|shin|foot/.test(place) ? [x, y, z] : [x, 0.95 + z, (y - 0.95) * 2];
  };

  expect(whyNoRagdoll(buildFigure(RIGS.Mixamo, { move }))).toMatch(/"figure" is no humanoid: it stands on four legs/);
});

test('a model with no skin or no limbs is refused', () => {
  expect(whyNoRagdoll(boxModel())).toMatch(/no humanoid: it is all one piece\. Export it with its armature/);
  expect(whyNoRagdoll(skinnedPost())).toMatch(/no humanoid: neither the names nor the places of its bones/);
});
