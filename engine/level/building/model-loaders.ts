// The readers of model files, as a chunk that only a level which names such files downloads.

export { loadModel } from '../../model/load-model.ts';
export { loadModelTriangles } from '../../model/triangles.ts';
