// Wall bays in three styles, whole or with a doorway. They are finished on both sides.

import { type Design, type Designs, type Item, solid } from '../city/piece.ts';
import { DOWN, graded, panel, UP } from '../city/surfaces.ts';
import { bothSides, join, type Mesh, move, without } from '../kit/mesh.ts';
import { PALETTE, type Paint, tone } from '../kit/palette.ts';
import { loft, rectangle, slab } from '../kit/shapes.ts';
import type { Point2 } from '../kit/vector.ts';
import {
  BAY,
  BLUE_TILE,
  BRASS,
  CELLAR_BRICK,
  CELLAR_HEIGHT,
  CEMENT,
  DARK_STEEL,
  endless,
  frontAndBack,
  GREEN_IRON,
  GREEN_MARBLE,
  HALF_WALL,
  hazard,
  STONE,
  STOREY,
  WHITE_TILE,
} from './finishes.ts';

const { chalk, ink, red, teal } = PALETTE;

/** A strip along the wall that stands `proud` of both faces. */
type Course = readonly [bottom: number, top: number, proud: number, paint: Paint];

interface Style {
  height: number;
  body: Paint;
  frame: Paint;
  courses: readonly Course[];
  /** The pier, as `[width, y]` from the bottom up, and the paint of each band between those. */
  pier: { profile: readonly Point2[]; paints: readonly Paint[] };
}

const HALL: Style = {
  height: STOREY,
  body: STONE,
  frame: GREEN_IRON,
  courses: [
    [0, 1.1, 0.04, GREEN_MARBLE],
    [1.1, 1.18, 0.07, BRASS],
    [3.6, 3.98, 0.08, chalk],
  ],
  pier: {
    profile: [
      [0.8, 0],
      [0.8, 1.2],
      [0.68, 1.3],
      [0.68, 3.4],
      [0.8, 3.6],
      [0.8, 3.99],
    ],
    paints: [GREEN_MARBLE, BRASS, chalk, BRASS, chalk],
  },
};

const TILE: Style = {
  height: STOREY,
  body: WHITE_TILE,
  frame: DARK_STEEL,
  courses: [
    [0, 0.95, 0.03, BLUE_TILE],
    [0.95, 1.1, 0.04, red],
    [3.55, 3.98, 0.06, BLUE_TILE],
  ],
  pier: {
    profile: [
      [0.7, 0],
      [0.7, 0.25],
      [0.62, 0.3],
      [0.62, 3.99],
    ],
    paints: [ink, ink, BLUE_TILE],
  },
};

const BRICK: Style = {
  height: CELLAR_HEIGHT,
  body: CELLAR_BRICK,
  frame: DARK_STEEL,
  courses: [
    [0, 1.3, 0.03, { ...CELLAR_BRICK, color: tone(teal, 0.8).color }],
    [1.3, 1.42, 0.035, chalk],
  ],
  pier: {
    profile: [
      [0.7, 0],
      [0.7, 3.7],
      [0.8, 3.9],
      [0.8, CELLAR_HEIGHT],
    ],
    paints: [CEMENT, CEMENT, CEMENT],
  },
};

function stretch({ height, body, courses }: Style, left: number, right: number, bottom: number): Item {
  const strips = courses
    .filter(([from]) => from >= bottom)
    .map(([from, to, proud, paint]) =>
      without(
        endless(slab([left, from, -HALF_WALL - proud], [right, to, HALF_WALL + proud], paint)),
        from < 2 ? DOWN : UP,
      ),
    );

  return [
    graded(join(slab([left, bottom, -HALF_WALL], [right, height, HALF_WALL], body), strips), 0, 2, 0.72),
    solid([left, bottom, -HALF_WALL - 0.04], [right, height, HALF_WALL + 0.04]),
  ];
}

/** At the end towards +X. In a row of bays, the next one's stands at the other. */
function pier({ pier: { profile, paints } }: Style): Mesh {
  const rings = profile.map(([width, y]) => rectangle([BAY / 2, y, 0], width, width));

  return graded(
    loft(rings, (index) => paints[index], false),
    0,
    2,
    0.72,
  );
}

function doorway(style: Style, width: number, height: number): Item {
  const [half, depth] = [width / 2, HALF_WALL + 0.09];

  return [
    stretch(style, -BAY / 2, -half, 0),
    stretch(style, half, BAY / 2, 0),
    stretch(style, -half, half, height),
    bothSides(without(slab([half - 0.02, 0, -depth], [half + 0.14, height, depth], style.frame), UP, DOWN)),
    slab([-half - 0.14, height - 0.02, -depth], [half + 0.14, height + 0.24, depth], style.frame),
    style === BRICK ? frontAndBack(hazard(-half, height + 0.02, half, height + 0.2, depth + 0.012)) : [],
    bothSides(pier(style)),
  ];
}

const whole = (style: Style): Design => ({ build: () => [stretch(style, -BAY / 2, BAY / 2, 0), pier(style)] });
const pierced = (style: Style, width: number, height: number): Design => ({
  build: () => doorway(style, width, height),
});

/** The stone bay has a sunken panel, so that a bare one is not blank. */
function panelledWall(): Item {
  const inset = join(
    panel(-1.35, 1.5, 1.35, 3.3, 0.012, tone(STONE, 0.6)),
    panel(-1.27, 1.58, 1.27, 3.22, 0.024, tone(STONE, 0.9)),
  );

  return [whole(HALL).build(), frontAndBack(move(inset, 0, 0, HALF_WALL))];
}

export const WALLS: Designs = {
  'stone-wall': { build: panelledWall },
  'stone-doorway': pierced(HALL, 3.2, 3.2),
  'stone-swing-doorway': pierced(HALL, 2.56, 3.2),
  'tile-wall': whole(TILE),
  'tile-doorway': pierced(TILE, 3.2, 3.2),
  'tile-lift-doorway': pierced(TILE, 3, 2.8),
  'brick-wall': whole(BRICK),
  'brick-doorway': pierced(BRICK, 3.2, 3.2),
  'brick-lift-doorway': pierced(BRICK, 3, 2.8),
  'brick-store-doorway': pierced(BRICK, 2, 2.4),
};
