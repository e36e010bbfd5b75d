// What a game can add to the developer overlay. The overlay works without any of it.

import type { Entity, Tuning } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import type { ReadonlyVec3 } from '../../math/vector.ts';

/** Draws wireframes in world space. Colours are sRGB `0xRRGGBB`. */
export interface Pen {
  /** Whether a point is near enough to the camera to be worth drawing. */
  isNear(point: ReadonlyVec3): boolean;
  line(from: ReadonlyVec3, to: ReadonlyVec3, colour: number): void;
  /** Six numbers a line. Those far from the camera are left out. */
  lines(ends: ArrayLike<number>, colour: number): void;
  sphere(centre: ReadonlyVec3, radius: number, colour: number): void;
  /** Upright, standing on `foot`. */
  cylinder(foot: ReadonlyVec3, radius: number, height: number, colour: number): void;
}

/** Lines that the overlay can draw over the game. */
export interface Wireframe {
  readonly label: string;
  /** Drawn over whatever stands in front of it. */
  readonly onTop?: boolean;
  draw(world: ReadonlyWorld, pen: Pen): void;
}

/** A switch, such as god mode, that sets one tuning number. So it is recorded, and rewinds with the match. */
export interface Cheat {
  readonly label: string;
  readonly tuning: Tuning;
  readonly field: string;
  readonly value: number;
}

/** What a game adds to the developer overlay. */
export interface DebugView {
  readonly wireframes?: readonly Wireframe[];
  readonly cheats?: readonly Cheat[];
  /** The nearest entity along a ray, or 0, and the distance to it. Without it, physics bodies are picked. */
  pick?(world: ReadonlyWorld, origin: ReadonlyVec3, direction: ReadonlyVec3): { entity: Entity; distance: number };
  /** What the inspector calls an entity that has no `Appearance`. */
  nameOf?(world: ReadonlyWorld, entity: Entity): string | undefined;
}
