// The range's buggy, its wheel, and the jump and humps of its course.

import { CAR_LAYOUT } from '../../../game/sim/range/car-state.ts';
import { bothSides, join, type Mesh, move, place, smooth } from '../kit/mesh.ts';
import { bakeOcclusion } from '../kit/occlusion.ts';
import { glossy, metal, PALETTE, patterned, tone } from '../kit/palette.ts';
import { box, cylinder, lathe, loft, slab, tube } from '../kit/shapes.ts';
import { DEGREE, type Point, type Point2, repeat } from '../kit/vector.ts';
import { sideView } from './blockout.ts';
import { lettering } from './lettering.ts';
import { type Designs, type Item, put, solid } from './piece.ts';
import { contact, graded, IRON, interior, LAMP, OLIVE, panel, patch } from './surfaces.ts';

const { chalk, concrete, ink, orange, red, sand, steel, yellow } = PALETTE;
const BODY = glossy(tone(sand, 0.62), 0.6);
const FRAME = glossy(tone(ink, 1.3), 0.5);
const RUBBER = tone(ink, 0.7);
const SEAT = tone(OLIVE, 1.2);

const { wheel: WHEEL, seat: SEAT_PLACE } = CAR_LAYOUT;
/** Designs face +Z and are turned round by the build, so the layout's X and Z are negated. */
const DRIVER = { x: -SEAT_PLACE[0], floor: SEAT_PLACE[1], z: -SEAT_PLACE[2] };
const ROOF = 1.72;

const bar = (path: readonly Point[], radius = 0.04): Mesh => smooth(tube(path, radius, 6, FRAME), 70);

/** A slice across the body at `z`, with a tucked-in bottom and chamfered shoulders. */
function section(z: number, half: number, bottom: number, top: number): Point[] {
  const right: Point2[] = [
    [half - 0.12, bottom],
    [half, bottom + 0.14],
    [half, top - 0.08],
    [half - 0.14, top],
  ];
  return [...right.map(([x, y]): Point => [x, y, z]), ...right.toReversed().map(([x, y]): Point => [-x, y, z])];
}

function nose(): Mesh {
  const bonnet = loft(
    [section(0.42, 0.72, 0.42, 1.04), section(0.85, 0.62, 0.42, 1.02), section(1.78, 0.5, 0.52, 0.86)],
    BODY,
  );
  const stripe = place(patch(-0.13, 0, 0.13, 0.94, 0, orange), { at: [0, 1.032, 0.85], pitch: 9.8 });
  const lamp = place([cylinder(0.11, 0.1, 8, FRAME), move(cylinder(0.085, 0.02, 8, LAMP), 0, 0.1, 0)], {
    at: [0.33, 0.73, 1.74],
    pitch: 90,
  });

  return join(
    bonnet,
    stripe,
    repeat(3, (index) => panel(-0.18, 0.62 + index * 0.07, 0.18, 0.66 + index * 0.07, 1.792, ink)),
    bothSides(
      lamp,
      bar([
        [0.4, 0.5, 1.6],
        [0.4, 0.53, 1.88],
      ]),
    ),
    bar(
      [
        [-0.72, 0.55, 1.8],
        [-0.55, 0.53, 1.89],
        [0.55, 0.53, 1.89],
        [0.72, 0.55, 1.8],
      ],
      0.05,
    ),
  );
}

function cockpit(): Mesh {
  const side = sideView(
    [
      [-0.8, 0.44],
      [0.45, 0.44],
      [0.45, 0.97],
      [0.2, 0.8],
      [-0.45, 0.8],
      [-0.8, 1],
    ],
    0.08,
    BODY,
  );
  const seat = [
    slab([-0.24, DRIVER.floor, -0.2], [0.24, DRIVER.floor + 0.1, 0.28], SEAT, 0.03),
    place(box([0.48, 0.6, 0.1], SEAT, 0.035), { at: [0, DRIVER.floor + 0.38, -0.42], pitch: -8 }),
  ];
  const rim = repeat(
    18,
    (index): Point => [0.17 * Math.sin(index * 22.5 * DEGREE), 0.17 * Math.cos(index * 22.5 * DEGREE), 0],
  );
  const steeringWheel = [
    bar(rim, 0.02),
    box([0.32, 0.05, 0.03], FRAME),
    bar(
      [
        [0, 0, 0],
        [0, 0, 0.35],
      ],
      0.025,
    ),
  ];
  const dial = place(cylinder(0.05, 0.01, 8, interior(0xffcf8a, 0.5)), { pitch: -90 });

  return join(
    slab([-0.66, 0.4, -0.85], [0.66, DRIVER.floor, 0.5], RUBBER),
    bothSides(
      move(side, 0.68, 0, 0),
      move(seat, DRIVER.x, 0, DRIVER.z),
      bar([
        [0.7, 0.46, 0.6],
        [0.92, 0.48, 0.45],
        [0.92, 0.48, -0.5],
        [0.7, 0.46, -0.65],
      ]),
    ),
    [90, -90].map((turn) => place(lettering('12', [0, 0.65, 0.732], 0.2, ink), { turn })),
    slab([-0.6, 0.84, 0.36], [0.6, 1.01, 0.44], FRAME, 0.02),
    [-0.08, 0.06].map((x) => move(dial, x, 0.93, 0.355)),
    place(steeringWheel, { at: [DRIVER.x, 1.02, DRIVER.z + 0.46], pitch: 22 }),
  );
}

