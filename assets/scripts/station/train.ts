// A railway car, 12 m long in x, with its origin in the middle of its floor and two doorways in its front.

import { lettering } from '../city/lettering.ts';
import { type Designs, type Item, solid } from '../city/piece.ts';
import { GLASS, panel } from '../city/surfaces.ts';
import { bothSides, join, type Mesh, move, place, smooth } from '../kit/mesh.ts';
import { glossy, PALETTE, type Paint, tone } from '../kit/palette.ts';
import { cylinder, extrude, slab } from '../kit/shapes.ts';
import { type Point2, repeat } from '../kit/vector.ts';
import { arc, band, DARK_STEEL, frontAndBack, pipe, STAINLESS } from './finishes.ts';
import { lit, WARM_GLASS } from './lamps.ts';
import { bezel } from './mechanisms.ts';

const { chalk, ink, navy, red, steel, teal, yellow } = PALETTE;

const [HALF_LENGTH, HALF_WIDTH, HEIGHT] = [6, 1.5, 2.6];
const [SILL, WINDOW_TOP, DOOR_TOP] = [1.05, 2, 2.2];
const DOORS_AT = 3;
const CREAM = glossy(chalk, 0.45);

interface Livery {
  body: Paint;
  lamps: Paint;
  destination: string;
}

const RESCUE: Livery = { body: glossy(red, 0.4), lamps: WARM_GLASS, destination: 'COAST' };
const DEAD: Livery = { body: glossy(teal, 0.5), lamps: tone(steel, 0.5), destination: 'DEPOT' };

/** A length of the side towards +Z, with open windows. */
function side(left: number, right: number, windows: number, { body }: Livery): Mesh {
  const [inner, pitch] = [HALF_WIDTH - 0.1, (right - left - 0.24) / windows];

  return join(
    slab([left, -0.25, inner], [right, SILL, HALF_WIDTH], body),
    panel(left, SILL - 0.26, right, SILL - 0.14, HALF_WIDTH + 0.012, yellow),
    repeat(windows + 1, (index) =>
      slab([left + index * pitch, SILL, inner], [left + index * pitch + 0.24, WINDOW_TOP, HALF_WIDTH], CREAM),
    ),
    slab([left, WINDOW_TOP, inner], [right, DOOR_TOP, HALF_WIDTH], CREAM),
  );
}

/** The driver's end, facing +Z. */
function cab({ body, lamps, destination }: Livery): Mesh {
  const crown = arc(HALF_WIDTH, 0.5, 8).map(([x, y]): Point2 => [x, y + HEIGHT]);

  return join(
    move(extrude([[HALF_WIDTH, SILL], ...crown, [-HALF_WIDTH, SILL]], 0.1, CREAM), 0, 0, -0.05),
    slab([-HALF_WIDTH, -0.25, -0.1], [HALF_WIDTH, SILL, 0.06], body, 0.04),
    panel(-0.45, -0.1, 0.45, 0.95, 0.072, yellow),
    bothSides(
      panel(0.08, 1.2, 1.3, 2.15, 0.012, ink),
      panel(0.14, 1.26, 1.24, 2.09, 0.024, GLASS),
      move(bezel(0.17, lamps), 0.98, 0.5, 0.06),
      slab([0.75, -0.5, -0.2], [1.2, -0.25, 0.1], ink),
    ),
    panel(-0.7, 2.32, 0.7, 2.72, 0.012, ink),
    lettering(destination, [0, 2.52, 0.024], 0.26, lamps),
  );
}

function bogie(): Mesh {
  const wheel = place(smooth(cylinder(0.33, 0.12, 8, steel)), { pitch: 90 });

  return frontAndBack(
    [-0.8, 0.8].map((x) => move(wheel, x, -0.53, 0.66)),
    slab([-1.2, -0.62, 0.8], [1.2, -0.38, 0.92], ink),
  );
}

function car(livery: Livery): Mesh {
  const roof = band(arc(HALF_WIDTH - 0.1, 0.1, 8), arc(HALF_WIDTH, 0.5, 8), 2 * HALF_LENGTH - 0.2, tone(steel, 1.3));

  return join(
    slab([-HALF_LENGTH + 0.1, -0.25, -HALF_WIDTH + 0.01], [HALF_LENGTH - 0.1, 0, HALF_WIDTH - 0.01], steel),
    side(0.9 - DOORS_AT, DOORS_AT - 0.9, 3, livery),
    bothSides(side(DOORS_AT + 0.9, HALF_LENGTH - 0.1, 1, livery), move(bogie(), 3.9, 0, 0)),
    place(side(0.1 - HALF_LENGTH, HALF_LENGTH - 0.1, 8, livery), { turn: 180 }),
    frontAndBack(
      slab([0.1 - HALF_LENGTH, DOOR_TOP, HALF_WIDTH - 0.1], [HALF_LENGTH - 0.1, HEIGHT, HALF_WIDTH], livery.body),

      place(cab(livery), { at: [HALF_LENGTH, 0, 0], turn: 90 }),
    ),
    move(smooth(roof, 40), 0, HEIGHT, 0),
    slab([-5.2, HEIGHT - 0.02, -0.14], [5.2, HEIGHT + 0.1, 0.14], livery.lamps),
    slab([-2, -0.75, -1.1], [2, -0.25, 1.1], DARK_STEEL),
  );
}

/** What only the train that is boarded needs. */
function trimmings(): Mesh {
  const seats = [-4.9, -1, 1, 4.9].map((x) => [
    slab([x - 0.85, 0.25, -1.4], [x + 0.85, 0.45, -0.95], navy, 0.04),
    slab([x - 0.85, 0.45, -1.4], [x + 0.85, 1, -1.28], navy, 0.04),
  ]);

  return join(
    seats,
    frontAndBack(
      lettering('EASTPORT RAILWAY', [0, 0.42, HALF_WIDTH + 0.012], 0.24, CREAM),
      pipe(
        [
          [-5.8, 2.2, 0.8],
          [5.8, 2.2, 0.8],
        ],
        0.025,
        STAINLESS,
      ),
    ),
  );
}

function doorLeaf(body: Paint): Mesh {
  return join(
    slab([-0.45, 0, -0.03], [0.45, DOOR_TOP, 0.03], body),
    frontAndBack(
      panel(-0.32, 1.05, 0.32, 2, 0.04, ink),
      panel(-0.27, 1.1, 0.27, 1.95, 0.05, body === yellow ? lit(0xffc880, 0.5) : GLASS),
    ),
  );
}

function deadCar(): Item {
  const leaves = bothSides([-0.45, 0.45].map((x) => move(doorLeaf(CREAM), DOORS_AT + x, 0, HALF_WIDTH - 0.05)));

  return [car(DEAD), leaves, solid([-HALF_LENGTH, -1, -HALF_WIDTH], [HALF_LENGTH, HEIGHT + 0.5, HALF_WIDTH])];
}

export const TRAIN: Designs = {
  'train-car': { build: () => [car(RESCUE), trimmings()] },
  'train-door': { build: () => doorLeaf(yellow) },
};

export const DEAD_TRAIN: Designs = { 'dead-car': { build: deadCar, surface: 'metal' } };
