// Turns the copies that `EXT_mesh_gpu_instancing` gives a node into nodes below it.

import type { Node } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { MODEL_LIMITS, ModelProblem } from '../limits.ts';
import type { ModelData, Quaternion, Vector3 } from '../model-data.ts';
import type { AccessorReader } from './accessor-reader.ts';
import { morphCountOf, unitRotation } from './convert-nodes.ts';

const EXTENSION = 'EXT_mesh_gpu_instancing';

/** The nodes that place the mesh of `source`, which is node number `parent`: new ones for copies, or else itself. */
export function addInstances(model: ModelData, source: Node, parent: number, reader: AccessorReader): number[] {
  const batch = source.getExtension<InstancedMesh>(EXTENSION);
  const count = batch?.listAttributes()[0]?.getCount();
  if (!batch || count === undefined) return [parent];

  if (model.nodes.length + count > MODEL_LIMITS.nodes) {
    throw new ModelProblem(
      `with its copies (${EXTENSION}) it has over ${MODEL_LIMITS.nodes} nodes, the limit. Place fewer, or join some.`,
    );
  }

  const column = (semantic: string, absent: number[]): ((copy: number) => number[]) => {
    const accessor = batch.getAttribute(semantic);
    const what = `${semantic} of the copies of node "${source.getName()}"`;
    const { length } = absent;
    const floats = accessor && reader.finiteFloats(accessor, what, count * length);

    return (copy) => [...(floats?.subarray(copy * length, (copy + 1) * length) ?? absent)];
  };
  const translationOf = column('TRANSLATION', [0, 0, 0]);
  const rotationOf = column('ROTATION', [0, 0, 0, 1]);
  const scaleOf = column('SCALE', [1, 1, 1]);
  const morphCount = morphCountOf(source.getMesh());

  const copies = Array.from({ length: count }, (_, copy) => {
    model.nodes.push({
      name: '',
      parent,
      translation: translationOf(copy) as Vector3,
      rotation: unitRotation(rotationOf(copy) as Quaternion),
      scale: scaleOf(copy) as Vector3,
      firstWeight: model.restWeights.length + copy * morphCount,
    });
    return model.nodes.length - 1;
  });

  if (morphCount > 0) {
    reader.spend(count * morphCount * Float32Array.BYTES_PER_ELEMENT);
    shareMorphs(model, parent, copies, morphCount);
  }
  return copies;
}

/** Each node has weights of its own, so every copy gets the parent's, and the tracks that move them. */
function shareMorphs(model: ModelData, parent: number, copies: number[], morphCount: number): void {
  const { firstWeight } = model.nodes[parent];
  const defaults = model.restWeights.subarray(firstWeight, firstWeight + morphCount);
  const weights = new Float32Array(model.restWeights.length + copies.length * morphCount);

  weights.set(model.restWeights);
  for (const copy of copies) weights.set(defaults, model.nodes[copy].firstWeight);
  model.restWeights = weights;

  for (const clip of model.clips) {
    clip.tracks = clip.tracks.flatMap((track) =>
      track.node === parent && track.path === 'weights' ? copies.map((node) => ({ ...track, node })) : track,
    );
  }
}
