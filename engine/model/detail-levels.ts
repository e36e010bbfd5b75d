// Sorts a model's parts into levels of detail by the `_LOD1`, `_LOD2` endings of node and mesh names.

import type { DetailLevel, ModelData, ModelPart } from './model-data.ts';

/** Blender adds `.001` to a name that is taken. */
const LEVEL_ENDING = /^(.*)[_ .-]LOD_?(\d{1,2})(\.\d+)?$/i;
const FIRST_SCREEN_SHARE = 0.25;
const SCREEN_SHARE_STEP = 0.4;

/** A part's place among the versions of one object. */
interface Version {
  object: string;
  level: number;
}

/** The share of the view's height under which a level is used: no limit, then 25%, 10%, 4%... */
export function screenShareOfLevel(level: number): number {
  return level === 0 ? Infinity : FIRST_SCREEN_SHARE * SCREEN_SHARE_STEP ** (level - 1);
}

export function countTriangles(model: ModelData, parts: ModelPart[] = model.levels[0].parts): number {
  const counts = model.meshes.map(({ primitives }) => primitives.reduce((sum, { indices }) => sum + indices.length, 0));
  return parts.reduce((sum, part) => sum + counts[part.mesh], 0) / 3;
}

/** Each level holds the nearest version of every object that has several, and all the other parts. */
export function levelsByName(model: ModelData, parts: ModelPart[]): DetailLevel[] {
  const marked = findVersions(model, parts, parseVersion);
  const objects = levelsOfObjects(marked);

  // `Tree` is the finest version of `Tree_LOD1`, unless there is a `Tree_LOD0`.
  const unmarked = findVersions(model, parts, (name) =>
    objects.get(name)?.has(0) === false ? { object: name, level: 0 } : undefined,
  );
  const versions = marked.map((version, index) => version ?? unmarked[index]);
  const available = levelsOfObjects(versions);

  const levels = [...new Set(versions.flatMap((version) => version?.level ?? []))].sort((a, b) => a - b);
  return (levels.length > 0 ? levels : [0]).map((level, rank) => ({
    parts: parts.filter((_, index) => {
      const version = versions[index];
      return !version || version.level === nearestLevel([...(available.get(version.object) ?? [])], level);
    }),
    maxScreenShare: screenShareOfLevel(rank),
  }));
}

function parseVersion(name: string): Version | undefined {
  const match = LEVEL_ENDING.exec(name);
  return match ? { object: match[1] + (match[3] ?? ''), level: Number(match[2]) } : undefined;
}

/** For each part, what `parse` makes of the name of its node, its nearest ancestor or its mesh. */
function findVersions(
  model: ModelData,
  parts: ModelPart[],
  parse: (name: string) => Version | undefined,
): (Version | undefined)[] {
  const ofNodes: (Version | undefined)[] = [];

  for (const node of model.nodes) ofNodes.push(parse(node.name) ?? ofNodes[node.parent]);
  return parts.map((part) => ofNodes[part.node] ?? parse(model.meshes[part.mesh].name));
}

function levelsOfObjects(versions: (Version | undefined)[]): Map<string, Set<number>> {
  const objects = new Map<string, Set<number>>();

  for (const version of versions) {
    if (version) objects.set(version.object, (objects.get(version.object) ?? new Set<number>()).add(version.level));
  }
  return objects;
}

function nearestLevel(available: number[], wanted: number): number {
  const finer = available.filter((level) => level <= wanted);
  return finer.length > 0 ? Math.max(...finer) : Math.min(...available);
}
