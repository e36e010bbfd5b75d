// A model's facts as plain JSON, for `retake inspect` and the viewer.

import { type ClipRole, mapClipRoles } from './animation/clip-roles.ts';
import { countTriangles } from './detail-levels.ts';
import type { Bounds, MaterialData, ModelData } from './model-data.ts';

const MAPS = ['baseColor', 'metallicRoughness', 'normal', 'occlusion', 'emissive'] as const;

export interface MaterialSummary
  extends Pick<MaterialData, 'name' | 'baseColor' | 'metallic' | 'roughness' | 'alphaMode' | 'doubleSided' | 'unlit'> {
  maps: string[];
}

export interface ModelSummary {
  triangles: number;
  skinJointCounts: number[];
  animations: { name: string; duration: number }[];
  bounds: Bounds;
  extensionsRequired: string[];
  /** Triangles at each level of detail. */
  levels: number[];
  /** Clip names by the role that they suggest. */
  roles: Partial<Record<ClipRole, string>>;
  /** The joints of all skins, each once. */
  bones: string[];
  morphTargets: string[];
  materials: MaterialSummary[];
  images: { name: string; mimeType: string; width: number; height: number }[];
  /** What the file holds that is not used. */
  warnings: string[];
}

export function describeModel(model: ModelData): ModelSummary {
  const joints = new Set(model.skins.flatMap((skin) => [...skin.joints]));
  const roles = Object.entries(mapClipRoles(model)).map(([role, clip]) => [role, model.clips[clip].name]);

  return {
    triangles: countTriangles(model),
    skinJointCounts: model.skins.map((skin) => skin.joints.length),
    animations: model.clips.map(({ name, duration }) => ({ name, duration })),
    bounds: model.bounds,
    extensionsRequired: model.extensionsRequired ?? [],
    levels: model.levels.map((level) => countTriangles(model, level.parts)),
    roles: Object.fromEntries(roles),
    bones: [...joints].map((joint) => model.nodes[joint].name),
    morphTargets: [...new Set(model.meshes.flatMap((mesh) => mesh.morphNames))],
    materials: model.materials.map(describeMaterial),
    images: model.images.map(({ name, mimeType, width, height }) => ({ name, mimeType, width, height })),
    warnings: model.warnings ?? [],
  };
}

function describeMaterial(material: MaterialData): MaterialSummary {
  const { name, baseColor, metallic, roughness, alphaMode, doubleSided, unlit } = material;
  const maps = MAPS.filter((map) => material[`${map}Map`]);

  return { name, baseColor, metallic, roughness, alphaMode, doubleSided, unlit, maps };
}
