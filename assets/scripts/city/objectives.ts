// The models that the game draws itself: the relay tower, the extraction pad and the dropship.

import { bothSides, join, move, place, smooth } from '../kit/mesh.ts';
import { bakeOcclusion } from '../kit/occlusion.ts';
import { glossy, glowing, PALETTE, tone } from '../kit/palette.ts';
import { box, cylinder, extrude, lathe, loft, rectangle, slab, tube } from '../kit/shapes.ts';
import { type Point, repeat } from '../kit/vector.ts';
import { sideView } from './blockout.ts';
import { hazard } from './cordon.ts';
import { lettering } from './lettering.ts';
import { type Designs, type Item, standing } from './piece.ts';
import { IRON, LAMP, NEON, panel, rod } from './surfaces.ts';

const { asphalt, chalk, cyan, ink, steel, yellow } = PALETTE;
const SIGNAL = glowing(cyan, 2.5);

function relay(): Item {
  const halfAt = (level: number): number => 0.36 - level * 0.045;
  const heightAt = (level: number): number => 1.7 + level * 0.9;
  const lattice = join(
    rod([halfAt(0), heightAt(0), halfAt(0)], [halfAt(5), heightAt(5), halfAt(5)], 0.055, IRON),
    repeat(5, (level) => {
      const side = level % 2 ? 1 : -1;

      return rod(
        [side * halfAt(level), heightAt(level), halfAt(level)],
        [-side * halfAt(level + 1), heightAt(level + 1), halfAt(level + 1)],
        0.028,
        steel,
      );
    }),
  );
  const cabinet = join(
    slab([-0.58, 0, -0.58], [0.58, 0.25, 0.58], IRON, 0.05),
    slab([-0.46, 0.25, -0.46], [0.46, 1.75, 0.36], tone(steel, 0.7), 0.06),
    sideView(
      [
        [0.3, 0.8],
        [0.58, 0.98],
        [0.58, 1.05],
        [0.3, 1.2],
      ],
      0.76,
      IRON,
    ),
  );
  const dish = smooth(
    lathe(
      [
        [0, -0.08],
        [0.32, 0],
        [0.52, 0.18],
        [0.3, 0.05],
        [0, 0],
      ],
      10,
      chalk,
      false,
    ),
  );

  return [
    bakeOcclusion(cabinet),
    panel(-0.33, 1.24, 0.33, 1.62, 0.375, glowing(cyan, 1.2)),
    lettering('RELAY', [0, 1.43, 0.39], 0.15, ink),
    [0, 90, 180, 270].map((turn) => place([lattice, hazard(0.5, 0.06, 0.19, 0.59)], { turn })),
    [90, 180, 270].map((turn) => place(panel(-0.05, 0.5, 0.05, 1.55, 0.475, SIGNAL), { turn })),
    rod([0, 1.7, 0], [0, 6.2, 0], 0.045, glowing(cyan, 0.8)),
    place([dish, rod([0, 0, 0], [0, 0.45, 0], 0.02)], { at: [0.25, 4.3, 0.3], pitch: 75, turn: 40 }),
    [0, 120, 240].map((turn) => place(slab([-0.11, 5.1, 0.3], [0.11, 6.1, 0.42], chalk, 0.03), { turn })),
    lathe(
      [
        [0.3, 6.2],
        [0.3, 6.3],
        [0.17, 6.35],
        [0.2, 6.7],
        [0.26, 6.72],
        [0.03, 6.9],
        [0, 7.4],
      ],
      8,
      (band) => (band === 2 ? SIGNAL : IRON),
    ),
    standing(1.1, 7, 1.1),
  ];
}

function extraction(): Item {
  const bands = [IRON, yellow, tone(asphalt, 0.7), glowing(cyan, 1.2), tone(asphalt, 0.7)];
  const pad = lathe(
    [
      [5.2, 0],
      [5, 0.05],
      [4.6, 0.05],
      [3.7, 0.05],
      [3.55, 0.05],
      [0, 0.05],
    ],
    32,
    (band, side) => (band === 1 && side % 2 ? ink : bands[band]),
    false,
  );
  const beacon = lathe(
    [
      [0.2, 0],
      [0.16, 0.14],
      [0.1, 0.16],
      [0.1, 0.32],
      [0, 0.38],
    ],
    6,
    (band) => (band >= 2 ? SIGNAL : IRON),
    false,
  );

  return [
    pad,
    place(lettering('H', [0, 0, 0], 4, chalk), { at: [0, 0.065, 0], pitch: -90, scale: [1.3, 1, 1] }),
    repeat(8, (index) => place(move(beacon, 0, 0, 5.3), { turn: index * 45 + 22.5 })),
  ];
}

