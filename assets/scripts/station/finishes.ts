// The station's paints and measures, and the shapes that its pieces share.

import { sideView } from '../city/blockout.ts';
import { group, type Piece, solid } from '../city/piece.ts';
import { face, join, type Mesh, type Parts, place, smooth, without } from '../kit/mesh.ts';
import { blend, glossy, glowing, PALETTE, type Paint, patterned, tone } from '../kit/palette.ts';
import { tube } from '../kit/shapes.ts';
import { DEGREE, type Point, type Point2, repeat } from '../kit/vector.ts';

const { asphalt, brick, chalk, concrete, ink, navy, sand, steel, teal, wood, yellow } = PALETTE;

/** Walls and floors come in bays of this length, and a wall is centred on the line between two. */
export const BAY = 4;
export const HALF_WALL = 0.2;
export const STOREY = 4;
export const CELLAR_HEIGHT = 4.5;

export const FRONT: Point = [0, 0, 1];
export const LEFT: Point = [-1, 0, 0];
export const RIGHT: Point = [1, 0, 0];

// The only texture is the running bond, since another would add draws to every pass.
const tiled = (base: Paint): Paint => ({ ...glossy(base, 0.45), pattern: { image: 'bond', metres: [2, 2] } });

export const STONE = patterned(blend(sand, chalk, 0.35), 'stone');
export const PLASTER = tone(blend(chalk, sand, 0.25), 0.85);
export const MARBLE = tone(glossy(blend(chalk, sand, 0.4), 0.45), 0.85);
export const RED_MARBLE = tone(glossy(blend(brick, wood, 0.3), 0.45), 0.85);
export const GREEN_MARBLE = glossy(tone(teal, 0.5), 0.45);
export const GREEN_IRON = glossy(tone(teal, 0.55), 0.6);
export const BRASS = glossy(blend(yellow, wood, 0.35), 0.4);
export const WHITE_TILE = tiled(tone(chalk, 0.78));
export const BLUE_TILE = tiled(tone(navy, 1.15));
export const CELLAR_BRICK = patterned(blend(brick, concrete, 0.45), 'brick');
export const SOOTY_BRICK = patterned(blend(brick, asphalt, 0.5), 'brick');
export const CEMENT = tone(concrete, 0.72);
export const BALLAST = patterned(blend(asphalt, wood, 0.3), 'setts');
export const STAINLESS = glossy(tone(steel, 1.5), 0.4);
export const DARK_STEEL = glossy(blend(ink, steel, 0.25), 0.6);
/** Paint for edges, which still shows when the lamps are out. */
export const LUMINOUS = glowing(yellow, 0.1);
export const RUST = blend(brick, wood, 0.5);

/** The mesh, and a copy that faces the other way. */
export const frontAndBack = (...parts: Parts[]): Mesh => join(parts, place(parts, { turn: 180 }));

/** Leaves out the ends of a length that is laid end to end along x. */
export const endless = (mesh: Mesh): Mesh => without(mesh, LEFT, RIGHT);

/** Points on half an ellipse that springs from y = 0, from its right foot over to its left. */
export function arc(half: number, rise: number, segments: number): Point2[] {
  return repeat(segments + 1, (step): Point2 => {
    const angle = (step / segments) * Math.PI;

    return [Math.cos(angle) * half, Math.sin(angle) * rise];
  });
}

/** The band between two curves of `[z, y]` points, `width` long in x. */
export function band(inner: readonly Point2[], outer: readonly Point2[], width: number, paint: Paint): Mesh {
  return sideView([...inner, ...outer.toReversed()], width, paint);
}

/** Unseen slabs, a bay long in x, that lie on a curve of `[z, y]` points. */
export function solidCurve(curve: readonly Point2[]): Piece {
  const thickness = 0.4;
  const colliders = curve.slice(1).map(([z, y], index) => {
    const [fromZ, fromY] = curve[index];
    const span = Math.hypot(z - fromZ, y - fromY);
    const [outZ, outY] = [(y - fromY) / span, (fromZ - z) / span];
    const [slab] = solid([0, 0, 0], [BAY, thickness, span]).colliders;
    const at: [number, number, number] = [0, (y + fromY + outY * thickness) / 2, (z + fromZ + outZ * thickness) / 2];

    return { ...slab, at, pitch: Math.atan2(outZ, outY) / DEGREE };
  });

  return { ...group(), colliders };
}

export function pipe(path: readonly Point[], radius: number, paint: Paint): Mesh {
  return smooth(tube(path, radius, radius > 0.1 ? 6 : 4, paint, false), 100);
}

/** Slanted yellow and black stripes on an upright strip that faces +Z. */
export function hazard(left: number, bottom: number, right: number, top: number, z: number): Mesh {
  const count = Math.max(2, Math.round((right - left) / 0.25));
  const edge = (index: number, lean: number): number =>
    left + ((right - left) * Math.min(count, Math.max(0, index + lean))) / count;

  return repeat(count + 1, (index) =>
    face(
      [
        [edge(index, -1), bottom, z],
        [edge(index, 0), bottom, z],
        [edge(index, 1), top, z],
        [edge(index, 0), top, z],
      ],
      index % 2 ? ink : yellow,
    ),
  );
}
