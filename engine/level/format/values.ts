// The kinds of value that a prefab can declare. Validation, the JSON schema and the editor's forms follow from them.

import type { ReadonlyVec3 } from '../../math/vector.ts';
import type { LevelObject, NumberHints, Prefab, ValuesOf, ValueType, ValueTypes } from '../object.ts';

/** The kinds of value. Each takes its default first. */
export const Value = {
  number: (initial: number, hints: NumberHints = {}): ValueType<number> => ({
    initial,
    shape: { kind: 'number', ...hints },
  }),
  text: (initial = ''): ValueType<string> => ({ initial, shape: { kind: 'text' } }),
  flag: (initial = false): ValueType<boolean> => ({ initial, shape: { kind: 'flag' } }),
  /** The first is the default. */
  choice: <const Option extends string>(options: readonly Option[]): ValueType<Option> => ({
    initial: options[0],
    shape: { kind: 'choice', options },
  }),
  /** As `#rrggbb`. */
  color: (initial = '#ffffff'): ValueType<string> => ({ initial, shape: { kind: 'color' } }),
  /** A box centred on the object, which the editor draws and stretches. */
  size: (initial: ReadonlyVec3 = [2, 2, 2]): ValueType<ReadonlyVec3> => ({ initial, shape: { kind: 'size' } }),
  /** Another place in the level, which has a handle of its own in the editor. */
  point: (): ValueType<ReadonlyVec3 | undefined> => ({ initial: undefined, shape: { kind: 'point' } }),
  /** The name of another object. */
  name: (): ValueType<string | undefined> => ({ initial: undefined, shape: { kind: 'name' } }),
  /** Markers that belong to the object, such as the guards of a gate. */
  objects: <Types extends ValueTypes>(
    prefabs: readonly Prefab<Types>[],
  ): ValueType<readonly LevelObject<ValuesOf<Types>>[]> => ({ initial: [], shape: { kind: 'objects', prefabs } }),
  /** Undefined unless the object gives it. */
  optional: <Type>(type: ValueType<Type>): ValueType<Type | undefined> => ({
    initial: undefined,
    shape: type.shape,
    suggestion: type.initial,
  }),
};
