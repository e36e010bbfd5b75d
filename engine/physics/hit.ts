// What queries are given, and what they answer with.

import type { Entity } from '../ecs/component.ts';
import { Vec3 } from '../math/vector.ts';

/** What a cast met. Make one with `createHit` and use it again and again. */
export interface Hit {
  entity: Entity;
  /** How far the ray or shape travelled. */
  distance: number;
  readonly point: Vec3;
  /** Points out of the surface that was met. Zero for a ray that starts inside it. */
  readonly normal: Vec3;
}

/** Which bodies a cast or an overlap can find. */
export interface QueryFilter {
  /** Only bodies on these layers; all unless given. */
  layers?: number;
  ignore?: Entity;
}

/** An empty result for casts to fill. */
export function createHit(): Hit {
  return { entity: 0, distance: 0, point: Vec3.create(), normal: Vec3.create() };
}
