// The soldier's helmet and radio pack, which fill the middle of the screen for the whole game.

import { bothSides, join, type Mesh, move, place } from '../../kit/mesh.ts';
import type { Paint } from '../../kit/palette.ts';
import { box, lathe, tube } from '../../kit/shapes.ts';
import { hull, plate, shell, shield, sidePlate } from '../body/hard-shapes.ts';
import { GEAR } from './gear-paints.ts';

const { armour, trim, webbing, rubber, canvas, steel, gunmetal, visor, lamp } = GEAR;

const HELMET_SIDES = 12;
/** With twelve sides, side 5 faces forwards and side 11 backwards. */
const FRONT_SIDE = 5;

export function helmet(): Mesh {
  const paintOf = (band: number, side: number): Paint => {
    const fromFront = Math.abs(side - FRONT_SIDE);
    if (band < 1) return rubber;
    if (band <= 2 && fromFront <= 2) return band === 2 ? visor : gunmetal;

    return band === 3 && fromFront <= 2 ? rubber : armour;
  };

  const dome = shell(
    [
      [1.555, 0.14, 0.17, -0.025],
      [1.585, 0.205, 0.24, -0.008],
      [1.635, 0.222, 0.258, -0.006],
      [1.7, 0.226, 0.262, -0.008],
      [1.705, 0.244, 0.29, -0.014],
      [1.745, 0.226, 0.266, -0.006],
      [1.785, 0.165, 0.2, 0],
      [1.803, 0.07, 0.095, 0.003],
    ],
    HELMET_SIDES,
    paintOf,
  );
  const crest = sidePlate(
    [
      [0.148, 1.715],
      [0.1, 1.786],
      [0.035, 1.812],
      [-0.045, 1.812],
      [-0.105, 1.785],
      [-0.136, 1.71],
    ],
    0.052,
    trim,
    0.007,
  );
  const ear = place(
    lathe(
      [
        [0.052, 0],
        [0.048, 0.022],
        [0.03, 0.03],
      ],
      8,
      (band) => (band === 2 ? trim : rubber),
    ),
    { roll: -90, at: [0.103, 1.652, 0.008] },
  );
  const neckGuard = place(
    shield(
      [
        [0.085, -0.035],
        [0.095, -0.01],
        [0.07, 0.04],
      ],
      0.028,
      armour,
      0.009,
    ),
    { at: [0, 1.615, 0.118], pitch: -20 },
  );
  const mask = hull(
    [
      [1.548, 0.07, 0.06, -0.09],
      [1.575, 0.14, 0.1, -0.092],
      [1.615, 0.16, 0.1, -0.088],
      [1.64, 0.1, 0.06, -0.098],
    ],
    steel,
  );

  return join(
    dome,
    crest,
    bothSides(ear),
    neckGuard,
    mask,
    [-0.018, 0, 0.018].map((x) => move(box([0.008, 0.034, 0.01], rubber), x, 1.595, -0.139)),
    move(box([0.09, 0.04, 0.03], rubber, 0.008), 0, 1.678, 0.124),
    move(box([0.056, 0.012, 0.01], lamp), 0, 1.678, 0.137),
    bothSides(place(box([0.058, 0.012, 0.008], lamp), { at: [0.056, 1.672, -0.122], turn: -30, roll: 6 })),
  );
}

function radio(): Mesh {
  const frame = hull(
    [
      [1.15, 0.22, 0.1, 0.17],
      [1.175, 0.27, 0.135, 0.178],
      [1.42, 0.3, 0.15, 0.18],
      [1.475, 0.24, 0.1, 0.17],
    ],
    webbing,
    0.22,
  );
  const cover = shield(
    [
      [0.06, -0.105],
      [0.118, -0.045],
      [0.132, 0.085],
      [0.098, 0.125],
    ],
    0.06,
    armour,
    0.018,
  );
  const chevron = (y: number): Mesh =>
    move(
      bothSides(
        plate(
          [
            [0, 0],
            [0.066, 0.036],
            [0.066, 0.058],
            [0, 0.022],
          ],
          0.006,
          trim,
          0,
        ),
      ),
      0,
      y,
      0.285,
    );
  const lights = [-0.04, 0, 0.04].map((x) => move(box([0.028, 0.014, 0.008], lamp), x, 1.408, 0.292));
  const vents = [1.182, 1.2].map((y) => move(box([0.12, 0.008, 0.012], steel), 0, y, 0.246));

  return join(
    frame,
    move(cover, 0, 1.33, 0.254),
    move(box([0.15, 0.042, 0.016], rubber, 0.005), 0, 1.408, 0.284),
    lights,
    chevron(1.262),
    chevron(1.302),
    vents,
  );
}

export function pack(): Mesh {
  const flask = lathe(
    [
      [0.028, 0],
      [0.042, 0.015],
      [0.042, 0.07],
      [0.042, 0.1],
      [0.042, 0.17],
      [0.02, 0.195],
      [0.02, 0.22],
    ],
    8,
    (band) => (band === 2 ? armour : band >= 5 ? rubber : trim),
  );
  const bedroll = lathe(
    [
      [0.04, -0.17],
      [0.056, -0.155],
      [0.056, -0.1],
      [0.05, -0.095],
      [0.05, -0.07],
      [0.057, -0.065],
      [0.057, 0.065],
      [0.05, 0.07],
      [0.05, 0.095],
      [0.056, 0.1],
      [0.056, 0.155],
      [0.04, 0.17],
    ],
    7,
    (band) => (band === 3 || band === 7 ? rubber : canvas),
  );
  // On the left, away from the shoulder that the camera usually looks over.
  const aerial = join(
    move(box([0.055, 0.17, 0.085], gunmetal, 0.012), -0.165, 1.35, 0.185),
    tube(
      [
        [-0.165, 1.43, 0.19],
        [-0.167, 1.51, 0.194],
        [-0.168, 1.515, 0.195],
        [-0.18, 1.77, 0.225],
      ],
      [0.014, 0.013, 0.006, 0.004],
      4,
      rubber,
    ),
    move(box([0.014, 0.024, 0.014], lamp), -0.18, 1.775, 0.226),
  );
  const handle = tube(
    [
      [-0.06, 1.465, 0.19],
      [-0.045, 1.5, 0.195],
      [0.045, 1.5, 0.195],
      [0.06, 1.465, 0.19],
    ],
    0.011,
    4,
    steel,
    false,
  );

  return join(
    radio(),
    move(flask, 0.172, 1.2, 0.185),
    place(bedroll, { roll: 90, at: [0, 1.115, 0.185] }),
    aerial,
    handle,
  );
}
