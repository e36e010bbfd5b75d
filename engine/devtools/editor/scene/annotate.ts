// Draws the lines over a frame's figures: their ties, their details, and what is selected or under the pointer.

import { Quat, Vec3 } from '../../../math/vector.ts';
import { COLOR } from './colors.ts';
import { drawDetails, pointLines, tiedTo, tieLine } from './details.ts';
import type { Drawing, Emphasis } from './draw-figure.ts';
import type { Figure } from './figure.ts';
import { glyphModel, placeGlyph } from './glyphs.ts';
import { edgesOf, ring, type Segment } from './volumes.ts';

/** With more selected than this, each gets a thin frame and no details. */
const MOST_IN_DETAIL = 24;
/** The share of an edge that is bold at each of its ends. */
const CORNER_SHARE = 0.2;

function cornersOf([from, to]: Segment): Segment[] {
  return [
    [from, Vec3.mixed(from, to, CORNER_SHARE)],
    [to, Vec3.mixed(to, from, CORNER_SHARE)],
  ];
}

/** A ring around its glyph that faces the camera. */
function haloOf({ scene: { camera } }: Drawing, { glyph, object }: Figure): Segment[] {
  if (!glyph) return [];

  const { min, max } = glyphModel(glyph.name).bounds;
  const { position, scale } = placeGlyph(glyph, object, camera.position);
  const at = Vec3.moved(position, Vec3.rotated(Vec3.mixed(min, max, 0.5), object.rotation), scale);
  const rotation = Quat.product(camera.rotation, Quat.euler(0, Math.PI / 2));

  return ring({ at, rotation }, (scale * Vec3.distance(min, max)) / 2);
}

/** On top of everything, so that it can be found behind a wall. */
function drawFrame(drawing: Drawing, figure: Figure, color: number, isBold: boolean): void {
  const { pen } = drawing;

  if (!figure.model && figure.volumes.length === 0) {
    pen[isBold ? 'bold' : 'onTop'](haloOf(drawing, figure), color);
    return;
  }

  const edges = figure.frames.flatMap((frame) => edgesOf({ ...frame, shape: 'box' }));
  pen.onTop(edges, color);
  if (isBold) pen.bold(edges.flatMap(cornersOf), color);
}

export function annotate(drawing: Drawing, figures: readonly Figure[], emphasisOf: (figure: Figure) => Emphasis): void {
  const { pen } = drawing;
  const selected = figures.filter((figure) => emphasisOf(figure) === 'selected');
  const hovered = figures.filter((figure) => emphasisOf(figure) === 'hovered');
  const detailed = new Set([...hovered, ...(selected.length > MOST_IN_DETAIL ? [] : selected)]);

  for (const figure of figures) {
    if (!figure.object.prefab.values && !detailed.has(figure)) continue;

    const tied = tiedTo(figure, figures);
    for (const other of tied) {
      if (detailed.has(figure) || detailed.has(other)) pen.bold(tieLine(figure, other), figure.color);
    }

    if (detailed.has(figure)) drawDetails(pen, figure, tied);
    else pen.lines(pointLines(figure.object), figure.color);
  }

  // A later line covers an earlier one.
  for (const figure of hovered) drawFrame(drawing, figure, COLOR.hovered, true);
  for (const figure of selected) drawFrame(drawing, figure, COLOR.selected, detailed.has(figure));
}
