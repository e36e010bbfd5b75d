// Damp, damage and leavings. What goes on a wall has its origin at the foot of the wall's line.

import { lettering } from '../city/lettering.ts';
import type { Designs, Item } from '../city/piece.ts';
import { GLASS, PAINT_LIFT, panel, STAIN_LIFT, smudge, VEIL } from '../city/surfaces.ts';
import { face, join, mapCorners, move, place } from '../kit/mesh.ts';
import { glossy, PALETTE, tone } from '../kit/palette.ts';
import { hashToUnit } from '../kit/patterns.ts';
import { box } from '../kit/shapes.ts';
import { type Point, repeat } from '../kit/vector.ts';
import { CEMENT, HALF_WALL, pipe, WHITE_TILE } from './finishes.ts';

const { ink, navy, red, yellow } = PALETTE;

/** Streaks that run down from the top of a wall and fade. */
function damp(): Item {
  const top = 3.55;

  return repeat(9, (index) => {
    const [left, length] = [index * 0.33 - 1.5, 0.7 + 1.7 * hashToUnit(index, 5)];
    const streak = panel(left, top - length, left + 0.33, top, HALF_WALL + 0.03, VEIL);

    return mapCorners(streak, ({ position: [x, y] }) => ({ shade: y === top ? 0.75 - Math.abs(x) * 0.48 : 0 }));
  });
}

/** A bare patch of wall, and its tiles on the floor. */
function fallenTiles(): Item {
  const rows = repeat(6, (row) => {
    const [left, right] = [-Math.ceil(hashToUnit(row, 1) * 4) / 4, Math.ceil(hashToUnit(row, 2) * 4) / 4];

    return panel(left, 1.5 + row * 0.25, right, 1.75 + row * 0.25, HALF_WALL + 0.012, tone(CEMENT, 0.4));
  });
  const shards = repeat(8, (index) =>
    place(box([0.36, 0.03, 0.2], WHITE_TILE), {
      at: [hashToUnit(index, 3) * 2 - 1, 0.03, 0.4 + hashToUnit(index, 4) * 0.8],
      turn: index * 67,
      roll: (index % 3) * 6,
    }),
  );

  return [rows, shards];
}

function puddle(): Item {
  const edge = repeat(12, (step): Point => {
    const [angle, radius] = [(step * Math.PI) / 6, 0.75 + 0.45 * hashToUnit(step, 9)];

    return [Math.sin(angle) * radius * 1.5, STAIN_LIFT + PAINT_LIFT, Math.cos(angle) * radius];
  });
  const water = glossy(tone(navy, 0.5), 0.15);

  return [
    edge.map((point, step) => face([[0, point[1], 0], point, edge[(step + 1) % edge.length]], water)),
    place(smudge(1.7, 0.9), { at: [0, STAIN_LIFT, 0], scale: [1.5, 1, 1] }),
  ];
}

/** What fell from the roof light. */
function brokenGlass(): Item {
  return repeat(16, (index) => {
    const size = 0.14 + 0.26 * hashToUnit(index, 1);
    const shard = [
      face(
        [
          [0, 0, size],
          [size * 0.6, 0.03, 0],
          [-size * 0.4, 0, -size * 0.5],
        ],
        tone(GLASS, 4),
      ),
    ];

    return place(shard, { at: [hashToUnit(index, 2) * 3 - 1.5, 0.03, hashToUnit(index, 3) * 2 - 1], turn: index * 83 });
  });
}

/** Cables that have come down from the ceiling, which is at the origin. */
function looseCables(): Item {
  return [ink, red, yellow].map((paint, index) => {
    const sag = 0.6 + index * 0.25;
    const loop = repeat(7, (step): Point => [step * 0.5 - 1.5, -sag * Math.sin((step * Math.PI) / 6), index * 0.15]);

    return pipe(index === 1 ? [...loop.slice(0, 3), [-0.45, -1.4, 0.2]] : loop, 0.025, paint);
  });
}

function scrawl(...lines: string[]): Item {
  const words = lines.map((line, index) =>
    place(lettering(line, [0, 0, 0], 0.42, red, 2.7), { at: [index * 0.1, -index * 0.6, 0], roll: 5 - index * 8 }),
  );
  const drips = repeat(6, (index) => {
    const [x, top] = [hashToUnit(index, 6) * 2 - 1, 0.45 - lines.length * 0.6];

    return panel(x, top - 0.15 - 0.4 * hashToUnit(index), x + 0.025, top, 0, red);
  });

  return move(join(words, drips), 0, 2.9, HALF_WALL + 0.04);
}

export const WEAR: Designs = {
  damp: { build: damp },
  'fallen-tiles': { build: fallenTiles },
  puddle: { build: puddle },
  'broken-glass': { build: brokenGlass },
  'loose-cables': { build: looseCables },
  'scrawl-look-up': { build: () => scrawl('LOOK', 'UP') },
  'scrawl-light': { build: () => scrawl('THEY HATE', 'THE LIGHT') },
};
