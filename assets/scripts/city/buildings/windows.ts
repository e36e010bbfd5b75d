// Storeys of windows. A wall is modelled in the plane z = 0, centred on x = 0.

import { darken, join, type Mesh, move, place, without } from '../../kit/mesh.ts';
import { blend, PALETTE, type Paint, tone } from '../../kit/palette.ts';
import { hashToUnit } from '../../kit/patterns.ts';
import { loft } from '../../kit/shapes.ts';
import { type Point, repeat } from '../../kit/vector.ts';
import { DIM_WINDOW, GLASS, graded, LIT_WINDOW, ledge, panel, railing, rod, sill, UP } from '../surfaces.ts';

const BAY = 3;
export const STOREY = 3.2;

export interface Opening {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

export interface Dressing {
  wall: Paint;
  trim: Paint;
  accent: Paint;
  style: 'sash' | 'shutters' | 'balconies' | 'office';
  seed: number;
}

const RECESS = 0.22;
const OVERLAP = 0.004;
/** A reveal has no floor, so glass runs this far down behind the wall. */
const GLASS_DROP = 0.3;
const LIT_SHARE = 0.17;
const WINDOW_SIZES = {
  sash: [1.4, 0.8, 2.6],
  shutters: [1.15, 0.8, 2.55],
  balconies: [1.5, 0.3, 2.6],
  office: [2.5, 0.9, 2.7],
};

/** A wall round a row of openings of equal height. Its piers overlap the strips, so that no crack shows between them. */
export function pierced(width: number, height: number, openings: Opening[], paint: Paint, depth = RECESS): Mesh {
  const xs = [-width / 2, ...openings.flatMap(({ left, right }) => [left, right]), width / 2];
  const [foot, head] = [openings[0].bottom, openings[0].top];
  const piers = repeat(openings.length + 1, (index) =>
    panel(xs[2 * index], foot - OVERLAP, xs[2 * index + 1], head + OVERLAP, 0, paint),
  );
  const reveals = openings.map(({ left, bottom, right, top }) => {
    const rim = (z: number): Point[] => [
      [left, bottom, z],
      [right, bottom, z],
      [right, top, z],
      [left, top, z],
    ];
    const sides = loft([rim(0), rim(-depth)], { ...paint, pattern: undefined }, false);

    return darken(without(sides, UP), ([, , z]) => (z < 0 ? 0.45 : 0.8));
  });

  return join(
    foot > 0 ? panel(-width / 2, 0, width / 2, foot, 0, paint) : [],
    panel(-width / 2, head, width / 2, height, 0, paint),
    piers,
    reveals,
  );
}

/** Glass that is lit, or dark and catching the sky, sometimes with a blind half drawn. */
function pane({ left, bottom, right, top }: Opening, z: number, random: number): Mesh {
  const lit = random < LIT_SHARE;
  const glass = lit ? LIT_WINDOW : tone(GLASS, 0.7 + random);
  const drawn = hashToUnit(random * 999);
  if (drawn > 0.45) return graded(panel(left, bottom, right, top, z, glass), bottom, top, 0.5, 1.5);

  const hem = top - (top - bottom) * (0.2 + drawn);
  const blind = lit ? DIM_WINDOW : tone(PALETTE.sand, 0.55);

  return join(
    panel(left, bottom, right, hem, z, glass),
    graded(panel(left, hem, right, top, z, blind), hem, top, 1, 0.5),
  );
}

function balcony(half: number, trim: Paint): Mesh {
  return join(ledge(-half, 0.1, half, 0.28, 0.45, trim), move(railing(-half, half, 0.95, 0.45), 0, 0.28, 0.4));
}

/** Everything in and around one opening that is centred on x = 0. */
function windowFittings(opening: Opening, { trim, accent, style }: Dressing, random: number, row: number): Mesh {
  const { left, bottom, right, top } = opening;
  const frame = style === 'office' ? PALETTE.ink : tone(trim, 0.8);
  const transom = bottom + (top - bottom) * 0.66;
  const parts = [
    pane({ ...opening, bottom: bottom - GLASS_DROP }, -RECESS, random),
    panel(-0.035, bottom, 0.035, top, 0.05 - RECESS, frame),
    panel(left, transom, right, transom + 0.07, 0.05 - RECESS, frame),
  ];

  if (style === 'balconies' && row % 2 === 0) parts.push(balcony(right + 0.35, trim));
  else if (style !== 'office') parts.push(sill(left - 0.12, bottom - 0.13, right + 0.12, bottom, 0.13, trim));

  if (style === 'sash') parts.push(panel(left - 0.14, top, right + 0.14, top + 0.26, 0.03, trim));
  if (style === 'shutters')
    parts.push(
      ...[left - 0.55, right + 0.03].map((x) =>
        graded(panel(x, bottom, x + 0.52, top, 0.05, accent), bottom, top, 0.7),
      ),
    );
  if (style === 'sash' && random > 0.88) {
    parts.push(
      ledge(-0.38, bottom, 0.38, bottom + 0.48, 0.4, PALETTE.concrete),
      panel(-0.3, bottom + 0.08, 0.3, bottom + 0.4, 0.42, PALETTE.asphalt),
    );
  }

  return join(parts);
}

const bayCenters = (width: number): number[] => repeat(Math.round(width / BAY), (bay) => (bay + 0.5) * BAY - width / 2);

/** One storey of a wall on a street, with recessed windows. */
export function streetStorey(width: number, dressing: Dressing, row: number): Mesh {
  const [span, bottom, top] = WINDOW_SIZES[dressing.style];
  const at = (x: number): Opening => ({ left: x - span / 2, bottom, right: x + span / 2, top });
  const centers = bayCenters(width);

  return join(
    pierced(width, STOREY, centers.map(at), dressing.wall),
    centers.map((x, bay) =>
      move(windowFittings(at(0), dressing, hashToUnit(dressing.seed, row, bay), row + bay), x, 0, 0),
    ),
    dressing.style === 'office' ? ledge(-width / 2 + 0.25, 0.2, width / 2 - 0.25, 0.83, 0.06, dressing.accent) : [],
  );
}

/** One storey of a wall that is seen less, with flat windows in every `step`th bay. */
export function plainStorey(width: number, { wall, trim, seed }: Dressing, row: number, step: number): Mesh {
  const windows = bayCenters(width)
    .filter((_, bay) => bay % step === step - 1)
    .map((x) => {
      const random = hashToUnit(seed, row, x);

      return [
        panel(x - 0.68, 0.88, x + 0.68, 2.58, 0.03, blend(tone(trim, 0.7), { ...wall, pattern: undefined }, 0.3)),
        pane({ left: x - 0.58, bottom: 1, right: x + 0.58, top: 2.48 }, 0.06, random),
      ];
    });

  return join(panel(-width / 2, 0, width / 2, STOREY, 0, wall), windows);
}

/** Iron landings and ladders up a wall, from its first storey. */
export function fireEscape(storeys: number): Mesh {
  const iron = PALETTE.ink;

  return join(
    repeat(storeys, (row) => {
      const landing = join(
        ledge(-2.3, 0.1, 2.3, 0.18, 1.1, iron),
        move(railing(-2.3, 2.3, 1, 0.66, iron), 0, 0.18, 1.08),
        [-2.3, 2.3].map((x) => rod([x, 1.18, 0], [x, 1.18, 1.08], 0.035, iron)),
      );
      const treads = repeat(7, (step) =>
        without(
          ledge(step * 0.4 - 1.35, 0.52 + step * 0.4, step * 0.4 - 1.05, 0.56 + step * 0.4, 0.6, iron),
          UP,
          [1, 0, 0],
          [-1, 0, 0],
        ),
      );
      const ladder = join(
        move(treads, 0, 0, 0.35),
        [0.18, 1].map((y) => rod([-1.6, y, 0.95], [1.6, y + STOREY, 0.95], 0.038, iron)),
      );

      return place([landing, row < storeys - 1 ? ladder : []], { at: [0, row * STOREY, 0] });
    }),
  );
}
