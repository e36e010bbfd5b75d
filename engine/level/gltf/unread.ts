// Warns of what a glTF holds that looks meant for the level, but has no effect. Add-ons' own properties pass.

import distance from 'leven';
import type { Authoring } from '../../model/gltf/authoring.ts';
import type { ModelData } from '../../model/model-data.ts';
import type { LevelFormat } from '../level.ts';
import type { Prefab } from '../object.ts';
import { type Group, type Grouping, isMoving } from './group-nodes.ts';
import { SOLID_SHAPES } from './read-fields.ts';
import type { Report } from './report.ts';
import { propertiesOf, type SceneNode } from './scene-nodes.ts';

/** What a model leaves out, but a level reads or has no use for. */
const NO_LOSS = /^(Lights|Cameras|Custom properties|Shear|Meshes that the default scene) /;
const LIGHT_NAME = /^(Light|Lamp|Point|Spot|Sun|Area)(\.\d+)?$/;

export interface UnreadContext {
  readonly format: LevelFormat;
  readonly prefabs: ReadonlyMap<string, Prefab>;
  readonly inheritedKeys: readonly string[];
  readonly report: Report;
}

/** A slip of one letter, of two in a long word, or of their order or case. */
function isNearMiss(written: string, key: string): boolean {
  const [typed, meant] = [written.trim().toLowerCase(), key.toLowerCase()];
  if (Math.abs(typed.length - meant.length) > 2) return false;

  const letters = (word: string): string => [...word].sort().join('');
  const slips = distance(typed, meant);
  return (
    slips <= (meant.length > 5 ? 2 : Number(meant.length > 3)) || (slips === 2 && letters(typed) === letters(meant))
  );
}

/** The properties that mean something on this node. */
function keysOf(node: SceneNode, group: Group | undefined, { inheritedKeys }: UnreadContext): string[] {
  const passed = node.hasChildren && !group?.prefab?.marker ? inheritedKeys : [];
  if (group?.node !== node) return group ? ['prefab', 'collider'] : ['prefab', ...passed];

  const { prefab, meshes } = group;
  const solid = Object.keys(SOLID_SHAPES).filter((key) => key !== 'seconds' || isMoving(node));

  return [
    'prefab',
    ...(prefab ? ['name', ...Object.keys(prefab.values ?? {})] : []),
    ...(prefab?.marker ? [] : solid),
    ...(meshes.length > 0 ? inheritedKeys : passed),
  ];
}

function describeNode(node: SceneNode, group: Group | undefined): string {
  if (group && group.node !== node) return `a part of "${group.node.name}". Put it on that object`;
  if (group?.prefab) return `a "${group.prefab.name}"`;
  return node.part && !group ? 'a mesh that stands in for a prefab' : 'an object with no "prefab"';
}

export function warnOfProperties(nodes: readonly SceneNode[], { owners }: Grouping, context: UnreadContext): void {
  const { prefabs, inheritedKeys, report } = context;
  const values = [...prefabs.values()].flatMap((prefab) => Object.keys(prefab.values ?? {}));
  const known = new Set([...inheritedKeys, ...Object.keys(SOLID_SHAPES), ...values]);

  for (const node of nodes) {
    const group = owners.get(node);
    const keys = keysOf(node, group, context);

    for (const [key, value] of Object.entries(node.properties).filter(([key]) => !keys.includes(key))) {
      const namesPrefab = !keys.includes('name') && /^(kind|type)$/i.test(key) && prefabs.has(value as string);
      const meant = namesPrefab ? 'prefab' : keys.find((each) => isNearMiss(key, each));
      // A name's ending or a mesh's data may ask for a collider too.
      const isMeant = node.ownKeys.includes(key) || (key === 'collider' && node.part);

      if (known.has(key) && isMeant) {
        report.warn(node, `the property "${key}" has no effect on ${describeNode(node, group)}.`);
      } else if (meant && !known.has(key)) {
        report.warn(node, `the property "${key}" is ignored. Did you mean "${meant}"?`);
      }
    }

    if (group || node.part || node.hasChildren) continue;
    if (node.isUnseen) report.warn(node, 'it has no mesh to make a collider from. Use a cube in place of the empty.');
    if (LIGHT_NAME.test(node.writtenName)) {
      report.warn(node, 'it came without its light. Tick Include > Punctual Lights, and use no area lights.');
    }
  }
}

export function warnOfFile(model: ModelData, { json }: Authoring, { inheritedKeys, report }: UnreadContext): void {
  for (const warning of model.warnings ?? []) if (!NO_LOSS.test(warning)) report.warn(undefined, warning);
  if (model.clips.length > 0) report.warn(undefined, 'Animations do not play in a level. Give a platform a "move".');

  for (const [kind, holders = []] of Object.entries({ material: json.materials, scene: json.scenes })) {
    for (const holder of holders ?? []) {
      for (const key of ['prefab', 'mass', ...inheritedKeys].filter((each) => each in propertiesOf(holder))) {
        report.warn(
          undefined,
          `The property "${key}" has no effect on the ${kind} "${holder.name}". Put it on an object.`,
        );
      }
    }
  }
}

/** Why a file may have no start. */
export function adviseOnStart(nodes: readonly SceneNode[], { json }: Authoring): string {
  const isBare = nodes.every(({ ownKeys }) => ownKeys.length === 0) && /Blender/.test(`${json.asset.generator}`);
  const tick = ' The file has no custom properties at all: tick Include > Custom Properties when you export.';

  return `Add an empty with the custom property "prefab" set to "player".${isBare ? tick : ''}`;
}
