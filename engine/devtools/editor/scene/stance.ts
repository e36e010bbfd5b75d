// The pose in which the editor shows a model. A character idles, since its rest pose has its arms spread.

import { Animator } from '../../../model/animation/animator.ts';
import { mapClipRoles } from '../../../model/animation/clip-roles.ts';
import { posedBounds } from '../../../model/bounds.ts';
import type { Bounds, ModelData } from '../../../model/model-data.ts';
import { restPalette } from '../../../model/pose.ts';

export interface Stance {
  /** The clip whose first pose this is, unless it is the rest pose. */
  readonly clip?: number;
  readonly palette: Float32Array;
  readonly bounds: Bounds;
}

const stances = new WeakMap<ModelData, Stance>();

function findStance(model: ModelData): Stance {
  const clip = model.skins.length > 0 ? mapClipRoles(model).idle : undefined;
  if (clip === undefined) return { palette: restPalette(model), bounds: model.bounds };

  const animator = new Animator(model);
  animator.play(clip, { fade: 0 });
  animator.update(0);
  return { clip, palette: animator.palette, bounds: posedBounds(model, animator.palette, model.restWeights) };
}

export function stanceOf(model: ModelData): Stance {
  if (!stances.has(model)) stances.set(model, findStance(model));
  return stances.get(model) as Stance;
}
