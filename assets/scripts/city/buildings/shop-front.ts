// Ground floors: shop fronts with signs and awnings, and the back doors of alleys.

import { face, join, type Mesh, move, place, twoSided } from '../../kit/mesh.ts';
import { blend, glowing, PALETTE, type Paint, patterned, tone } from '../../kit/palette.ts';
import { hashToUnit } from '../../kit/patterns.ts';
import { repeat } from '../../kit/vector.ts';
import { lettering } from '../lettering.ts';
import { GLASS, graded, IRON, interior, LAMP, ledge, panel, rod, sill } from '../surfaces.ts';
import { type Dressing, pierced } from './windows.ts';

export const GROUND_FLOOR = 4.2;

export interface Shop {
  name: string;
  paint: Paint;
  state: 'lit' | 'dark' | 'shuttered' | 'boarded';
  awning?: boolean;
}

const { chalk, concrete, ink, navy, red, steel, teal, wood, yellow } = PALETTE;
const ROOM_HUES = [0xffa24d, 0xffb86b, 0xff9452];
const HEAD = 3;
const DEPTH = 0.25;

/** A striped canopy with a scalloped hem, hung from the height `top`. */
export function awning(width: number, top: number, reach: number, paint: Paint): Mesh {
  const count = 2 * Math.round(width / 1.6) + 1;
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
  const slats = Math.round(height / 0.3);

  return join(
    repeat(slats, (slat) => {
      const [bottom, top] = [(slat * height) / slats, ((slat + 1) * height) / slats];

      return graded(panel(-half, bottom, half, top, z, paint), bottom, top, 0.55, 0.95);
    }),
  );
}

/** A lit room, painted flat: a dim floor, a bright ceiling, hanging lamps, and shelves or a counter. */
function room(half: number, seed: number): Mesh {
  const [back, z] = [-DEPTH, 0.025 - DEPTH];
  const hue = ROOM_HUES[seed % ROOM_HUES.length];
  const dark = interior(hue, 0.05);
  const shelved = hashToUnit(seed, 3) < 0.6;
  const right = half - 1.3;

  const goods = (shelved ? [1.05, 1.7] : [1.1]).map((y) => [
    panel(-half, shelved ? y - 0.07 : 0, right, y, z, dark),
    repeat(Math.floor((right + half) / 0.55), (slot) => {
      const random = hashToUnit(seed, y, slot);
      const x = slot * 0.55 + 0.15 - half;
      const paint = tone([red, teal, chalk, yellow][Math.floor(random * 97) % 4], 0.8);

      return random < 0.35
        ? []
        : panel(x, y, x + 0.1 + random * 0.3, y + 0.16 + hashToUnit(random * 99) * 0.26, z, paint);
    }),
  ]);
  const lamps = repeat(Math.round(half / 1.3), (index) => {
    const x = index * 2.4 + 1.2 - half;
    const beam = face(
      [
        [x - 0.85, 0.6, z - 0.012],
        [x + 0.85, 0.6, z - 0.012],
        [x + 0.2, 2.1, z - 0.012],
        [x - 0.2, 2.1, z - 0.012],
      ],
      interior(hue, 0.55),
    );

    return [
      beam,
      face(
        [
          [x - 0.22, 2.1, z],
          [x + 0.22, 2.1, z],
          [x, 2.32, z],
        ],
        LAMP,
      ),
    ];
  });

  return join(panel(-half, 0, half, HEAD, back, interior(hue, 0.3)), goods, lamps);
}

function glazing(half: number, { paint, state }: Shop, seed: number): Mesh {
  if (state === 'shuttered') return shutter(half, HEAD, -DEPTH + 0.1, blend(steel, paint, 0.25));

  const frame = tone(paint, 0.55);
  const door = half - 1.2;
  const panes = Math.max(1, Math.round((door + half) / 1.8));

  const boards = repeat(4, (board) =>
    place(panel(-half * 0.6, -0.13, half * 0.6, 0.13, 0, tone(wood, 1 + hashToUnit(seed, board))), {
      at: [-0.6, 0.95 + board * 0.45, board * 0.015 - 0.1],
      roll: ((hashToUnit(board, seed) - 0.5) * 50) / half,
    }),
  );

  return join(
    state === 'lit' ? room(half, seed) : graded(panel(-half, 0, half, HEAD, -DEPTH, GLASS), 0, HEAD, 0.4, 1.5),
    move(
      [
        sill(-half, 0, door, 0.55, 0.16, frame),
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
    repeat(2, (index) =>
      place(
        [
          panel(-0.32, -0.45, 0.32, 0.45, 0, tone(chalk, 0.7)),
          [
            face(
              [
                [-0.26, -0.12, 0.012],
                [0.26, -0.12, 0.012],
                [0, 0.38, 0.012],
              ],
              [red, navy, yellow, teal][(seed + index) % 4],
            ),
          ],
          panel(-0.24, -0.34, 0.24, -0.22, 0.012, ink),
        ],
        {
          at: [index * 0.78, 1.7 + hashToUnit(seed, index) * 0.2, 0.02],
          roll: hashToUnit(index, seed) * 10 - 5,
        },
      ),
    ),
  );
}

/** A bare wall with a plinth, posters, a meter box and a lamp over a steel door. */
export function backWall(width: number, { wall, accent, seed }: Dressing): Mesh {
  const door = join(
    panel(-0.7, 0, 0.7, 2.35, 0.06, IRON),
    graded(panel(-0.58, 0.05, 0.58, 2.25, 0.1, accent), 0, 2, 0.5, 0.9),
    panel(0.36, 1, 0.48, 1.2, 0.12, chalk),
    ledge(-0.16, 2.55, 0.16, 2.68, 0.16, LAMP),

    ledge(1.2, 1.1, 1.8, 1.9, 0.18, steel),
    rod([1.5, 1.9, 0.06], [1.5, GROUND_FLOOR, 0.06], 0.03),
  );

  return join(
    graded(panel(-width / 2, 0, width / 2, GROUND_FLOOR, 0, wall), 0, GROUND_FLOOR, 0.55),
    graded(panel(-width / 2, 0, width / 2, 0.8, 0.03, patterned(tone(concrete, 0.6), 'stone')), 0, 0.8, 0.6),
    move(door, width * (0.1 + hashToUnit(seed) * 0.15), 0, 0),
    move(posters(seed), -width * 0.36, 0, 0),
  );
}
