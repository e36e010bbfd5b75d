// Assembles a building from its description: four walls, a roof and one box to collide with.

import { join, type Mesh, move, place, without } from '../../kit/mesh.ts';
import { type Paint, tone } from '../../kit/palette.ts';
import { repeat } from '../../kit/vector.ts';
import { type Item, standing } from '../piece.ts';
import { contact, DOWN, graded, ledge, panel, rod, UP } from '../surfaces.ts';
import { moulding, type RoofKind, roof } from './roof.ts';
import { backWall, GROUND_FLOOR, type Shop, shopRow } from './shop-front.ts';
import { type Dressing, fireEscape, plainStorey, STOREY, streetStorey } from './windows.ts';

/** Every building is this deep, so that any of them fits any row. */
const BUILDING_DEPTH = 15;

export interface Building {
  /** A multiple of three metres. */
  width: number;
  /** Above the ground floor. */
  storeys: number;
  wall: Paint;
  trim: Paint;
  accent: Paint;
  style: Dressing['style'];
  roof: RoofKind;
  shops: Shop[];
  /** Shops on a side, as seen from the front, make that side a street front too. */
  left?: Shop[];
  right?: Shop[];
  fireEscape?: boolean;
}

function stacked(storeys: number, make: (row: number) => Mesh): Mesh {
  return join(repeat(storeys, (row) => move(make(row), 0, GROUND_FLOOR + row * STOREY, 0)));
}

function streetWall(width: number, storeys: number, shops: Shop[], dressing: Dressing): Mesh {
  const top = GROUND_FLOOR + storeys * STOREY;
  const pilaster = tone(dressing.wall, 0.82);

  return join(
    shopRow(width, shops, dressing),
    graded(
      stacked(storeys, (row) => streetStorey(width, dressing, row)),
      GROUND_FLOOR,
      top,
      0.85,
      1.05,
    ),
    [-width / 2, width / 2 - 0.24].map((x) => without(ledge(x, GROUND_FLOOR, x + 0.24, top, 0.1, pilaster), UP, DOWN)),
  );
}

function rearWall(width: number, storeys: number, dressing: Dressing): Mesh {
  const x = width / 2 - 0.5;

  return join(
    backWall(width, dressing),
    stacked(storeys, (row) => plainStorey(width, dressing, row, 1)),
    rod([x, 0, 0.1], [x, GROUND_FLOOR + storeys * STOREY, 0.1], 0.08),
  );
}

/** A side wall usually stands against a neighbour, so it has windows only high up. */
function partyWall(width: number, storeys: number, dressing: Dressing): Mesh {
  const blind = Math.min(storeys, 2);
  const top = GROUND_FLOOR + blind * STOREY;

  return join(
    graded(panel(-width / 2, 0, width / 2, top, 0, dressing.wall), 0, top, 0.6),
    stacked(storeys, (row) => (row < blind ? [] : plainStorey(width, dressing, row, 2))),
  );
}

export function building(plan: Building, seed: number): Item {
  const { width, storeys } = plan;
  const depth = BUILDING_DEPTH;
  const height = GROUND_FLOOR + storeys * STOREY;
  const dressing = (side: number): Dressing => ({ ...plan, seed: seed * 5 + side });

  const flank = (shops: Shop[] | undefined, side: number): Mesh =>
    shops ? streetWall(depth, storeys, shops, dressing(side)) : partyWall(depth, storeys, dressing(side));
  const ladders = move(fireEscape(storeys), 0, GROUND_FLOOR + 0.1, 0);
  // As with cornices, no two buildings' bands may share a plane.
  const [band, out] = [GROUND_FLOOR + seed * 0.006, 0.17 + seed * 0.006];

  return [
    move([streetWall(width, storeys, plan.shops, dressing(0)), plan.fireEscape ? ladders : []], 0, 0, depth / 2),
    place(flank(plan.right, 1), { at: [width / 2, 0, 0], turn: 90 }),
    place(rearWall(width, storeys, dressing(2)), { at: [0, 0, -depth / 2], turn: 180 }),
    place(flank(plan.left, 3), { at: [-width / 2, 0, 0], turn: -90 }),
    moulding(
      width,
      depth,
      [
        [0, band - 0.22],
        [out, band - 0.1],
        [out, band + 0.08],
        [0, band + 0.12],
      ],
      plan.trim,
    ),
    move(roof(width, depth, plan.roof, dressing(0)), 0, height, 0),
    contact(width, depth, 1.6, 0.5),
    standing(width, height + 0.9, depth),
  ];
}
