// The ways between storeys. Each flight starts at its origin and climbs away from its front, over an unseen ramp.

import { sideView } from '../city/blockout.ts';
import { archPanel } from '../city/landmarks/civic.ts';
import { type Designs, group, type Item, type Piece, put, solid, wall } from '../city/piece.ts';
import { panel, patch, rod } from '../city/surfaces.ts';
import { bothSides, join, type Mesh, move, place } from '../kit/mesh.ts';
import { glowing, PALETTE, type Paint, tone } from '../kit/palette.ts';
import { slab } from '../kit/shapes.ts';
import { DEGREE, type Point2, repeat } from '../kit/vector.ts';
import {
  BLUE_TILE,
  BRASS,
  CELLAR_BRICK,
  CELLAR_HEIGHT,
  CEMENT,
  DARK_STEEL,
  GREEN_IRON,
  GREEN_MARBLE,
  LUMINOUS,
  MARBLE,
  PLASTER,
  pipe,
  RUST,
  SOOTY_BRICK,
  STAINLESS,
  STONE,
  STOREY,
  WHITE_TILE,
} from './finishes.ts';

const { chalk, ink, red, steel, wood, yellow } = PALETTE;

const RISER = 0.2;
/** Every flight runs two metres for each that it climbs. */
const RUN = 2;
/** From the concourse down to the platforms, and from the tracks down to the plant room. */
const DROP = 5;
/** From the plant room up to the platforms. */
const LIFT_TRAVEL = 6;

/** Treads, risers and pale nosings, with no sides. They straddle the ramp, so feet neither sink nor float far. */
export function steps(width: number, rise: number, paint: Paint, nosing: Paint): Piece {
  const [half, tread, count] = [width / 2, RISER * RUN, Math.round(rise / RISER)];
  const faces = repeat(count, (step) => {
    const [front, top] = [-(step + 0.5) * tread, (step + 1) * RISER];

    return join(
      panel(-half, top - RISER, half, top, front, tone(paint, 0.45)),
      patch(-half, Math.max(front - tread, -rise * RUN), half, front - 0.07, top, paint),
      patch(-half, front - 0.07, half, front, top, nosing),
    );
  });

  return group(
    faces,
    patch(-half, -tread / 2, half, 0, 0, paint),
    solid([-half, 0, -rise * RUN], [half, rise, 0], 'ramp'),
  );
}

/** A strip that climbs with a flight, between two heights above it. */
function sloping(rise: number, bottom: number, top: number, width: number, paint: Paint): Mesh {
  return sideView(
    [
      [0, bottom],
      [-rise * RUN, rise + bottom],
      [-rise * RUN, rise + top],
      [0, top],
    ],
    width,
    paint,
  );
}

/** The collider of a `sloping` strip. */
function solidSlope(rise: number, bottom: number, top: number, width: number): Piece {
  const angle = Math.atan(1 / RUN);
  const [box] = solid([0, 0, 0], [width, (top - bottom) * Math.cos(angle), Math.hypot(rise, rise * RUN)]).colliders;

  return {
    ...group(),
    colliders: [{ ...box, at: [0, (rise + bottom + top) / 2, (-rise * RUN) / 2], pitch: angle / DEGREE }],
  };
}

function banister(rise: number, paint: Paint, rail: Paint): Mesh {
  const posts = repeat(rise * 2 + 1, (index) =>
    rod([0, index / 2, -index], [0, index / 2 + 1.05, -index], 0.04, paint),
  );

  return join(posts, sloping(rise, 1, 1.1, 0.12, rail), rod([0, 0.6, 0], [0, rise + 0.6, -rise * RUN], 0.03, paint));
}

/** Blind arches that grow with the stair, on its side towards +X. */
function arcade(): Mesh {
  const arches = [3.7, 5.3, 6.9].map((along) => {
    const spring = along / RUN - 0.95;

    return move(
      [archPanel(0.68, 0, spring, 0.012, chalk), archPanel(0.54, 0, spring, 0.024, GREEN_MARBLE)],
      along,
      0,
      0,
    );
  });

  return place(arches, { at: [2.02, 0, 0], turn: 90 });
}

function hallStair(): Item {
  const side: Point2[] = [
    [0, 0],
    [0, 0.3],
    [-STOREY * RUN, STOREY + 0.3],
    [-STOREY * RUN, 0],
  ];

  return [
    steps(3.6, STOREY, tone(MARBLE, 0.6), glowing(chalk, 0.05)),
    [-1.9, 1.9].map((x) =>
      put(
        [
          sideView(side, 0.24, STONE),
          sloping(STOREY, 0.2, 0.36, 0.3, GREEN_IRON),
          banister(STOREY, GREEN_IRON, wood),
          slab([-0.2, 0, -0.2], [0.2, 1.3, 0.2], GREEN_IRON, 0.04),
          slab([-0.14, 1.3, -0.14], [0.14, 1.46, 0.14], BRASS, 0.05),
          solidSlope(STOREY, -0.1, 1.1, 0.24),
        ],
        [x, 0, 0],
      ),
    ),
    bothSides(arcade()),
    slab([-1.8, 0, -STOREY * RUN], [1.8, STOREY - 0.4, 0.3 - STOREY * RUN], STONE),
  ];
}

