// Bakes a town and walks about it, so that the numbers can be compared between JavaScript engines.

import { bakeNavMesh, FlowField, NavPoint } from '../../../engine/nav/index.ts';
import { soupOf, town, YARD } from '../../unit/nav/town.ts';

export async function survey() {
  const numbers: number[] = [];

  for (const blocks of [YARD, town()]) {
    const mesh = await bakeNavMesh(soupOf(blocks), { from: [[0, 0, 15]] });
    const [start, target] = [new NavPoint().read([-70, 0, 60]), new NavPoint().read([13, 4, -10])];
    mesh.locate(start, 100);
    mesh.locate(target, 100);

    const { walls, seams } = mesh.debugEdges();
    numbers.push(...walls, ...seams, ...new FlowField(mesh).leadTo(target).path(start).flat());
  }
  return numbers;
}

export function refusal() {
  return bakeNavMesh(soupOf([[-1e5, -1, -1e5, 1e5, 0, 1e5]])).catch(String);
}
