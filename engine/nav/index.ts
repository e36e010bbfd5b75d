// The `retake-engine/nav` entry: where walkers can go, and how they get there. It uses no DOM.

export { type BakeOptions, bakeNavMesh } from './bake.ts';
export { FlowField } from './flow-field.ts';
export type { NavMesh } from './nav-mesh.ts';
export { NavPoint } from './nav-point.ts';
export type { TriangleSoup } from './recast-polygons.ts';
export { SpatialGrid } from './spatial-grid.ts';