/** The walls, sloping ceiling and underside round a flight that drops a storey. */
function stairwell(half: number, body: Paint, dado: Paint, ceiling: Paint): Item {
  return [
    [-half, half].map((x) => [
      move([sloping(DROP, -0.5, STOREY + 0.4, 0.4, body), sloping(DROP, 0, 1.2, 0.46, dado)], x, 0, 0),
      solid([x - 0.23, 0, -DROP * RUN], [x + 0.23, DROP + STOREY, 0]),
    ]),
    sloping(DROP, STOREY, STOREY + 0.5, 2 * half, ceiling),
    solidSlope(DROP, STOREY, STOREY + 0.5, 2 * half),
    sloping(DROP, -0.6, -0.15, 2 * half, CEMENT),
  ];
}

function escalatorSide(): Item {
  const run = DROP * RUN;
  const outline: Point2[] = [
    [0.5, 0],
    [0.75, 0.3],
    [0.75, 0.7],
    [0.5, 1],
    [0, 1],
    [-run, DROP + 1],
    [-run - 0.5, DROP + 1],
    [-run - 0.75, DROP + 0.7],
    [-run - 0.75, DROP + 0.3],
    [-run - 0.5, DROP],
    [-run, DROP - 0.1],
    [0, -0.1],
  ];

  return [
    sideView(outline, 0.26, STAINLESS),
    pipe(
      outline.slice(0, -2).map(([z, y]) => [0, y + 0.02, z]),
      0.075,
      ink,
    ),
    sloping(DROP, 0.55, 0.68, 0.28, red),
    solidSlope(DROP, -0.1, 1.05, 0.26),
  ];
}

/** A stair between two dead escalators, 8 m wide. */
function escalators(): Item {
  const ribs = repeat(4, (index) => {
    const [z, y] = [-index * 2.5 - 1.25, STOREY + index * 1.25 + 0.6];

    return slab([-3.8, y - 0.3, z - 0.15], [3.8, y + 0.2, z + 0.15], BLUE_TILE);
  });

  return [
    steps(4, DROP, CEMENT, LUMINOUS),
    [-1, 1].map((side) => [
      put(steps(1.8, DROP, tone(steel, 0.7), LUMINOUS), [side * 2.9, 0, 0]),
      [1.9, 3.66].map((x) => put(escalatorSide(), [side * x, 0, 0])),
    ]),
    stairwell(4, WHITE_TILE, BLUE_TILE, PLASTER),
    ribs,
  ];
}

/** From the cellars up to a door in the railway tunnel: 2 m of landing below, and 3.4 m above. */
function serviceStair(): Item {
  const landing = (length: number, height: number): Item => [
    wall([-2, -0.4, -length], [2, 0, 0], CEMENT),
    wall([-2, height, -length], [2, height + 0.5, 0], CEMENT),
    [-2, 2].map((x) => wall([x - 0.2, -0.4, -length], [x + 0.2, height + 0.4, 0], SOOTY_BRICK)),
  ];
  const top = -2 - DROP * RUN;

  return [
    landing(2, STOREY),
    put([steps(3.6, DROP, CEMENT, LUMINOUS), stairwell(2, SOOTY_BRICK, GREEN_IRON, CEMENT)], [0, 0, -2]),
    put(landing(3.4, STOREY), [0, DROP, top]),
    bothSides(rod([1.68, 1.05, -2], [1.68, DROP + 1.05, top], 0.045, yellow)),
    [1.1, 1.5].map((x) =>
      pipe(
        [
          [x, 3.7, 0],
          [x, 3.7, -2],
          [x, DROP + 3.7, top],
          [x, DROP + 3.7, top - 3.4],
        ],
        0.13,
        RUST,
      ),
    ),
  ];
}

/** 3.2 m square inside, around the car's lower stop. The storeys' own walls close its front. */
function liftShaft(): Item {
  const top = LIFT_TRAVEL + 3.8;
  const side = [
    wall([-2, -0.8, -2], [2, top, -1.6], CELLAR_BRICK),
    repeat(6, (index) => panel(-1.6, index * 1.6 + 0.6, 1.6, index * 1.6 + 0.8, -1.585, DARK_STEEL)),
  ];

  return [
    side,
    [-1.8, 1.8].map((x) => wall([x - 0.2, -0.8, -1.6], [x + 0.2, top, 1.7], CELLAR_BRICK)),
    wall([-2, -0.9, -2], [2, -0.5, 2], CEMENT),
    wall([-2, top, -2], [2, top + 0.4, 1.9], CEMENT),
    wall([-1.6, -0.5, 1.6], [1.6, 0, 1.8], yellow),
    wall([-1.6, CELLAR_HEIGHT, 1.6], [1.6, LIFT_TRAVEL, 1.8], yellow),
    bothSides(rod([1.2, 0, -1.58], [1.2, top, -1.58], 0.04, STAINLESS)),
  ];
}

export const STAIRS: Designs = {
  'hall-stair': { build: hallStair },
  escalators: { build: escalators, surface: 'metal' },
  'service-stair': { build: serviceStair },
  'lift-shaft': { build: liftShaft },
};
