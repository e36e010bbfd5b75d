// Turns sculpted pieces into skinned, painted, faceted meshes at any level of detail.

import {
  type Corner,
  countTriangles,
  type Face,
  face,
  join,
  type Mesh,
  mapCorners,
  type Parts,
  place,
  smooth,
} from '../../kit/mesh.ts';
import { bakeOcclusion } from '../../kit/occlusion.ts';
import type { Paint } from '../../kit/palette.ts';
import { centerOf, type Point } from '../../kit/vector.ts';
import { distanceToAll, type Form } from './forms.ts';
import { ARM_SPREAD, onArm, otherSide, type Proportions } from './rig.ts';
import { stickFigure } from './stick-figure.ts';
import { findSurface, reduceSurface, type Surface } from './surface.ts';

/** One closed surface, such as a head or a pair of trousers. Where two pieces cross they leave a crisp edge. */
export interface Piece {
  paint: Paint;
  /** Its part of the triangle budget, relative to the other pieces. */
  share: number;
  forms: Form[];
}

export interface Figure {
  /** Relative to a human: scales the sculpting grid and the reach of joints and shade. */
  size: number;
  pieces: Piece[];
  /** Hard parts for each level of detail. */
  details: Mesh[];
  /** What it keeps of those as a stick figure. */
  accent?: Mesh;
}

/** Triangles at each level of detail, finest first. */
export type Budgets = readonly number[];

const CELL = 0.0125;
/** A joint moves the surface that is within this much of being nearest to its forms. */
const JOINT_REACH = 0.05;
/** Faces this deep inside another piece can never be seen. */
const BURIED = 0.012;
/** From this level on the pieces fuse into one smooth-shaded surface, which needs far fewer vertices. */
const FIRST_FUSED_LEVEL = 2;
/** Simplifying shrinks thin limbs, so fused surfaces start this much thicker. */
const FUSED_SWELL = 0.008;
/** Faces that meet more sharply lie back to back, and their normals would cancel. */
const FOLD_DEGREES = 150;
const WEIGHT_STEPS = 6;
const SHADE_STEPS = 16;
/** About the mean of what is baked into the finer levels. */
const STICK_SHADE = 0.85;
const SHADE = { reach: 0.18, strength: 0.65, floor: false };

const meanShade = (corners: readonly Corner[]): number =>
  corners.reduce((sum, { shade }) => sum + shade, 0) / corners.length;

function weightsAt(forms: readonly Form[], position: Point, size: number): Record<string, number> {
  const solids = forms.filter((form) => !form.carve);
  const distances = solids.map((form) => form.distance(...position));
  const nearest = Math.min(...distances);
  const farSide = position[0] > 0 ? 'Left' : 'Right';
  const weights: Record<string, number> = {};

  solids.forEach(({ joint }, index) => {
    const closeness = Math.max(1 - (distances[index] - nearest) / (JOINT_REACH * size), 0);
    const weight = Math.round(closeness * closeness * WEIGHT_STEPS);
    const allowed = !joint.startsWith(farSide) || distances[index] === nearest;
    if (allowed && weight > (weights[joint] ?? 0)) weights[joint] = weight;
  });

  return weights;
}

function paintAt(piece: Piece, position: Point): Paint {
  const gaps = piece.forms.map((form) => Math.abs(form.distance(...position)));

  return piece.forms[gaps.indexOf(Math.min(...gaps))].paint ?? piece.paint;
}

function paintAndSkin({ pieces, size }: Figure, triangle: Point[], piece: Piece): Face {
  const forms = pieces.flatMap((each) => each.forms);
  const plain = face(triangle, paintAt(piece, centerOf(triangle)));

  return mapCorners([plain], ({ position }) => ({ joints: weightsAt(forms, position, size) }))[0];
}

function separatePieces(figure: Figure, surfaces: Surface[], budget: number): Mesh {
  const shares = figure.pieces.reduce((sum, piece) => sum + piece.share, 0);

  return figure.pieces.flatMap((piece, index) => {
    const buried = (points: Point[]): boolean =>
      figure.pieces.some(
        (other) =>
          other !== piece && points.every((point) => distanceToAll(other.forms, point) < -BURIED * figure.size),
      );

    return reduceSurface(surfaces[index], (budget * piece.share) / shares)
      .filter((triangle) => !buried(triangle))
      .map((triangle) => paintAndSkin(figure, triangle, piece));
  });
}

