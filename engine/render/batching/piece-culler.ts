// Draws the pieces of a large surface that a pass can see, in a bounded number of draws.

import type { Pass } from '../../gpu/device.ts';
import { PIECE } from '../models/split-pieces.ts';
import { NEAR_PLANE, PLANE_FLOATS } from '../view/camera-view.ts';

const MOST_PLANES = 16;
const MOST_DRAWS = 12;
/** A surface may use one more draw for each of this many indices that it has. */
const INDICES_PER_DRAW = 18_000;
/** Drawing this many hidden indices costs less than another draw. */
const SMALLEST_GAP = 1200;
/** The same where only depth is drawn, and draws are scarce: the low tier has one for 3,000 triangles. */
const SMALLEST_DEPTH_GAP = 9000;

/** Pieces that reach less deep into the view than this, in metres, are `near`. Ground to the horizon is not. */
const NEAR_DEPTH = 40;

/** The camera draws every near piece before any far one, since the near ones hide most of the rest. `depth`
 * is all of them, for a shadow pass that shares the frame with lamps'.
 */
export type DepthRange = 'near' | 'far' | 'all' | 'depth';

export class PieceCuller {
  private readonly planes = new Float32Array(MOST_PLANES * PLANE_FLOATS);
  private planeFloats = 0;
  /** Runs of indices to draw, with room for one too many. */
  private readonly starts = new Uint32Array(MOST_DRAWS + 1);
  private readonly ends = new Uint32Array(MOST_DRAWS + 1);
  private runCount = 0;

  /** Takes the world-space `planes` into the space of the instance that `matrix` places. */
  setPlanes(planes: Float32Array, matrix: ArrayLike<number>): void {
    this.planeFloats = planes.length;

    for (let plane = 0; plane < planes.length; plane += PLANE_FLOATS) {
      for (let column = 0; column < 4; column++) {
        let sum = 0;
        for (let row = 0; row < 4; row++) sum += planes[plane + row] * matrix[column * 4 + row];
        this.planes[plane + column] = sum;
      }
    }
  }

  draw(pass: Pass, pieces: Float64Array, indexCount: number, depthRange: DepthRange): void {
    const { starts, ends } = this;
    const mostRuns = Math.min(Math.ceil(indexCount / INDICES_PER_DRAW), MOST_DRAWS);
    const isSplit = depthRange === 'near' || depthRange === 'far';
    const smallestGap = depthRange === 'depth' ? SMALLEST_DEPTH_GAP : SMALLEST_GAP;
    this.runCount = 0;

    for (let piece = 0; piece < pieces.length; piece += PIECE.numbers) {
      if (isSplit && this.#isNear(pieces, piece) !== (depthRange === 'near')) continue;
      if (!this.#isVisible(pieces, piece)) continue;

      const start = pieces[piece + PIECE.firstIndex];
      if (this.runCount === 0 || start - ends[this.runCount - 1] >= smallestGap) starts[this.runCount++] = start;
      ends[this.runCount - 1] = start + pieces[piece + PIECE.indexCount];
      if (this.runCount > mostRuns) this.#closeSmallestGap();
    }

    for (let run = 0; run < this.runCount; run++) pass.drawIndexed(ends[run] - starts[run], 1, starts[run]);
  }

  #isNear(pieces: Float64Array, piece: number): boolean {
    const plane = NEAR_PLANE * PLANE_FLOATS;
    let depth = this.planes[plane + 3];

    for (let axis = 0; axis < 3; axis++) {
      const normal = this.planes[plane + axis];
      depth += normal * pieces[piece + PIECE.center + axis] + Math.abs(normal) * pieces[piece + PIECE.halfSize + axis];
    }
    return depth < NEAR_DEPTH;
  }

  #isVisible(pieces: Float64Array, piece: number): boolean {
    const { planes } = this;

    for (let plane = 0; plane < this.planeFloats; plane += PLANE_FLOATS) {
      let inside = planes[plane + 3];
      for (let axis = 0; axis < 3; axis++) {
        const normal = planes[plane + axis];
        inside +=
          normal * pieces[piece + PIECE.center + axis] + Math.abs(normal) * pieces[piece + PIECE.halfSize + axis];
      }
      if (inside < 0) return false;
    }
    return true;
  }

  #closeSmallestGap(): void {
    const { starts, ends } = this;
    let best = 1;

    for (let run = 2; run < this.runCount; run++) {
      if (starts[run] - ends[run - 1] < starts[best] - ends[best - 1]) best = run;
    }
    starts.copyWithin(best, best + 1);
    ends.copyWithin(best - 1, best);
    this.runCount--;
  }
}
