// Loads the committed character models, and measures poses.

import { join } from 'node:path';
import { Vec3 } from 'retake-engine';
import { type Animator, loadModel } from 'retake-engine/render';
import { projectRoot } from '../../../engine/tooling/entries.ts';

export const KINDS = ['shambler', 'runner', 'spitter', 'brute', 'stalker'];
export const CHARACTER_FOLDER = join(projectRoot, 'assets/models/cast');

export const DARK_MODELS = ['stalker', 'flaregun', 'flare', 'pickup-flares'];

export const loadCharacter = (name: string) =>
  loadModel(join(CHARACTER_FOLDER, DARK_MODELS.includes(name) ? '../dark' : '.', `${name}.glb`));

/** A point that a bone carries, in model space. */
export function pointOn(animator: Animator, bone: string, offset: ArrayLike<number> = [0, 0, 0]) {
  const { position, rotation } = animator.socket(bone).locate();
  const point = Vec3.create();

  Vec3.add(point, Vec3.transformQuat(point, offset, rotation), position);
  return point;
}

/** How far the ball of a foot strays in any one spell on the ground, and the share of the time that it is there. */
export function footContact(path: number[][], groundBelow: number) {
  let landedAt: number[] | undefined;
  let slide = 0;
  let samples = 0;

  for (const point of path) {
    landedAt = point[1] < groundBelow ? (landedAt ?? point) : undefined;
    if (!landedAt) continue;

    slide = Math.max(slide, Math.hypot(point[0] - landedAt[0], point[2] - landedAt[2]));
    samples++;
  }
  return { slide, planted: samples / path.length };
}