/** Paints a face as the piece that is nearest to it. */
function paintFused(figure: Figure, points: Point[]): Face {
  const depths = figure.pieces.map((piece) => distanceToAll(piece.forms, centerOf(points)));

  return paintAndSkin(figure, points, figure.pieces[depths.indexOf(Math.min(...depths))]);
}

const solidsOf = ({ pieces }: Figure): Form[] => pieces.flatMap((piece) => piece.forms).filter((form) => !form.carve);

function fusedPieces(figure: Figure, budget: number): Mesh {
  const forms = solidsOf(figure).map((form) => ({ ...form, smoothing: CELL }));
  const surface = findSurface(forms, CELL * 1.6 * figure.size, FUSED_SWELL * figure.size);

  const faces = reduceSurface(surface, budget).map((triangle) => paintFused(figure, triangle));

  return smooth(faces, FOLD_DEGREES);
}

/** Gives each triangle one shade, which suits facets and compresses well. */
function flattenShades(mesh: Mesh): Mesh {
  return mapCorners(mesh, (_, { corners }) =>
    corners.length === 3 ? { shade: Math.round(meanShade(corners) * SHADE_STEPS) / SHADE_STEPS } : {},
  );
}

/** Gives corners that meet the same shade, so that they weld into one vertex. */
function shareShades(mesh: Mesh): Mesh {
  const corners = mesh.flatMap((each) => each.corners);

  return mapCorners(mesh, ({ position }) => {
    const meeting = corners.filter((corner) => corner.position.every((value, axis) => value === position[axis]));

    return { shade: meanShade(meeting) };
  });
}

/** The figure's levels of detail, each within its budget. */
export function sculpt(figure: Figure, budgets: Budgets): Mesh[] {
  const surfaces = figure.pieces.map((piece) => findSurface(piece.forms, CELL * figure.size));
  const shade = { ...SHADE, reach: SHADE.reach * figure.size };

  return budgets.map((budget, level) => {
    const details = figure.details[level];
    const spare = budget - countTriangles(details);
    if (level < FIRST_FUSED_LEVEL) {
      return flattenShades(bakeOcclusion(join(separatePieces(figure, surfaces, spare), details), shade));
    }

    return shareShades(bakeOcclusion(join(fusedPieces(figure, spare), smooth(details, FOLD_DEGREES)), shade));
  });
}

/** Two more levels, for the back rows of a large crowd: stick figures with joints and without. */
export function sculptDistant(figure: Figure, build: Proportions): Mesh[] {
  const { size, pieces, accent = [] } = figure;

  return [true, false].map((isJointed) => {
    const sticks = stickFigure(solidsOf(figure), build, size, isJointed, pieces[0].paint);
    const faces = sticks.map(({ corners }) =>
      paintFused(
        figure,
        corners.map(({ position }) => position),
      ),
    );

    return mapCorners(smooth(join(faces, accent), FOLD_DEGREES), () => ({ shade: STICK_SHADE }));
  });
}

/** Hard parts that follow one joint. */
export function fixTo(joint: string, ...parts: Parts[]): Mesh {
  return mapCorners(join(parts), () => ({ joints: { [joint]: 1 } }));
}

/** Fixed parts, moved to the other side of the body. */
export function flipped(...parts: Parts[]): Mesh {
  return mapCorners(place(parts, { scale: [-1, 1, 1] }), ({ joints = {} }) => ({
    joints: Object.fromEntries(Object.entries(joints).map(([joint, weight]) => [otherSide(joint), weight])),
  }));
}

/** Fixed parts of the right side, and their twins on the left. */
export const twinned = (...parts: Parts[]): Mesh => join(parts, flipped(parts));

/** Parts modelled hanging straight down from the origin, fixed to a joint of the right arm. */
export function fixToArm(build: Proportions, joint: 'Arm' | 'Forearm' | 'Hand', ...parts: Parts[]): Mesh {
  const along = { Arm: 0, Forearm: build.upperArm, Hand: build.upperArm + build.forearm }[joint];

  return fixTo(`Right${joint}`, place(parts, { at: onArm(build, along), roll: ARM_SPREAD }));
}
