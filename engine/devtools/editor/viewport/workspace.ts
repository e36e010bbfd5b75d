// What the viewport's parts ask of the editor and its scene.

import { LIGHTS } from '../../../level/format/built-in.ts';
import { isSamePrefab } from '../../../level/format/prefab.ts';
import type { LevelObject, Prefab } from '../../../level/object.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { Ray } from '../../inspect/picking.ts';
import type { Editor } from '../editor.ts';
import type { EditorScene } from '../scene/editor-scene.ts';
import { boundsAround } from '../scene/figure.ts';
import { colliderVolumes } from '../scene/volumes.ts';
import { type Box, boxAround, cornersOf, UP } from './geometry/box.ts';
import type { Surface } from './geometry/resting.ts';
import { distanceToPlane } from './geometry/tracking.ts';
import { editsBetween, vectorsOf, withinReach } from './geometry/transforms.ts';

export interface Workspace {
  readonly editor: Pick<Editor, 'document' | 'snapping' | 'tool' | 'act' | 'answerPick'>;
  readonly scene: Pick<EditorScene, 'scene' | 'preview' | 'hovered' | 'pick' | 'surfaceAt' | 'boundsOf'>;
}

const ORIGIN: ReadonlyVec3 = [0, 0, 0];
/** The room that a light keeps around itself, in metres. */
const LIGHT_ROOM: Box = { min: [-0.5, -2, -0.5], max: [0.5, 0.5, 0.5] };
/** A model that hangs above its origin, or reaches less than this share of its height below, stands on the origin. */
const ROOT_SHARE = 0.1;
/** Colliders that differ from their model by less than this share of its size give the object's box. */
const TRIM_SHARE = 0.05;
/** The ground plane ends where a ray meets it flatter than one in this many. */
const FLATTEST_RAY = 20;

export function reachOf({ editor }: Workspace): number {
  return editor.document.level.format.limits.reach;
}

export function isLight(prefab: Prefab): boolean {
  return Object.values(LIGHTS).some((light) => isSamePrefab(light, prefab));
}

/** In the object's own axes, from its origin, with its scale. A marker that is only a place has no size. */
export function ownBoxOf({ scene }: Workspace, object: LevelObject): Box {
  const { marker, model, colliders } = object.prefab;
  const [, size] = (marker && vectorsOf(object, 'size')[0]) || [];

  if (size) return { min: Vec3.scaled(size, -0.5), max: Vec3.scaled(size, 0.5) };
  if (marker && !model && !colliders?.length) return { min: ORIGIN, max: ORIGIN };

  const unplaced = { ...object, at: ORIGIN, turn: 0, pitch: 0, roll: 0, rotation: Quat.create() };
  const drawn = scene.boundsOf([unplaced]);
  const solid = boundsAround(colliderVolumes(unplaced));
  const misfit = Vec3.distance(drawn.min, solid.min) + Vec3.distance(drawn.max, solid.max);

  // A model's trim or its packed vertices must not take a block off the grid.
  return misfit < TRIM_SHARE * Vec3.distance(drawn.min, drawn.max) ? solid : drawn;
}

/** What must stay clear of surfaces, in the level's axes. Of a loose prop or a sensor, that is its colliders too. */
function roomCornersOf(workspace: Workspace, object: LevelObject): ReadonlyVec3[] {
  if (isLight(object.prefab)) return [LIGHT_ROOM.min, LIGHT_ROOM.max];

  const corners = cornersOf(ownBoxOf(workspace, object)).map((corner) => Vec3.rotated(corner, object.rotation));
  const colliders =
    object.body.type === 'dynamic' || object.body.sensor ? colliderVolumes({ ...object, at: ORIGIN }) : [];
  const { min, max } = boxAround(colliders.length > 0 ? [...corners, ...cornersOf(boundsAround(colliders))] : corners);
  const isRooted = object.body.type !== 'dynamic' && -min[1] < ROOT_SHARE * (max[1] - min[1]);

  return [isRooted ? Vec3.horizontal(min) : min, max];
}

/** The room that these objects need, measured from `from`. */
export function roomOf(workspace: Workspace, objects: readonly LevelObject[], from: ReadonlyVec3): Box {
  return boxAround(
    objects.flatMap((object) =>
      roomCornersOf(workspace, object).map((corner) => Vec3.sum(corner, Vec3.difference(object.at, from))),
    ),
  );
}

/** Around these objects and the ends of their paths. */
export function extentOf({ scene }: Workspace, objects: readonly LevelObject[]): Box {
  return boxAround([...cornersOf(scene.boundsOf(objects)), ...objects.flatMap(({ move }) => (move ? [move.to] : []))]);
}

/** The first solid along a ray, or else the plane at height 0. */
export function surfaceOrGround({ scene }: Workspace, ray: Ray): Surface | undefined {
  const surface = scene.surfaceAt(ray);
  if (surface || ray.direction[1] > -1 / FLATTEST_RAY) return surface;

  const distance = distanceToPlane(ray, ORIGIN, UP);
  if (distance === Infinity) return undefined;
  return { point: Vec3.horizontal(Vec3.moved(ray.origin, ray.direction, distance)), normal: UP };
}

export function surfaceBelow({ scene }: Workspace, origin: ReadonlyVec3, ids?: readonly string[]): Surface | undefined {
  return scene.surfaceAt({ origin, direction: [0, -1, 0] }, ids);
}

/** Draws these in place of the document's objects. */
export function preview(workspace: Workspace, objects: readonly LevelObject[]): void {
  const { scene } = workspace;

  scene.preview.clear();
  for (const object of objects) scene.preview.set(object.id, withinReach(object, reachOf(workspace)));
}

/** Makes one step of the history from changed objects, or none if they are as they were. */
export function commit(workspace: Workspace, label: string, objects: readonly LevelObject[], merges = false): void {
  const { editor } = workspace;
  const edits = objects.flatMap((object) =>
    editsBetween(editor.document.find(object.id) ?? object, withinReach(object, reachOf(workspace))),
  );

  if (edits.length > 0) editor.act(() => editor.document.set(label, edits, merges));
}
