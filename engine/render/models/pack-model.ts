// Merges a model's parts into one set of buffers, with as few draws as its materials allow.

import { indexArray } from '../../model/index-array.ts';
import type { DetailLevel, MaterialData, ModelData } from '../../model/model-data.ts';
import { restPalette } from '../../model/pose.ts';
import { MAP_VERTEX, POSE_VERTEX, VERTEX } from './layouts.ts';
import type { LibraryEntry } from './model-library.ts';
import { packMorphs } from './pack-morphs.ts';
import { packMapVertices, packPoseVertices, packVertices, placementOf, type VertexRun } from './pack-vertices.ts';
import { solidCasters } from './solid-casters.ts';
import { boxOf, splitPieces } from './split-pieces.ts';
import { bindingKey, type SurfaceKind, surfaceKind } from './surface-kind.ts';

/** A rigid model at least this many metres across is culled in pieces. */
const SMALLEST_SPLIT_SIZE = 20;
/** More blended primitives than this that could share a draw do so: order matters little among like surfaces. */
const MOST_SORTED_PRIMITIVES = 16;
const MOST_MATRICES = 0xffff;

/** Triangles that one draw can show. */
export interface PackedSurface {
  kind: SurfaceKind;
  material: MaterialData;
  /** The name of a user's material. */
  custom: string | undefined;
  /** Whether all of its materials are. */
  unlit: boolean;
  firstIndex: number;
  indexCount: number;
  /** In model space at rest. Blended surfaces are sorted by it. */
  center: number[];
  pieces: Float64Array | null;
}

export interface IndexRange {
  firstIndex: number;
  indexCount: number;
}

export interface PackedModel {
  vertices: ArrayBuffer;
  mapVertices: ArrayBuffer;
  poseVertices: ArrayBuffer | null;
  morphOffsets: Float32Array;
  indices: Uint16Array | Uint32Array;
  runs: VertexRun[];
  /** The surfaces of each level of detail. Opaque ones come first and lie end to end in `indices`. */
  levels: PackedSurface[][];
  /** For each level, what casts the shadow of its opaque surfaces when back faces are culled. See `solidCasters`. */
  solids: (IndexRange | null)[];
}

interface Group {
  material: MaterialData;
  custom: string | undefined;
  /** It is one blended primitive, sorted among the scene's others. */
  sorted: boolean;
  members: { run: VertexRun; indices: Uint16Array | Uint32Array; mirrored: boolean }[];
}

/** Unless the model is `posed`, its rest pose is baked into the vertices. */
export function packModel(entry: LibraryEntry, posed: boolean): PackedModel {
  const { data } = entry;
  if (posed && data.matrixCount > MOST_MATRICES) {
    throw new Error(
      `"${data.name}" has ${data.matrixCount} moving parts, and the limit is ${MOST_MATRICES}. Join some.`,
    );
  }

  const runs: VertexRun[] = [];
  const runsBySource = new Map<Float32Array, Map<string, VertexRun>>();
  const levelGroups = data.levels.map((level) => groupLevel(entry, level, runs, runsBySource));
  const vertexCount = vertexEnd(runs);
  const palette = restPalette(data);

  const vertices = new ArrayBuffer(vertexCount * VERTEX.bytes);
  const mapVertices = new ArrayBuffer(vertexCount * MAP_VERTEX.bytes);
  const poseVertices = posed ? new ArrayBuffer(vertexCount * POSE_VERTEX.bytes) : null;
  for (const run of runs) {
    const placement = placementOf(run, posed ? null : palette);

    packVertices(vertices, run, placement);
    packMapVertices(mapVertices, run, placement);
    if (poseVertices) packPoseVertices(poseVertices, run);
  }

  const members = levelGroups.flat().flatMap((group) => group.members);
  const indexCount = members.reduce((sum, member) => sum + member.indices.length, 0);
  const indices = indexArray(indexCount, vertexCount);
  const positions = new Float32Array(vertices);
  const split = !posed && isLarge(data);
  let firstIndex = 0;

  const levels = levelGroups.map((groups) =>
    groups.map((group): PackedSurface => {
      const { material, custom } = group;
      const kind = surfaceKind(material, custom);
      const start = firstIndex;

      firstIndex = writeIndices(indices, start, group);
      const count = firstIndex - start;
      const center = boxOf(indices, start, count, positions).slice(0, 3);
      const pieces = split && !group.sorted ? splitPieces(indices, start, count, positions, kind !== 'blend') : null;
      const unlit = group.members.every(({ run }) => run.material.unlit);

      if (posed) moveToModelSpace(center, group.members[0].run, palette);
      return { kind, material, custom, unlit, firstIndex: start, indexCount: count, center, pieces };
    }),
  );

  const morphOffsets = poseVertices ? packMorphs(poseVertices, runs, data.name) : new Float32Array(0);
  const model = { vertices, mapVertices, poseVertices, morphOffsets, indices, runs, levels };
  return { ...model, ...addSolids(model) };
}

