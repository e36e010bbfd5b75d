// Light fittings. Each hangs from its origin or has its back there, and its lamp stands clear of its housing.

import { lettering } from '../city/lettering.ts';
import { type Designs, type Item, light } from '../city/piece.ts';
import { panel, rod } from '../city/surfaces.ts';
import { bothSides, move, place, smooth } from '../kit/mesh.ts';
import { glowing, PALETTE, type Paint, paint, tone } from '../kit/palette.ts';
import { ball, lathe, slab } from '../kit/shapes.ts';
import { repeat } from '../kit/vector.ts';
import { BRASS, DARK_STEEL, GREEN_IRON, pipe } from './finishes.ts';

/** Glass that is dull while its circuit is off. */
export const lit = (hex: number, strength: number): Paint => glowing(tone(paint(hex), 0.4), strength * 2.5);

export const WARM_GLASS = lit(0xffc880, 3);
export const COLD_GLASS = lit(0xd4e4ff, 2.2);
export const GREEN_GLASS = lit(0xd0ffa8, 3);
export const AMBER_GLASS = lit(0xffa030, 3);
export const EXIT_GLASS = lit(0x30ff80, 1.6);

function chandelier(): Item {
  const arm = [
    pipe(
      [
        [0, -5.2, 0],
        [0.6, -5.7, 0],
        [1.1, -5.6, 0],
        [1.2, -5.3, 0],
      ],
      0.04,
      BRASS,
    ),
    move(smooth(ball(0.24, 5, WARM_GLASS), 90), 1.2, -5.1, 0),
  ];

  return [
    rod([0, 0, 0], [0, -5, 0], 0.035, GREEN_IRON),
    smooth(
      lathe(
        [
          [0, -5.9],
          [0.2, -5.5],
          [0.08, -5.1],
          [0.22, -4.8],
          [0, -4.4],
        ],
        6,
        BRASS,
        false,
      ),
    ),
    repeat(6, (index) => place(arm, { turn: index * 60 })),
    light([0, -6.3, 0], '#ffc07a', 34, 15),
  ];
}

function globe(): Item {
  return [
    lathe(
      [
        [0.1, -0.25],
        [0.26, -0.05],
        [0.26, 0],
      ],
      6,
      BRASS,
      false,
    ),
    move(smooth(ball(0.22, 6, WARM_GLASS), 90), 0, -0.38, 0),
    light([0, -0.95, 0], '#ffc07a', 5.5, 7),
  ];
}

function stripLight(): Item {
  return [
    bothSides(rod([1.1, 0, 0], [1.1, -2.2, 0], 0.02, DARK_STEEL)),
    slab([-1.5, -2.3, -0.16], [1.5, -2.2, 0.16], DARK_STEEL),
    slab([-1.42, -2.4, -0.1], [1.42, -2.3, 0.1], COLD_GLASS),
    light([0, -2.9, 0], '#c4daff', 13, 9.5),
  ];
}

function workLamp(): Item {
  return [
    rod([0, 0, 0], [0, -0.4, 0], 0.025, DARK_STEEL),
    smooth(
      lathe(
        [
          [0.45, -0.72],
          [0.36, -0.55],
          [0.1, -0.42],
          [0.08, -0.3],
        ],
        8,
        (band) => (band < 0 ? GREEN_GLASS : GREEN_IRON),
      ),
    ),
    move(ball(0.13, 5, GREEN_GLASS), 0, -0.74, 0),
    light([0, -1.25, 0], '#dcffb8', 9, 8),
  ];
}

/** A caged lamp on a battery. */
function emergencyLamp(): Item {
  return [
    slab([-0.24, -0.14, 0], [0.24, 0.14, 0.08], DARK_STEEL),
    slab([-0.18, -0.09, 0.08], [0.18, 0.09, 0.2], AMBER_GLASS),
    [-0.07, 0.07].map((x) => panel(x - 0.012, -0.09, x + 0.012, 0.09, 0.21, PALETTE.ink)),
    light([0, -0.1, 0.7], '#ffa850', 2.8, 6.5),
  ];
}

function exitSign(text: string): Item {
  return [
    slab([-0.8, -0.2, 0], [0.8, 0.2, 0.12], DARK_STEEL),
    panel(-0.75, -0.16, 0.75, 0.16, 0.132, lit(0x10a050, 0.35)),
    lettering(text, [0, 0, 0.145], 0.24, EXIT_GLASS, 1.3),
    light([0, -0.2, 0.7], '#50ff9c', 1.4, 5),
  ];
}

export const LAMPS: Designs = {
  chandelier: { build: chandelier },
  'globe-lamp': { build: globe },
  'strip-light': { build: stripLight },
  'work-lamp': { build: workLamp },
  'emergency-lamp': { build: emergencyLamp },
  'way-sign-trains': { build: () => exitSign('TRAINS') },
  'way-sign-plant': { build: () => exitSign('PLANT') },
  'way-sign-left': { build: () => exitSign('< PLANT') },
  'way-sign-right': { build: () => exitSign('PLANT >') },
  'way-sign-lift': { build: () => exitSign('LIFT') },
};
