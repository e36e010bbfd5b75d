// Puts one figure into the scene: its model, its glyph, its volumes and, for a platform, where it travels.

import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { ModelData } from '../../../model/model-data.ts';
import type { RenderScene } from '../../../render/scene/render-scene.ts';
import { COLOR, edgeColorOn } from './colors.ts';
import type { Figure } from './figure.ts';
import { asHaze, glyphModel, hazeModel, placeGlyph } from './glyphs.ts';
import type { SceneModels } from './scene-models.ts';
import { dashes, type ScenePen } from './scene-pen.ts';
import { stanceOf } from './stance.ts';
import { edgesOf } from './volumes.ts';

export type Emphasis = 'selected' | 'hovered' | undefined;

export interface Drawing {
  readonly scene: RenderScene;
  readonly pen: ScenePen;
  readonly models: SceneModels;
}

/** How far a model is washed with the colour of its emphasis. More would hide its tint while that is being chosen. */
const WASH = { selected: 0.035, hovered: 0.02 };
const GHOST_OPACITY = 0.4;
/** A shape that spans less of the view than this, in radians, would be all creases. */
const SMALLEST_CREASED = 0.03;
/** In metres. It keeps a haze from flickering against a solid of the same size. */
const HAZE_MARGIN = 0.02;
/** In metres across. The wall around a whole level would tint all that is seen through it. */
const LARGEST_HAZE = 60;

function addModel({ scene: { instances }, models }: Drawing, figure: Figure, at: ReadonlyVec3): number {
  const { prefab, rotation, scale } = figure.object;
  const model = figure.model as ModelData;
  const instance = instances.add(models.idOf(model, prefab.model), at, rotation, scale);
  const { clip } = stanceOf(model);

  instances.setTint(instance, figure.tint);
  if (clip !== undefined) instances.setClip(instance, clip, 0);
  return instance;
}

function drawModel(drawing: Drawing, figure: Figure, emphasis: Emphasis, isMoving: boolean): void {
  const { instances, camera } = drawing.scene;
  const { object, creases, bounds } = figure;
  const instance = addModel(drawing, figure, object.at);

  if (emphasis) instances.setFlash(instance, COLOR[emphasis], WASH[emphasis]);
  if (isMoving) instances.setMoving(instance);

  if (creases.length === 0) return;
  if (Vec3.distance(bounds.min, bounds.max) > SMALLEST_CREASED * Vec3.distance(camera.position, object.at)) {
    drawing.pen.lines(creases, edgeColorOn(figure.tint));
  }
}

function drawUnseen({ scene: { instances, camera }, pen, models }: Drawing, figure: Figure, emphasis: Emphasis): void {
  const { object, glyph, volumes, unseenMesh, edges, color } = figure;

  const add = (model: ModelData, at: ReadonlyVec3, rotation: ArrayLike<number>, scale: ArrayLike<number>): void => {
    const instance = instances.add(models.idOf(model), at, rotation, scale);

    instances.setTint(instance, color);
    instances.setCastsShadow(instance, false);
  };

  if (glyph) {
    const { position, scale } = placeGlyph(glyph, object, camera.position);
    add(glyphModel(glyph.name), position, object.rotation, [scale, scale, scale]);
  }
  if (unseenMesh) add(asHaze(unseenMesh), object.at, object.rotation, object.scale);

  for (const { shape, center, rotation, size } of volumes.slice(unseenMesh ? 1 : 0)) {
    if (!emphasis && Vec3.length(size) > LARGEST_HAZE) continue;
    add(hazeModel(shape), center, rotation, Vec3.sum(size, [HAZE_MARGIN, HAZE_MARGIN, HAZE_MARGIN]));
  }
  pen.lines(edges, color);
}

function drawPath(drawing: Drawing, figure: Figure, to: ReadonlyVec3): void {
  const { scene, pen } = drawing;
  const travel = Vec3.difference(to, figure.object.at);
  const [{ center }] = figure.frames;

  pen.lines(dashes(center, Vec3.sum(center, travel)), COLOR.path);
  for (const frame of figure.frames)
    pen.lines(edgesOf({ ...frame, center: Vec3.sum(frame.center, travel) }), COLOR.path);
  if (!figure.model) return;

  const ghost = addModel(drawing, figure, to);
  scene.instances.setOpacity(ghost, GHOST_OPACITY);
  scene.instances.setCastsShadow(ghost, false);
}

/** `isMoving` keeps a drag from having all the distant shadows drawn again in each frame. */
export function drawFigure(drawing: Drawing, figure: Figure, emphasis: Emphasis, isMoving: boolean): void {
  const { model, glyph, volumes, object } = figure;

  if (model) drawModel(drawing, figure, emphasis, isMoving);
  if (glyph || volumes.length > 0) drawUnseen(drawing, figure, emphasis);
  if (object.move) drawPath(drawing, figure, object.move.to);
}
