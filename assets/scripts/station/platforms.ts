// The railway: two platforms under twin tiled vaults, and the tunnels at their ends.
// An origin is on the line between the two tracks, at the height of the platforms.

import { type Designs, type Item, put, solid, standing, wall } from '../city/piece.ts';
import { BACK, DOWN, graded, panel, patch, rod, UP } from '../city/surfaces.ts';
import { bothSides, join, type Mesh, move, place, smooth, without } from '../kit/mesh.ts';
import { PALETTE, patterned, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { extrude, slab } from '../kit/shapes.ts';
import { type Point2, repeat } from '../kit/vector.ts';
import {
  arc,
  BALLAST,
  BAY,
  BLUE_TILE,
  band,
  CEMENT,
  DARK_STEEL,
  endless,
  FRONT,
  frontAndBack,
  hazard,
  LUMINOUS,
  pipe,
  RUST,
  SOOTY_BRICK,
  STAINLESS,
  STOREY,
  solidCurve,
  WHITE_TILE,
} from './finishes.ts';
import { steps } from './stairs.ts';

const { chalk, concrete, ink, red, wood } = PALETTE;

const HALF = BAY / 2;
const BED = -1;
const UNDERSIDE = -1.4;
const TRACK = 2.45;
const EDGE = 4;
const BACK_WALL = 12;
const TUNNEL_WALL = 4.2;
const PAVING = patterned(tone(concrete, 0.7), 'setts');
const TACTILE = patterned(tone(concrete, 0.35), 'brick');
const GIRDER = tone(red, 0.62);

/** One track on its half of the bed. The rails are too low to need colliders. */
function track(): Item {
  const sleepers = repeat(5, (index) => {
    const x = index * 0.8 - 1.6;
    const timber = tone(wood, 0.5 + 0.35 * hashToUnit(index));

    return without(slab([x - 0.14, BED, TRACK - 1.2], [x + 0.14, BED + 0.05, TRACK + 1.2], timber), DOWN, BACK, FRONT);
  });
  const rails = [TRACK - 0.72, TRACK + 0.72].map((z) => [
    without(endless(slab([-HALF, BED, z - 0.045], [HALF, BED + 0.15, z + 0.045], RUST)), DOWN, UP),
    patch(-HALF, z - 0.045, HALF, z + 0.045, BED + 0.15, STAINLESS),
  ]);

  return [sleepers, rails];
}

/** Platform from `edge` back to the wall, with coping and a warning line. */
function deck(edge: number): Item {
  return [
    without(slab([-HALF, UNDERSIDE, edge], [HALF, 0, BACK_WALL], SOOTY_BRICK), UP),
    patch(-HALF, edge, HALF, edge + 0.5, 0, chalk),
    patch(-HALF, edge + 0.5, HALF, edge + 0.68, 0, LUMINOUS),
    patch(-HALF, edge + 0.68, HALF, edge + 1.3, 0, TACTILE),
    patch(-HALF, edge + 1.3, HALF, BACK_WALL, 0, PAVING),
    place(panel(-HALF, -0.16, HALF, 0, 0.015, chalk), { at: [0, 0, edge], turn: 180 }),
    solid([-HALF, UNDERSIDE, edge], [HALF, 0, BACK_WALL]),
  ];
}

function vault(): Item {
  const half = BACK_WALL / 2;
  const curve = (out: number): Point2[] => arc(half - 0.2 + out, 2.8 + out, 10);

  return put(
    [
      smooth(endless(band(curve(0), curve(0.45), BAY, WHITE_TILE))),
      move(band(curve(-0.16), curve(0.05), 0.48, BLUE_TILE), HALF, 0, 0),
      solidCurve(arc(half, 3.1, 3)),
    ],
    [0, STOREY, half],
  );
}

/** One platform with its track and vault. The platform lies towards +Z. */
function platformBay(hasSteps: boolean): Item {
  const edge = hasSteps ? EDGE + 2 : EDGE;

  return [
    wall([-HALF, UNDERSIDE, 0], [HALF, BED, edge], BALLAST),
    track(),
    deck(edge),
    hasSteps ? put(steps(BAY, 1, CEMENT, LUMINOUS), [0, BED, EDGE], 180) : [],
    vault(),
  ];
}

/** A riveted stanchion between the tracks, under a bay of the girder that carries both vaults. */
function stanchion(): Item {
  const bracket: Point2[] = [
    [0.15, 2.2],
    [0.45, 3],
    [1.1, 3.4],
    [HALF, 3.5],
    [HALF, 3.62],
    [0.15, 3.62],
  ];

  return [
    endless(slab([-HALF, 3.6, -0.4], [HALF, STOREY + 0.3, 0.4], GIRDER)),
    bothSides(extrude(bracket, 0.14, GIRDER)),
    graded(slab([-0.2, BED, -0.2], [0.2, 3.6, 0.2], GIRDER), BED, 2, 0.6),
    slab([-0.32, BED, -0.32], [0.32, 0, 0.32], CEMENT, 0.05),
    without(slab([-0.22, 1.4, -0.22], [0.22, 1.75, 0.22], chalk), UP, DOWN),
    put(standing(0.5, 4.6, 0.5), [0, BED, 0]),
  ];
}

/** The wall that ends both platforms, with the tunnel's mouth. */
function portal(): Item {
  const top = STOREY + 3.4;
  const jamb = (side: number): Item => {
    const [near, far] = [side * TUNNEL_WALL, side * (BACK_WALL + 0.3)];

    return [
      wall([near, UNDERSIDE, -0.2], [far, top, 0.2], WHITE_TILE),
      slab([near + side * 0.5, 0, 0], [far, 0.95, 0.23], BLUE_TILE),
      slab([near + side * 0.5, 0.95, 0], [far, 1.1, 0.24], red),
      slab([near - side * 0.02, BED, -0.25], [near + side * 0.5, 3.6, 0.34], DARK_STEEL),
    ];
  };

  return [
    [-1, 1].map(jamb),
    wall([-TUNNEL_WALL, 3.7, -0.2], [TUNNEL_WALL, top, 0.2], WHITE_TILE),
    slab([-TUNNEL_WALL - 0.5, 3.55, -0.25], [TUNNEL_WALL + 0.5, 4.2, 0.34], DARK_STEEL),
    hazard(-TUNNEL_WALL, 3.62, TUNNEL_WALL, 3.95, 0.355),
  ];
}

function cables(): Mesh {
  const sagging = (y: number, index: number): Mesh =>
    pipe(
      [
        [-HALF, y, -0.1],
        [0, y - 0.08 - index * 0.04, -0.1],
        [HALF, y, -0.1],
      ],
      0.04,
      [ink, red, chalk][index],
    );

  return join([1.2, 1.45, 1.7].map(sagging));
}

/** A bay of tunnel for both tracks. A doorway, if it has one, is in the wall towards +Z. */
function tunnel(hasDoorway: boolean): Item {
  const brickwork = (left: number, right: number, bottom: number): Item =>
    wall([left, bottom, TUNNEL_WALL], [right, STOREY, TUNNEL_WALL + 0.4], SOOTY_BRICK);
  const side = [
    brickwork(-HALF, HALF, BED),
    move([cables(), place(panel(-HALF, -0.2, HALF, 0.15, 0.015, tone(chalk, 0.7)), { turn: 180 })], 0, 0, TUNNEL_WALL),
  ];
  const doorway = [
    brickwork(-HALF, -1.6, BED),
    brickwork(1.6, HALF, BED),
    brickwork(-1.6, 1.6, BED + 3.2),
    place(hazard(-1.8, BED + 3.2, 1.8, BED + 3.5, 0.015), { at: [0, 0, TUNNEL_WALL], turn: 180 }),
  ];
  const frame: Point2[] = [
    [0, 3.6],
    [3.4, 3.6],
    [4.06, 3.35],
    [4.06, BED],
    [4.22, BED],
    [4.22, STOREY],
    [0, STOREY],
  ];

  return [
    wall([-HALF, UNDERSIDE, -4.6], [HALF, BED, 4.6], BALLAST),
    wall([-HALF, STOREY, -4.6], [HALF, STOREY + 0.4, 4.6], CEMENT),
    [0, 180].map((turn) => put(track(), [0, 0, 0], turn)),
    put(side, [0, 0, 0], 180),
    hasDoorway ? doorway : side,
    place(bothSides(extrude(frame, 0.3, CEMENT)), { at: [HALF, 0, 0], turn: 90 }),
    put(
      [graded(slab([-0.15, 0, -0.15], [0.15, 4.6, 0.15], GIRDER), 0, 3, 0.6), standing(0.3, 4.6, 0.3)],
      [HALF, BED, 0],
    ),
    move(frontAndBack(panel(-0.15, 0.3, 0.15, 0.7, 0.165, chalk)), HALF, 0, 0),
    rod([-HALF, 3.55, 0.5], [HALF, 3.55, 0.5], 0.06, ink),
  ];
}

export const PLATFORMS: Designs = {
  'platform-bay': { build: () => platformBay(false) },
  'platform-steps': { build: () => platformBay(true) },
  stanchion: { build: stanchion, surface: 'metal' },
  portal: { build: portal },
  tunnel: { build: () => tunnel(false) },
  'tunnel-doorway': { build: () => tunnel(true) },
  // Black, so that the tunnel seems to go on.
  'tunnel-end': { build: () => wall([-4.6, UNDERSIDE, -0.2], [4.6, STOREY + 0.4, 0.2], tone(ink, 0.1)) },
};
