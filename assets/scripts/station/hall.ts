// The concourse: a hall 20 m wide under an iron vault with a roof light, its mezzanine, and the rooms beside it.

import { sideView } from '../city/blockout.ts';
import { archOutline, archPanel } from '../city/landmarks/civic.ts';
import { type Designs, type Item, post, put, solid, wall } from '../city/piece.ts';
import { BACK, graded, patch, rod, UP } from '../city/surfaces.ts';
import { bothSides, face, join, type Mesh, move, place, smooth, without } from '../kit/mesh.ts';
import { blend, PALETTE, type Paint, patterned, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { extrude, lathe, slab } from '../kit/shapes.ts';
import { type Point2, repeat } from '../kit/vector.ts';
import {
  arc,
  BAY,
  BRASS,
  band,
  endless,
  GREEN_IRON,
  GREEN_MARBLE,
  HALF_WALL,
  MARBLE,
  PLASTER,
  pipe,
  RED_MARBLE,
  STONE,
  STOREY,
  solidCurve,
} from './finishes.ts';

const { chalk, navy, teal, wood } = PALETTE;

const HALF_WIDTH = 10;
const EAVES = 2 * STOREY;
const RISE = 5;
const SEGMENTS = 16;
/** The vault is closed for this many segments from each wall, and glazed between. */
const CLOSED = 6;
const CEILING = tone(blend(teal, chalk, 0.3), 0.85);

const roofCurve = (out: number): Point2[] => arc(HALF_WIDTH - HALF_WALL + out, RISE + out, SEGMENTS);

/** A square of floor with a diamond inlaid. */
function flagstone(x: number, z: number, ground: Paint, inlay: Paint): Mesh {
  const wear = 0.86 + 0.14 * hashToUnit(x, z);
  const reach = 0.42;

  return join(patch(x - 1, z - 1, x + 1, z + 1, 0, tone(ground, wear)), [
    face(
      [
        [x, 0.012, z + reach],
        [x + reach, 0.012, z],
        [x, 0.012, z - reach],
        [x - reach, 0.012, z],
      ],
      inlay,
    ),
  ]);
}

/** A slab, centred on the origin, whose top is a chequer of flagstones with a darker border along x. */
function marbleFloor(length: number, width: number, border = 0): Item {
  const stones = repeat(length / 2, (column) =>
    repeat(width / 2, (row) => {
      const [x, z] = [column * 2 + 1 - length / 2, row * 2 + 1 - width / 2];
      if (Math.abs(z) > width / 2 - border) return flagstone(x, z, RED_MARBLE, MARBLE);

      return (column + row) % 2
        ? flagstone(x, z, MARBLE, RED_MARBLE)
        : flagstone(x, z, tone(MARBLE, 0.62), GREEN_MARBLE);
    }),
  );
  const [from, to] = [
    [-length / 2, -0.4, -width / 2],
    [length / 2, 0, width / 2],
  ] as const;

  return [stones, without(slab(from, to, PLASTER), UP), solid(from, to)];
}

/** A lattice arch across the hall. */
function rib(): Mesh {
  const [top, bottom] = [roofCurve(-0.16), roofCurve(-0.85)];
  const struts = repeat(SEGMENTS, (step) => {
    const [from, to] = step % 2 ? [top[step], bottom[step + 1]] : [bottom[step], top[step + 1]];

    return rod([0, from[1], from[0]], [0, to[1], to[0]], 0.06, GREEN_IRON);
  });

  return join(band(top, roofCurve(0.05), 0.36, GREEN_IRON), band(roofCurve(-1), bottom, 0.3, GREEN_IRON), struts);
}

function roof(): Item {
  const [inner, outer] = [roofCurve(0), roofCurve(0.45)];
  const side = endless(band(inner.slice(0, CLOSED + 1), outer.slice(0, CLOSED + 1), BAY, CEILING));
  const glazed = (out: number): Point2[] => roofCurve(out).slice(CLOSED, SEGMENTS - CLOSED + 1);
  const purlins = [2, 4, 6, 7, 8, 9, 10, 12, 14].map((step) => {
    const [z, y] = inner[step];

    return rod([-BAY / 2, y, z], [BAY / 2, y, z], step % 2 ? 0.07 : 0.14, GREEN_IRON);
  });

  return [
    side,
    place(side, { turn: 180 }),
    [-BAY / 6, BAY / 6].map((x) =>
      pipe(
        glazed(0.05).map(([z, y]) => [x, y, z]),
        0.07,
        GREEN_IRON,
      ),
    ),
    purlins,
    move(rib(), BAY / 2, 0, 0),
    solidCurve(arc(HALF_WIDTH, RISE + 0.2, 5)),
  ];
}

/** It carries a rib of the roof on a bracket. */
function pilaster(): Mesh {
  const bracket: Point2[] = [
    [0.3, 2.7],
    [0.6, 3.5],
    [1.25, 3.85],
    [1.25, 4.02],
    [0.3, 4.02],
  ];

  return join(without(slab([-0.3, 0, 0], [0.3, 3.8, 0.36], chalk), BACK, UP), sideView(bracket, 0.34, GREEN_IRON));
}

/** The wall above the ground floor. Its arch is a window or is blind. */
function upperWall(isWindow: boolean): Item {
  const [half, sill, spring] = [1.1, 1.1, 2.4];
  const opening = archOutline(half, sill, spring, 6);
  const halfWall: Point2[] = [
    [0, 0],
    [BAY / 2, 0],
    [BAY / 2, STOREY],
    [0, STOREY],
    ...opening.slice(0, 5).reverse(),
    [0, sill],
  ];
  const bars = [
    [-0.37, 0.37].map((x) => rod([x, sill, 0], [x, spring + 1.05, 0], 0.045, GREEN_IRON)),
    [1.75, spring].map((y) => rod([-half, y, 0], [half, y, 0], 0.045, GREEN_IRON)),
  ];
  const [from, to] = [
    [-BAY / 2, 0, -HALF_WALL],
    [BAY / 2, STOREY, HALF_WALL],
  ] as const;

  return [
    isWindow
      ? [bothSides(extrude(halfWall, 2 * HALF_WALL, STONE)), bars]
      : [slab(from, to, STONE), archPanel(half, sill, spring, HALF_WALL + 0.012, patterned(navy, 'brick'), 6)],
    move(
      without(extrude([...archOutline(half + 0.2, sill, spring, 6), ...opening.toReversed()], 0.12, chalk), BACK),
      0,
      0,
      0.25,
    ),
    slab([-1.4, sill - 0.16, 0], [1.4, sill, 0.38], chalk),
    endless(slab([-BAY / 2, 3.8, 0], [BAY / 2, STOREY + 0.05, 0.4], chalk)),
    move(pilaster(), BAY / 2, 0, 0),
    solid(from, to),
  ];
}

/** The end of the hall above the ground floor, with the great fan window. */
function gable(): Item {
  const [half, sill, spring] = [5.2, 2.5, 3];
  const opening = archOutline(half, sill, spring, 12);
  const edge = roofCurve(0.45)
    .slice(0, SEGMENTS / 2 + 1)
    .map(([x, y]): Point2 => [x, y + STOREY]);
  const halfWall: Point2[] = [[0, 0], [edge[0][0], 0], ...edge, ...opening.slice(0, 8).reverse(), [0, sill]];
  const hoop = (outer: number, inner: number, depth: number, paint: Paint): Mesh =>
    extrude([...archOutline(outer, sill, spring, 12), ...archOutline(inner, sill, spring, 12).reverse()], depth, paint);
  const spoke = rod([0, 1.5, 0], [0, half, 0], 0.08, GREEN_IRON);

  return [
    graded(bothSides(extrude(halfWall, 2 * HALF_WALL, STONE)), 0, 3, 0.8),
    hoop(half + 0.5, half - 0.05, 0.8, chalk),
    [1.6, 3.5].map((radius) => hoop(radius, radius - 0.14, 0.16, GREEN_IRON)),
    repeat(13, (index) => place(spoke, { at: [0, spring, 0], roll: index * 15 - 90 })),
    slab([-half - 0.8, sill - 0.3, -0.3], [half + 0.8, sill, 0.5], chalk, 0.04),
    endless(slab([-HALF_WIDTH, 0, 0], [HALF_WIDTH, 1.1, HALF_WALL + 0.04], GREEN_MARBLE)),
    endless(slab([-HALF_WIDTH, 1.1, 0], [HALF_WIDTH, 1.18, HALF_WALL + 0.07], BRASS)),
    solid([-HALF_WIDTH, 0, -HALF_WALL], [HALF_WIDTH, STOREY + RISE + 0.5, HALF_WALL + 0.04]),
  ];
}

/** A bay of railing along x, with the fascia of the deck under it. */
function balustrade(): Item {
  const crosses = repeat(4, (index) => {
    const left = index - BAY / 2;

    return [
      rod([left, 0.15, 0], [left + 1, 0.95, 0], 0.028, GREEN_IRON),
      rod([left + 1, 0.15, 0], [left, 0.95, 0], 0.028, GREEN_IRON),
    ];
  });

  return [
    crosses,
    repeat(5, (index) => rod([index - BAY / 2, 0, 0], [index - BAY / 2, 1, 0], index % 4 ? 0.04 : 0.09, GREEN_IRON)),
    slab([-BAY / 2, 0.97, -0.07], [BAY / 2, 1.06, 0.07], wood),
    slab([-BAY / 2, -0.55, -0.12], [BAY / 2, 0.12, 0.12], GREEN_IRON),
    endless(slab([-BAY / 2, -0.26, -0.14], [BAY / 2, -0.16, 0.14], BRASS)),
    solid([-BAY / 2, 0, -0.08], [BAY / 2, 1.05, 0.08]),
  ];
}

function column(): Item {
  const profile: Point2[] = [
    [0.36, 0],
    [0.36, 0.7],
    [0.22, 0.9],
    [0.18, 2.9],
    [0.26, 3],
    [0.2, 3.1],
    [0.5, 3.6],
  ];

  return [
    smooth(lathe(profile, 8, (index) => ([1, 3, 4].includes(index) ? BRASS : GREEN_IRON), false)),
    post(0.28, 3.6),
  ];
}

/** The floor and the beamed ceiling of a square room. */
function room(size: number): Item {
  const half = size / 2;
  const beams = repeat(size / 2, (index) =>
    without(slab([index * 2 + 0.85 - half, STOREY - 0.22, -half], [index * 2 + 1.15 - half, STOREY, half], chalk), UP),
  );

  return [marbleFloor(size, size), wall([-half, STOREY, -half], [half, STOREY + 0.4, half], CEILING), beams];
}

export const HALL: Designs = {
  'hall-bay': { build: () => [marbleFloor(BAY, 2 * HALF_WIDTH, 2), put(roof(), [0, EAVES, 0])] },
  'hall-upper-wall': { build: () => upperWall(false) },
  'hall-window': { build: () => upperWall(true) },
  'hall-gable': { build: gable },
  'hall-column': { build: column, surface: 'metal' },
  mezzanine: { build: () => marbleFloor(BAY, BAY) },
  balustrade: { build: balustrade, surface: 'metal' },
  'room-4': { build: () => room(4) },
  'room-8': { build: () => room(8) },
};
