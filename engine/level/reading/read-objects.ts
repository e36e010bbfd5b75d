// Reads the entries of a level file's lists, each by the schema of its prefab.

import * as v from 'valibot';
import { unknownName } from '../../ecs/unknown-name.ts';
import type { LevelFormat } from '../level.ts';
import type { LevelObject, Path, Prefab } from '../object.ts';
import { describePath, type JsonFile } from './json-file.ts';
import { makeObject, type ObjectFields } from './make-object.ts';
import { withTraits } from './read-prefabs.ts';
import type { Schemas } from './schemas.ts';

/** The field that names an entry's prefab. A list that holds only one needs none. */
export function prefabKeyOf(held?: readonly Prefab[]): 'prefab' | 'kind' | undefined {
  if (!held) return 'prefab';
  return held.length > 1 ? 'kind' : undefined;
}

export class ObjectReader {
  private readonly format: LevelFormat;
  private readonly schemas: Schemas;
  private readonly json: JsonFile;
  private readonly prefabs: ReadonlyMap<string, Prefab>;
  private readonly schemasByPrefab = new Map<Prefab, v.GenericSchema>();

  constructor(format: LevelFormat, schemas: Schemas, json: JsonFile, prefabs: ReadonlyMap<string, Prefab>) {
    this.format = format;
    this.schemas = schemas;
    this.json = json;
    this.prefabs = prefabs;
  }

  /** `held` are the prefabs of a game's list. Without them, this is `objects`, which takes any. */
  readList(path: Path, entries: readonly unknown[], held?: readonly Prefab[]): LevelObject[] {
    const key = prefabKeyOf(held);
    const known = held ? new Map(held.map((each) => [each.name, withTraits(this.format, each)])) : this.prefabs;
    const named = key && v.looseObject({ [key]: v.string() });

    return entries.map((entry, index) => {
      const place = [...path, index];

      // Such a list may hold bare places.
      if (!key || !named) return this.read(place, [...known.values()][0], Array.isArray(entry) ? { at: entry } : entry);

      const { [key]: name, ...fields } = this.json.read(named, entry, place);
      const prefab = known.get(name);
      if (!prefab) throw this.json.mistake([...place, key], unknownName(key, name, known.keys()).message);
      return this.read(place, prefab, fields);
    });
  }

  read(path: Path, prefab: Prefab, entry: unknown): LevelObject {
    const schema = this.schemasByPrefab.get(prefab) ?? v.strictObject(this.schemas.objectFields(prefab));
    this.schemasByPrefab.set(prefab, schema);

    const fields = this.json.read(schema, entry, path) as ObjectFields & Record<string, unknown>;
    for (const [name, { shape }] of Object.entries(prefab.values ?? {})) {
      const held = fields[name] as [] | undefined;
      if (shape.kind === 'objects' && held) fields[name] = this.readList([...path, name], held, shape.prefabs);
    }
    return makeObject(this.format, prefab, fields, { id: describePath(path), path });
  }
}
