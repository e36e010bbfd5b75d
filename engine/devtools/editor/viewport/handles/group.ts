// The objects that one drag changes together, and what comes along with them.

import { player } from '../../../../level/format/built-in.ts';
import { isSamePrefab } from '../../../../level/format/prefab.ts';
import type { LevelObject } from '../../../../level/object.ts';
import { type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { isJoint, titleOf, withChildren } from '../../document/references.ts';
import { centerOf } from '../geometry/box.ts';
import { snapped } from '../geometry/snap.ts';
import { type MapPoint, withAt, withPlaces } from '../geometry/transforms.ts';
import { roomOf, type Workspace } from '../workspace.ts';

export interface Group {
  readonly members: readonly LevelObject[];
  /** The origin of one object. For many, the middle of their base, on the grid so that a quarter turn keeps to it. */
  readonly pivot: ReadonlyVec3;
  /** As in "Move 3 objects". */
  readonly title: string;
}

/** The glTF's objects are changed where it was made. */
export function isEditable({ path, prefab }: LevelObject): boolean {
  return path !== undefined || isSamePrefab(prefab, player);
}

/** Undefined if none of the objects can be changed. */
export function groupOf(workspace: Workspace, objects: readonly LevelObject[]): Group | undefined {
  const members = objects.filter(isEditable);
  const [first] = members;
  if (members.length <= 1) return first && { members, pivot: first.at, title: titleOf(first) };

  const { grid } = workspace.editor.snapping;
  const room = roomOf(workspace, members, Vec3.create());
  const [x, , z] = centerOf(room).map((part) => (grid ? snapped(part, grid) : part));
  return { members, pivot: [x, room.min[1], z], title: `${members.length} objects` };
}

/**
 * Gives a function that maps the places of the members, of their children and of the joints that hold them. Such a
 * joint's other end stays where it is, unless its base comes too.
 */
export function carrying({ editor }: Workspace, { members }: Group): (map: MapPoint) => LevelObject[] {
  const whole = new Map(members.flatMap(withChildren).map((object) => [object.id, object]));
  const names = new Set<unknown>([...whole.values()].flatMap(({ name }) => name || []));
  const joints = editor.document.objects.filter(
    (object) => isJoint(object.prefab) && isEditable(object) && !whole.has(object.id) && names.has(object.values.body),
  );

  return (map) => [
    ...Array.from(whole.values(), (object) => withPlaces(object, map)),
    ...joints.map((joint) => (names.has(joint.values.base) ? withPlaces(joint, map) : withAt(joint, map(joint.at)))),
  ];
}
