// The colliders as lines, for tools to draw.

import type { ReadonlyWorld } from '../ecs/world.ts';
import { Physics } from './rapier-world.ts';

/** Six numbers a line, in world space. */
export function colliderOutlines(world: ReadonlyWorld): Float32Array {
  return world.resource(Physics).rapier.debugRender().vertices;
}
