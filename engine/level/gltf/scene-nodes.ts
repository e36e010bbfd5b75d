// A glTF's scene as its author sees it: named objects, each with its place in the world and its custom properties.

import { mat4 } from 'gl-matrix';
import type { Authoring } from '../../model/gltf/authoring.ts';
import type { ModelData, ModelPart } from '../../model/model-data.ts';
import { groupBy } from '../group-by.ts';
import { IDENTITY, type Matrix, product } from './placement.ts';

export type Properties = Readonly<Record<string, unknown>>;

export interface SceneNode {
  /** As the file has it. The objects of each collection instance have the same ones. */
  readonly writtenName: string;
  /** Unique. */
  readonly name: string;
  readonly parent?: SceneNode;
  readonly hasChildren: boolean;
  readonly matrix: Matrix;
  readonly part?: ModelPart;
  readonly light?: unknown;
  /** Its own, over those of its mesh or light. A name's ending counts as `collider`. */
  readonly properties: Properties;
  /** Those that the object itself has. */
  readonly ownKeys: readonly string[];
  /** Its name, or its mesh's, ends in `-colonly`. */
  readonly isUnseen: boolean;
}

/** Godot's endings. Blender adds `.001` to a name that is taken. */
const ENDING = /[-_](conv)?col(only)?(\.\d+)*$/i;

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

/** A property that was left blank, or points to no object, is not set. */
export function propertiesOf(holder: unknown): Properties {
  const extras = (holder as { extras?: unknown } | null | undefined)?.extras;
  if (typeof extras !== 'object' || extras === null || Array.isArray(extras)) return {};

  return Object.fromEntries(Object.entries(extras).filter(([, value]) => !isBlank(value)));
}

/** `_col` is too often short for "column" or "colour". */
function endingOf(name = ''): { collider?: string; isUnseen?: boolean } {
  const [ending, isHull, isOnly] = ENDING.exec(name) ?? [];
  if (!ending || (ending[0] === '_' && !isHull && !isOnly)) return {};

  return { collider: isHull ? 'hull' : 'mesh', isUnseen: Boolean(isOnly) };
}

function describe({ json, nodes }: Authoring, index: number): Omit<SceneNode, 'name' | 'matrix' | 'hasChildren'> {
  const { node = {}, light } = nodes.get(index) ?? {};
  const mesh = json.meshes?.[node.mesh ?? -1];
  const [ofMesh, ofNode] = [endingOf(mesh?.name), endingOf(node.name)];
  const layers = [ofMesh, propertiesOf(mesh), propertiesOf(light), ofNode, propertiesOf(node)];
  const { isUnseen: _, ...properties } = Object.assign({}, ...layers);

  return {
    writtenName: node.name || mesh?.name || `Node ${index}`,
    light: light ?? undefined,
    properties,
    ownKeys: Object.keys(propertiesOf(node)),
    isUnseen: ofNode.isUnseen ?? ofMesh.isUnseen ?? false,
  };
}

/** The file's own matrix, since the library splits one with maths that differs between browsers. */
function localMatrix(model: ModelData, { nodes }: Authoring, index: number): Matrix {
  const { rotation, translation, scale } = model.nodes[index];
  const written = nodes.get(index)?.node.matrix;

  return written ?? (mat4.fromRotationTranslationScale([], rotation, translation, scale) as Matrix);
}

/** A name that several have gets that of its instance before it, as in `Arch.001/Post`, or else a number. */
function createNamer(written: readonly string[]): (name: string, parent?: SceneNode) => string {
  const counts = new Map<string, number>();
  const uses = new Map<string, number>();
  for (const name of written) counts.set(name, (counts.get(name) ?? 0) + 1);

  return (name, parent): string => {
    if (counts.get(name) === 1) return name;

    const instance = parent && counts.get(parent.writtenName) !== 1 ? parent.name.split('/')[0] : parent?.name;
    const stem = instance && parent?.writtenName !== name ? `${instance}/${name}` : name;

    for (let use = (uses.get(stem) ?? 0) + 1; ; use++) {
      const unique = use === 1 ? stem : `${stem} (${use})`;
      uses.set(stem, use);
      if (counts.get(unique) !== 1) return unique;
    }
  };
}

/** Parents come before their children. Of levels of detail, only the finest has a `part`. */
export function listSceneNodes(model: ModelData, authoring: Authoring): SceneNode[] {
  const parts = new Map(model.levels[0].parts.map((part) => [part.node, part]));
  const parents = new Set(model.nodes.map(({ parent }) => parent));
  const isCopy = (index: number): boolean => parts.has(index) && !authoring.nodes.has(index);
  const copied = new Set(model.nodes.flatMap(({ parent }, index) => (isCopy(index) ? parent : [])));

  // Each copy of `EXT_mesh_gpu_instancing` is an object like its source, which is then only their parent.
  const shown = [...model.nodes.keys()].filter((index) => authoring.nodes.has(index) || isCopy(index));
  const described = shown.map((index) => {
    const source = describe(authoring, isCopy(index) ? model.nodes[index].parent : index);
    return copied.has(index) ? { ...source, properties: {}, ownKeys: [], light: undefined, isUnseen: false } : source;
  });

  const nameOf = createNamer(described.map(({ writtenName }) => writtenName));
  const nodes = new Map<number, SceneNode>();

  for (const [at, index] of shown.entries()) {
    const parent = nodes.get(model.nodes[index].parent);

    nodes.set(index, {
      ...described[at],
      name: nameOf(described[at].writtenName, parent),
      parent,
      hasChildren: parents.has(index),
      matrix: product(parent?.matrix ?? IDENTITY, localMatrix(model, authoring, index)),
      part: parts.get(index),
    });
  }
  return [...nodes.values()];
}

/** For each ancestor of these nodes, the one that is on or below it, or undefined if several are. */
function indexByAncestor(nodes: readonly SceneNode[]): Map<SceneNode, SceneNode | undefined> {
  const index = new Map<SceneNode, SceneNode | undefined>();

  for (const node of nodes) {
    for (let kin: SceneNode | undefined = node; kin; kin = kin.parent)
      index.set(kin, index.has(kin) ? undefined : node);
  }
  return index;
}

/** Finds the object that another means by a name. Of several, it is the nearest of kin, as in its own instance. */
export function createFinder(nodes: readonly SceneNode[]): (name: string, from: SceneNode) => SceneNode | undefined {
  const byName = groupBy(nodes, ({ writtenName }) => writtenName.normalize());
  const indexes = new Map<SceneNode[], Map<SceneNode, SceneNode | undefined>>();

  return (name, from) => {
    const named = byName.get(name.normalize()) ?? [];
    if (named.length < 2) return named[0];

    const index = indexes.get(named) ?? indexByAncestor(named);
    indexes.set(named, index);

    let kin: SceneNode | undefined = from;
    while (kin && !index.has(kin)) kin = kin.parent;
    return kin && index.get(kin);
  };
}
