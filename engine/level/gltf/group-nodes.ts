// Decides which nodes of a glTF become objects, and which meshes and markers belong to each.

import { unknownName } from '../../ecs/unknown-name.ts';
import type { Prefab } from '../object.ts';
import { textOf } from './blender-values.ts';
import type { NodeLight } from './lights.ts';
import type { Report } from './report.ts';
import type { Properties, SceneNode } from './scene-nodes.ts';

/** A node with what it has from its parents. */
export interface Member {
  readonly node: SceneNode;
  readonly properties: Properties;
  readonly isUnseen: boolean;
}

/** The nodes that make one object. */
export interface Group extends Member {
  /** With none, it is only its meshes. */
  readonly prefab?: Prefab;
  /** Empty if its prefab has a shape of its own. */
  readonly meshes: Member[];
  /** Its markers, by the name of the `Value.objects` that holds them. */
  readonly held: Map<string, Group[]>;
  /** The nearest group above it. */
  readonly parent?: Group;
}

export interface Grouping {
  /** Without those that another holds. */
  readonly groups: Group[];
  /** The group that each node makes or is a part of. */
  readonly owners: ReadonlyMap<SceneNode, Group>;
}

export interface GroupingContext {
  readonly prefabs: ReadonlyMap<string, Prefab>;
  readonly lights: ReadonlyMap<SceneNode, NodeLight>;
  /** The properties that pass from a parent to the meshes below it. */
  readonly inheritedKeys: readonly string[];
  readonly report: Report;
}

/** What a node passes to its children. */
interface Scope {
  readonly inherited: Properties;
  readonly isUnseen: boolean;
  /** The nearest group that has a prefab or moves. */
  readonly group?: Group;
  /** The inherited `collider` was given below the nearest prefab. */
  readonly asksForCollider?: boolean;
}

export function isMoving({ properties }: Pick<SceneNode, 'properties'>): boolean {
  return 'mass' in properties || 'move' in properties;
}

/** A prefab with no shape of its own takes the meshes that it is put on. */
export function takesMeshes(prefab: Prefab | undefined): boolean {
  return !prefab || !(prefab.marker || prefab.model || prefab.colliders?.length);
}

/** The nearest group above that can hold a prefab of this name. */
function findHolder(name: unknown, group: Group | undefined): { prefab: Prefab; list: Group[] } | undefined {
  for (; group; group = group.parent) {
    for (const [value, { shape }] of Object.entries(group.prefab?.values ?? {})) {
      const prefab = shape.kind === 'objects' && shape.prefabs.find((each) => each.name === name);
      if (!prefab) continue;

      const list = group.held.get(value) ?? [];
      group.held.set(value, list);
      return { prefab, list };
    }
  }
  return undefined;
}

function memberOf(node: SceneNode, above: Scope): Member {
  const hasCollider = 'collider' in node.properties;
  return {
    node,
    properties: { ...above.inherited, ...node.properties },
    isUnseen: hasCollider ? node.isUnseen : above.isUnseen,
  };
}

/** As in Godot, the ending of a mesh's name says nothing about its children. */
function scopeBelow(member: Member, above: Scope, { inheritedKeys }: GroupingContext): Scope {
  const { node, properties } = member;
  const passes = (key: string): boolean => key in properties && (!node.part || node.ownKeys.includes(key));
  const own = Object.fromEntries(inheritedKeys.filter(passes).map((key) => [key, properties[key]]));

  return {
    ...above,
    inherited: { ...above.inherited, ...own },
    isUnseen: node.part ? above.isUnseen : member.isUnseen,
    asksForCollider:
      !textOf(node.properties.prefab) &&
      (above.asksForCollider || ('collider' in node.properties && passes('collider'))),
  };
}

/** Parents come first in `nodes`. */
export function groupNodes(nodes: readonly SceneNode[], context: GroupingContext): Grouping {
  const { prefabs, lights, report } = context;
  const scopes = new Map<SceneNode | undefined, Scope>();
  const groups: Group[] = [];
  const owners = new Map<SceneNode, Group>();

  function open(member: Member, parent: Group | undefined, prefab?: Prefab, list = groups): Group {
    const meshes = member.node.part && takesMeshes(prefab) ? [member] : [];
    const group = { ...member, prefab, meshes, held: new Map(), parent };

    list.push(group);
    owners.set(member.node, group);
    return group;
  }

  function openPrefab(member: Member, parent: Group | undefined): Group {
    const name = textOf(member.properties.prefab);
    const { prefab = prefabs.get(name as string), list } = findHolder(name, parent) ?? {};

    if (!prefab) throw report.mistake(member.node, unknownName('prefab', name, prefabs.keys()).message, 'prefab');
    return open(member, parent, prefab, list);
  }

  /** Under a prefab that has a shape, a mesh only stands in for it, unless it asks for a collider. */
  function addMesh(member: Member, { group: parent, asksForCollider }: Scope): void {
    const { node } = member;

    if (parent && takesMeshes(parent.prefab)) {
      parent.meshes.push(member);
      owners.set(node, parent);
    } else if (!parent || asksForCollider || 'collider' in node.properties) {
      open(member, parent);
    }
  }

  for (const node of nodes) {
    const above = scopes.get(node.parent) ?? { inherited: {}, isUnseen: false };
    const member = memberOf(node, above);
    const light = lights.get(node);
    let { group } = above;

    if (textOf(node.properties.prefab)) group = openPrefab(member, group);
    else if (light && !node.part) open(member, group, light.prefab);
    else if (isMoving(node)) group = open(member, group);
    else if (node.part) addMesh(member, above);

    // Only one object can have the node's name.
    if (light && owners.get(node)?.prefab?.name !== light.prefab.name) {
      const lamp = { ...node, name: `${node.name} (light)`, part: undefined, properties: {}, ownKeys: [] };
      open({ node: lamp, properties: light.values, isUnseen: false }, group, light.prefab);
    }
    scopes.set(node, { ...scopeBelow(member, above, context), group });
  }
  return { groups, owners };
}
