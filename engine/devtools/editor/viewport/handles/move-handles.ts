// The arrows and planes that move the selection, and those of the places that an object names.

import type { LevelObject } from '../../../../level/object.ts';
import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { AXES } from '../../scene/volumes.ts';
import { EDGE_ON } from '../geometry/tracking.ts';
import { vectorsOf, withValue } from '../geometry/transforms.ts';
import type { Pixel, View } from '../geometry/view.ts';
import type { Workspace } from '../workspace.ts';
import type { Group } from './group.ts';
import { AXIS_NAMES, type Handle } from './handle.ts';
import { dragAcross, dragAlong, dragFreely, type Movable, movableOf } from './moving.ts';

/** In pixels, seen side on. */
const ARROW = { start: 18, selection: 96, place: 56 } as const;
const PLANE = { near: 34, far: 60 } as const;

/** The pixel of the point that is so many pixels from the origin along each of these axes. */
function reaching(view: View, origin: ReadonlyVec3, ...steps: [axis: number, pixels: number][]): Pixel {
  const perPixel = view.metresPerPixel(origin);
  return view.pixelOf(
    steps.reduce((point, [axis, pixels]) => Vec3.moved(point, AXES[axis], pixels * perPixel), origin),
  );
}

/** An arrow that points at the camera is left out. */
function arrows(
  workspace: Workspace,
  view: View,
  { name, origin, length }: { name: string; origin: ReadonlyVec3; length: number },
  movable: () => Movable,
): Handle[] {
  return AXIS_NAMES.flatMap((axisName, axis): Handle[] => {
    if (Math.hypot(...view.slopeOf(origin, AXES[axis])) < EDGE_ON) return [];

    const line = [ARROW.start, length].map((pixels) => reaching(view, origin, [axis, pixels]));
    return [
      {
        name: `${name}-${axisName}`,
        color: axisName,
        shape: 'arrow',
        grip: line[1],
        line,
        does: `move along ${axisName.toUpperCase()}`,
        begin: (pressed) => dragAlong(workspace, movable(), axis, pressed),
      },
    ];
  });
}

/** So is a plane that is seen edge on. */
function planes(workspace: Workspace, view: View, origin: ReadonlyVec3, movable: () => Movable): Handle[] {
  const toCamera = Vec3.normalized(Vec3.difference(view.camera.position, origin));
  const { near, far } = PLANE;

  return AXIS_NAMES.flatMap((color, axis): Handle[] => {
    if (Math.abs(toCamera[axis]) < EDGE_ON) return [];

    const [first, second] = [0, 1, 2].filter((other) => other !== axis);
    const at = (one: number, other: number): Pixel => reaching(view, origin, [first, one], [second, other]);
    const name = AXIS_NAMES[first] + AXIS_NAMES[second];
    return [
      {
        name: `move-${name}`,
        color,
        shape: 'area',
        grip: at((near + far) / 2, (near + far) / 2),
        line: [at(near, near), at(far, near), at(far, far), at(near, far), at(near, near)],
        does: `move in the ${name.toUpperCase()} plane`,
        begin: (pressed) => dragAcross(workspace, movable(), axis, pressed),
      },
    ];
  });
}

export function moveHandles(workspace: Workspace, view: View, group: Group): Handle[] {
  const origin = group.pivot;
  const movable = (): Movable => movableOf(workspace, group);
  if (!view.isAhead(origin)) return [];

  return [
    ...planes(workspace, view, origin, movable),
    ...arrows(workspace, view, { name: 'move', origin, length: ARROW.selection }, movable),
    {
      name: 'move',
      color: 'plain',
      shape: 'dot',
      grip: view.pixelOf(origin),
      does: 'move it freely',
      begin: (pressed) => dragFreely(workspace, movable(), pressed),
    },
  ];
}

/** The end of a platform's path, which stays level when dragged freely, and each `Value.point`. */
export function placeHandles(workspace: Workspace, view: View, object: LevelObject): Handle[] {
  const { move } = object;
  const places = vectorsOf(object, 'point').map(([name, origin]): [string, Movable] => [
    name,
    {
      label: `Move ${name}`,
      origin,
      room: { min: Vec3.create(), max: Vec3.create() },
      moved: (offset) => [withValue(object, name, Vec3.sum(origin, offset))],
    },
  ]);

  if (move) {
    const moved: Movable['moved'] = (offset) => [{ ...object, move: { ...move, to: Vec3.sum(move.to, offset) } }];
    places.push(['move.to', { label: 'Move the end of the path', origin: move.to, moved }]);
  }

  return places
    .filter(([, { origin }]) => view.isAhead(origin))
    .flatMap(([name, movable]): Handle[] => [
      ...arrows(workspace, view, { name: `point-${name}`, origin: movable.origin, length: ARROW.place }, () => movable),
      {
        name: `point-${name}`,
        color: 'value',
        shape: 'dot',
        grip: view.pixelOf(movable.origin),
        label: name,
        does: `move "${name}"`,
        begin: (pressed) => dragFreely(workspace, movable, pressed),
      },
    ]);
}
