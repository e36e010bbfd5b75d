// What the renderer's test scenes are made of.

import { boxModel } from '../../../engine/render/index.ts';

export interface Case {
  /** How the pixel at `probe` changes when the feature is turned on. */
  effect: 'brighter' | 'darker' | 'redder' | 'greener';
  /** A point in the world. The default is the origin, which is the middle of the picture. */
  probe?: number[];
  tier?: string;
  /** The camera is at [0, 0, 5] and looks at the origin, and the sun is behind it. There is no fog and no cloud. */
  build(context, on: boolean): unknown;
}

export const ORIGIN = [0, 0, 0];
export const UPRIGHT = [0, 0, 0, 1];
export const RED = [0.9, 0.02, 0.02];
export const GREEN = [0.02, 0.9, 0.02];
export const GREY = [0.3, 0.3, 0.3];
export const PANEL = [4, 4, 0.01];
export const LEANING_TOP = [1.7, 0.9, 0.3];

/** Two texels side by side. */
export const RED_GREEN = [255, 0, 0, 255, 0, 255, 0, 255];

export function show({ scene, models }, model, position = ORIGIN, scale = [1, 1, 1]) {
  return scene.instances.add(models.add(model), position, UPRIGHT, scale);
}

/** A panel that fills the middle of the picture. Its image is `texels`, in one row. */
export async function showPanel(
  context,
  surface,
  texels?: number[],
  { mimeType = 'image/png', edit = (_) => {} } = {},
) {
  const model = boxModel(PANEL, surface);

  if (texels) {
    const width = texels.length / 4;
    const canvas = new OffscreenCanvas(width, 1);
    canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(texels), width), 0, 0);
    const bytes = new Uint8Array(await (await canvas.convertToBlob({ type: mimeType })).arrayBuffer());
    model.images = [{ name: 'texels', mimeType, bytes, width, height: 1 }];
  }
  edit(model.meshes[0].primitives[0]);
  return show(context, model);
}

export function night({ scene: { environment } }) {
  environment.sun.intensity = 0;
  environment.sky.ambient = 0.05;
}
