// The radar's picture of a level on several storeys: the outline of the ground that is level with the player.

import type { ReadonlyWorld } from 'retake-engine';
import { levelOf } from 'retake-engine/level';

/** What is further above or below the player than this, in metres, is on another storey. */
export const STOREY = 3;

export class FloorPlan {
  /** Six numbers a line. */
  private readonly walls: Float32Array;
  /** By whole metres of height. */
  private readonly outlines = new Map<number, Path2D>();

  constructor(world: ReadonlyWorld) {
    this.walls = levelOf(world).navMesh?.debugEdges().walls ?? new Float32Array();
  }

  /** In metres, with Z down the page. */
  outlineAt(height: number): Path2D {
    const level = Math.round(height);
    const outline = this.outlines.get(level) ?? this.trace(level);

    this.outlines.set(level, outline);
    return outline;
  }

  private trace(height: number): Path2D {
    const outline = new Path2D();

    for (let start = 0; start < this.walls.length; start += 6) {
      const [fromX, fromY, fromZ, toX, toY, toZ] = this.walls.subarray(start, start + 6);
      if (Math.min(fromY, toY) > height + STOREY - 1 || Math.max(fromY, toY) < height - STOREY + 1) continue;

      outline.moveTo(fromX, fromZ);
      outline.lineTo(toX, toZ);
    }
    return outline;
  }
}
