// The smallest kind of array that can index a mesh's vertices.

/** WebGL2 reserves 65,535 as a restart marker, so short indices stop one below it. */
const MOST_SHORT_INDEXED_VERTICES = 0xffff;

export function indexArray(length: number, vertexCount: number): Uint16Array | Uint32Array {
  return vertexCount <= MOST_SHORT_INDEXED_VERTICES ? new Uint16Array(length) : new Uint32Array(length);
}
