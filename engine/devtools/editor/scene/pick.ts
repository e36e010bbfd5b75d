// Decides which figure lies under the pointer.

import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { ModelData } from '../../../model/model-data.ts';
import type { Ray } from '../../inspect/picking.ts';
import type { Figure } from './figure.ts';
import { glyphModel, placeGlyph } from './glyphs.ts';
import { distanceToBox, hitModel, type ModelHit } from './hit-model.ts';
import type { Segment } from './volumes.ts';

/** In metres. */
const REACH = 5000;
/** How far the pointer may miss an edge, in radians: about five pixels. */
const AIM = 0.008;
/** An edge that lies on a surface counts as before it, by this share of its distance. */
const ON_SURFACE = 0.02;

export interface FigureHit extends ModelHit {
  readonly figure: Figure;
}

/** The nearest triangle of these figures' models. Boxes are tried from near to far, so most models never are. */
export function hitModels(ray: Ray, figures: readonly Figure[]): FigureHit | undefined {
  const met = figures
    .map((figure) => ({ figure, enters: distanceToBox(ray, figure.bounds) }))
    .filter(({ figure, enters }) => figure.model && enters < REACH)
    .sort((a, b) => a.enters - b.enters);
  let nearest: FigureHit | undefined;

  for (const { figure, enters } of met) {
    if (nearest && enters > nearest.distance) break;

    const hit = hitModel(ray, figure.model as ModelData, figure.object, nearest?.distance ?? REACH);
    if (hit) nearest = { ...hit, figure };
  }
  return nearest;
}

/** How far along the ray it passes a segment within `radius` and the pointer's aim, or Infinity. */
function distanceToSegment({ origin, direction }: Ray, [from, to]: Segment, radius = 0): number {
  const aside = (way: ReadonlyVec3): Vec3 => Vec3.moved(way, direction, -Vec3.dot(way, direction));
  const start = aside(Vec3.difference(from, origin));
  const way = aside(Vec3.difference(to, from));
  const share = Math.min(Math.max(-Vec3.dot(start, way) / Vec3.dot(way, way) || 0, 0), 1);

  const along = Vec3.dot(Vec3.difference(Vec3.mixed(from, to, share), origin), direction);
  const miss = Vec3.length(Vec3.moved(start, way, share));
  return along > radius && miss <= radius + AIM * along ? along - radius : Infinity;
}

/** A glyph counts as a capsule along its upright. */
function distanceToGlyph(ray: Ray, { glyph, object }: Figure): number {
  if (!glyph) return Infinity;

  const { min, max } = glyphModel(glyph.name).bounds;
  const { position, scale } = placeGlyph(glyph, object, ray.origin);
  const radius = max[0] * scale;
  const ends = [min[1] * scale + radius, max[1] * scale - radius].map((height) =>
    Vec3.sum(position, Vec3.rotated([0, height, 0], object.rotation)),
  );
  return distanceToSegment(ray, [ends[0], ends[1]], radius);
}

function nearestOf(figures: readonly Figure[], reach: number, measure: (figure: Figure) => number): Figure | undefined {
  let nearest = { figure: undefined as Figure | undefined, distance: reach };

  for (const figure of figures) {
    const distance = measure(figure);
    if (distance < nearest.distance) nearest = { figure, distance };
  }
  return nearest.figure;
}

/** Of what is in sight: a glyph, else a marker's model, else a volume's edge, else a solid. Nothing is picked by its haze. */
export function pickFigure(ray: Ray, figures: readonly Figure[]): Figure | undefined {
  const hit = hitModels(
    ray,
    figures.filter(({ isBackdrop }) => !isBackdrop),
  );
  const reach = hit?.distance ?? REACH;
  const toEdges = ({ edges }: Figure): number =>
    edges.reduce((least, edge) => Math.min(least, distanceToSegment(ray, edge)), Infinity);

  return (
    nearestOf(figures, reach, (figure) => distanceToGlyph(ray, figure)) ??
    (hit?.figure.object.prefab.marker ? hit.figure : undefined) ??
    nearestOf(figures, reach * (1 + ON_SURFACE), toEdges) ??
    hit?.figure
  );
}
