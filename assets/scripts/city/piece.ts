// A piece of the city: a mesh with the colliders and lights that travel with it.
// Pieces are modelled with their front towards +Z, so that x runs to the viewer's right. The build turns them round.

import type { PrefabCollider, PrefabLight } from '../../../engine/level/object.ts';
import { join, type Mesh, type Parts, place } from '../kit/mesh.ts';
import type { Paint } from '../kit/palette.ts';
import { slab } from '../kit/shapes.ts';
import { add, centerOf, DEGREE, type Point, subtract } from '../kit/vector.ts';

type LevelCollider = Required<PrefabCollider>;

export interface Piece {
  mesh: Mesh;
  colliders: LevelCollider[];
  lights: PrefabLight[];
}

/** One entry of prefabs.json, and the model of the same name. */
export interface Design {
  mass?: number;
  explosive?: boolean;
  surface?: 'stone' | 'metal' | 'wood';
  build: () => Item;
}

export type Designs = Record<string, Design>;
export type Item = Piece | Parts | readonly Item[];

const UNTURNED = { turn: 0, pitch: 0, roll: 0 };

export function group(...items: Item[]): Piece {
  const leaves = (items as unknown[]).flat(Number.POSITIVE_INFINITY) as (Piece | Mesh[number])[];
  const pieces = leaves.filter((leaf) => 'mesh' in leaf);

  return {
    mesh: join(leaves.map((leaf) => ('mesh' in leaf ? leaf.mesh : [leaf]))),
    colliders: pieces.flatMap((piece) => piece.colliders),
    lights: pieces.flatMap((piece) => piece.lights),
  };
}

/** Turns a piece about its upright axis, then moves it. */
export function put(item: Item, at: Point, turn = 0): Piece {
  const { mesh, colliders, lights } = group(item);
  const [sine, cosine] = [Math.sin(turn * DEGREE), Math.cos(turn * DEGREE)];
  const carry = ([x, y, z]: Point): [number, number, number] => [
    ...add(at, [x * cosine + z * sine, y, z * cosine - x * sine]),
  ];

  return {
    mesh: place(mesh, { at, turn }),
    colliders: colliders.map((each) => ({ ...each, at: carry(each.at), turn: (each.turn + turn + 360) % 360 })),
    lights: lights.map((each) => ({ ...each, at: carry(each.at) })),
  };
}

const collide = (collider: LevelCollider): Piece => ({ mesh: [], colliders: [collider], lights: [] });

/** An unseen box between two opposite corners, or a ramp in that box that rises towards -Z. */
export function solid(from: Point, to: Point, shape: 'box' | 'ramp' = 'box'): Piece {
  const [x, y, z] = subtract(to, from).map(Math.abs);

  return collide({ shape, size: [x, y, z], at: [...centerOf([from, to])], ...UNTURNED });
}

/** An unseen box that stands on the origin. */
export function standing(width: number, height: number, depth: number): Piece {
  return solid([-width / 2, 0, -depth / 2], [width / 2, height, depth / 2]);
}

/** An unseen cylinder that stands on the origin. */
export function post(radius: number, height: number): Piece {
  return collide({ shape: 'cylinder', radius, height, at: [0, height / 2, 0], ...UNTURNED });
}

/** A box that is both drawn and solid. */
export function wall(from: Point, to: Point, paint: Paint, bevel = 0): Piece {
  return group(slab(from, to, paint, bevel), solid(from, to));
}

export function light(at: Point, color: string, intensity: number, range: number): Piece {
  return { mesh: [], colliders: [], lights: [{ at: [...at], colour: color, intensity, range }] };
}
