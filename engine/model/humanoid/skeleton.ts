// A model's nodes at rest, each with the outline of the vertices that it moves.

import { Vec3 } from '../../math/vector.ts';
import { MATRIX_FLOATS, type ModelData } from '../model-data.ts';
import { computeNodeMatrices, createPose, restPalette } from '../pose.ts';
import { posedPositions } from '../posed-vertices.ts';
import { outermost } from './points.ts';

/** Places are in model space, in the rest pose. */
export interface Bone {
  readonly name: string;
  readonly parent: Bone | undefined;
  readonly position: Vec3;
  /** The palette matrices that follow it: one for each skin that it is in, and one for a rigid mesh. */
  readonly matrices: number[];
  /** The outermost of the vertices that it moves more than any other bone does. */
  outline: Vec3[];
  /** Whether it or a bone below it has an outline. A rig's controls and targets do not. */
  movesVertices: boolean;
}

/** The first item with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = -Infinity;

  for (const item of items) {
    const value = score(item);
    if (value <= highest) continue;

    found = item;
    highest = value;
  }
  return found;
}

/** The bone, its parent, and so on up to a root. */
export function lineage(bone: Bone | undefined): Bone[] {
  return bone ? [bone, ...lineage(bone.parent)] : [];
}

/** Whether `bone` is `ancestor` or lies below it. */
export function isWithin(bone: Bone, ancestor: Bone): boolean {
  return lineage(bone).includes(ancestor);
}

function heaviestSlot(weights: Float32Array, vertex: number): number {
  let heaviest = vertex * 4;

  for (let slot = heaviest + 1; slot < vertex * 4 + 4; slot++) if (weights[slot] > weights[heaviest]) heaviest = slot;
  return heaviest;
}

/** By palette matrix, the vertices at rest that it weighs most on. */
function verticesByMatrix(model: ModelData): Vec3[][] {
  const palette = restPalette(model);
  const vertices = Array.from({ length: model.matrixCount }, (): Vec3[] => []);

  for (const part of model.levels[0].parts) {
    for (const primitive of model.meshes[part.mesh].primitives) {
      const { joints, weights } = primitive;
      const positions = posedPositions(model, part, primitive, palette, model.restWeights);

      for (let vertex = 0; vertex < positions.length / 3; vertex++) {
        const joint = part.skin >= 0 && joints && weights ? joints[heaviestSlot(weights, vertex)] : 0;
        vertices[part.firstMatrix + joint].push(Vec3.read(Vec3.create(), positions, vertex));
      }
    }
  }
  return vertices;
}

/** One bone for each node, so a parent comes before its children. */
export function readSkeleton(model: ModelData): Bone[] {
  const placed = new Float32Array(model.nodes.length * MATRIX_FLOATS);
  const vertices = verticesByMatrix(model);
  const bones: Bone[] = [];

  computeNodeMatrices(model, createPose(model), placed);
  for (const [node, { name, parent }] of model.nodes.entries()) {
    const at = node * MATRIX_FLOATS;
    const position: Vec3 = [placed[at + 3], placed[at + 7], placed[at + 11]];
    bones.push({ name, parent: bones[parent], position, matrices: [], outline: [], movesVertices: false });
  }

  for (const { joints, firstMatrix } of model.skins) {
    for (const [joint, node] of joints.entries()) bones[node].matrices.push(firstMatrix + joint);
  }
  for (const { skin, node, firstMatrix } of model.levels.flatMap(({ parts }) => parts)) {
    if (skin < 0) bones[node].matrices.push(firstMatrix);
  }

  for (const bone of bones) {
    bone.outline = outermost(bone.matrices.flatMap((matrix) => vertices[matrix]));
    if (bone.outline.length > 0) for (const above of lineage(bone)) above.movesVertices = true;
  }
  return bones;
}
