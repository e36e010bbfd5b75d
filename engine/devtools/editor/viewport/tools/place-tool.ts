// The pointer while it places a prefab: a ghost follows the surface, and each click leaves a copy.

import { isScenery } from '../../../../level/list-objects.ts';
import type { LevelObject, Prefab } from '../../../../level/object.ts';
import { Vec3 } from '../../../../math/vector.ts';
import type { Owner } from '../../document/level-document.ts';
import { isJoint, titleOf } from '../../document/references.ts';
import { uniqueNameOf } from '../../naming.ts';
import { byAxis, sizeOf } from '../geometry/box.ts';
import { restedOn } from '../geometry/resting.ts';
import { isOnStep, snapped, tidy } from '../geometry/snap.ts';
import { wrapped } from '../geometry/tracking.ts';
import { withAt, withValue } from '../geometry/transforms.ts';
import type { View } from '../geometry/view.ts';
import { isEditable } from '../handles/group.ts';
import type { Drawing, Pointer, PointerTool } from '../pointer.ts';
import { isLight, preview, roomOf, surfaceOrGround, type Workspace } from '../workspace.ts';
import { fieldsOf, newObject } from './new-object.ts';

/** In degrees. */
const LIGHT_PITCHES: Readonly<Record<string, number>> = { spot: -90, sun: -50 };
const SMALL_TURN = 15;
/** In metres. A new rope or spring hangs from this far above. */
const LINE_LENGTH = 2;

export class PlaceTool implements PointerTool {
  hint = '';

  private readonly workspace: Workspace;
  private readonly prefab: Prefab;
  private readonly owner: Owner | undefined;
  private turn = 0;
  private isPressed = false;

  constructor(workspace: Workspace, prefab: Prefab, owner?: Owner) {
    this.workspace = workspace;
    this.prefab = prefab;
    this.owner = owner;
  }

  follow(_view: View, pointer?: Pointer): Drawing {
    const { name } = this.prefab;
    const ghost = pointer && this.ghostAt(pointer);
    const body = pointer && this.bodyAt(pointer);

    preview(this.workspace, ghost ? [ghost] : []);
    if (pointer) this.workspace.scene.hovered = body?.id;

    if (!ghost) this.hint = `Point at the ground to place ${name}. Esc stops`;
    else if (body) this.hint = `Click to hold ${titleOf(body)} by a ${name}. Esc stops`;
    else if (isJoint(this.prefab)) this.hint = `Click on a loose object to give it a ${name}. Esc stops`;
    else this.hint = `Click to place ${name}. R turns it, Esc stops`;

    return { readout: ghost?.at.map((part) => Number(part.toFixed(2))).join(', '), cursor: 'crosshair' };
  }

  press(): void {
    this.isPressed = true;
  }

  release(pointer: Pointer): void {
    const { workspace, prefab, owner } = this;
    const { editor } = workspace;
    const ghost = this.ghostAt(pointer);
    const body = this.bodyAt(pointer);
    if (!this.cancel() || !ghost) return;

    const { name, edits } = body ? uniqueNameOf(editor.document, body) : { name: undefined, edits: [] };
    const fields = { ...fieldsOf(workspace, ghost), ...(name && { body: name }) };
    editor.act(() => editor.document.place(prefab, fields, owner, edits));
  }

  cancel(): boolean {
    const wasPressed = this.isPressed;

    this.isPressed = false;
    preview(this.workspace, []);
    return wasPressed;
  }

  /** R turns by a quarter, and with Shift by the snapping's angle. */
  onKeyDown({ code, shiftKey }: KeyboardEvent): boolean {
    if (code !== 'KeyR') return false;

    this.turn = tidy(wrapped(this.turn + (shiftKey ? this.workspace.editor.snapping.angle || SMALL_TURN : 90)));
    return true;
  }

  private ghostAt({ ray, grid }: Pointer): LevelObject | undefined {
    const { workspace, prefab, turn } = this;
    const surface = surfaceOrGround(workspace, ray);
    if (!surface) return undefined;

    const object = newObject(workspace, prefab, { turn, pitch: isLight(prefab) ? LIGHT_PITCHES[prefab.name] : 0 });
    const room = roomOf(workspace, [object], object.at);

    // Scenery that fills whole cells has its edges on the grid, like the blocks beside it.
    const onGrid = byAxis((axis) => {
      const edge = isScenery(object) && isOnStep(sizeOf(room)[axis], grid) ? room.min[axis] : 0;
      return snapped(surface.point[axis] + edge, grid) - edge;
    });

    const ghost = withAt(object, restedOn(surface, onGrid, room));
    const isLine = isJoint(prefab) && 'baseAt' in ghost.values;
    return isLine ? withValue(ghost, 'baseAt', Vec3.raised(ghost.at, LINE_LENGTH)) : ghost;
  }

  /** The loose object that a joint would hold. */
  private bodyAt({ ray }: Pointer): LevelObject | undefined {
    if (!isJoint(this.prefab)) return undefined;

    const object = this.workspace.scene.pick(ray);
    return object?.body.type === 'dynamic' && (isEditable(object) || object.name) ? object : undefined;
  }
}
