// The grid that things snap to, drawn as a patch around the work.

import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { RenderScene } from '../../../render/scene/render-scene.ts';
import { COLOR } from './colors.ts';

const RADIUS_CELLS = 10;
/** A cell spans at least this much of the view, in radians. Further off, only every second line is drawn, and so on. */
const SMALLEST_CELL = 0.03;

/** Lines cannot be faint, so the patch fades by breaking up into ever smaller crosses. `step` is in metres. */
export function drawGrid({ lines, camera }: RenderScene, focus: ReadonlyVec3, step: number): void {
  const doublings = Math.ceil(Math.log2((SMALLEST_CELL * Vec3.distance(camera.position, focus)) / step));
  const cell = step * 2 ** Math.max(doublings, 0);
  const [middleX, y, middleZ] = [Math.round(focus[0] / cell), focus[1], Math.round(focus[2] / cell)];

  for (let column = -RADIUS_CELLS; column <= RADIUS_CELLS; column++) {
    for (let row = -RADIUS_CELLS; row <= RADIUS_CELLS; row++) {
      const x = (middleX + column) * cell;
      const z = (middleZ + row) * cell;
      const nearness = 1 - Math.hypot(x - focus[0], z - focus[2]) / (RADIUS_CELLS * cell);
      if (nearness <= 0) continue;

      const arm = cell * Math.min(nearness ** 2 * 1.5, 0.5);
      lines.add([x - arm, y, z], [x + arm, y, z], COLOR.grid);
      lines.add([x, y, z - arm], [x, y, z + arm], COLOR.grid);
    }
  }
}
