// Ground floors: shop fronts with signs and awnings, and the back doors of alleys.

import { face, join, type Mesh, move, place, twoSided } from '../../kit/mesh.ts';
import { blend, glowing, PALETTE, type Paint, patterned, tone } from '../../kit/palette.ts';
import { chance } from '../../kit/patterns.ts';
import { repeat } from '../../kit/vector.ts';
import { lettering } from '../lettering.ts';
import { GLASS, graded, IRON, LAMP, LIT_WINDOW, ledge, panel, rod } from '../surfaces.ts';
import { type Dressing, pierced } from './windows.ts';

export const GROUND_FLOOR = 4.2;

export interface Shop {
  name: string;
  paint: Paint;
  state: 'lit' | 'dark' | 'shuttered' | 'boarded';
  awning?: boolean;
}

const { chalk, concrete, ink, navy, red, steel, teal, wood, yellow } = PALETTE;
const HEAD = 3;
const DEPTH = 0.25;

/** A striped canopy with a scalloped hem, hung from the height `top`. */
export function awning(width: number, top: number, reach: number, paint: Paint): Mesh {
  const count = 2 * Math.round(width / 1.2) + 1;
  const hem = top - reach * 0.36;
  const stripes = repeat(count, (stripe) => {
    const [left, right] = [stripe, stripe + 1].map((edge) => (edge / count - 0.5) * width);
    const cloth = stripe % 2 ? chalk : paint;

    return [
      twoSided([
        face(
          [
            [left, hem, reach],
            [right, hem, reach],
            [right, top, 0],
            [left, top, 0],
          ],
          cloth,
        ),
      ]),
      panel(left, hem - 0.22, right, hem, reach, tone(cloth, 0.85)),
    ];
  });
  const ends = [-width / 2, width / 2].map((x) =>
    twoSided([
      face(
        [
          [x, hem, reach],
          [x, top, 0],
          [x, hem, 0],
        ],
        tone(paint, 0.7),
      ),
    ]),
  );

  return join(stripes, ends);
}

/** A roller shutter, with the slats drawn as bands of shade. */
export function shutter(half: number, height: number, z: number, paint: Paint): Mesh {
  const slats = Math.round(height / 0.25);

  return join(
    repeat(slats, (slat) => {
      const [bottom, top] = [(slat * height) / slats, ((slat + 1) * height) / slats];

      return graded(panel(-half, bottom, half, top, z, paint), bottom, top, 0.55, 0.95);
    }),
  );
}

/** Shelves of goods, in silhouette against a lit window. */
function goods(left: number, right: number, seed: number): Mesh {
  const z = 0.03 - DEPTH;

  return join(
    [1, 1.65].map((y) => [
      panel(left, y - 0.05, right, y, z, tone(wood, 0.5)),
      repeat(Math.floor((right - left) / 0.5), (slot) => {
        const luck = chance(seed, y, slot);
        const x = left + 0.1 + slot * 0.5;

        return luck < 0.25
          ? []
          : panel(
              x,
              y,
              x + 0.16 + luck * 0.2,
              y + 0.16 + chance(luck * 99) * 0.26,
              z,
              [red, teal, wood, navy][Math.floor(luck * 97) % 4],
            );
      }),
    ]),
  );
}

