// Signs to hang on buildings. The origin of a hanging sign is where its foot meets the wall.

import { face, join, type Mesh, move, place } from '../kit/mesh.ts';
import { blend, glowing, PALETTE, type Paint, patterned, tone } from '../kit/palette.ts';
import { lathe, slab } from '../kit/shapes.ts';
import { repeat } from '../kit/vector.ts';
import { lettering } from './lettering.ts';
import type { Designs, Item } from './piece.ts';
import { light } from './piece.ts';
import { IRON, LAMP, NEON, panel, rod } from './surfaces.ts';

const { chalk, ink, lamp, navy, red, sand, teal, yellow } = PALETTE;

/** Letters stacked on a board that sticks out from the wall, read from either way along the street. */
function blade(word: string, size: number, board: Paint, letters: Paint): Mesh {
  const [height, half] = [(word.length * 1.2 + 0.5) * size, size * 0.62];
  const front = [...word].map((letter, index) =>
    lettering(letter, [0, height - (index * 1.2 + 0.85) * size, 0.15], size, letters),
  );
  const sign = join(slab([-half, 0, -0.12], [half, height, 0.12], board, 0.05), front, place(front, { turn: 180 }));

  return join(
    place(sign, { at: [0, 0, half + 0.45], turn: 90 }),
    [0.4, height - 0.4].map((y) => rod([0, y, 0], [0, y, 0.5], 0.05)),
  );
}

function marquee(): Item {
  const bill = (half: number, words: string): Mesh =>
    join(
      panel(-half, 0.2, half, 1.1, 0, glowing(chalk, 0.7)),
      lettering(words, [0, 0.65, 0.02], 0.55, ink, 2 * half - 0.4),
    );

  return [
    slab([-5, 0, 0], [5, 1.3, 2.8], red, 0.08),
    move(bill(4.7, 'THE LAST LIGHT'), 0, 0, 2.82),
    [90, -90].map((turn) => place(move(bill(1.2, 'TONIGHT'), 0, 0, 5.02), { at: [0, 0, 1.4], turn })),
    repeat(9, (index) => slab([index * 1.1 - 4.48, -0.08, 2.3], [index * 1.1 - 4.32, 0, 2.46], LAMP)),
    move(blade('ROXY', 1.5, tone(red, 0.5), glowing(lamp, 3)), 0, 1.6, 0),
    light([0, -0.6, 2], '#ffc98a', 12, 9),
  ];
}

function billboard(top: string, bottom: string, ground: Paint, disc: Paint): Item {
  return [
    slab([-4.6, 2, -0.12], [4.6, 6, 0.1], IRON),
    panel(-4.4, 2.2, 4.4, 5.8, 0.13, ground),
    place(
      lathe(
        [
          [1.35, 0],
          [1.05, 0],
          [0.85, 0],
          [0, 0],
        ],
        16,
        (band) => (band === 1 ? ground : disc),
        false,
      ),
      { at: [-2.7, 4, 0.17], pitch: 90 },
    ),
    lettering(top, [1.5, 4.6, 0.17], 1.3, chalk, 5),
    lettering(bottom, [1.5, 3.15, 0.17], 0.6, disc, 5),
    [-3.5, 0, 3.5].map((x) => [rod([x, 0, -0.2], [x, 5.8, -0.2], 0.1), rod([x, 0, -2.2], [x, 5, -0.2], 0.07)]),
  ];
}

function graffiti(words: string, paint: Paint): Item {
  return [...words].map((letter, index) =>
    place(lettering(letter, [0, 0, 0], 0.6 + ((index * 7) % 3) * 0.07, paint), {
      at: [(index - words.length / 2) * 0.47, index * 0.025, 0.045],
      roll: ((index * 5) % 4) * 5 - 8,
    }),
  );
}

/** A bed sheet hung out with a plea on it. */
function sheet(top: string, bottom: string): Item {
  const cloth = face(
    [
      [-1.25, 0.1, 0.3],
      [0.2, 0, 0.3],
      [1.3, 0.2, 0.3],
      [1.2, 1.9, 0.3],
      [-1.2, 1.9, 0.3],
    ],
    tone(chalk, 0.9),
  );

  return [
    [cloth],
    place([lettering(top, [0, 1.35, 0.33], 0.62, red, 2), lettering(bottom, [0, 0.62, 0.33], 0.45, red, 2)], {
      roll: 3,
    }),
  ];
}

/** An advertisement painted straight onto a wall, long ago. */
function mural(): Item {
  const faded = (base: Paint): Paint => patterned(blend(base, PALETTE.brick, 0.3), 'brick');

  return [
    panel(-4, 0, 4, 4, 0.08, faded(navy)),
    [0.2, 3.68].map((y) => panel(-3.8, y, 3.8, y + 0.12, 0.11, faded(sand))),
    lettering('GULL', [0, 2.5, 0.11], 1.7, faded(chalk)),
    lettering('TINNED FISH', [0, 0.95, 0.11], 0.75, faded(yellow)),
  ];
}

export const SIGNS: Designs = {
  'sign-hotel': { build: () => blade('HOTEL', 1.1, ink, NEON) },
  'sign-eat': { build: () => blade('EAT', 0.8, tone(red, 0.6), glowing(lamp, 2.5)) },
  'sign-bar': { build: () => blade('BAR', 0.8, tone(navy, 0.5), NEON) },
  marquee: { build: marquee },
  mural: { build: mural },
  'sheet-help': { build: () => sheet('HELP', '4 INSIDE') },
  'billboard-soda': { build: () => billboard('FIZZ', 'TASTE THE SUN', red, yellow) },
  'billboard-coast': { build: () => billboard('GET AWAY', 'COAST BY RAIL', teal, sand) },
  'graffiti-run': { build: () => graffiti('THEY HEAR YOU', chalk) },
  'graffiti-roof': { build: () => graffiti('ROOF IS SAFE', yellow) },
};
