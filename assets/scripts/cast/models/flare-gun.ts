// The flare gun, its flare and their pick-up: all signal red, with white bands.

import { bothSides, join, type Mesh, move, place } from '../../kit/mesh.ts';
import { glossy, glowing, type Paint, paint } from '../../kit/palette.ts';
import { box, lathe } from '../../kit/shapes.ts';
import { barrel, hull, sidePlate } from '../body/hard-shapes.ts';
import { GEAR } from './gear-paints.ts';
import { type Gun, grips } from './weapons.ts';

const { trim, rubber, steel, gunmetal } = GEAR;
const RED = glossy(paint(0xd01c28), 0.5);
const FLAME = glowing(paint(0xff5a50), 8);
const BORE_HEIGHT = 0.105;

/** A cartridge that stands on the origin. */
function cartridge(tip: Paint): Mesh {
  return lathe(
    [
      [0.03, 0],
      [0.03, 0.02],
      [0.025, 0.022],
      [0.025, 0.09],
      [0.025, 0.115],
      [0.025, 0.15],
      [0.016, 0.18],
    ],
    6,
    (band) => [steel, steel, RED, trim, RED][band] ?? (band < 0 ? steel : tip),
  );
}

/** A stubby break-action launcher with a bell mouth, a wire stock and a spare round on each side. */
export function flareGun(): Gun {
  const mesh = join(
    grips(),
    sidePlate(
      [
        [-0.06, 0.05],
        [0.09, 0.04],
        [0.09, 0.15],
        [-0.02, 0.15],
        [-0.06, 0.12],
      ],
      0.07,
      gunmetal,
      0.012,
    ),
    barrel(
      [
        [0.044, 0.08],
        [0.052, 0.095],
        [0.052, 0.2],
        [0.052, 0.24],
        [0.052, 0.33],
        [0.066, 0.375],
        [0.066, 0.39],
        [0.046, 0.39],
        [0.044, 0.34],
      ],
      BORE_HEIGHT,
      (band) => [steel, RED, trim, RED, RED, trim][band] ?? rubber,
    ),
    bothSides(place(cartridge(RED), { scale: 0.7, pitch: -90, at: [0.05, 0.085, 0.06] })),
    move(box([0.016, 0.05, 0.02], steel, 0.004), 0, 0.16, 0.035),
    move(box([0.022, 0.022, 0.2], steel, 0.005), 0, 0.095, 0.15),
    move(box([0.046, 0.13, 0.024], rubber, 0.007), 0, 0.055, 0.252),
  );

  return { mesh, muzzle: [0, BORE_HEIGHT, -0.39] };
}

/** It lies along Z about the origin, and burns at its -Z end. */
export function flare(): Mesh {
  return place(cartridge(FLAME), { scale: 1.3, pitch: -90, at: [0, 0, 0.14] });
}

/** Three oversized flares in a rack. */
export function flarePickup(): Mesh {
  const rack = hull(
    [
      [0, 0.4, 0.16],
      [0.03, 0.44, 0.2],
      [0.06, 0.44, 0.2],
      [0.12, 0.4, 0.16],
    ],
    (band) => (band === 1 ? glowing(trim, 1.5) : gunmetal),
    0.3,
  );
  const round = cartridge(glowing(RED, 4));

  return join(
    rack,
    [-1, 0, 1].map((side) => place(round, { scale: 2.1, roll: -9 * side, at: [0.12 * side, 0.07, 0] })),
  );
}
