// The handles that push and pull each face of the selection's box, and the one that scales all of it.

import type { LevelObject } from '../../../../level/object.ts';
import { Quat, type ReadonlyQuat, type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { AXES, edgesOf } from '../../scene/volumes.ts';
import { type Box, byAxis, centerOf, cornersOf, mainAxisOf, sizeOf } from '../geometry/box.ts';
import { inMetres, snappedChange } from '../geometry/snap.ts';
import { alongLine } from '../geometry/tracking.ts';
import { type MapPoint, stretched, stretching, vectorsOf, withAt } from '../geometry/transforms.ts';
import type { Pixel, View } from '../geometry/view.ts';
import type { Guide, Pointer } from '../pointer.ts';
import { ownBoxOf, roomOf, type Workspace } from '../workspace.ts';
import { carrying, type Group } from './group.ts';
import { AXIS_NAMES, type Drag, type Handle, type Outcome } from './handle.ts';

/** In pixels from the box's middle, so that the handles of a small or thin thing stay apart. */
const LEAST_SPREAD = 30;
/** In pixels beyond the box's corner. */
const UNIFORM_GAP = 22;
const PIXELS_TO_DOUBLE = 120;
/** In metres. */
const THINNEST = 0.05;

/** A box along the axes of `frame`, measured from `origin`. */
interface Cage extends Box {
  readonly origin: ReadonlyVec3;
  readonly frame: ReadonlyQuat;
}

function inLevel({ origin, frame }: Cage, point: ReadonlyVec3): Vec3 {
  return Vec3.sum(origin, Vec3.rotated(point, frame));
}

/** Undefined for a marker that has no size. */
function cageOf(workspace: Workspace, { members, pivot }: Group): Cage | undefined {
  const [first] = members;

  if (members.length > 1) return { ...roomOf(workspace, members, pivot), origin: pivot, frame: Quat.create() };
  if (first.prefab.marker && vectorsOf(first, 'size').length === 0) return undefined;
  return { ...ownBoxOf(workspace, first), origin: pivot, frame: first.rotation };
}

/** One object leaves what belongs to it in place. Many are stretched as a whole, with the gaps between them. */
function scaling(workspace: Workspace, group: Group, cage: Cage, fixed: ReadonlyVec3): (by: ReadonlyVec3) => Outcome {
  const [first, second] = group.members;
  const carry = carrying(workspace, group);
  const anchor = inLevel(cage, fixed);

  return (factors) => {
    const stretch = stretching(cage.frame, factors);
    const map: MapPoint = (point) => Vec3.sum(anchor, stretch(Vec3.difference(point, anchor)));
    const placed: LevelObject[] = second ? carry(map) : [withAt(first, map(first.at))];

    return {
      objects: placed.map((object) => stretched(object, stretch)),
      readout: inMetres(...sizeOf(cage).map((length, axis) => length * factors[axis])),
    };
  };
}

/** A length never gets below one step, unless it was already. */
function factorOf(length: number, change: number, grid: number): number {
  return Math.max(length + change, Math.min(length, Math.max(grid, THINNEST))) / length;
}

function faceHandle(workspace: Workspace, view: View, group: Group, cage: Cage, axis: number, side: number): Handle[] {
  const center = centerOf(cage);
  const length = sizeOf(cage)[axis];
  const face = inLevel(cage, Vec3.moved(center, AXES[axis], (side * length) / 2));
  const outwards = Vec3.rotated(Vec3.scaled(AXES[axis], side), cage.frame);
  const held = Vec3.moved(face, outwards, Math.max(0, LEAST_SPREAD * view.metresPerPixel(face) - length / 2));
  if (length < 1e-3 || !view.isAhead(held)) return [];

  function begin(pressed: Pointer): Drag {
    const scale = scaling(workspace, group, cage, Vec3.moved(center, AXES[axis], (-side * length) / 2));
    const along = (pointer: Pointer): number => alongLine(pointer.view, held, outwards, pointer.pixel);
    const start = along(pressed);

    // A face that is square to the level lands on its grid. For any other, the length does.
    const from = Math.abs(outwards[mainAxisOf(outwards)]) > 1 - 1e-6 ? Vec3.dot(face, outwards) : length;

    return {
      label: `Resize ${group.title}`,
      to(pointer): Outcome {
        const factor = factorOf(length, snappedChange(along(pointer) - start, pointer.grid, from), pointer.grid);
        return scale(byAxis((other) => (other === axis ? factor : 1)));
      },
    };
  }

  return [
    {
      name: `face${side > 0 ? '+' : '-'}${AXIS_NAMES[axis]}`,
      color: AXIS_NAMES[axis],
      shape: 'square',
      grip: view.pixelOf(held),
      line: view.lineOf(face, held),
      isBehind: Vec3.dot(Vec3.difference(face, view.camera.position), outwards) > 0,
      does: 'push or pull this face',
      begin,
    },
  ];
}

/** It lies off the corner that is farthest up and to the right, and keeps the middle of the base in place. */
function uniformHandle(workspace: Workspace, view: View, group: Group, cage: Cage, corners: Vec3[]): Handle[] {
  const [corner] = corners
    .filter((point) => view.isAhead(point))
    .map((point) => view.pixelOf(point))
    .sort(([oneX, oneY], [otherX, otherY]) => otherX - otherY - (oneX - oneY));
  const longest = Math.max(...sizeOf(cage));
  if (!corner || longest < 1e-3) return [];

  function begin({ pixel: [startX, startY] }: Pointer): Drag {
    const [x, , z] = centerOf(cage);
    const scale = scaling(workspace, group, cage, [x, cage.min[1], z]);

    return {
      label: `Scale ${group.title}`,
      to({ pixel, grid }): Outcome {
        const wanted = 2 ** ((pixel[0] - startX - (pixel[1] - startY)) / Math.SQRT2 / PIXELS_TO_DOUBLE);
        const factor = factorOf(longest, snappedChange(longest * (wanted - 1), grid, longest), grid);
        return scale([factor, factor, factor]);
      },
    };
  }

  const grip: Pixel = [corner[0] + UNIFORM_GAP, corner[1] - UNIFORM_GAP];
  return [{ name: 'scale', color: 'plain', shape: 'square', grip, line: [corner, grip], does: 'scale evenly', begin }];
}

export function scaleHandles(workspace: Workspace, view: View, group: Group): { handles: Handle[]; guides: Guide[] } {
  const cage = cageOf(workspace, group);
  if (!cage) return { handles: [], guides: [] };

  const corners = cornersOf(cage).map((corner) => inLevel(cage, corner));
  const faces = AXES.flatMap((_, axis) =>
    [-1, 1].flatMap((side) => faceHandle(workspace, view, group, cage, axis, side)),
  );
  faces.sort((one, other) => Number(other.isBehind) - Number(one.isBehind));

  const guides = edgesOf({
    shape: 'box',
    center: inLevel(cage, centerOf(cage)),
    rotation: cage.frame,
    size: sizeOf(cage),
  });
  const handles = [...uniformHandle(workspace, view, group, cage, corners), ...faces];

  // The scene frames each object, but not a group.
  return { handles, guides: group.members.length > 1 ? guides : [] };
}
