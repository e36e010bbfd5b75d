// Shares a page out among several views.

import type { ViewArea } from '../../render/split-renderer.ts';

/** The shape that a view should be nearest to. */
const BEST_ASPECT = 4 / 3;

/** Rows of equal height, in reading order. Where the views do not come out even, the lower rows have fewer. */
export function splitPage(views: number, pageAspect: number): ViewArea[] {
  const layouts = Array.from({ length: views }, (_, index) => inRows(views, index + 1));
  const misfit = (areas: ViewArea[]): number =>
    areas.reduce((sum, { width, height }) => sum + Math.abs(Math.log((pageAspect * width) / height / BEST_ASPECT)), 0);

  return layouts.reduce((best, layout) => (misfit(layout) < misfit(best) ? layout : best));
}

function inRows(views: number, rows: number): ViewArea[] {
  const areas: ViewArea[] = [];

  for (let row = 0; row < rows; row++) {
    const columns = Math.ceil((views - areas.length) / (rows - row));

    for (let column = 0; column < columns; column++) {
      areas.push({ x: column / columns, y: row / rows, width: 1 / columns, height: 1 / rows });
    }
  }
  return areas;
}