function cage(): Mesh {
  const spot = [box([0.17, 0.11, 0.1], FRAME, 0.02), panel(-0.06, -0.035, 0.06, 0.035, 0.062, LAMP)];

  return join(
    bothSides(
      bar([
        [0.66, 0.95, 0.62],
        [0.6, ROOF - 0.08, 0.26],
        [0.59, ROOF, 0.12],
        [0.59, ROOF, -0.68],
        [0.6, ROOF - 0.06, -0.82],
        [0.52, 0.98, -1.62],
      ]),
      bar([
        [0.68, 0.9, -0.8],
        [0.59, ROOF, -0.72],
      ]),
    ),
    [0.14, -0.72].map((z) =>
      bar([
        [-0.59, ROOF, z],
        [0.59, ROOF, z],
      ]),
    ),
    repeat(4, (index) => move(spot, index * 0.26 - 0.39, ROOF + 0.09, 0.15)),
  );
}

function tail(): Mesh {
  const deck = loft(
    [section(-1.8, 0.56, 0.56, 0.94), section(-1.2, 0.62, 0.42, 0.98), section(-0.8, 0.72, 0.42, 1)],
    BODY,
  );
  const exhaust = smooth(
    tube(
      [
        [0.24, 1.02, -1.35],
        [0.27, 1.06, -1.62],
        [0.27, 1.2, -1.85],
      ],
      0.045,
      6,
      metal(steel),
    ),
    70,
  );
  const back = [
    bothSides(slab([0.3, 0.72, 0], [0.52, 0.84, 0.02], interior(0xff2a20, 1.2))),
    panel(-0.25, 0.68, 0.25, 0.86, 0.012, chalk),
    lettering('RANGE', [0, 0.77, 0.024], 0.11, ink, 0.44),
  ];

  return join(
    deck,
    slab([-0.3, 0.95, -1.5], [0.3, 1.13, -0.98], tone(steel, 0.5), 0.04),
    move(cylinder(0.17, 0.07, 10, glossy(red)), 0, 1.13, -1.22),
    bothSides(exhaust),
    place(back, { at: [0, 0, -1.8], turn: 180 }),
    bar(
      [
        [-0.72, 0.58, -1.78],
        [-0.55, 0.56, -1.88],
        [0.55, 0.56, -1.88],
        [0.72, 0.58, -1.78],
      ],
      0.05,
    ),
  );
}

/** The mudguard, wishbone and spring at one wheel on the +X side. The guard clears the wheel's whole travel. */
function corner(z: number): Mesh {
  const guard = sideView(
    [
      [-0.52, 0.98],
      [-0.3, 1.17],
      [0.3, 1.17],
      [0.52, 0.98],
      [0.5, 0.95],
      [0.29, 1.13],
      [-0.29, 1.13],
      [-0.5, 0.95],
    ],
    0.44,
    glossy(SEAT, 0.5),
  );
  const hub: Point = [WHEEL.x - 0.1, WHEEL.radius, 0];

  return move(
    [
      move(guard, WHEEL.x - 0.07, 0, 0),
      [-0.25, 0.25].map((along) => [
        bar([[0.4, 0.5, along], hub], 0.03),
        bar(
          [
            [0.45, 0.9, along],
            [0.7, 1.14, along],
          ],
          0.025,
        ),
      ]),
      smooth(
        tube(
          [
            [0.56, 0.95, 0],
            [0.74, 0.5, 0],
          ],
          0.055,
          6,
          glossy(yellow),
        ),
        70,
      ),
    ],
    0,
    0,
    z,
  );
}

