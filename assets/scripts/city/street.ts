// Street furniture: lamps, traffic lights, benches and the like.

import { bothSides, face, join, type Mesh, move, place, smooth, twoSided } from '../kit/mesh.ts';
import { PALETTE, tone } from '../kit/palette.ts';
import { lathe, loft, rectangle, slab, tube } from '../kit/shapes.ts';
import { repeat } from '../kit/vector.ts';
import { sideView } from './blockout.ts';
import { fireEscape } from './buildings/windows.ts';
import { lettering } from './lettering.ts';
import { type Designs, type Item, light, solid, standing } from './piece.ts';
import { contact, GLASS, graded, IRON, LAMP, LIT_WINDOW, ledge, NEON, panel, rod, WARM_LIGHT } from './surfaces.ts';

const { chalk, ink, leaf, navy, red, steel, teal, wood, yellow } = PALETTE;

function pole(height: number): Item {
  const shaft = lathe(
    [
      [0.17, 0],
      [0.15, 0.9],
      [0.09, 1.05],
      [0.06, height],
    ],
    5,
    IRON,
    false,
  );

  return [smooth(shaft, 75), contact(0.2, 0.2, 0.45, 0.5), standing(0.26, height, 0.26)];
}

function streetLamp(): Item {
  const head = loft(
    [rectangle([0, 6.56, 2], 0.26, 0.6), rectangle([0, 6.68, 2], 0.4, 0.85), rectangle([0, 6.85, 1.9], 0.2, 0.5)],
    (band) => (band < 1 ? LAMP : IRON),
  );
  const banner = join(
    twoSided([
      face(
        [
          [0.12, 3.8, 0],
          [0.42, 3.5, 0],
          [0.72, 3.8, 0],
          [0.72, 5.2, 0],
          [0.12, 5.2, 0],
        ],
        teal,
      ),
    ]),
    [0, 180].map((turn) =>
      place(place(panel(-0.15, -0.15, 0.15, 0.15, 0.015, chalk), { roll: 45 }), { at: [0.42, 4.55, 0], turn }),
    ),
  );

  return [
    pole(5.9),
    tube(
      [
        [0, 5.9, 0],
        [0, 6.45, 0.25],
        [0, 6.75, 0.85],
        [0, 6.78, 1.7],
      ],
      0.06,
      4,
      IRON,
      false,
    ),
    head,
    place([banner, rod([0, 5.22, 0], [0.8, 5.22, 0], 0.025)], { turn: 90 }),
    light([0, 6.1, 2], WARM_LIGHT, 34, 13),
  ];
}

function lantern(): Item {
  const head = lathe(
    [
      [0.06, 3.3],
      [0.17, 3.42],
      [0.27, 3.9],
      [0.36, 3.9],
      [0.08, 4.15],
      [0, 4.4],
    ],
    6,
    (band) => (band === 1 ? LAMP : IRON),
    false,
  );

  return [pole(3.3), head, light([0, 3.6, 0], WARM_LIGHT, 14, 9)];
}

/** A lamp on a bracket, with the pipes and the fan that gather round back doors. Its origin is the foot of the wall. */
function wallLamp(): Item {
  const shade = lathe(
    [
      [0, 3.28],
      [0.12, 3.36],
      [0.3, 3.36],
      [0.05, 3.55],
    ],
    6,
    (band) => (band === 0 ? LAMP : IRON),
    false,
  );
  const fan = place(
    lathe(
      [
        [0.24, 0],
        [0, 0],
      ],
      8,
      ink,
      false,
    ),
    { at: [1.5, 2.85, 0.42], pitch: 90 },
  );

  return [
    rod([0, 3.55, 0], [0, 3.55, 0.75], 0.03),
    move(shade, 0, 0, 0.7),
    ledge(1.1, 2.55, 2.1, 3.15, 0.4, PALETTE.concrete),
    fan,
    [0, 0.2].map((x) =>
      tube(
        [
          [x - 1.4, 0, 0.1],
          [x - 1.4, 2.9 - x, 0.1],
          [x - 1.2, 3.05 - x, 0.1],
          [1.1, 3.05 - x, 0.1],
        ],
        0.05,
        3,
        steel,
        false,
      ),
    ),
    light([0, 3, 1.3], WARM_LIGHT, 8, 8),
  ];
}

function signalHead(): Mesh {
  const lens = (y: number, paint: typeof ink): Mesh =>
    place(
      lathe(
        [
          [0.13, 0],
          [0, 0.04],
        ],
        8,
        paint,
        false,
      ),
      { at: [0, y, 0.16], pitch: 90 },
    );

  return join(
    slab([-0.2, -0.55, -0.15], [0.2, 0.55, 0.15], tone(yellow, 0.8), 0.04),
    lens(0.33, NEON),
    lens(0, ink),
    lens(-0.33, tone(leaf, 0.3)),
  );
}