/** Gives the model's indices with more after them, for the levels whose solids are not just their opaque surfaces. */
function addSolids(model: Omit<PackedModel, 'solids'>): Pick<PackedModel, 'indices' | 'solids'> {
  const vertices = new Float32Array(model.vertices);
  const poses = model.poseVertices && new Int32Array(model.poseVertices);
  const lists = new Map<number, ArrayLike<number>>([[0, model.indices]]);
  let end = model.indices.length;

  const solids = model.levels.map((surfaces): IndexRange | null => {
    const opaque = surfaces.filter(({ material }) => material.alphaMode === 'opaque');
    if (opaque.length === 0 || opaque[0].pieces) return null;

    const { firstIndex } = opaque[0];
    const indexCount = opaque.reduce((sum, surface) => sum + surface.indexCount, 0);
    const casters = solidCasters(model.indices.subarray(firstIndex, firstIndex + indexCount), vertices, poses);
    if (!casters) return null;
    if (casters.length === indexCount) return { firstIndex, indexCount };

    lists.set(end, casters);
    end += casters.length;
    return { firstIndex: end - casters.length, indexCount: casters.length };
  });

  // Buffers are written four bytes at a time, hence the even count.
  const indices = indexArray(end + (end % 2), vertexEnd(model.runs));
  for (const [start, list] of lists) indices.set(list, start);
  return { indices, solids };
}

/** Adds to `runs` the vertices that no earlier level has. */
function groupLevel(
  { data, options }: LibraryEntry,
  level: DetailLevel,
  runs: VertexRun[],
  runsBySource: Map<Float32Array, Map<string, VertexRun>>,
): Group[] {
  const groups = new Map<string | number, Group>();
  const customs = new Map(Object.entries(options.materials ?? {}));
  const keys = data.materials.map((material) => bindingKey(material, customs.get(material.name) ?? customs.get('*')));
  const uses = new Map<string, number>();

  for (const { material } of level.parts.flatMap(({ mesh }) => data.meshes[mesh].primitives)) {
    uses.set(keys[material], (uses.get(keys[material]) ?? 0) + 1);
  }

  for (const { mesh, node, skin, firstMatrix, mirrored } of level.parts) {
    for (const primitive of data.meshes[mesh].primitives) {
      if (primitive.indices.length === 0) continue;

      const material = data.materials[primitive.material];
      const custom = customs.get(material.name) ?? customs.get('*');
      const runKey = `${node} ${primitive.material}`;
      const siblings = runsBySource.get(primitive.positions) ?? new Map<string, VertexRun>();
      let run = siblings.get(runKey);

      if (!run || run.primitive.normals !== primitive.normals || run.primitive.colors !== primitive.colors) {
        const { firstWeight } = data.nodes[node];
        run = { primitive, material, firstVertex: vertexEnd(runs), firstMatrix, firstWeight, skinned: skin >= 0 };
        runs.push(run);
        runsBySource.set(primitive.positions, siblings.set(runKey, run));
      }

      const shared = keys[primitive.material];
      const sorted = material.alphaMode === 'blend' && (uses.get(shared) ?? 0) <= MOST_SORTED_PRIMITIVES;
      const key = sorted ? groups.size : shared;
      const group = groups.get(key) ?? { material, custom, sorted, members: [] };
      group.members.push({ run, indices: primitive.indices, mirrored });
      groups.set(key, group);
    }
  }

  const isOpaque = (group: Group): number => Number(group.material.alphaMode === 'opaque');
  return [...groups.values()].sort((first, second) => isOpaque(second) - isOpaque(first));
}

function vertexEnd(runs: readonly VertexRun[]): number {
  const last = runs.at(-1);
  return last ? last.firstVertex + last.primitive.positions.length / 3 : 0;
}

/** Returns where the next group starts. */
function writeIndices(out: Uint16Array | Uint32Array, start: number, group: Group): number {
  let next = start;

  for (const { run, indices, mirrored } of group.members) {
    for (let corner = 0; corner < indices.length; corner += 3) {
      out[next++] = run.firstVertex + indices[corner];
      out[next++] = run.firstVertex + indices[corner + (mirrored ? 2 : 1)];
      out[next++] = run.firstVertex + indices[corner + (mirrored ? 1 : 2)];
    }
  }
  return next;
}

function isLarge({ bounds }: ModelData): boolean {
  return bounds.max.some((high, axis) => high - bounds.min[axis] >= SMALLEST_SPLIT_SIZE);
}

function moveToModelSpace(point: number[], run: VertexRun, palette: Float32Array): void {
  const { linear, translation } = placementOf(run, palette);
  const [x, y, z] = point;

  for (let axis = 0; axis < 3; axis++) {
    point[axis] = linear[axis] * x + linear[3 + axis] * y + linear[6 + axis] * z + translation[axis];
  }
}
