// Moves the selection by keys: a step at a time, or down to what lies below.

import type { LevelObject } from '../../../../level/object.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { type Box, boxAround, centerOf, cornersOf } from '../geometry/box.ts';
import { snapped } from '../geometry/snap.ts';
import { type Group, groupOf } from '../handles/group.ts';
import { movableOf } from '../handles/moving.ts';
import { commit, roomOf, surfaceBelow, type Workspace } from '../workspace.ts';

/** As the camera sees them. */
export const NUDGES: Readonly<Record<string, ReadonlyVec3>> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, 0, -1],
  ArrowDown: [0, 0, 1],
  PageUp: [0, 1, 0],
  PageDown: [0, -1, 0],
};

/** In metres. */
const STEP_WITHOUT_GRID = 0.1;
const SHIFTED_STEPS = 4;
/** The base is probed this far towards its corners, so that a wall beside it is not taken for ground. */
const PROBED_SHARE = 0.9;

/** Goes along the level's axis that is nearest to the way that the key points on the screen. */
export function nudge(workspace: Workspace, group: Group, way: ReadonlyVec3, yaw: number, isShifted: boolean): void {
  const step = (workspace.editor.snapping.grid || STEP_WITHOUT_GRID) * (isShifted ? SHIFTED_STEPS : 1);
  const offset = Vec3.rotated(Vec3.scaled(way, step), Quat.euler(snapped(yaw, Math.PI / 2)));

  commit(workspace, `Nudge ${group.title}`, movableOf(workspace, group).moved(offset), true);
}

/** The highest ground under a box's middle height: the level's, or the top of one of the `landed` boxes. */
function groundUnder(workspace: Workspace, box: Box, ignoredIds: readonly string[], landed: readonly Box[]): number {
  const center = centerOf(box);
  const probes = [center, ...cornersOf(box).filter(([, y]) => y === box.min[1])].map((corner): Vec3 => {
    const [x, , z] = Vec3.mixed(center, corner, PROBED_SHARE);
    return [x, center[1] + 0.01, z];
  });

  const { min, max } = boxAround(probes);
  const under = landed.filter((other) =>
    [0, 2].every((axis) => other.min[axis] < max[axis] && other.max[axis] > min[axis]),
  );
  return Math.max(
    ...probes.flatMap((probe) => surfaceBelow(workspace, probe, ignoredIds)?.point[1] ?? []),
    ...under.map((other) => other.max[1]).filter((top) => top < max[1]),
  );
}

/** The lowest lands first, so a stack stays a stack. An object that is less than half sunk comes up. */
export function drop(workspace: Workspace, { members, title }: Group): void {
  const changed = new Map<string, LevelObject>();
  const landed: Box[] = [];
  const done: string[] = [];

  for (const object of members.toSorted((one, other) => one.at[1] - other.at[1])) {
    const box = roomOf(workspace, [object], Vec3.create());
    const rise = groundUnder(workspace, box, [...done, object.id], landed) - box.min[1];
    if (rise === -Infinity) continue;

    const moved = movableOf(workspace, groupOf(workspace, [object]) as Group).moved([0, rise, 0]);
    for (const each of moved) if (each.id === object.id || !done.includes(each.id)) changed.set(each.id, each);

    done.push(object.id);
    if (!object.prefab.marker && !object.body.sensor) landed.push(roomOf(workspace, [moved[0]], Vec3.create()));
  }

  if (changed.size === 0) throw new Error(`There is nothing under ${title} to drop onto.`);
  commit(workspace, `Drop ${title}`, [...changed.values()]);
}