function buggy(): Item {
  const mesh = join(nose(), cockpit(), cage(), tail(), bothSides(corner(WHEEL.z), corner(-WHEEL.z)));
  return graded(bakeOcclusion(mesh, { reach: 0.3, strength: 0.45, floor: false }), 0.4, 0.95, 0.7);
}

/** Its hub is at the origin. Its outer face ends up towards +X, as on the right of a car. */
function wheel(): Item {
  const { radius } = WHEEL;
  const tyre = lathe(
    [
      [0.25, -0.14],
      [radius - 0.1, -0.17],
      [radius - 0.03, -0.12],
      [radius - 0.03, 0.12],
      [radius - 0.1, 0.17],
      [0.25, 0.14],
      [0.23, 0.06],
    ],
    14,
    (band) => (band > 4 ? tone(steel, 0.3) : RUBBER),
  );
  const lugs = repeat(14, (index) =>
    place(move(box([0.13, 0.18, 0.06], tone(RUBBER, 1.5)), 0, index % 2 ? 0.075 : -0.075, radius - 0.03), {
      turn: (index * 360) / 14,
    }),
  );
  const spokes = repeat(5, (index) =>
    place(slab([-0.035, 0.06, 0], [0.035, 0.125, 0.25], chalk), { turn: index * 72 }),
  );
  const rim = lathe(
    [
      [0.27, 0.13],
      [0.26, 0.16],
      [0.225, 0.12],
    ],
    14,
    chalk,
    false,
  );

  return place([smooth(tyre, 40), lugs, spokes, rim, move(cylinder(0.07, 0.1, 6, orange), 0, 0.06, 0)], { roll: 90 });
}

/** Yellow and black squares in a row along X, lying flat. */
function hazardStripe(width: number, far: number, near: number, count: number): Mesh {
  const step = width / count;
  return join(
    repeat(count, (index) =>
      patch(index * step - width / 2, far, (index + 1) * step - width / 2, near, 0, index % 2 ? ink : yellow),
    ),
  );
}

/** In the game it rises towards -Z, as `ramp` does. */
function jumpRamp(): Item {
  const [half, height, run] = [2.2, 1.2, 5];
  const slope = Math.hypot(height, run);
  const arrow = bothSides(place(patch(-0.14, 0, 0.14, 1.2, 0.015, chalk), { turn: 55 }));
  const deck = [
    repeat(5, (index) =>
      slab(
        [-half, -0.08, (index * slope) / 5 + 0.02 - slope],
        [half, 0, ((index + 1) * slope) / 5 - slope],
        patterned(tone(steel, index % 2 ? 0.9 : 1.05), 'grit'),
      ),
    ),
    move(hazardStripe(2 * half, -slope + 0.02, 0.45 - slope, 11), 0, 0.015, 0),
    [1.7, 2.7, 3.7].map((along) => move(arrow, 0, 0, -along)),
  ];
  const frame = sideView(
    [
      [-run + 0.05, 0],
      [-0.3, 0],
      [-run + 0.05, height - 0.08],
    ],
    2 * half - 0.3,
    IRON,
  );
  const posts = repeat(4, (index) =>
    slab(
      [half - 0.18, 0, index * 1.1 - run],
      [half - 0.02, height * (1 - (index * 1.1 + 0.16) / run) - 0.05, index * 1.1 + 0.16 - run],
      tone(yellow, 0.8),
    ),
  );
  const ramp = [
    place(deck, { pitch: Math.atan2(height, run) / DEGREE }),
    frame,
    bothSides(posts),
    solid([-half, 0, -run], [half, height, 0], 'ramp'),
  ];

  return [put(ramp, [0, 0, -run / 2], 180), contact(2 * half - 0.4, run - 0.4, 0.6, 0.5)];
}

function hump(): Item {
  const [half, height, run] = [1.75, 0.2, 0.8];
  const outline: Point2[] = [
    [-run, 0],
    [run, 0],
    [0, height],
  ];
  const blocks = repeat(7, (index) =>
    move(sideView(outline, 0.5, patterned(index % 2 ? tone(concrete, 0.25) : yellow, 'grit')), index * 0.5 - 1.5, 0, 0),
  );

  return [blocks, [0, 180].map((turn) => put(solid([-half, 0, 0], [half, height, run], 'ramp'), [0, 0, 0], turn))];
}

/** The buggy's colliders are the game's own, so these two are models and no prefabs. */
export const BUGGY: Designs = { buggy: { build: buggy }, 'buggy-wheel': { build: wheel } };

export const COURSE: Designs = { 'jump-ramp': { build: jumpRamp, surface: 'metal' }, hump: { build: hump } };
