// The pointer while it moves, turns or scales: it selects, and drags handles and objects.

import type { LevelObject } from '../../../../level/object.ts';
import type { ReadonlyVec3 } from '../../../../math/vector.ts';
import { titleOf } from '../../document/references.ts';
import { sizeOf } from '../geometry/box.ts';
import { pixelsApart, type View } from '../geometry/view.ts';
import { type Group, groupOf, isEditable } from '../handles/group.ts';
import type { Drag, Outcome } from '../handles/handle.ts';
import { handlesOf } from '../handles/handles-of.ts';
import { dragFreely, idsOf, movableOf } from '../handles/moving.ts';
import { DRAG_START, type Drawing, type Pointer, type PointerTool } from '../pointer.ts';
import { commit, preview, type Workspace } from '../workspace.ts';
import { fitsInView, objectsInside } from './box-selection.ts';

/** In metres. What is larger is likely a floor or a wall, and must be selected before a drag moves it. */
const LARGEST_GRABBED = 4;

const CAMERA_HINT = 'Right-drag looks, WASD flies, the wheel zooms';

interface Press {
  readonly pointer: Pointer;
  readonly object?: LevelObject;
  /** Without one, a drag draws a selection box. */
  readonly drag?: Drag;
  hasMoved: boolean;
  outcome?: Outcome;
}

export class SelectTool implements PointerTool {
  hint = '';

  private readonly workspace: Workspace;
  private pressed: Press | undefined;
  private markedId: string | undefined;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  follow(view: View, pointer?: Pointer): Drawing {
    const { pressed } = this;
    if (pressed && pointer && pixelsApart(pressed.pointer.pixel, pointer.pixel) >= DRAG_START) this.startDrag(pressed);
    if (!pressed?.hasMoved) return this.hover(view, pointer);

    if (!pressed.drag) {
      this.hint = 'Release to select what is in the box. Esc cancels';
      return { frame: pointer && [pressed.pointer.pixel, pointer.pixel] };
    }

    if (pointer) pressed.outcome = pressed.drag.to(pointer);
    preview(this.workspace, pressed.outcome?.objects ?? []);
    this.hint = `${pressed.drag.label}. Ctrl suspends snapping, Esc cancels`;
    return this.drawDrag(view, pressed);
  }

  press(pointer: Pointer): void {
    const handle = handlesOf(this.workspace, pointer.view, this.selection).handles.find(
      ({ name }) => name === pointer.handle,
    );
    const object = this.workspace.scene.pick(pointer.ray);
    const drag = handle?.begin(pointer) ?? (object && this.grab(object, pointer));

    this.pressed = { pointer, object, drag, hasMoved: false };
  }

  release(pointer: Pointer): void {
    const { pressed, workspace } = this;
    if (!pressed) return;

    this.cancel();
    if (!pressed.hasMoved) this.click(pressed);
    else if (pressed.drag) commit(workspace, pressed.drag.label, pressed.outcome?.objects ?? []);
    else {
      const inside = objectsInside(workspace, pointer.view, pressed.pointer.pixel, pointer.pixel);
      this.select(pressed.pointer.isShifted ? [...new Set([...this.selected, ...inside])] : inside);
    }
  }

  cancel(): boolean {
    const wasPressed = this.pressed !== undefined;

    this.pressed = undefined;
    preview(this.workspace, []);
    return wasPressed;
  }

  private get selected(): readonly LevelObject[] {
    return this.workspace.editor.document.selected;
  }

  private get selection(): Group | undefined {
    return groupOf(this.workspace, this.selected);
  }

  private isSelected({ id }: LevelObject): boolean {
    return this.selected.some((object) => object.id === id);
  }

  private select(objects: readonly LevelObject[]): void {
    const { editor } = this.workspace;
    editor.act(() => editor.document.select(idsOf(objects)));
  }

