// Bakes navigation meshes for a build, and keeps each as the text of its file.

import { type BakeJob, bakeBest } from '../nav/baking/run-bake.ts';
import { keyOf, storeMesh } from '../nav/baking/stored-mesh.ts';
import type { MeshData } from '../nav/mesh-data.ts';

export class MeshRecorder {
  /** By key, in the order in which they were baked. */
  readonly meshes = new Map<string, string>();

  readonly bake = async (job: BakeJob): Promise<MeshData> => {
    const { baked, mesh } = await bakeBest(job);

    this.meshes.set(keyOf(job), JSON.stringify(storeMesh(job, baked)));
    return mesh.layout.data;
  };
}
