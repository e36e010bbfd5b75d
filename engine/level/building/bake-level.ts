// Bakes a level's navigation mesh. Only a game that asks for one loads this.

import type { ReadonlyWorld } from '../../ecs/world.ts';
import type { ReadonlyVec3 } from '../../math/vector.ts';
import { bakeNavMesh } from '../../nav/bake.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { staticGeometry } from '../../physics/static-geometry.ts';
import type { Level } from '../level.ts';
import { everyObject } from '../list-objects.ts';
import { blameLargestObject } from './burden.ts';
import { clipTriangles } from './clip-triangles.ts';
import type { PrefabTriangles } from './colliders.ts';

function placesOnGround(_world: ReadonlyWorld, level: Level): ReadonlyVec3[] {
  const marked = everyObject(level).filter(({ prefab }) => prefab.goal || (prefab.marker && prefab.origin === 'game'));
  return [level.start, ...marked].map(({ at }) => at);
}

export async function bakeLevel(world: ReadonlyWorld, level: Level, triangles: PrefabTriangles): Promise<NavMesh> {
  const { navigation } = level.format;
  const { layers, from = placesOnGround, ...walker } = typeof navigation === 'object' ? navigation : {};

  const geometry = staticGeometry(world, layers);
  const ground = level.gltf ? clipTriangles(geometry, level.format.limits.reach) : geometry;

  try {
    return await bakeNavMesh(ground, { ...walker, from: from(world, level) });
  } catch (error) {
    throw error instanceof RangeError ? blameLargestObject(level, triangles, error) : error;
  }
}