  /** A plain click on a handle does nothing. */
  private click({ pointer, object }: Press): void {
    if (object && !pointer.handle && this.workspace.editor.answerPick(object)) return;

    if (!pointer.isShifted) {
      if (!pointer.handle) this.select(object ? [object] : []);
    } else if (object) {
      const others = this.selected.filter(({ id }) => id !== object.id);
      this.select(this.isSelected(object) ? others : [...others, object]);
    }
  }

  private canGrab(object: LevelObject, { isShifted }: Pointer): boolean {
    if (isShifted || !isEditable(object)) return false;
    return this.isSelected(object) || Math.max(...sizeOf(this.workspace.scene.boundsOf([object]))) <= LARGEST_GRABBED;
  }

  private grab(object: LevelObject, pointer: Pointer): Drag | undefined {
    const { workspace } = this;
    const group = this.isSelected(object) ? this.selection : groupOf(workspace, [object]);
    if (!group || !this.canGrab(object, pointer)) return undefined;

    return dragFreely(workspace, movableOf(workspace, group), pointer, this.heldPointOf(object, pointer));
  }

  /** A marker is no surface, and is held by its origin. */
  private heldPointOf(object: LevelObject, { ray }: Pointer): ReadonlyVec3 {
    const { scene } = this.workspace;
    const { min, max } = scene.boundsOf([object]);
    const point = scene.surfaceAt(ray)?.point;
    const isOnObject = point?.every((part, axis) => part > min[axis] - 0.01 && part < max[axis] + 0.01);

    return point && isOnObject && !object.prefab.marker ? point : object.at;
  }

  private startDrag(pressed: Press): void {
    const { drag, object, pointer, hasMoved } = pressed;

    pressed.hasMoved = true;
    this.mark(undefined);
    if (!hasMoved && drag && object && !pointer.handle && !this.isSelected(object)) this.select([object]);
  }

  /** Writes only a change, since the list of objects marks them too. */
  private mark(object: LevelObject | undefined): void {
    const { scene } = this.workspace;

    if (object || scene.hovered === this.markedId) scene.hovered = object?.id;
    this.markedId = object?.id;
  }

  private drawDrag(view: View, { pointer, drag, outcome }: Press): Drawing {
    const { workspace } = this;
    const now = this.selected.map((object) => workspace.scene.preview.get(object.id) ?? object);
    const { handles, guides = [] } = handlesOf(
      workspace,
      view,
      groupOf(workspace, drag?.staysPut ? this.selected : now),
    );

    return {
      handles: handles.filter(({ name }) => name === pointer.handle),
      held: pointer.handle,
      guides: [...guides, ...(outcome?.guides ?? [])],
      readout: outcome?.readout,
      cursor: 'grabbing',
    };
  }

  private hover(view: View, pointer?: Pointer): Drawing {
    const { scene, editor } = this.workspace;
    const { handles, guides } = handlesOf(this.workspace, view, this.selection);
    const handle = handles.find(({ name }) => name === pointer?.handle);
    const object = pointer && !handle ? scene.pick(pointer.ray) : undefined;
    const canGrab = pointer && object && this.canGrab(object, pointer);
    const name = object && titleOf(object);

    this.mark(object && fitsInView(this.workspace, view, object) ? object : undefined);
    if (handle) this.hint = `Drag to ${handle.does}`;
    else if (object && !isEditable(object)) this.hint = `${name} is part of the glTF. Change it in Blender`;
    else if (object && pointer?.isShifted)
      this.hint = `Click to ${this.isSelected(object) ? 'deselect' : 'add'} ${name}`;
    else if (object && this.isSelected(object)) this.hint = 'Drag to move. Arrows nudge, End drops, F focuses';
    else if (object)
      this.hint = `Click to select ${name}${canGrab ? ', or drag it' : `, or drag a box. ${CAMERA_HINT}`}`;
    else if (editor.tool.kind === 'scale' && this.selection && handles.length === 0) this.hint = 'This has no size';
    else this.hint = `Click or drag a box to select. ${CAMERA_HINT}`;

    return { handles, guides, held: handle?.name, cursor: handle ? 'grab' : canGrab ? 'move' : undefined };
  }
}
