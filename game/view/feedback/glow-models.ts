// The few glowing shapes that mark things, made in code because they are only light.

import type { ReadonlyQuat, ReadonlyVec3 } from 'retake-engine';
import type { FrameContext, ModelCatalog } from 'retake-engine/client';
import { boxModel, cylinderModel, type MaterialData } from 'retake-engine/render';

export const GLOW = { beam: 'game.beam', dash: 'game.dash', dot: 'game.dot', lens: 'game.lens' } as const;

const glowing = (emissive: MaterialData['emissive']): Partial<MaterialData> => ({ baseColor: [0, 0, 0, 1], emissive });

export function addGlowModels(models: ModelCatalog): void {
  if (models.has(GLOW.beam)) return;

  models.set(
    GLOW.beam,
    cylinderModel(1, 1, { ...glowing([0.4, 2.6, 3.4]), baseColor: [0, 0, 0, 0.45], alphaMode: 'blend' }),
  );
  models.set(GLOW.dash, boxModel([1, 1, 1], glowing([0.2, 1.7, 2.3])));
  models.set(GLOW.dot, boxModel([1, 1, 1], glowing([3, 1.1, 0.15])));
  models.set(GLOW.lens, boxModel([1, 1, 1], glowing([12, 10.5, 8])));
}

/** Adds one of the `GLOW` shapes to the scene. It casts no shadow. */
export function drawGlow(
  { scene, models }: FrameContext,
  model: string,
  position: ReadonlyVec3,
  size: ReadonlyVec3,
  rotation?: ReadonlyQuat,
): void {
  scene.instances.setCastsShadow(scene.instances.add(models.id(model), position, rotation, size), false);
}
