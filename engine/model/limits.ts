// The size limits of a model, and the error for a file that cannot be used.

const MEGABYTE = 1024 * 1024;

export const MODEL_LIMITS = {
  /** The model file and its side files together. */
  fileBytes: 256 * MEGABYTE,
  /** Vertices, indices and animation keys once decompressed. */
  geometryBytes: 512 * MEGABYTE,
  /** All images at four bytes a pixel. */
  imageBytes: 1024 * MEGABYTE,
  imageSide: 8192,
  nodes: 65_535,
  /** Triangles, and vertices, in the scene; a mesh counts once for each node that uses it. */
  triangles: 10_000_000,
  vertices: 30_000_000,
} as const;

/** A cause worded for the user, to follow the name of the model file. */
export class ModelProblem extends Error {}

/** Throws if `bytes` is over `limit`. `what` and `fix` word the message. */
export function checkBytes(bytes: number, limit: number, what: string, fix: string): void {
  if (bytes <= limit) return;

  throw new ModelProblem(`${what} ${Math.ceil(bytes / MEGABYTE)} MB, over the limit of ${limit / MEGABYTE} MB. ${fix}`);
}

export function checkGeometryBytes(bytes: number): void {
  checkBytes(bytes, MODEL_LIMITS.geometryBytes, 'its geometry decodes to at least', 'Simplify or split the model.');
}

/** Counts the bytes of decoded geometry before they are allocated. */
export type GeometryBudget = (bytes: number) => void;

export function createGeometryBudget(): GeometryBudget {
  let total = 0;

  return (bytes: number): void => {
    total += bytes;
    checkGeometryBytes(total);
  };
}
