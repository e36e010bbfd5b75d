// What each edit should do, worked out on a level's plain value, with no text and none of the editor's code.

import { parse } from 'jsonc-parser';

const isPoint = (value) => Array.isArray(value) && typeof value[0] === 'number';
const round = (value, scale) =>
  Array.isArray(value) ? value.map((part) => round(part, scale)) : Math.round(value * scale) / scale + 0;

/** With no version and no empty list, and with `{ at }` for each bare place. */
export function normal(value) {
  if (isPoint(value) || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((entry) => (isPoint(entry) ? { at: entry } : normal(entry)));

  const kept = Object.entries(value).filter(
    ([key, part]) => key !== 'version' && part !== undefined && part.length !== 0,
  );
  return Object.fromEntries(kept.map(([key, part]) => [key, normal(part)]));
}

export const modelOf = (text: string) => normal(parse(text.replace(/^\uFEFF/, '')));

const at = (value, path) => path.reduce((part, step) => part[step], value);
const isInside = (path, outer) => outer.every((step, index) => path[index] === step);

export class Model {
  value;
  /** The paths, before the edit, of what it may rewrite. */
  touched = [];
  /** Whether it takes something out of the text, which a comment may go with. */
  removes = false;

  /** Each object of `document` with its entry in the plain value, and the list that holds that. */
  #all;
  #format;

  constructor(value, { objects, level }) {
    this.value = structuredClone(value);
    this.#format = level.format;
    this.#all = objects.map(({ id, path, prefab }) => ({
      id,
      path,
      prefab,
      entry: at(this.value, path),
      list: at(this.value, path.slice(0, -1)),
    }));
  }

  #find = (id) => this.#all.find((each) => each.id === id);
  #family = (parent) => this.#all.filter(({ path }) => isInside(path, parent.path));
  #fieldsOf = ({ prefab }, kind) =>
    Object.keys(prefab.values ?? {}).filter((key) => prefab.values[key].shape.kind === kind);
  #references = () => this.#all.flatMap((each) => this.#fieldsOf(each, 'name').map((key) => [each, key]));

  #roots(ids) {
    const chosen = this.#all.filter(({ id }) => ids.includes(id) && id !== 'player');
    return chosen.filter((each) => !chosen.some((other) => other !== each && isInside(each.path, other.path)));
  }

  #write({ entry, path }, key, value) {
    entry[key] = value;
    this.touched.push([...path, key]);
    this.removes ||= value === undefined;
  }

  #take({ entry, list, path }) {
    list.splice(list.indexOf(entry), 1);
    this.touched.push(path);
    this.removes = true;
  }

  set(ids, key, given) {
    const value = key === 'turn' ? round(given, 100) : isPoint(given) ? round(given, 1000) : given;
    const isDefault = (each) => JSON.stringify(each) === { turn: '0', scale: '[1,1,1]', name: '""' }[key];

    for (const object of ids.map(this.#find)) {
      const old = object.entry[key];

      for (const [from, field] of key === 'name' && old ? this.#references() : []) {
        if (from.entry[field] === old) this.#write(from, field, value);
      }
      if (!(isDefault(old) && isDefault(value))) this.#write(object, key, isDefault(value) ? undefined : value);
    }
  }

  place(prefab, point, owner) {
    const lists = Object.entries(this.#format.lists);
    const parent = owner ? this.#find(owner.id) : { entry: this.value, path: [] };
    const [key, held] = owner
      ? [owner.field, parent.prefab.values[owner.field].shape.prefabs]
      : (lists.find(([, each]) =>
          each.some(({ name, origin }) => name === prefab.name && origin === prefab.origin),
        ) ?? ['objects']);
    const naming = !held ? { prefab: prefab.name } : held.length > 1 && { kind: prefab.name };

    parent.entry[key] = [...(parent.entry[key] ?? []), { ...naming, at: round(point, 1000) }];
    this.touched.push([...parent.path, key, 'end']);
  }

  duplicate(ids, offset) {
    const roots = this.#roots(ids);
    const shifted = (point) =>
      point &&
      round(
        point.map((part, axis) => part + offset[axis]),
        1000,
      );
    const taken = this.#all.map(({ entry }) => entry.name);
    const names = {};

    for (const { name } of roots.flatMap(this.#family).map(({ entry }) => entry)) {
      if (!name || taken.filter((each) => each === name).length > 1) continue;

      const candidates = taken.map((_, index) => `${name.replace(/ \d+$/, '')} ${index + 2}`);
      names[name] = candidates.find((each) => !taken.includes(each));
      taken.push(names[name]);
    }

    for (const root of roots) {
      const copy = structuredClone(root.entry);

      for (const member of this.#family(root)) {
        const entry = at(copy, member.path.slice(root.path.length));

        for (const key of ['at', ...this.#fieldsOf(member, 'point')]) entry[key] = shifted(entry[key]);
        for (const key of ['name', ...this.#fieldsOf(member, 'name')]) entry[key] = names[entry[key]] ?? entry[key];
        if (entry.move) entry.move.to = shifted(entry.move.to);
      }
      root.list.splice(root.list.indexOf(root.entry) + 1, 0, copy);
      this.touched.push([...root.path, 'after']);
    }
  }

  remove(ids) {
    const roots = new Set(this.#roots(ids));
    const dangling = () => {
      const names = [...roots].flatMap(this.#family).flatMap(({ entry }) => entry.name ?? []);
      return this.#references().filter(([{ entry }, key]) => names.includes(entry[key]));
    };

    for (const [from] of dangling()) if (from.path[0] === 'joints') roots.add(from);
    for (const [from, key] of dangling()) this.#write(from, key, undefined);
    for (const root of roots) this.#take(root);
  }

  /** Of solids that have no values. */
  replacePrefab(ids, prefab) {
    for (const object of this.#roots(ids)) this.#write(object, 'prefab', prefab.name);
  }

  reorder(id, by) {
    const { entry, list, path } = this.#find(id);
    const from = list.indexOf(entry);
    const to = Math.min(Math.max(from + by, 0), list.length - 1);

    list.splice(to, 0, ...list.splice(from, 1));
    for (let index = Math.min(from, to); index <= Math.max(from, to); index++) this.touched.push(path.with(-1, index));
  }

  rename(name) {
    this.#write({ entry: this.value, path: [] }, 'name', name);
  }

  clear() {
    const top = { entry: this.value, path: [] };

    for (const list of Object.keys(this.#format.lists)) this.#write(top, list, undefined);
    this.#write(top, 'objects', [{ prefab: 'block', at: [0, -1, 0], scale: [40, 1, 40], tint: '#788878' }]);
    this.#write(top, 'player', { at: [0, 0, 0] });
  }
}
