// The schemas of a level file's parts, as they follow from a game's format.

import * as v from 'valibot';
import { LEVEL_VERSION } from '../format/format.ts';
import type { LevelFormat } from '../level.ts';
import type { Prefab, ValueShape, ValueTypes } from '../object.ts';

const MOST_PREFAB_COLLIDERS = 64;
const MOST_PREFAB_LIGHTS = 8;
/** Keeps a number that a game has not bounded within what physics can take. */
const LARGEST = 1e9;

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const triple = <Part extends v.GenericSchema>(part: Part) => v.strictTuple([part, part, part]);
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), []);

const words = v.pipe(v.string(), v.maxLength(200));
const angle = v.optional(between(-720, 720), 0);
const color = v.pipe(v.string(), v.regex(/^#[0-9a-fA-F]{6}$/, 'Write a colour as "#rrggbb".'));
const mass = v.optional(between(0.1, 10_000));

/** A list's entries are checked one by one, once their prefabs are known. */
const UNCHECKED = (): v.GenericSchema => v.unknown();

export type Schemas = ReturnType<typeof schemasOf>;

/** `entryOf` is the schema for an entry of a list that holds these prefabs, or with none of `objects`. */
export function schemasOf(format: LevelFormat, entryOf: (prefabs?: readonly Prefab[]) => v.GenericSchema = UNCHECKED) {
  const { limits } = format;
  const point = triple(between(-limits.reach, limits.reach));
  const length = between(0.01, 2 * limits.reach);
  const size = triple(length);
  const placed = { at: v.optional(point, [0, 0, 0]), turn: angle, pitch: angle, roll: angle };

  function valueSchema(shape: ValueShape): v.GenericSchema {
    if (shape.kind === 'choice') return v.picklist(shape.options);
    if (shape.kind === 'objects') return v.pipe(v.array(entryOf(shape.prefabs)), v.maxLength(limits.listLength));
    if (shape.kind !== 'number') return { text: words, name: words, flag: v.boolean(), color, point, size }[shape.kind];

    const number = between(shape.min ?? -LARGEST, shape.max ?? LARGEST);
    return shape.whole ? v.pipe(number, v.integer()) : number;
  }

  function valueFields(types: ValueTypes = {}): v.ObjectEntries {
    return Object.fromEntries(
      Object.entries(types).map(([name, { shape, initial }]) => [name, v.optional(valueSchema(shape), initial)]),
    );
  }

  /** All that an object of this prefab may say, but which prefab it is. */
  function objectFields({ marker, tilts, values }: Prefab): v.ObjectEntries {
    const name = v.optional(words, '');
    if (marker) return { name, ...(tilts ? placed : { turn: angle }), at: point, ...valueFields(values) };

    const move = v.optional(v.strictObject({ to: point, seconds: between(0.5, 600) }));
    const scale = v.optional(size, [1, 1, 1]);
    return {
      name,
      ...placed,
      scale,
      tint: v.optional(color),
      move,
      mass,
      circuit: v.optional(words),
      ...valueFields(values),
    };
  }

  const collider = v.variant('shape', [
    v.strictObject({ shape: v.picklist(['box', 'ramp']), size, ...placed }),
    v.strictObject({ shape: v.literal('cylinder'), radius: length, height: length, ...placed }),
    v.strictObject({ shape: v.literal('sphere'), radius: length, ...placed }),
  ]);
  const light = v.strictObject({
    at: point,
    colour: color,
    intensity: between(0, 1000),
    range: length,
    shadows: v.optional(v.boolean()),
    beam: v.optional(between(0, 10)),
  });

  const prefabs = v.record(
    words,
    v.strictObject({
      model: v.optional(words),
      tint: v.optional(color),
      colliders: list(collider, MOST_PREFAB_COLLIDERS),
      generateCollider: v.optional(v.picklist(['box', 'hull', 'mesh'])),
      mass,
      lights: list(light, MOST_PREFAB_LIGHTS),
      ...valueFields(format.traits),
    }),
  );

  const lists = Object.entries(format.lists).map(([name, held]) => [name, list(entryOf(held), limits.listLength)]);
  const level = v.strictObject({
    $schema: v.optional(v.string()),
    version: v.picklist([1, LEVEL_VERSION]),
    name: words,
    gltf: v.optional(words),
    prefabs: v.optional(prefabs, {}),
    player: v.optional(v.strictObject({ at: point, turn: angle })),
    objects: list(entryOf(), limits.objects),
    ...(Object.fromEntries(lists) as Record<never, never>),
  });

  return { level, prefabs, objectFields, valueFields };
}
