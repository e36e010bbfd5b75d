// The car park's landmark: a diner under a giant doughnut.

import { join, type Mesh, move, place, smooth } from '../../kit/mesh.ts';
import { blend, glossy, glowing, PALETTE, tone } from '../../kit/palette.ts';
import { hashToUnit } from '../../kit/patterns.ts';
import { box, lathe, loft, rectangle, slab } from '../../kit/shapes.ts';
import { type Point2, repeat } from '../../kit/vector.ts';
import { lettering } from '../lettering.ts';
import { type Designs, type Item, light, standing } from '../piece.ts';
import { contact, graded, IRON, interior, LIT_WINDOW, ledge, NEON, panel, rod, WARM_LIGHT } from '../surfaces.ts';

const { chalk, ink, lamp, navy, red, sand, steel, teal, wood, yellow } = PALETTE;

function doughnut(): Mesh {
  const [radius, thickness] = [2.9, 1.55];
  const icing = glowing(glossy(blend(red, chalk, 0.14), 0.4), 0.25);
  const dough = blend(sand, wood, 0.35);
  const profile = repeat(
    11,
    (step): Point2 => [
      radius + Math.sin((step * Math.PI) / 5) * thickness,
      -Math.cos((step * Math.PI) / 5) * thickness * 0.8,
    ],
  );
  const ring = smooth(
    lathe(
      profile,
      22,
      (band, side) => ((band >= 3 && band <= 6) || (band === 2 && side % 4 === 0) ? icing : dough),
      false,
    ),
  );
  const sprinkles = repeat(26, (index) => {
    const out = (hashToUnit(index) - 0.5) * 1.7;
    const lying = place(box([0.55, 0.14, 0.14], [chalk, yellow, teal, navy][index % 4]), {
      at: [radius + out, 1.24 - out * out * 0.3, 0],
      turn: index * 71,
    });

    return place(lying, { turn: index * 13.85 });
  });

  return place([ring, sprinkles], { pitch: 90 });
}

function diner(): Item {
  const outline: Point2[] = [
    [0, 0],
    [0, 0.45],
    [0, 0.6],
    [0, 1.1],
    [-0.1, 1.1],
    [-0.1, 2.7],
    [0.7, 2.9],
    [0.7, 3.05],
    [0.7, 3.15],
    [0.7, 3.7],
    [0, 4],
  ];
  const paints = [teal, chalk, teal, steel, interior(0xffa24d, 0.5), chalk, red, NEON, red, chalk, steel];
  const body = loft(
    outline.map(([out, y]) => rectangle([0, y, 0], 14 + 2 * out, 7 + 2 * out, 1 + out * 0.6)),
    (band) => paints[Math.max(band, 0)],
  );
  const mullions = (count: number, z: number): Mesh =>
    move(
      repeat(count, (index) => (index - (count - 1) / 2) * 1.7).map((x) => [
        ledge(x - 0.06, 1.1, x + 0.06, 2.75, 0.1, chalk),
        panel(x - 0.4, 1.1, x + 0.4, 1.55, 0.03, tone(red, 0.6)),
      ]),
      0,
      0,
      z,
    );

  return [
    graded(body, 0, 1, 0.6),
    mullions(8, 3.4),
    [90, -90].map((turn) => place(mullions(3, 6.9), { turn })),
    move(
      join(
        ledge(-0.75, 0, 0.75, 2.6, 0.12, steel),
        panel(-0.55, 0.9, 0.55, 2.4, 0.14, LIT_WINDOW),
        lettering('OPEN', [0, 1.9, 0.16], 0.26, red),
      ),
      0,
      0,
      3.45,
    ),
    slab([-4.6, 3.9, 2.9], [4.6, 5.3, 3.2], ink, 0.06),
    lettering('DOUGHNUTS', [0, 4.6, 3.23], 0.95, glowing(lamp, 2.5)),
    [-2, 2].map((x) => [rod([x, 4, 0], [x, 7.5, 0], 0.2, IRON), rod([x, 4, -2.8], [x, 8, -0.6], 0.12, IRON)]),
    move(doughnut(), 0, 10.4, 0),
    contact(13, 6.2, 1.8),
    standing(14, 4, 5),
    standing(12, 4, 7),
    light([0, 2.6, 5.5], WARM_LIGHT, 14, 10),
    light([0, 7, 5], WARM_LIGHT, 30, 12),
  ];
}

function parkingSign(): Item {
  return [
    rod([0, 0, 0], [0, 3, 0], 0.07),
    slab([-0.6, 3, -0.07], [0.6, 4.3, 0.07], tone(navy, 1.3), 0.03),
    [0, 180].map((turn) => place(lettering('P', [0, 3.65, 0.09], 0.95, glowing(chalk, 0.8)), { turn })),
    standing(0.2, 3, 0.2),
  ];
}

export const DINER: Designs = { diner: { build: diner }, 'parking-sign': { build: parkingSign, surface: 'metal' } };
