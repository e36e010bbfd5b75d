// Orders a glTF file's nodes and turns them, and the skins over them, into plain data.

import type { Mesh, Node, Root, Skin } from '@gltf-transform/core';
import { mat4, quat } from 'gl-matrix';
import { ModelProblem } from '../limits.ts';
import type { ModelData, NodeData, Quaternion, SkinData } from '../model-data.ts';
import type { AccessorReader } from './accessor-reader.ts';

export function morphCountOf(mesh: Mesh | null): number {
  return mesh?.listPrimitives().reduce((most, primitive) => Math.max(most, primitive.listTargets().length), 0) ?? 0;
}

/** The given nodes and all below them, each parent before its children. */
export function withDescendants(roots: Node[]): Node[] {
  const nodes = new Set(roots);

  for (const node of nodes) for (const child of node.listChildren()) nodes.add(child);
  return [...nodes];
}

/** Numbers every node of the file, since a skin may use joints from outside the scene. */
export function numberNodes(root: Root): Map<Node, number> {
  const ordered = withDescendants(root.listNodes().filter((node) => !node.getParentNode()));
  if (ordered.length < root.listNodes().length) {
    throw new ModelProblem('some of its nodes are their own ancestors. Export the model again.');
  }
  return new Map(ordered.map((node, index) => [node, index]));
}

export function convertNodes(indices: Map<Node, number>): Pick<ModelData, 'nodes' | 'restWeights'> {
  const weights: number[] = [];

  const nodes = [...indices.keys()].map((node): NodeData => {
    const firstWeight = weights.length;
    const defaults = node.getWeights().length > 0 ? node.getWeights() : (node.getMesh()?.getWeights() ?? []);
    const morphCount = morphCountOf(node.getMesh());
    for (let target = 0; target < morphCount; target++) weights.push(defaults[target] ?? 0);

    return {
      name: node.getName(),
      parent: indices.get(node.getParentNode() as Node) ?? -1,
      translation: node.getTranslation(),
      rotation: unitRotation(node.getRotation()),
      scale: node.getScale(),
      firstWeight,
    };
  });
  return { nodes, restWeights: new Float32Array(weights) };
}

/** The skins take the start of the matrix palette, in order. */
export function convertSkins(skins: Skin[], indices: Map<Node, number>, reader: AccessorReader): SkinData[] {
  let matrixCount = 0;

  return skins.map((skin, index): SkinData => {
    const joints = new Uint16Array(skin.listJoints().map((joint) => indices.get(joint) as number));
    const stored = skin.getInverseBindMatrices();
    const identity = mat4.create();
    const inverseBindMatrices = stored
      ? reader.finiteFloats(stored, `the bind pose of skin ${index}`, joints.length * 16)
      : new Float32Array(joints.length * 16).map((_, element) => identity[element % 16]);

    matrixCount += joints.length;
    return { joints, inverseBindMatrices, firstMatrix: matrixCount - joints.length };
  });
}

/** A matrix with a zero scale decomposes to a rotation of NaN. */
export function unitRotation(rotation: Quaternion): Quaternion {
  return quat.length(rotation) > 0 ? (quat.normalize([0, 0, 0, 1], rotation) as Quaternion) : [0, 0, 0, 1];
}
