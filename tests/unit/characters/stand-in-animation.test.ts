import { Vec3 } from 'retake-engine';
import { boxModel, type ModelData } from 'retake-engine/render';
import { expect, test } from 'vitest';
import { findHand, findSpine } from '../../../game/view/characters/find-bones.ts';
import { AnimationParameters } from '../../../game/view/characters/player-animation.ts';
import { StandInAnimation } from '../../../game/view/characters/stand-in-animation.ts';
import { loadCharacter, pointOn } from './poses.ts';

const parametersWith = (changes = {}) => Object.assign(new AnimationParameters(), { seconds: 2 }, changes);
const box = boxModel();
const rigOf = (...nodes): ModelData => ({
  ...box,
  nodes: nodes.map(([name, parent]) => ({ ...box.nodes[0], name, parent })),
});

test.each([
  [['mixamorig:LeftHand', 'mixamorig:RightHandThumb1', 'mixamorig:RightHand'], 2],
  [['handIK.r', 'wrist.r', 'hand.r', 'handslot.r', 'handslot.l'], 3],
  [['Wrist.L', 'Wrist.R'], 1],
  [['Bip01 L Hand', 'Bip01 R Hand'], 1],
  [['Handle', 'Rear', 'hand_l'], undefined],
])('the right hand among %j is number %s', (names, hand) => {
  expect(findHand(rigOf(...names.map((name) => [name, -1])), 'right')).toBe(hand);
});

test('the spine stops above the bone that carries the legs', () => {
  const rig = rigOf(['spine', -1], ['thigh.R', 0], ['spine.001', 0], ['chest', 2], ['arm.R', 3], ['hand.R', 4]);

  expect(findSpine(rig, 5)).toEqual([2, 3]);
});

test('a model with no bones or clips is stood on the ground at human height, and survives any parameters', () => {
  const animation = new StandInAnimation(boxModel([10, 90, 10]));

  for (const changes of [{ forwards: 8, kick: 1 }, { action: 'reload' }, { grounded: false }, { death: 'back' }]) {
    animation.update(parametersWith(changes));
  }
  expect(animation.fit.scale).toBeCloseTo(0.02);
  expect(animation.fit.position[1]).toBeCloseTo(0.9);
  expect([...animation.gun.position, ...animation.animator.palette].every(Number.isFinite)).toBe(true);
});

test('a flat model is fitted by its length', () => {
  expect(new StandInAnimation(boxModel([30, 0.1, 30])).fit.scale).toBeCloseTo(0.1);
});

test.each<[string, Vec3]>([
  ['wide', [3, 1.8, 1]],
  ['square', [1, 1, 1]],
  ['long', [1, 1.8, 3]],
])('a %s model stays beside the line of the crosshair, however far the view turns from the feet', (_, size) => {
  const animation = new StandInAnimation(boxModel(size));
  const corners = [-0.5, 0.5].flatMap((x) => [-0.5, 0.5].map((z) => [x * size[0], 0, z * size[2]]));

  for (const yaw of [0, 0.6, -0.95]) {
    animation.update(parametersWith({ yaw }));
    const { position, rotation, scale } = animation.fit;
    const right = [Math.cos(yaw), 0, -Math.sin(yaw)];
    const reaches = corners.map((corner) => {
      const turned = Vec3.transformQuat(Vec3.create(), corner, rotation);
      return Vec3.dot(Vec3.scaleAndAdd(turned, position, turned, scale), right);
    });
    expect(Math.max(...reaches)).toBeCloseTo(0.5);
  }
});

test('a rig is as wide as it stands, not as its arms are bound', async () => {
  const soldier = await loadCharacter('soldier');
  const spread: ModelData = { ...soldier, bounds: { min: [-1, 0, -0.2], max: [1, 1.8, 0.2] } };

  expect(new StandInAnimation(spread).fit.scale).toBeCloseTo(1);
});

test('a rigged model carries the gun in its right hand, and plays its own run and death', async () => {
  const animation = new StandInAnimation(await loadCharacter('brute'));
  const { animator, fit, gun } = animation;
  const footTravel = (changes) => {
    const places = Array.from({ length: 30 }, () => {
      animation.update(parametersWith({ ...changes, seconds: 0.05 }));
      return pointOn(animator, 'RightFoot')[2];
    });
    return Math.max(...places) - Math.min(...places);
  };

  expect(footTravel({})).toBeLessThan(0.01);
  expect(footTravel({ forwards: 5.5 })).toBeGreaterThan(0.8);

  const [x, y, z] = pointOn(animator, 'RightHand').map((value) => value * fit.scale);
  expect(Vec3.distance(gun.position, [-x, y + fit.position[1], -z])).toBeLessThan(0.001);

  animation.update(parametersWith({ death: 'back' }));
  expect(pointOn(animator, 'Head')[1]).toBeLessThan(1);
});
