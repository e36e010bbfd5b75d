// Makes a level's object from its checked fields, whether a JSON file or a glTF gave them.

import { Quat, type ReadonlyVec3 } from '../../math/vector.ts';
import type { LevelFormat } from '../level.ts';
import type { LevelObject, Prefab } from '../object.ts';

export const RADIANS_PER_DEGREE = Math.PI / 180;

export interface Angles {
  readonly turn?: number;
  readonly pitch?: number;
  readonly roll?: number;
}

/** What `objectFields` lets through. The rest are the prefab's values. */
export interface ObjectFields extends Angles, Partial<Pick<LevelObject, 'name' | 'scale' | 'tint' | 'move'>> {
  readonly at: ReadonlyVec3;
  readonly mass?: number;
}

export function rotationOf({ turn = 0, pitch = 0, roll = 0 }: Angles): Quat {
  return Quat.euler(turn * RADIANS_PER_DEGREE, pitch * RADIANS_PER_DEGREE, roll * RADIANS_PER_DEGREE);
}

export function makeObject(
  format: LevelFormat,
  prefab: Prefab,
  fields: ObjectFields,
  { id, path }: Pick<LevelObject, 'id' | 'path'>,
): LevelObject {
  const { name = '', at, turn = 0, pitch = 0, roll = 0, scale = [1, 1, 1], ...others } = fields;
  const { tint = prefab.tint, move, mass = prefab.mass, ...values } = others;

  const object: LevelObject = {
    id,
    path,
    prefab,
    name,
    at,
    turn,
    pitch,
    roll,
    rotation: rotationOf(fields),
    scale,
    tint,
    move,
    values,
    body: {
      type: 'static',
      ...prefab.body,
      ...(move ? { type: 'kinematic' } : mass !== undefined && { type: 'dynamic', mass }),
    },
  };
  return prefab.marker || !format.body ? object : { ...object, body: { ...object.body, ...format.body(object) } };
}
