// Small models for the renderer's tests, put together from shapes.

import type { ModelData, SamplerData, TextureUse } from '../../engine/model/model-data.ts';
import { boxModel } from '../../engine/model/shapes.ts';

interface Placed {
  shape: ModelData;
  at?: number[];
  scale?: number[];
}

/** One model with a node, a mesh and a material for each shape. */
export function assemble(shapes: Placed[]): ModelData {
  const model = boxModel();
  const parts = shapes.map(({ scale = [1, 1, 1] }, node) => {
    return { node, mesh: node, skin: -1, firstMatrix: node, mirrored: scale[0] * scale[1] * scale[2] < 0 };
  });

  const corner = (pick, side) =>
    [0, 1, 2].map((axis) => pick(...shapes.map(({ shape, at }) => shape.bounds[side][axis] + (at?.[axis] ?? 0))));

  return {
    ...model,
    name: 'assembly',
    nodes: shapes.map(({ at = [0, 0, 0], scale = [1, 1, 1] }) => ({ ...model.nodes[0], translation: at, scale })),
    meshes: shapes.map(({ shape: { meshes } }, material) => {
      return { ...meshes[0], primitives: [{ ...meshes[0].primitives[0], material }] };
    }),
    materials: shapes.map(({ shape }) => shape.materials[0]),
    levels: [{ parts, maxScreenShare: Infinity }],
    matrixCount: shapes.length,
    bounds: { min: corner(Math.min, 'min'), max: corner(Math.max, 'max') },
  };
}

/** `fine`, giving way to `coarse` below `maxScreenShare`. */
export function withDetailLevels(fine: ModelData, coarse: ModelData, maxScreenShare: number): ModelData {
  const model = assemble([{ shape: fine }, { shape: coarse }]);
  const [first, second] = model.levels[0].parts;

  model.levels = [
    { parts: [first], maxScreenShare: Infinity },
    { parts: [second], maxScreenShare },
  ];
  return model;
}

/** A post two metres tall, whose top follows a second joint. Clip 0 slides that joint `reach` along +X in a second, and clip 1 along -X. */
export function skinnedPost(reach = 2): ModelData {
  const model = boxModel([0.6, 2, 0.6], [0.9, 0.1, 0.1]);
  const [primitive] = model.meshes[0].primitives;
  const perVertex = (values) => [...primitive.positions].flatMap((y, at) => (at % 3 === 1 ? values(y) : []));
  const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

  primitive.joints = new Uint16Array(perVertex(() => [0, 1, 0, 0]));
  primitive.weights = new Float32Array(perVertex((y) => (y > 0 ? [0, 1, 0, 0] : [1, 0, 0, 0])));
  model.nodes.push({ ...model.nodes[0], name: 'top', parent: 0 });
  model.skins = [
    {
      joints: new Uint16Array([0, 1]),
      inverseBindMatrices: new Float32Array([...identity, ...identity]),
      firstMatrix: 0,
    },
  ];
  model.levels[0].parts[0].skin = 0;
  model.matrixCount = 2;
  model.clips = [reach, -reach].map((x) => {
    const keys = { times: new Float32Array([0, 1]), values: new Float32Array([0, 0, 0, x, 0, 0]) };
    const tracks = [{ node: 1, path: 'translation', interpolation: 'linear', ...keys }];
    return { name: x > 0 ? 'right' : 'left', duration: 1, tracks };
  });
  return model;
}

/** A post with `count` morph targets, of which only the last does anything: it moves the top two metres along +X. */
export function morphingPost(count: number): ModelData {
  const model = boxModel([0.6, 2, 0.6], [0.9, 0.1, 0.1]);
  const [primitive] = model.meshes[0].primitives;
  const { positions } = primitive;

  primitive.morphTargets = Array.from({ length: count }, (_, target) => ({
    positions: positions.map((_, at) => (target === count - 1 && at % 3 === 0 && positions[at + 1] > 0 ? 2 : 0)),
  }));
  model.restWeights = new Float32Array(count);
  return model;
}

export function textureUse(changes: Partial<TextureUse> = {}, sampler: Partial<SamplerData> = {}): TextureUse {
  const nearest = {
    wrapU: 'repeat',
    wrapV: 'repeat',
    magFilter: 'nearest',
    minFilter: 'nearest',
    mipmapFilter: 'none',
  };
  return { image: 0, uvSet: 0, transform: [1, 0, 0, 0, 1, 0], sampler: { ...nearest, ...sampler }, ...changes };
}
