// The pointer while it draws blocks: a drag gives the rectangle, and a move and a click the height.

import { block } from '../../../../level/format/built-in.ts';
import type { LevelObject } from '../../../../level/object.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import { AXES, edgesOf } from '../../scene/volumes.ts';
import { type Box, centerOf, sizeOf } from '../geometry/box.ts';
import { type Base, baseOn, boxOn, filling, oppositeCorner, wholeSteps } from '../geometry/drawn-block.ts';
import { inMetres } from '../geometry/snap.ts';
import { alongLine, onPlane } from '../geometry/tracking.ts';
import { type Pixel, pixelsApart, type View } from '../geometry/view.ts';
import { DRAG_START, type Drawing, type Pointer, type PointerTool } from '../pointer.ts';
import { ownBoxOf, preview, surfaceOrGround, type Workspace } from '../workspace.ts';
import { fieldsOf, newObject } from './new-object.ts';

/** In metres. */
const USUAL_HEIGHT = 1;
/** In pixels. A hand that lets go of a button, or clicks, shakes this much. */
const SHAKE = 2 * DRAG_START;
const CROSS_PIXELS = 12;

interface Draft {
  readonly base: Base;
  opposite: ReadonlyVec3;
  /** Undefined until the pointer has given one. */
  height?: number;
  /** Where the rectangle was let go of. From then on the pointer gives the height. */
  released?: { readonly pixel: Pixel; readonly point: ReadonlyVec3 };
  /** A press after that: a click ends this block, and a drag starts the next. */
  next?: { readonly pixel: Pixel; readonly base?: Base };
}

export class BlockTool implements PointerTool {
  hint = '';

  private readonly workspace: Workspace;
  private draft: Draft | undefined;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  follow(view: View, pointer?: Pointer): Drawing {
    if (pointer) this.shape(pointer);

    const { draft } = this;
    if (!draft) return this.hover(view, pointer);

    const box = this.boxOf(draft);
    preview(this.workspace, [this.blockIn(box)]);
    this.hint = draft.released
      ? 'Move up or down for the height, then click or press Enter. Esc cancels'
      : 'Release, then give the height. Esc cancels';

    const guides = edgesOf({ shape: 'box', center: centerOf(box), rotation: Quat.create(), size: sizeOf(box) });
    return { guides, readout: inMetres(...sizeOf(box)), cursor: 'crosshair' };
  }

  press(pointer: Pointer): void {
    const base = this.baseAt(pointer);

    if (this.draft) this.draft.next = { pixel: pointer.pixel, base };
    else this.begin(base);
  }

  release({ pixel, ray }: Pointer): void {
    const { draft } = this;

    if (draft?.next) this.finish(draft);
    else if (draft) draft.released ??= { pixel, point: onPlane(ray, draft.base.corner, draft.base.outwards) };
  }

  cancel(): boolean {
    const hadDraft = this.draft !== undefined;

    this.draft = undefined;
    preview(this.workspace, []);
    return hadDraft;
  }

  onKeyDown({ key }: KeyboardEvent): boolean {
    if (key !== 'Enter' || !this.draft) return false;

    this.finish(this.draft);
    return true;
  }

  private begin(base?: Base): void {
    this.draft = base && { base, opposite: base.corner };
  }

  private shape({ view, pixel, ray, grid }: Pointer): void {
    const before = this.draft;

    // The way to the next rectangle was not meant as a height.
    if (before?.next && pixelsApart(before.next.pixel, pixel) > SHAKE) {
      this.finish({ ...before, height: undefined });
      this.begin(before.next.base);
    }

    const { draft } = this;
    if (!draft || draft.next) return;

    const { base, released, height } = draft;
    if (!released) draft.opposite = oppositeCorner(base, onPlane(ray, base.corner, base.outwards), grid);
    else if (height !== undefined || pixelsApart(released.pixel, pixel) > SHAKE) {
      draft.height = wholeSteps(alongLine(view, released.point, base.outwards, pixel), grid);
    }
  }

  private finish(draft: Draft): void {
    const { workspace } = this;
    const object = this.blockIn(this.boxOf(draft));

    this.cancel();
    workspace.editor.act(() => workspace.editor.document.place(object.prefab, fieldsOf(workspace, object)));
  }

  private boxOf({ base, opposite, height = USUAL_HEIGHT }: Draft): Box {
    return boxOn(base, opposite, height);
  }

  private blockIn(box: Box): LevelObject {
    const { workspace } = this;
    const prefab = workspace.editor.document.level.prefabs.get(block.name) ?? block;
    return newObject(workspace, prefab, filling(ownBoxOf(workspace, newObject(workspace, prefab)), box));
  }

  private baseAt({ ray, grid }: Pointer): Base | undefined {
    const surface = surfaceOrGround(this.workspace, ray);
    return surface && baseOn(surface, grid);
  }

  /** A cross marks the corner that a press would take. */
  private hover(view: View, pointer?: Pointer): Drawing {
    const base = pointer && this.baseAt(pointer);

    this.hint = base ? 'Drag a rectangle to draw a block. Esc stops' : 'Point at the ground to draw a block. Esc stops';
    if (!base) return {};

    const length = CROSS_PIXELS * view.metresPerPixel(base.corner);
    const across = AXES.filter((_, axis) => axis !== base.axis);
    const guides = across.map((way) => [-length, length].map((end) => Vec3.moved(base.corner, way, end)));
    return { guides, cursor: 'crosshair' };
  }
}
