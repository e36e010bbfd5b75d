// What the grand buildings share: stone, copper, arches and clocks.

import { face, type Mesh, place } from '../../kit/mesh.ts';
import { blend, glowing, PALETTE, type Paint, patterned } from '../../kit/palette.ts';
import { lathe } from '../../kit/shapes.ts';
import { type Point2, repeat } from '../../kit/vector.ts';
import { panel } from '../surfaces.ts';

const { chalk, ink, lamp, sand, teal } = PALETTE;

export const ASHLAR = patterned(sand, 'stone');
export const COPPER = blend(teal, chalk, 0.1);

/** The outline of a round-headed opening, from its right foot over to its left. */
export function archOutline(half: number, bottom: number, spring: number, segments = 8): Point2[] {
  const curve = repeat(
    segments + 1,
    (step): Point2 => [
      Math.cos((step / segments) * Math.PI) * half,
      spring + Math.sin((step / segments) * Math.PI) * half,
    ],
  );

  return [[half, bottom], ...curve, [-half, bottom]];
}

export function archPanel(half: number, bottom: number, spring: number, z: number, paint: Paint, segments = 8): Mesh {
  return [
    face(
      archOutline(half, bottom, spring, segments).map(([x, y]) => [x, y, z]),
      paint,
    ),
  ];
}

/** A lit dial, centred on the origin, that stopped at ten past seven. */
export function clock(radius: number): Mesh {
  const dial = place(
    lathe(
      [
        [1.15, 0],
        [1.1, 0.14],
        [1, 0.14],
        [1, 0.06],
        [0, 0.06],
      ],
      16,
      (band) => (band === 3 ? glowing(lamp, 1.3) : ink),
      false,
    ),
    { pitch: 90 },
  );
  const mark = (from: number, to: number, half: number, roll: number): Mesh =>
    place(panel(-half, from, half, to, 0.1, ink), { roll });

  return place(
    [
      dial,
      repeat(12, (hour) => mark(0.76, 0.93, 0.03, hour * 30)),
      mark(-0.1, 0.52, 0.055, -215),
      mark(-0.1, 0.74, 0.04, -60),
    ],
    { scale: radius },
  );
}
