// The JSON schema of a game's levels, from which a text editor completes and checks them.

import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { LEVEL_VERSION } from './format/format.ts';
import type { LevelFormat } from './level.ts';
import type { Prefab } from './object.ts';
import { prefabKeyOf } from './reading/read-objects.ts';
import { readPrefabs } from './reading/read-prefabs.ts';
import { schemasOf } from './reading/schemas.ts';

/** A field's schema is written once and referred to, if it is longer than this. */
const SHORT_CHARACTERS = 70;
const LINE_WIDTH = 120;
/** Stands for any prefab that a level declares for itself. */
const LEVELS_OWN: Prefab = { name: 'solid', origin: 'level', traits: {} };

class SchemaWriter {
  private readonly format: LevelFormat;
  private readonly schemas: ReturnType<typeof schemasOf>;
  /** The prefabs of each list, by the schema that stands for its entries. */
  private readonly entries = new Map<unknown, readonly Prefab[] | undefined>();
  /** The name of each definition, by its text. */
  private readonly names = new Map<string, string>();
  private readonly definitions: Record<string, JsonSchema> = {};

  constructor(format: LevelFormat) {
    this.format = format;
    this.schemas = schemasOf(format, (held) => {
      const entry = v.unknown();
      this.entries.set(entry, held);
      return entry;
    });
  }

  write(): JsonSchema {
    const $schema = 'http://json-schema.org/draft-07/schema#';
    const level = this.convert(this.schemas.level);

    // VS Code then accepts what the game does.
    return Object.assign({ $schema, allowComments: true, allowTrailingCommas: true }, level, {
      definitions: this.definitions,
    });
  }

  private define(wanted: string, schema: JsonSchema): JsonSchema {
    const text = JSON.stringify(schema);
    const word = wanted.replace(/[^\w-]/g, '-');
    const name = this.names.get(text) ?? (word in this.definitions ? `${word}-${this.names.size}` : word);

    this.names.set(text, name);
    this.definitions[name] = schema;
    return { $ref: `#/definitions/${name}` };
  }

  private convert(schema: v.GenericSchema): JsonSchema {
    const { $schema: _, ...converted } = toJsonSchema(schema, {
      overrideSchema: ({ valibotSchema, jsonSchema }) =>
        this.entries.has(valibotSchema) ? this.entry(this.entries.get(valibotSchema)) : this.shorten(jsonSchema),
    });
    return converted;
  }

  private shorten(schema: JsonSchema): JsonSchema {
    const { items, properties = {} } = schema;

    for (const [name, field] of Object.entries(properties)) {
      if (JSON.stringify(field).length > SHORT_CHARACTERS) properties[name] = this.define(name, field as JsonSchema);
    }
    // A level's only tuples are three numbers of one kind.
    return Array.isArray(items) ? { type: 'array', items: items[0], minItems: 3, maxItems: 3 } : schema;
  }

  /** All that an object of this prefab may say. Prefabs with the same fields share it. */
  private fields(prefab: Prefab): JsonSchema {
    const fields = this.convert(v.strictObject(this.schemas.objectFields(prefab)));
    return this.define(prefab.name, { ...fields, patternProperties: { '^(prefab|kind)$': {} } });
  }

  private entry(held?: readonly Prefab[]): JsonSchema {
    const key = prefabKeyOf(held);
    const prefabs = held ?? [
      ...readPrefabs(
        this.format,
        this.schemas,
        { name: '', text: '' },
        { version: LEVEL_VERSION, prefabs: {} },
      ).values(),
    ];

    if (!key) return { anyOf: [this.fields(prefabs[0]), this.convert(this.schemas.objectFields(prefabs[0]).at)] };

    const otherwise = held ? undefined : this.fields(LEVELS_OWN);
    const namesByFields = new Map<string | undefined, string[]>();
    for (const prefab of prefabs) {
      const { $ref } = this.fields(prefab);
      if ($ref !== otherwise?.$ref) namesByFields.set($ref, [...(namesByFields.get($ref) ?? []), prefab.name]);
    }

    const named = (names: string[]): JsonSchema => ({ properties: { [key]: { enum: names } }, required: [key] });
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's word.
    const cases: JsonSchema[] = Array.from(namesByFields, ([$ref, names]) => ({ if: named(names), then: { $ref } }));
    if (otherwise) cases.push({ if: named([...namesByFields.values()].flat()), else: otherwise });

    const offered = { enum: prefabs.map(({ name }) => name) };
    const names: JsonSchema = held ? offered : { anyOf: [offered, { type: 'string' }] };
    return { type: 'object', properties: { [key]: names }, required: [key], allOf: cases };
  }
}

/** Whatever fits on a line goes on one. */
function print(value: unknown, indent = ''): string {
  const line = JSON.stringify(value);
  const isList = Array.isArray(value);
  if (typeof value !== 'object' || indent.length + line.length <= LINE_WIDTH) return line;
  if (isList && typeof value[0] !== 'object') return line;

  const inner = `${indent} `;
  const members = Object.entries(value ?? {})
    .filter(([, member]) => member !== undefined)
    .map(([name, member]) => inner + (isList ? '' : `${JSON.stringify(name)}: `) + print(member, inner));
  return `${isList ? '[' : '{'}\n${members.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

/** The text of a `level.schema.json`. */
export function levelJsonSchema(format: LevelFormat): string {
  return `${print(new SchemaWriter(format).write())}\n`;
}
