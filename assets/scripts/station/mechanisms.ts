// The models of what the mission works or moves. Their sizes are those of the prefabs in game/sim/station.

import { lettering } from '../city/lettering.ts';
import type { Designs, Item } from '../city/piece.ts';
import { graded, panel, patch, rod } from '../city/surfaces.ts';
import { bothSides, join, type Mesh, move, place, smooth } from '../kit/mesh.ts';
import { bakeOcclusion } from '../kit/occlusion.ts';
import { glowing, PALETTE, type Paint, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { cylinder, lathe, slab } from '../kit/shapes.ts';
import { repeat } from '../kit/vector.ts';
import { BRASS, DARK_STEEL, frontAndBack, GREEN_IRON, hazard, pipe, STAINLESS } from './finishes.ts';
import { WARM_GLASS } from './lamps.ts';

const { chalk, cyan, ink, navy, red, steel, wood, yellow } = PALETTE;
const OBJECTIVE = glowing(cyan, 1.6);

/** A round glass in a dark rim that faces +Z, centred on the origin. */
export function bezel(radius: number, glass: Paint): Mesh {
  const drum = lathe(
    [
      [1.25, 0],
      [1, 0.3],
      [0, 0.3],
    ],
    8,
    (band) => (band === 1 ? glass : ink),
    false,
  );

  return place(drum, { pitch: 90, scale: radius });
}

export function dial(radius: number, glass: Paint = chalk): Mesh {
  return join(bezel(radius, glass), place(panel(-0.08, 0, 0.08, 0.85, 0.42, red), { roll: 40, scale: radius }));
}

function breaker(): Item {
  const cabinet = join(
    slab([-0.6, 0.15, -0.25], [0.6, 2, 0.22], tone(steel, 1.2), 0.04),
    slab([-0.54, 0, -0.22], [0.54, 0.15, 0.16], ink),
    slab([-0.26, 0.7, 0.2], [0.26, 1.45, 0.26], ink, 0.02),
    bothSides(rod([0.15, 1, 0.26], [0.15, 1.28, 0.48], 0.03, BRASS)),
    slab([-0.24, 1.24, 0.44], [0.24, 1.33, 0.53], red, 0.02),
  );

  return [
    bakeOcclusion(cabinet),
    bothSides(move(dial(0.1), 0.36, 1.72, 0.22), panel(0.48, 0.6, 0.53, 1.5, 0.232, OBJECTIVE)),
    hazard(-0.54, 0.22, 0.54, 0.42, 0.232),
    lettering('POWER', [0, 0.56, 0.232], 0.14, OBJECTIVE),
    [-0.35, 0, 0.35].map((x) =>
      pipe(
        [
          [x, 2, -0.1],
          [x, 2.25, -0.1],
          [x, 2.4, -0.3],
        ],
        0.06,
        DARK_STEEL,
      ),
    ),
  ];
}

function signal(): Item {
  const post = join(
    slab([-0.25, 0, -0.25], [0.25, 0.3, 0.25], ink, 0.04),
    slab([-0.09, 0.3, -0.09], [0.09, 2, 0.09], chalk),
    slab([-0.25, 0.85, -0.16], [0.25, 1.55, 0.22], yellow, 0.04),
    slab([-0.22, 1.95, -0.2], [0.22, 2.42, 0.22], ink, 0.06),
    slab([-0.2, 2.38, 0.1], [0.2, 2.42, 0.42], ink),
    place(cylinder(0.1, 0.08, 8, red), { at: [0, 1.08, 0.22], pitch: 90 }),
  );

  return [
    bakeOcclusion(post),
    panel(-0.2, 1.27, 0.2, 1.49, 0.232, ink),
    lettering('CALL', [0, 1.38, 0.244], 0.13, OBJECTIVE),
    slab([-0.11, 1.65, -0.11], [0.11, 1.8, 0.11], OBJECTIVE),
  ];
}

function shutter(): Item {
  const slats = repeat(12, (index) => {
    const y = 0.3 + index * 0.225;

    return graded(panel(-2, y, 2, y + 0.225, 0.07, tone(steel, 1.1 + 0.3 * hashToUnit(index))), y, y + 0.225, 0.5);
  });

  return [
    slab([-2, 0, -0.055], [2, 3, 0.055], ink),
    slab([-2, 0, -0.1], [2, 0.3, 0.1], DARK_STEEL),
    frontAndBack(
      slats,
      hazard(-2, 0.04, 2, 0.26, 0.112),
      panel(-0.8, 1.45, 0.8, 1.9, 0.085, red),
      lettering('KEEP CLEAR', [0, 1.675, 0.1], 0.26, chalk, 1.4),
    ),
  ];
}

function door(): Item {
  return [
    slab([-1, 0, -0.06], [1, 2.4, 0.06], GREEN_IRON, 0.02),
    frontAndBack(
      hazard(-0.95, 0.1, 0.95, 0.4, 0.072),
      panel(-0.8, 0.6, 0.8, 2.2, 0.072, tone(GREEN_IRON, 1.5)),
      lettering('STORES', [0, 1.7, 0.085], 0.26, chalk),
      panel(0.6, 0.95, 0.7, 1.35, 0.085, ink),
    ),
  ];
}

/** Crossed bars that fill a rectangle `width` wide, centred on x = 0. */
function lattice(width: number, bottom: number, top: number, columns: number, rows: number): Mesh {
  const [across, up] = [width / columns, (top - bottom) / rows];

  return join(
    repeat(columns + 1, (column) =>
      rod([column * across - width / 2, bottom, 0], [column * across - width / 2, top, 0], 0.025, DARK_STEEL),
    ),
    repeat(columns * rows, (cell) => {
      const [x, y] = [(cell % columns) * across - width / 2, bottom + Math.floor(cell / columns) * up];

      return [
        rod([x, y, 0], [x + across, y + up, 0], 0.016, BRASS),
        rod([x + across, y, 0], [x, y + up, 0], 0.016, BRASS),
      ];
    }),
  );
}

function liftCar(): Item {
  const side = [
    slab([1.42, 0, -1.5], [1.5, 1.1, 1.5], yellow),
    place(lattice(2.9, 1.1, 2.8, 4, 2), { at: [1.46, 0, 0], turn: 90 }),
    [-1.44, 1.44].map((z) => slab([1.38, 0, z - 0.06], [1.5, 2.8, z + 0.06], DARK_STEEL)),
    rod([1.34, 1, -1.4], [1.34, 1, 1.4], 0.03, STAINLESS),
  ];

  return [
    slab([-1.5, -0.2, -1.5], [1.5, 0, 1.5], steel),
    frontAndBack(patch(-1.4, 1.25, 1.4, 1.45, 0.012, yellow)),
    bothSides(side),
    slab([-1.5, 2.8, -1.5], [1.5, 2.95, 1.5], DARK_STEEL),
    slab([-0.5, 2.74, -0.15], [0.5, 2.8, 0.15], WARM_GLASS),
  ];
}

function swingDoor(): Item {
  return [
    slab([-0.6, 0, -0.04], [0.6, 2.2, 0.04], wood, 0.015),
    frontAndBack(
      move(bezel(0.2, navy), 0, 1.6, 0),
      panel(-0.54, 0.06, 0.54, 0.36, 0.052, BRASS),
      panel(-0.42, 0.5, 0.42, 1.1, 0.052, tone(wood, 0.6)),
      panel(-0.5, 1.16, 0.5, 1.24, 0.052, BRASS),
    ),
  ];
}

function turnstile(): Item {
  const wing = [
    pipe(
      [
        [0, 1.02, 0],
        [0.8, 1.02, 0],
        [0.88, 0.94, 0],
        [0.88, 0.38, 0],
        [0.8, 0.3, 0],
        [0, 0.3, 0],
      ],
      0.03,
      STAINLESS,
    ),
    slab([0.1, 0.56, -0.015], [0.86, 0.76, 0.015], red),
  ];

  return [
    smooth(
      lathe(
        [
          [0.2, 0],
          [0.08, 0.12],
          [0.08, 1.04],
          [0.12, 1.06],
          [0, 1.12],
        ],
        8,
        BRASS,
        false,
      ),
    ),
    repeat(4, (index) => place(wing, { turn: index * 90 })),
  ];
}

function hangingSign(): Item {
  return [
    bothSides(rod([0.8, 0, 0], [0.8, -0.6, 0], 0.02, DARK_STEEL)),
    slab([-1, -1.1, -0.04], [1, -0.6, 0.04], navy, 0.015),
    frontAndBack(
      lettering('TO THE TRAINS', [0, -0.82, 0.052], 0.22, glowing(chalk, 0.25), 1.75),
      panel(-0.9, -1.04, 0.9, -1, 0.052, yellow),
    ),
  ];
}

export const MECHANISMS: Designs = {
  breaker: { build: breaker },
  signal: { build: signal },
  shutter: { build: shutter },
  door: { build: door },
  'lift-car': { build: liftCar },
  'lift-gate': { build: () => [lattice(2.94, 0.12, 2.8, 7, 3), slab([-1.5, 0, -0.05], [1.5, 0.12, 0.05], yellow)] },
  'swing-door': { build: swingDoor },
  turnstile: { build: turnstile },
  'hanging-sign': { build: hangingSign },
};
