// What a game can add to the workbench. The workbench works without any of it.

import type { Entity, Tuning } from '../../ecs/component.ts';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import type { ReadonlyVec3 } from '../../math/vector.ts';
import type { ToolHost } from './tool-host.ts';

/** Draws wireframes in world space. Colours are sRGB `0xRRGGBB`. */
export interface Pen {
  /** Whether a point is near enough to the camera to be worth drawing. */
  isNear(point: ReadonlyVec3): boolean;
  line(from: ReadonlyVec3, to: ReadonlyVec3, color: number): void;
  /** Six numbers a line. Those far from the camera are left out. */
  lines(ends: ArrayLike<number>, color: number): void;
  sphere(center: ReadonlyVec3, radius: number, color: number): void;
  /** Upright, standing on `foot`. */
  cylinder(foot: ReadonlyVec3, radius: number, height: number, color: number): void;
}

/** Lines that the workbench can draw over the game. */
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

/** A tab of the game's own in the workbench. */
export interface DebugPanel {
  readonly title: string;
  /** Fills `root` once. The function that it returns is called a few times a second while the tab shows. */
  mount(root: HTMLElement, host: ToolHost): (() => void) | undefined;
}

/** What a game adds to the workbench. */
export interface DebugView {
  readonly wireframes?: readonly Wireframe[];
  readonly cheats?: readonly Cheat[];
  readonly panels?: readonly DebugPanel[];
  /** The nearest entity along a ray, or 0, and the distance to it. Without it, physics bodies are picked. */
  pick?(world: ReadonlyWorld, origin: ReadonlyVec3, direction: ReadonlyVec3): { entity: Entity; distance: number };
  /** What the inspector calls an entity that has no `Appearance`. */
  nameOf?(world: ReadonlyWorld, entity: Entity): string | undefined;
}
