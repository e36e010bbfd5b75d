// How vertices, instances and bindings are laid out. `shaders/scene/placement.wgsl` reads the same locations.

import type { BindGroupLayout, VertexBufferLayout } from '../../gpu/device.ts';

/** Byte offsets. A material's factors are stored in its vertices, so that materials that differ only in them share a draw. */
export const VERTEX = { position: 0, normal: 12, color: 20, emissive: 24, finish: 28, bytes: 32 } as const;
export const MAP_VERTEX = { uvs: 0, tangent: 16, bytes: 20 } as const;
export const POSE_VERTEX = { joints: 0, weights: 8, morphs: 16, bytes: 20 } as const;
export const REFERENCE_BYTES = 4;

export const SLOT = { vertices: 0, instances: 1, maps: 2 } as const;

/** Slots have no gaps, so the pose stream moves down when there is no map stream. */
export function poseSlot(maps: boolean): number {
  return maps ? SLOT.maps + 1 : SLOT.maps;
}

const VERTICES: VertexBufferLayout = {
  stride: VERTEX.bytes,
  attributes: [
    { location: 0, format: 'float32x3', offset: VERTEX.position },
    { location: 1, format: 'snorm16x4', offset: VERTEX.normal },
    { location: 2, format: 'unorm8x4', offset: VERTEX.color },
    { location: 3, format: 'unorm8x4', offset: VERTEX.emissive },
    { location: 4, format: 'unorm8x4', offset: VERTEX.finish },
  ],
};

const INSTANCES: VertexBufferLayout = {
  stride: REFERENCE_BYTES,
  stepMode: 'instance',
  attributes: [{ location: 5, format: 'uint32', offset: 0 }],
};

const MAP_VERTICES: VertexBufferLayout = {
  stride: MAP_VERTEX.bytes,
  attributes: [
    { location: 6, format: 'float32x4', offset: MAP_VERTEX.uvs },
    { location: 7, format: 'snorm8x4', offset: MAP_VERTEX.tangent },
  ],
};

const POSE_VERTICES: VertexBufferLayout = {
  stride: POSE_VERTEX.bytes,
  attributes: [
    { location: 8, format: 'uint16x4', offset: POSE_VERTEX.joints },
    { location: 9, format: 'unorm16x4', offset: POSE_VERTEX.weights },
    { location: 10, format: 'uint32', offset: POSE_VERTEX.morphs },
  ],
};

export function vertexLayouts(maps: boolean, posed: boolean): VertexBufferLayout[] {
  return [VERTICES, INSTANCES, ...(maps ? [MAP_VERTICES] : []), ...(posed ? [POSE_VERTICES] : [])];
}

/** Poses, the frame, the light grid, the shadow map, the sky map, and baked light with its walls. */
export const FRAME_BINDINGS: BindGroupLayout = [
  'vertex-data-texture',
  'uniform',
  'uniform',
  'depth-texture-array',
  'comparison-sampler',
  'texture-cube',
  'sampler',
  'texture-array',
  'uint-texture',
];

/** The material, its model's morph offsets, and five maps. */
// biome-ignore format: one map a line
export const MATERIAL_BINDINGS: BindGroupLayout = [
  'uniform', 'vertex-data-texture',
  'texture', 'sampler',
  'texture', 'sampler',
  'texture', 'sampler',
  'texture', 'sampler',
  'texture', 'sampler',
];

/** The frame's records, the entities' columns, and where each column is. */
export const INSTANCE_BINDINGS: BindGroupLayout = ['uint-texture', 'uint-texture', 'uniform'];

/** The groups of a pipeline that draws surfaces. The first is its pass's own, and starts with the poses. */
export function surfaceBindGroups(ofPass: BindGroupLayout): BindGroupLayout[] {
  return [ofPass, MATERIAL_BINDINGS, INSTANCE_BINDINGS];
}
