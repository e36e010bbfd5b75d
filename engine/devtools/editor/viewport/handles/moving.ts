// The drags that move things: along an axis, on a plane, and over surfaces.

import type { LevelObject } from '../../../../level/object.ts';
import { clamp } from '../../../../math/scalar.ts';
import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { AXES } from '../../scene/volumes.ts';
import { type Box, boxAround, byAxis } from '../geometry/box.ts';
import { restedOn } from '../geometry/resting.ts';
import { inMetres, snappedChange, tidy } from '../geometry/snap.ts';
import { alongLine, farthestFrom, onPlane } from '../geometry/tracking.ts';
import { placesOf } from '../geometry/transforms.ts';
import type { Pixel } from '../geometry/view.ts';
import type { Pointer } from '../pointer.ts';
import { reachOf, roomOf, surfaceBelow, type Workspace } from '../workspace.ts';
import { carrying, type Group } from './group.ts';
import { AXIS_NAMES, type Drag, type Outcome } from './handle.ts';

/** In metres. Boxes that overlap by less only touch. */
const TOUCH = 0.01;

/** Objects, or a place that one of them names. */
export interface Movable {
  readonly label: string;
  readonly origin: ReadonlyVec3;
  /** Measured from the origin. Without it, the thing takes no notice of surfaces. */
  readonly room?: Box;
  moved(offset: ReadonlyVec3): LevelObject[];
}

/** It stops as a whole at the level's reach, and so keeps its shape. */
export function movableOf(workspace: Workspace, group: Group): Movable {
  const carry = carrying(workspace, group);
  const reach = reachOf(workspace);
  const { min, max } = boxAround(carry((point) => point).flatMap(placesOf));

  return {
    label: `Move ${group.title}`,
    origin: group.pivot,
    room: roomOf(workspace, group.members, group.pivot),
    moved(wanted): LevelObject[] {
      const offset = byAxis((axis) => clamp(wanted[axis], -reach - min[axis], reach - max[axis]));
      return carry((point) => Vec3.sum(point, offset));
    },
  };
}

function snappedOffset({ origin, room }: Movable, offset: ReadonlyVec3, grid: number): Vec3 {
  const edges = room ? [room.min, room.max].map((corner) => Vec3.sum(origin, corner)) : [];

  return byAxis((axis) =>
    snappedChange(
      offset[axis],
      grid,
      origin[axis],
      edges.map((edge) => edge[axis]),
    ),
  );
}

/** A line down to what lies below shows where a thing in the air is. */
function outcomeOf(workspace: Workspace, movable: Movable, offset: ReadonlyVec3): Outcome {
  const objects = movable.moved(offset);
  const at = Vec3.sum(movable.origin, offset);
  const below = surfaceBelow(workspace, Vec3.raised(at, 0.01), idsOf(objects));
  const parts = offset.flatMap((part, axis) =>
    tidy(part) ? `${AXIS_NAMES[axis].toUpperCase()} ${inMetres(part)}` : [],
  );

  return { objects, readout: parts.join(', ') || inMetres(0), guides: [[movable.origin, at, below?.point ?? at]] };
}

export function idsOf(objects: readonly LevelObject[]): string[] {
  return objects.map(({ id }) => id);
}

export function dragAlong(workspace: Workspace, movable: Movable, axis: number, pressed: Pointer): Drag {
  const along = ({ view, pixel }: Pointer): number => alongLine(view, movable.origin, AXES[axis], pixel);
  const start = along(pressed);

  return {
    label: movable.label,
    to(pointer): Outcome {
      const offset = Vec3.scaled(AXES[axis], along(pointer) - start);
      return outcomeOf(workspace, movable, snappedOffset(movable, offset, pointer.grid));
    },
  };
}

/** On the plane through `held` that is square to an axis. */
export function dragAcross(
  workspace: Workspace,
  movable: Movable,
  axis: number,
  pressed: Pointer,
  held = movable.origin,
): Drag {
  const start = onPlane(pressed.ray, held, AXES[axis]);

  return {
    label: movable.label,
    to(pointer): Outcome {
      const offset = Vec3.difference(onPlane(pointer.ray, held, AXES[axis]), start);
      return outcomeOf(workspace, movable, snappedOffset(movable, offset, pointer.grid));
    },
  };
}

/** A table must not climb onto what stands on it. */
function standingOn({ editor, scene }: Workspace, origin: ReadonlyVec3, room: Box): LevelObject[] {
  const [least, most] = [room.min, room.max].map((corner) => Vec3.sum(origin, corner));

  return editor.document.objects.filter((object) => {
    const { min, max } = scene.boundsOf([object]);
    const isOver = [0, 2].every((axis) => min[axis] < most[axis] - TOUCH && max[axis] > least[axis] + TOUCH);
    return isOver && min[1] > least[1] + TOUCH;
  });
}

/**
 * Slides a thing that is held at `held` over surfaces, or level where there is none. It is the foot of that point that
 * follows the pointer, so a thing that already stands on something does not jump.
 */
export function dragFreely(workspace: Workspace, movable: Movable, pressed: Pointer, held = movable.origin): Drag {
  const { origin, room } = movable;
  const level = dragAcross(workspace, movable, 1, pressed, held);
  if (!room) return level;

  const foot: Vec3 = [held[0], origin[1] + room.min[1], held[2]];
  const [footX, footY] = pressed.view.isAhead(foot) ? pressed.view.pixelOf(foot) : pressed.pixel;
  const ids = idsOf([...movable.moved(Vec3.create()), ...standingOn(workspace, origin, room)]);

  return {
    label: movable.label,
    to(pointer): Outcome {
      const pixel: Pixel = [pointer.pixel[0] + footX - pressed.pixel[0], pointer.pixel[1] + footY - pressed.pixel[1]];
      const ray = pointer.view.rayAt(pixel);
      const surface = pointer.followsSurfaces ? workspace.scene.surfaceAt(ray, ids) : undefined;
      if (!surface || Vec3.distance(ray.origin, surface.point) > farthestFrom(ray, foot)) return level.to(pointer);

      const slid = Vec3.sum(origin, snappedOffset(movable, Vec3.difference(surface.point, foot), pointer.grid));
      const at = restedOn(surface, slid, room, Vec3.difference(foot, origin));
      return outcomeOf(workspace, movable, Vec3.difference(at, origin));
    },
  };
}
