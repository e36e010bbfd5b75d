// A patch of rolling ground in the car's part of the yard.

import { Appearance, sin, Transform, type World } from 'retake-engine';
import { addBody, heightfield, type MeshShape } from 'retake-engine/physics';
import { Layer } from '../layers.ts';
import { Surface } from '../level/scenery.ts';

export const MOGULS_MODEL = 'range.moguls';

const GRID = { columns: 21, rows: 33, spacing: 0.5 };
const HEIGHT = 1;
/** Its rim lies just under the road. */
const CENTER = [-5.5, -0.05, 65] as const;

/** Ripples on a mound. `across` and `along` run from 0 to 1. */
function heightAt(across: number, along: number): number {
  const mound = sin(Math.PI * across) * sin(Math.PI * along);
  return HEIGHT * mound * (0.7 + 0.3 * sin(3 * Math.PI * across) * sin(6 * Math.PI * along));
}

export function mogulsShape(): MeshShape {
  const { columns, rows, spacing } = GRID;
  const heights = Array.from({ length: columns * rows }, (_, index) =>
    heightAt((index % columns) / (columns - 1), Math.floor(index / columns) / (rows - 1)),
  );
  return heightfield({ heights, columns, spacing });
}

export function spawnMoguls(world: World): void {
  const entity = world.spawn();

  world.add(entity, Transform, { position: CENTER });
  world.add(entity, Appearance, { model: MOGULS_MODEL });
  world.add(entity, Surface);
  addBody(world, entity, { type: 'static', colliders: [mogulsShape()], layer: Layer.scenery });
}
