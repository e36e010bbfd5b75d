// Reads a level's objects, its start and its warnings out of a loaded glTF.

import { type Authoring, authoringOf } from '../../model/gltf/authoring.ts';
import type { ModelData } from '../../model/model-data.ts';
import { boundsOfPoints, placeBounds } from '../../physics/bounds.ts';
import { stretch } from '../../physics/scale-collider.ts';
import { player } from '../format/built-in.ts';
import { isSamePrefab } from '../format/prefab.ts';
import type { GltfContent, LevelFormat } from '../level.ts';
import type { LevelObject, Prefab } from '../object.ts';
import { makeObject } from '../reading/make-object.ts';
import { schemasOf } from '../reading/schemas.ts';
import { textOf } from './blender-values.ts';
import { findStart } from './find-start.ts';
import { groupNodes } from './group-nodes.ts';
import { readLights } from './lights.ts';
import { checkLimits } from './limits.ts';
import { makeObjects } from './make-objects.ts';
import type { MeshShapes } from './mesh-shapes.ts';
import { gltfMistake, Report } from './report.ts';
import { createFinder, listSceneNodes, type SceneNode } from './scene-nodes.ts';
import { adviseOnStart, warnOfFile, warnOfProperties } from './unread.ts';

/** Of the start that is found for a file that marks none. */
const FOUND_START_ID = 'gltf.start';

export interface LoadedGltf {
  /** For messages. */
  readonly name: string;
  readonly model: ModelData;
  readonly shapes: MeshShapes;
}

/** Takes the JSON's start, if that has one. */
export type ContentReader = (start?: LevelObject) => GltfContent;

function lowestOf({ prefab, at, rotation, scale }: LevelObject): number {
  if (!prefab.solids) return prefab.marker ? Infinity : at[1];

  return prefab.solids.reduce((lowest, { positions }) => {
    const { center, half } = boundsOfPoints(positions);
    const placed = placeBounds({ center: stretch(center, scale), half: stretch(half, scale) }, at, rotation);
    return Math.min(lowest, placed.center[1] - placed.half[1]);
  }, Infinity);
}

function withFoundStart(
  name: string,
  format: LevelFormat,
  content: Omit<GltfContent, 'start'>,
  advice: string,
): GltfContent {
  const place = findStart(content.objects, format.limits.reach);
  if (!place) throw gltfMistake(name, FOUND_START_ID, `it has no start, and no ground on which to put one. ${advice}`);

  const text = `${name}: It has no start, so the player is put on open ground. ${advice}`;
  return {
    ...content,
    start: makeObject(format, player, place, { id: FOUND_START_ID }),
    warnings: [{ text, objectId: FOUND_START_ID }, ...content.warnings],
  };
}

export function readGltf(
  { name, model, shapes }: LoadedGltf,
  format: LevelFormat,
  prefabs: ReadonlyMap<string, Prefab>,
): ContentReader {
  const authoring = authoringOf(model) as Authoring;
  const report = new Report(name);
  const nodes = listSceneNodes(model, authoring);
  const lights = readLights(nodes, report);
  const inheritedKeys = ['collider', 'tint', ...Object.keys(format.traits ?? {})];
  const context = { format, prefabs, shapes, lights, inheritedKeys, report };
  const grouping = groupNodes(nodes, context);

  /** A part goes by the name of its object, and a prefab's object may have a `name` of its own. */
  function nameOf(node: SceneNode): string {
    const group = grouping.owners.get(node);
    const given = group?.prefab && textOf(group.properties.name);
    return typeof given === 'string' && given ? given : (group?.node ?? node).name;
  }

  const all = makeObjects(grouping.groups, {
    ...context,
    schemas: schemasOf(format),
    modelNames: new Map(),
    find: createFinder(nodes),
    nameOf,
  });
  const [marked, second] = all.filter(({ prefab }) => isSamePrefab(prefab, player));
  const objects = all.filter((object) => object !== marked);

  if (second) throw gltfMistake(name, second.id, `a level has one start, and "${marked.name}" is one too. Remove one.`);
  checkLimits(name, objects, format);
  warnOfProperties(nodes, grouping, context);
  warnOfFile(model, authoring, context);

  const lowest = objects.reduce((least, object) => Math.min(least, lowestOf(object)), Infinity);
  const content = { objects, warnings: report.warnings(), lowest };
  let found: GltfContent | undefined;

  return (start = marked): GltfContent => {
    if (start) return { ...content, start };

    found ??= withFoundStart(name, format, content, adviseOnStart(nodes, authoring));
    return found;
  };
}
