// Reads the custom properties of one object of a glTF as the fields that a JSON level would give it.

import * as v from 'valibot';
import type { ValueShape, ValueTypes } from '../object.ts';
import { describePath } from '../reading/json-file.ts';
import { readValue } from '../reading/read-value.ts';
import { convertValue, flagOf, textOf, type ValueSource } from './blender-values.ts';
import type { Member } from './group-nodes.ts';
import type { PlacedMesh } from './mesh-shapes.ts';
import type { Report } from './report.ts';
import type { Properties, SceneNode } from './scene-nodes.ts';

const COLLIDER = v.optional(v.picklist(['mesh', 'hull', 'box', 'none']));
/** For a platform that gives no `seconds`. */
const TRAVEL_SECONDS = 3;

/** What any object may say that is no marker. `move` is the place that a platform travels to. */
export const SOLID_SHAPES: Readonly<Record<string, ValueShape>> = {
  tint: { kind: 'color' },
  mass: { kind: 'number' },
  move: { kind: 'point' },
  seconds: { kind: 'number' },
  circuit: { kind: 'text' },
};

export interface FieldContext {
  readonly report: Report;
  find(name: string, from: SceneNode): SceneNode | undefined;
  nameOf(node: SceneNode): string;
}

export function shapesOf(types: ValueTypes = {}): Record<string, ValueShape> {
  return Object.fromEntries(Object.entries(types).map(([name, { shape }]) => [name, shape]));
}

/** Those of the properties that have one of these shapes. */
export function convertAll(
  shapes: Readonly<Record<string, ValueShape>>,
  { node, properties }: Pick<Member, 'node' | 'properties'>,
  { report, find, nameOf }: FieldContext,
): Properties {
  const given = Object.entries(shapes).filter(([key]) => Object.hasOwn(properties, key));

  return Object.fromEntries(
    given.map(([key, shape]) => {
      const source: ValueSource = {
        find: (name) => find(name, node),
        nameOf,
        refuse: (problem) => report.mistake(node, problem, key),
      };
      return [key, convertValue(shape, properties[key], source)];
    }),
  );
}

export function solidFields(member: Member, context: FieldContext): Properties {
  const { move: to, seconds = TRAVEL_SECONDS, ...others } = convertAll(SOLID_SHAPES, member, context);
  return to ? { ...others, move: { to, seconds } } : others;
}

/** Checks fields by the schema that a JSON level's have, and fills in their defaults. */
export function checkFields(entries: v.ObjectEntries, fields: Properties, node: SceneNode, report: Report): Properties {
  return readValue(v.object(entries), fields, (path, problem) => {
    const field = describePath(path).replace('move.seconds', 'seconds').replace('move.to', 'move');
    const own = { at: 'its location', scale: 'its scale' }[path[0]];

    return report.mistake(node, problem, own ?? field);
  });
}

/** Undefined if it leaves the choice open. A tick box stands for that and for `none`. */
export function colliderOf({ node, properties }: Member, report: Report): PlacedMesh['collider'] | undefined {
  const flag = flagOf(properties.collider);
  if (typeof flag === 'boolean') return flag ? undefined : 'none';

  const text = textOf(properties.collider);
  const given = typeof text === 'string' ? text.toLowerCase() : text;
  return readValue(COLLIDER, given, (_, problem) => report.mistake(node, problem, 'collider'));
}