/** The arm reaches to the left, over the road, as a driver sees it. */
function trafficLight(): Item {
  return [
    pole(5.2),
    tube(
      [
        [0, 5.1, 0],
        [-0.6, 5.6, 0],
        [-5, 5.8, 0],
      ],
      0.07,
      4,
      IRON,
      false,
    ),
    move(signalHead(), -4.6, 5.5, 0.2),
    move(signalHead(), 0, 3, 0.24),
    slab([-3.2, 5.15, -0.03], [-1.2, 5.6, 0.03], tone(teal, 0.7)),
    lettering('STATION', [-2.2, 5.375, 0.05], 0.28, chalk),
  ];
}

function bench(): Item {
  const end = sideView(
    [
      [-0.28, 0],
      [-0.2, 0],
      [-0.15, 0.34],
      [0.18, 0.34],
      [0.2, 0],
      [0.27, 0],
      [0.25, 0.42],
      [-0.2, 0.42],
      [-0.27, 0.88],
      [-0.33, 0.88],
    ],
    0.07,
    IRON,
  );

  return [
    bothSides(move(end, 0.75, 0, 0)),
    [-0.16, 0.07].map((z) => slab([-0.95, 0.42, z], [0.95, 0.47, z + 0.2], tone(wood, 1.3))),
    [0.55, 0.73].map((y) => slab([-0.95, y, -0.25], [0.95, y + 0.14, -0.2], tone(wood, 1.2))),
    contact(1.6, 0.4, 0.4, 0.4),
    standing(1.9, 0.5, 0.6),
  ];
}

function hydrant(): Item {
  const body = lathe(
    [
      [0.17, 0],
      [0.12, 0.1],
      [0.12, 0.55],
      [0.17, 0.58],
      [0.11, 0.72],
      [0, 0.8],
    ],
    6,
    yellow,
    false,
  );

  return [
    graded(
      join(
        smooth(body, 65),
        tube(
          [
            [-0.21, 0.44, 0],
            [0.21, 0.44, 0],
          ],
          0.07,
          5,
          yellow,
        ),
      ),
      0,
      0.6,
      0.5,
    ),
    contact(0.2, 0.2, 0.3, 0.5),
  ];
}

function busShelter(): Item {
  const advert = join(
    panel(-0.5, 0.5, 0.5, 2.1, 0, LIT_WINDOW),
    lettering('STAY', [0, 1.65, 0.02], 0.34, ink, 0.8),
    lettering('INSIDE', [0, 1.2, 0.02], 0.34, red, 0.8),
  );

  return [
    sideView(
      [
        [-0.85, 2.45],
        [1, 2.6],
        [1, 2.72],
        [0, 2.78],
        [-0.85, 2.62],
      ],
      4.3,
      teal,
    ),
    bothSides(rod([2, 0, -0.7], [2, 2.5, -0.7], 0.06)),
    repeat(3, (index) => slab([index * 1.32 - 1.94, 0.3, -0.72], [index * 1.32 - 0.7, 2.3, -0.68], tone(GLASS, 2))),
    slab([-1.6, 0.45, -0.6], [1.2, 0.52, -0.2], wood),
    slab([1.92, 0, -0.62], [2.08, 2.55, 0.62], IRON),
    [90, -90].map((turn) => place(move(advert, 0, 0, 0.1), { at: [2, 0, 0], turn })),
    lettering('BUS 27', [0, 2.66, 1.015], 0.1, chalk),
    contact(3.8, 1, 0.7, 0.4),
    solid([-2, 0, -0.8], [2, 2.6, -0.6]),
    solid([1.9, 0, -0.6], [2.1, 2.6, 0.62]),
  ];
}

function postBox(): Item {
  return [
    graded(
      sideView(
        [
          [-0.28, 0],
          [0.28, 0],
          [0.28, 1.05],
          [0.15, 1.25],
          [-0.15, 1.25],
          [-0.28, 1.05],
        ],
        0.56,
        navy,
      ),
      0,
      1,
      0.5,
    ),
    panel(-0.2, 0.88, 0.2, 0.96, 0.295, ink),
    lettering('POST', [0, 0.68, 0.295], 0.14, chalk),
    contact(0.5, 0.5, 0.35),
    standing(0.56, 1.25, 0.56),
  ];
}

export const STREET: Designs = {
  'street-lamp': { build: streetLamp, surface: 'metal' },
  lantern: { build: lantern, surface: 'metal' },
  'traffic-light': { build: trafficLight, surface: 'metal' },
  'wall-lamp': { build: wallLamp },
  'fire-escape': { build: () => fireEscape(2) },
  bench: { build: bench, surface: 'wood' },
  hydrant: { build: hydrant },
  'bus-shelter': { build: busShelter, surface: 'metal' },
  'post-box': { build: postBox, surface: 'metal' },
};
