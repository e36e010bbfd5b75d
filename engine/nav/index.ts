// The `retake-engine/nav` entry: where walkers can go, and how they get there. It uses no DOM.

export { type BakeOptions, bakeNavMesh } from './bake.ts';
export type { TriangleSoup } from './baking/triangles.ts';
export { CrowdField } from './crowd-field.ts';
export { FlowField } from './flow-field.ts';
export { liveNavMesh, NavLink, NavObstacle } from './live-mesh.ts';
export type { NavMesh } from './nav-mesh.ts';
export { NavPoint } from './nav-point.ts';
export { SpatialGrid } from './spatial-grid.ts';
