// The handles that the chosen tool gives the selection.

import type { View } from '../geometry/view.ts';
import type { Guide } from '../pointer.ts';
import type { Workspace } from '../workspace.ts';
import type { Group } from './group.ts';
import type { Handle } from './handle.ts';
import { moveHandles, placeHandles } from './move-handles.ts';
import { uncovered } from './reach.ts';
import { scaleHandles } from './scale-handles.ts';
import { turnHandles } from './turn-handles.ts';
import { valueHandles } from './value-handles.ts';

/** Later ones lie on top. */
export function handlesOf(workspace: Workspace, view: View, group?: Group): { handles: Handle[]; guides?: Guide[] } {
  const { kind } = workspace.editor.tool;
  if (!group) return { handles: [] };
  if (kind === 'turn') return { handles: turnHandles(workspace, view, group) };

  const single = group.members.length === 1 ? group.members : [];
  if (kind === 'scale') {
    const { handles, guides } = scaleHandles(workspace, view, group);
    return { handles: uncovered([...single.flatMap((object) => valueHandles(view, object)), ...handles]), guides };
  }

  // A place that lies on its object could never be pulled away if it were underneath.
  const places = single.flatMap((object) => placeHandles(workspace, view, object));
  return { handles: [...moveHandles(workspace, view, group), ...places] };
}
