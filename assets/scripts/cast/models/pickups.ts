// The three supplies that the player can pick up. Each stands on the origin and differs in shape and glow.

import { bothSides, join, type Mesh, move, place } from '../../kit/mesh.ts';
import { glowing, PALETTE, type Paint, paint, tone } from '../../kit/palette.ts';
import { box, lathe, tube } from '../../kit/shapes.ts';
import { hull } from '../body/hard-shapes.ts';
import { GEAR } from './gear-paints.ts';
import { grenade } from './weapons.ts';

const { trim, rubber, steel, gunmetal } = GEAR;

const onBothFaces = (mesh: Mesh): Mesh => join(mesh, place(mesh, { turn: 180 }));

function handle(y: number): Mesh {
  return tube(
    [
      [-0.09, y, 0],
      [-0.07, y + 0.055, 0],
      [0.07, y + 0.055, 0],
      [0.09, y, 0],
    ],
    0.016,
    5,
    rubber,
    false,
  );
}

/** An open tin with large rounds standing in it. */
export function ammoPickup(): Mesh {
  const olive = tone(PALETTE.leaf, 0.55);
  const brass = glowing(PALETTE.yellow, 0.7);
  const paintOf = (band: number): Paint =>
    [olive, olive, glowing(PALETTE.yellow, 2.5), olive, gunmetal, gunmetal][band] ?? rubber;
  const tin = hull(
    [
      [0, 0.42, 0.19],
      [0.02, 0.45, 0.22],
      [0.09, 0.45, 0.22],
      [0.125, 0.45, 0.22],
      [0.19, 0.45, 0.22],
      [0.195, 0.48, 0.25],
      [0.23, 0.48, 0.25],
    ],
    paintOf,
    0.14,
  );
  const round = lathe(
    [
      [0.04, 0],
      [0.04, 0.11],
      [0.027, 0.135],
      [0.027, 0.16],
      [0.018, 0.2],
      [0, 0.235],
    ],
    6,
    (band) => (band < 3 ? brass : PALETTE.brick),
  );

  return join(
    tin,
    [-0.15, -0.05, 0.05, 0.15].map((x) => move(round, x, 0.22, 0)),
    bothSides(move(box([0.035, 0.2, 0.24], gunmetal, 0.008), 0.15, 0.1, 0)),
  );
}

/** A white case with a green cross. */
export function healthPickup(): Mesh {
  const green = glowing(paint(0x18e83c), 2.2);
  const cross = join(box([0.2, 0.066, 0.014], green), box([0.066, 0.2, 0.016], green));
  const corners = [0.045, 0.315].map((y) => move(box([0.1, 0.1, 0.18], PALETTE.teal, 0.025), 0.19, y + 0.005, 0));

  return join(
    move(box([0.46, 0.35, 0.16], trim, 0.03), 0, 0.185, 0),

    onBothFaces(move(cross, 0, 0.185, 0.08)),
    bothSides(corners, move(box([0.035, 0.03, 0.07], steel, 0.006), 0.11, 0.365, 0)),
    handle(0.36),
  );
}

/** Two oversized grenades in a cradle. */
export function grenadePickup(): Mesh {
  const cradle = hull(
    [
      [0, 0.42, 0.22],
      [0.03, 0.46, 0.26],
      [0.055, 0.46, 0.26],
      [0.09, 0.42, 0.22],
    ],
    (band) => (band === 1 ? GEAR.warning : gunmetal),
    0.3,
  );

  return join(cradle, bothSides(place(grenade(), { scale: 1.9, at: [0.112, 0.2, 0], turn: 70, roll: -8 })));
}
