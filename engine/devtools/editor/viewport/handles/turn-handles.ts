// The rings that turn the selection.

import type { LevelObject } from '../../../../level/object.ts';
import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { AXES } from '../../scene/volumes.ts';
import { mainAxisOf, UP } from '../geometry/box.ts';
import { snappedChange, tidy } from '../geometry/snap.ts';
import { aroundRing, nearSideOf, onRing, type Ring, wrapped } from '../geometry/tracking.ts';
import { ANGLES, axesOfAngles, canTilt, rotationAbout, turned } from '../geometry/transforms.ts';
import type { View } from '../geometry/view.ts';
import type { Pointer } from '../pointer.ts';
import type { Workspace } from '../workspace.ts';
import { carrying, type Group } from './group.ts';
import type { Drag, Handle, Outcome } from './handle.ts';

/** For turn, pitch and roll. The radii, in pixels, differ so that no ring hides another. */
const RINGS = [
  { color: 'y', radius: 96 },
  { color: 'x', radius: 76 },
  { color: 'z', radius: 60 },
] as const;
const DEGREES_PER_SEGMENT = 7.5;
/** From the ring's near side, where the others cross it. */
const GRIP_DEGREES = 35;

function ringAbout(center: ReadonlyVec3, axis: ReadonlyVec3, radius: number): Ring {
  const first = Vec3.normalized(Vec3.crossProduct(axis, AXES[(mainAxisOf(axis) + 1) % 3]));
  return { center, first, second: Vec3.crossProduct(axis, first), radius };
}

function arcOf(ring: Ring, from: number, degrees: number): Vec3[] {
  const segments = Math.ceil(Math.abs(degrees) / DEGREES_PER_SEGMENT) || 1;
  return Array.from({ length: segments + 1 }, (_, index) => onRing(ring, from + (degrees * index) / segments));
}

/** A platform that is turned by itself keeps its path. */
export function turning(
  workspace: Workspace,
  group: Group,
): (axis: ReadonlyVec3, degrees: number) => readonly LevelObject[] {
  const { members, pivot } = group;
  const carry = carrying(workspace, group);

  return (axis, degrees) => {
    const rotation = rotationAbout(axis, degrees);
    const objects = carry((point) => Vec3.sum(pivot, Vec3.rotated(Vec3.difference(point, pivot), rotation)));

    if (members.length === 1) objects[0] = { ...objects[0], move: members[0].move };
    return objects.map((object) => turned(object, axis, degrees));
  };
}

function dragAround(workspace: Workspace, group: Group, ring: Ring, index: number, pressed: Pointer): Drag {
  const { members, pivot } = group;
  const turn = turning(workspace, group);
  const axis = Vec3.crossProduct(ring.first, ring.second);
  const start = aroundRing(pressed.view, ring, pressed.pixel);
  const before = members.length === 1 ? members[0][ANGLES[index]] : 0;

  return {
    label: `Turn ${group.title}`,
    staysPut: true,
    to({ view, pixel, angle }): Outcome {
      const degrees = snappedChange(wrapped(aroundRing(view, ring, pixel) - start), angle, before);

      return {
        objects: turn(axis, degrees),
        readout: `${ANGLES[index]} ${tidy(wrapped(before + degrees))}°`,
        guides: [[pivot, ...arcOf(ring, start, degrees), pivot]],
      };
    },
  };
}

/** Each ring of a single object changes one of its angles. Those of many follow the level's axes. */
export function turnHandles(workspace: Workspace, view: View, group: Group): Handle[] {
  const { members, pivot } = group;
  if (!view.isAhead(pivot)) return [];

  const axes = members.length === 1 ? axesOfAngles(members[0]) : [UP, AXES[0], AXES[2]];
  const handles = axes.slice(0, members.some(canTilt) ? 3 : 1).map((axis, index): Handle => {
    const ring = ringAbout(pivot, axis, RINGS[index].radius * view.metresPerPixel(pivot));

    return {
      name: ANGLES[index],
      color: RINGS[index].color,
      shape: 'dot',
      grip: view.pixelOf(onRing(ring, nearSideOf(view, ring) + GRIP_DEGREES)),
      line: arcOf(ring, 0, 360).map((point) => view.pixelOf(point)),
      does: ANGLES[index],
      begin: (pressed) => dragAround(workspace, group, ring, index, pressed),
    };
  });

  // The upright axis is the usual one, so its ring lies on top.
  return handles.reverse();
}
