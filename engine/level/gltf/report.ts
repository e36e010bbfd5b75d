// Words the mistakes and warnings of a level's glTF, in which an object is known by its name.

import type { LevelWarning } from '../level.ts';
import { LevelMistake } from '../mistake.ts';

const ID_PREFIX = 'gltf:';
const MOST_WARNINGS = 50;

/** It outlasts a new export, unless the object is renamed. */
export function idOf(name: string): string {
  return ID_PREFIX + name;
}

function placeOf(file: string, objectId?: string): string {
  return objectId?.startsWith(ID_PREFIX) ? `${file}, object "${objectId.slice(ID_PREFIX.length)}"` : file;
}

export function gltfMistake(file: string, objectId: string, problem: string, field?: string): LevelMistake {
  const place = placeOf(file, objectId) + (field ? `: ${field}` : '');
  return Object.assign(new LevelMistake(place, problem), { objectId });
}

export class Report {
  private readonly file: string;
  private readonly problems = new Map<string, (string | undefined)[]>();

  constructor(file: string) {
    this.file = file;
  }

  mistake({ name }: { readonly name: string }, problem: string, field?: string): LevelMistake {
    return gltfMistake(this.file, idOf(name), problem, field);
  }

  /** With no object, it concerns the whole file. */
  warn(object: { readonly name: string } | undefined, problem: string): void {
    const ids = this.problems.get(problem) ?? [];

    ids.push(object && idOf(object.name));
    this.problems.set(problem, ids);
  }

  /** Copies that have the same problem share a warning. */
  warnings(): LevelWarning[] {
    const all = Array.from(this.problems, ([problem, [objectId, ...others]]) => {
      const more = others.length > 0 ? ` and ${others.length} more` : '';
      return { text: `${placeOf(this.file, objectId)}${more}: ${problem}`, objectId };
    });

    const left = all.splice(MOST_WARNINGS).length;
    return left > 0 ? [...all, { text: `${this.file}: there are ${left} more warnings.` }] : all;
  }
}
