// Makes the model and the colliders of an object from its meshes. Copies share both.

import { vec3 } from 'gl-matrix';
import { Vec3 } from '../../math/vector.ts';
import { flattenPart, modelOfPrimitives } from '../../model/flatten.ts';
import type { ModelData, ModelPart, PrimitiveData } from '../../model/model-data.ts';
import { type ModelTriangles, modelTriangles } from '../../model/triangles.ts';
import { boundsOfPoints } from '../../physics/bounds.ts';
import { BOX_CORNERS, stretch } from '../../physics/scale-collider.ts';
import type { Prefab, Solid } from '../object.ts';
import { IDENTITY, isIdentity, type Matrix } from './placement.ts';

/** A mesh in its object's own space. */
export interface PlacedMesh {
  readonly part: ModelPart;
  readonly matrix: Matrix;
  readonly collider: Solid['kind'] | 'none';
  readonly isUnseen: boolean;
}

/** The two triangles of each side of `BOX_CORNERS`. */
const BOX_INDICES = [
  0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3,
];

function boxAround({ positions }: ModelTriangles, matrix: Matrix): ModelTriangles {
  const { center, half } = boundsOfPoints(positions);
  const corners = BOX_CORNERS.flatMap((corner) => [
    ...vec3.transformMat4([], Vec3.sum(center, stretch(corner, half)), matrix),
  ]);
  return { positions: new Float32Array(corners), indices: new Uint32Array(BOX_INDICES) };
}

function remembered<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

export class MeshShapes {
  private readonly source: ModelData;
  private readonly primitives = new Map<string, PrimitiveData[]>();
  private readonly models = new Map<string, ModelData>();
  private readonly solids = new Map<string, Solid>();

  constructor(source: ModelData) {
    this.source = source;
  }

  nameOf({ mesh }: ModelPart): string {
    return this.source.meshes[mesh].name || 'mesh';
  }

  /**
   * A model's name enters the world's hash. So it is that of its first node, and `names` holds only those of this
   * reading of the level: nothing of the file's place, or of what was read before, is in it.
   */
  shapeOf(
    meshes: readonly PlacedMesh[],
    names: Map<ModelData, string>,
  ): Pick<Prefab, 'model' | 'mesh' | 'solids' | 'generateCollider'> {
    const seen = meshes.filter(({ isUnseen }) => !isUnseen);
    const solids = meshes.flatMap((mesh) => (mesh.collider === 'none' ? [] : this.solidOf(mesh, mesh.collider)));
    const mesh = this.modelOf(seen.length > 0 ? seen : meshes);
    const model = seen.length > 0 ? remembered(names, mesh, () => `gltf.${seen[0].part.node}`) : undefined;

    return { model, mesh, solids, generateCollider: solids[0]?.kind };
  }

  modelOf(meshes: readonly Pick<PlacedMesh, 'part' | 'matrix'>[]): ModelData {
    return remembered(this.models, meshes.map((mesh) => this.keyOf(mesh)).join(';'), () => {
      const primitives = meshes.flatMap((mesh) => this.primitivesOf(mesh));
      return modelOfPrimitives(this.source, primitives, this.nameOf(meshes[0].part));
    });
  }

  /** A box that is turned within its object can only be a hull. */
  private solidOf(mesh: PlacedMesh, kind: Solid['kind']): Solid {
    return remembered(this.solids, `${kind} ${this.keyOf(mesh)}`, (): Solid => {
      if (kind !== 'box') return { kind, ...this.trianglesOf(mesh) };

      const box = boxAround(this.trianglesOf({ ...mesh, matrix: IDENTITY }), mesh.matrix);
      return { kind: [1, 2, 4, 6, 8, 9].every((at) => mesh.matrix[at] === 0) ? 'box' : 'hull', ...box };
    });
  }

  private trianglesOf(mesh: PlacedMesh): ModelTriangles {
    return modelTriangles(modelOfPrimitives(this.source, this.primitivesOf(mesh), ''));
  }

  private primitivesOf(mesh: Pick<PlacedMesh, 'part' | 'matrix'>): PrimitiveData[] {
    const { part, matrix } = mesh;
    return remembered(this.primitives, this.keyOf(mesh), () =>
      flattenPart(this.source, part, isIdentity(matrix) ? undefined : matrix),
    );
  }

  private keyOf({ part, matrix }: Pick<PlacedMesh, 'part' | 'matrix'>): string {
    const { meshes, nodes, restWeights } = this.source;
    const { firstWeight } = nodes[part.node];
    const weights = restWeights.subarray(
      firstWeight,
      firstWeight + meshes[part.mesh].primitives[0].morphTargets.length,
    );

    return `${part.mesh} ${weights} ${matrix}`;
  }
}
