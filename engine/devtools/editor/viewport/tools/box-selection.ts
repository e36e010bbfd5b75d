// Finds the objects inside a rectangle of the picture.

import type { LevelObject } from '../../../../level/object.ts';
import { cornersOf } from '../geometry/box.ts';
import type { Pixel, View } from '../geometry/view.ts';
import type { Workspace } from '../workspace.ts';

/** The share of an object's own rectangle that lies between two corners. None if it reaches behind the camera. */
function shareInside({ scene }: Workspace, view: View, object: LevelObject, from: Pixel, to: Pixel): number {
  const corners = cornersOf(scene.boundsOf([object]));
  if (!corners.every((corner) => view.isAhead(corner))) return 0;

  const pixels = corners.map((corner) => view.pixelOf(corner));
  const [across, down] = [0, 1].map((axis) => {
    const parts = pixels.map((pixel) => pixel[axis]);
    const [least, most] = [Math.min(...parts) - 0.5, Math.max(...parts) + 0.5];
    const shared = Math.min(most, Math.max(from[axis], to[axis])) - Math.max(least, Math.min(from[axis], to[axis]));

    return Math.max(0, shared) / (most - least);
  });
  return across * down;
}

/** Those that are at least half inside, hidden or not. The floor that they stand on is thus left out. */
export function objectsInside(workspace: Workspace, view: View, from: Pixel, to: Pixel): LevelObject[] {
  return workspace.editor.document.objects.filter((object) => shareInside(workspace, view, object, from, to) >= 0.5);
}

/** The pointer is nearly always on a floor that does not, and its frame would lie across the whole picture. */
export function fitsInView(workspace: Workspace, view: View, object: LevelObject): boolean {
  return shareInside(workspace, view, object, [0, 0], [view.width, view.height]) >= 0.8;
}
