// How vertices, instances and bindings are laid out. `shaders/scene/placement.wgsl` reads the same locations.

import type { BindGroupLayout, VertexBufferLayout } from '../../gpu/device.ts';
import { RECORD } from '../scene/instance-list.ts';

/** Byte offsets. A material's factors are stored in its vertices, so that materials that differ only in them share a draw. */
export const VERTEX = { position: 0, normal: 12, color: 20, emissive: 24, finish: 28, bytes: 32 } as const;
export const MAP_VERTEX = { uvs: 0, tangent: 16, bytes: 20 } as const;
export const POSE_VERTEX = { joints: 0, weights: 8, morphs: 16, bytes: 20 } as const;
export const RECORD_BYTES = RECORD.words * 4;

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
  stride: RECORD_BYTES,
  stepMode: 'instance',
  attributes: [
    { location: 5, format: 'float32x4', offset: RECORD.position * 4 },
    { location: 6, format: 'float32x4', offset: RECORD.rotation * 4 },
    { location: 7, format: 'float32x4', offset: RECORD.scale * 4 },
    { location: 8, format: 'float32x2', offset: RECORD.secondPoseWeight * 4 },
    { location: 9, format: 'unorm8x4', offset: RECORD.tint * 4 },
    { location: 10, format: 'unorm8x4', offset: RECORD.flash * 4 },
  ],
};

const MAP_VERTICES: VertexBufferLayout = {
  stride: MAP_VERTEX.bytes,
  attributes: [
    { location: 11, format: 'float32x4', offset: MAP_VERTEX.uvs },
    { location: 12, format: 'snorm8x4', offset: MAP_VERTEX.tangent },
  ],
};

const POSE_VERTICES: VertexBufferLayout = {
  stride: POSE_VERTEX.bytes,
  attributes: [
    { location: 13, format: 'uint16x4', offset: POSE_VERTEX.joints },
    { location: 14, format: 'unorm16x4', offset: POSE_VERTEX.weights },
    { location: 15, format: 'uint32', offset: POSE_VERTEX.morphs },
  ],
};

export function vertexLayouts(maps: boolean, posed: boolean): VertexBufferLayout[] {
  return [VERTICES, INSTANCES, ...(maps ? [MAP_VERTICES] : []), ...(posed ? [POSE_VERTICES] : [])];
}

/** Poses, the frame, the light grid, the shadow map and the sky map. */
export const FRAME_BINDINGS: BindGroupLayout = [
  'data-texture',
  'uniform',
  'uniform',
  'depth-texture-array',
  'comparison-sampler',
  'texture-cube',
  'sampler',
];

/** The material, its model's morph offsets, and five maps. */
// biome-ignore format: one map a line
export const MATERIAL_BINDINGS: BindGroupLayout = [
  'uniform', 'data-texture',
  'texture', 'sampler',
  'texture', 'sampler',
  'texture', 'sampler',
  'texture', 'sampler',
  'texture', 'sampler',
];

/** The groups of a pipeline that draws surfaces. The first is its pass's own, and starts with the poses. */
export function surfaceBindGroups(ofPass: BindGroupLayout): BindGroupLayout[] {
  return [ofPass, MATERIAL_BINDINGS];
}