function glazing(half: number, { paint, state }: Shop, seed: number): Mesh {
  if (state === 'shuttered') return shutter(half, HEAD, -DEPTH + 0.1, blend(steel, paint, 0.25));

  const frame = tone(paint, 0.55);
  const door = half - 1.2;
  const panes = Math.max(1, Math.round((door + half) / 1.8));
  const glass = state === 'lit' ? { ...LIT_WINDOW, glow: 0.6 } : GLASS;
  const boards = repeat(4, (board) =>
    place(panel(-half * 0.6, -0.13, half * 0.6, 0.13, 0, tone(wood, 1 + chance(seed, board))), {
      at: [-0.6, 0.95 + board * 0.45, board * 0.015 - 0.1],
      roll: ((chance(board, seed) - 0.5) * 50) / half,
    }),
  );

  return join(
    graded(panel(-half, 0, half, HEAD, -DEPTH, glass), 0, HEAD, 0.4, 1.5),
    move(
      [
        ledge(-half, 0, door, 0.55, 0.16, frame),
        panel(door, 0, half, 0.9, 0.06, frame),
        panel(-half, 2.3, half, 2.4, 0.06, frame),
        repeat(panes + 1, (index) => -half + 0.05 + ((door + half) * index) / panes).map((x) =>
          panel(x - 0.05, 0.55, x + 0.05, HEAD, 0.08, frame),
        ),
      ],
      0,
      0,
      -DEPTH,
    ),
    state === 'lit' ? goods(-half, door, seed) : [],
    state === 'boarded' ? boards : [],
  );
}

function shopFront(width: number, shop: Shop, { trim, seed }: Dressing): Mesh {
  const half = width / 2 - 0.5;
  const stone = patterned(blend(trim, concrete, 0.55), 'stone');
  const letters = shop.state === 'lit' ? glowing(PALETTE.lamp, 1.8) : chalk;

  return join(
    graded(
      pierced(width, GROUND_FLOOR, [{ left: -half, bottom: 0, right: half, top: HEAD }], stone, DEPTH),
      0,
      HEAD,
      0.55,
    ),
    glazing(half, shop, seed),
    ledge(-half - 0.15, HEAD + 0.08, half + 0.15, HEAD + 0.92, 0.16, tone(shop.paint, 0.6)),
    lettering(shop.name, [0, HEAD + 0.5, 0.19], 0.56, letters, 2 * half - 0.4),
    shop.awning ? awning(2 * half, HEAD + 0.06, 1.4, shop.paint) : [],
  );
}

export function shopRow(width: number, shops: Shop[], dressing: Dressing): Mesh {
  const each = width / shops.length;

  return join(
    shops.map((shop, index) =>
      move(shopFront(each, shop, { ...dressing, seed: dressing.seed + index }), (index + 0.5) * each - width / 2, 0, 0),
    ),
  );
}

function posters(seed: number): Mesh {
  return join(
    repeat(3, (index) =>
      place(
        [
          panel(-0.32, -0.45, 0.32, 0.45, 0, tone(chalk, 0.7)),
          panel(-0.25, -0.15, 0.25, 0.38, 0.012, [red, navy, yellow, teal][(seed + index) % 4]),
        ],
        {
          at: [index * 0.78, 1.7 + chance(seed, index) * 0.2, 0.02],
          roll: chance(index, seed) * 10 - 5,
        },
      ),
    ),
  );
}

/** A bare wall with a plinth, posters, a meter box and a lamp over a steel door. */
export function backWall(width: number, { wall, accent, seed }: Dressing): Mesh {
  const door = join(
    ledge(-0.7, 0, 0.7, 2.35, 0.08, IRON),
    graded(panel(-0.58, 0.05, 0.58, 2.25, 0.1, accent), 0, 2, 0.5, 0.9),
    panel(0.36, 1, 0.48, 1.2, 0.12, chalk),
    ledge(-0.16, 2.55, 0.16, 2.68, 0.16, LAMP),
    ledge(-0.24, 2.68, 0.24, 2.74, 0.26, ink),
    ledge(1.2, 1.1, 1.8, 1.9, 0.18, steel),
    rod([1.5, 1.9, 0.06], [1.5, GROUND_FLOOR, 0.06], 0.03),
  );

  return join(
    graded(panel(-width / 2, 0, width / 2, GROUND_FLOOR, 0, wall), 0, GROUND_FLOOR, 0.55),
    graded(panel(-width / 2, 0, width / 2, 0.8, 0.03, patterned(tone(concrete, 0.6), 'stone')), 0, 0.8, 0.6),
    move(door, width * (0.1 + chance(seed) * 0.15), 0, 0),
    move(posters(seed), -width * 0.36, 0, 0),
  );
}