function dropship(): Item {
  const hull = glossy(tone(PALETTE.navy, 0.9), 0.5);
  // Each station is z, width, floor and roof.
  const stations = [
    [-6.4, 0.4, 2.7, 3.2],
    [-3.2, 1.3, 1.9, 3.2],
    [-2, 2.7, 0.6, 3.3],
    [1.8, 2.7, 0.6, 3.3],
    [2.8, 2.4, 0.6, 3.05],
    [4.2, 1.7, 0.75, 1.95],
    [5, 0.8, 1.05, 1.5],
  ];
  const sections = stations.map(([z, width, bottom, top]) =>
    rectangle([0, 0, 0], width, top - bottom, Math.min(width, top - bottom) * 0.27).map(
      ([x, , y]): Point => [x, (top + bottom) / 2 - y, z],
    ),
  );
  const duct = lathe(
    [
      [1.15, -0.3],
      [1.35, -0.35],
      [1.5, 0.1],
      [1.38, 0.35],
      [1.2, 0.3],
      [1.15, -0.3],
    ],
    14,
    (band) => (band === 2 ? yellow : band === 4 ? ink : hull),
    false,
  );
  const fan = join(
    smooth(duct, 35),
    move(cylinder(0.35, 0.6, 8, IRON), 0, -0.3, 0),
    move(cylinder(0.3, 0.05, 8, SIGNAL), 0, -0.36, 0),
    repeat(3, (index) => place(box([2.3, 0.03, 0.24], ink), { turn: index * 60, pitch: 15 })),
  );

  return [
    loft(sections, (band, side) => {
      const isRoof = side >= 2 && side <= 4;
      if (band === 4 && isRoof) return glossy(tone(cyan, 0.12), 0.2);
      if (band === 1 || band === 6) return yellow;

      return isRoof ? hull : glossy(tone(chalk, 0.7), 0.5);
    }),
    bothSides(
      slab([1, 2.85, -0.8], [2.5, 3.15, 0.8], hull, 0.1),
      move(fan, 3.7, 3, 0),
      tube(
        [
          [0.65, 3.4, -2.6],
          [0.65, 3.45, -2],
          [0.65, 3.45, 0.8],
          [0.65, 3.4, 1.3],
        ],
        [0.28, 0.45, 0.45, 0.32],
        8,
        (band) => (band < 0 || band > 2 ? ink : steel),
      ),
      rod([0.57, 3.06, 2.8], [0.53, 1.96, 4.2], 0.05),
      place(
        sideView(
          [
            [-6.7, 0],
            [-5.3, 0],
            [-6.4, 1.7],
            [-7, 1.7],
          ],
          0.12,
          hull,
        ),
        { at: [0.1, 3, 0], roll: -38 },
      ),
      tube(
        [
          [1.4, 0.08, -1.9],
          [1.4, 0.08, 2.3],
          [1.4, 0.35, 2.8],
        ],
        0.08,
        5,
        IRON,
      ),
      [-1.2, 1.5].map((z) => rod([1.4, 0.08, z], [0.9, 0.8, z], 0.07)),
      slab([5.15, 3, -0.1], [5.27, 3.15, 0.1], NEON),
      slab([0.15, 0.85, 4.3], [0.45, 1, 4.6], LAMP),
    ),
    [90, -90].map((turn) =>
      place(
        [
          extrude(
            [
              [-0.8, 1.35],
              [0.8, 1.35],
              [0.8, 2.55],
              [-0.8, 2.55],
            ],
            2.74,
            ink,
          ),
          lettering('EVAC', [0, 1.95, 1.39], 0.45, SIGNAL),
        ],
        { turn, scale: turn > 0 ? 1 : 0.999 },
      ),
    ),
  ];
}

export const OBJECTIVES: Designs = {
  relay: { build: relay, surface: 'metal' },
  extraction: { build: extraction },
  dropship: { build: dropship, surface: 'metal' },
};
