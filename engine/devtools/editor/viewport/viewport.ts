// The editor's picture as a control: it joins the camera, the pointer, the keys and the tool in hand.

import type { Level } from '../../../level/level.ts';
import type { LevelObject } from '../../../level/object.ts';
import { RADIANS_PER_DEGREE } from '../../../level/reading/make-object.ts';
import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { Camera } from '../../../render/scene/render-scene.ts';
import type { Tool } from '../editor.ts';
import { EditorCamera } from './camera/editor-camera.ts';
import { boxAround, byAxis } from './geometry/box.ts';
import { isFloor } from './geometry/resting.ts';
import { tidy } from './geometry/snap.ts';
import { wrapped } from './geometry/tracking.ts';
import { type Pixel, View } from './geometry/view.ts';
import { groupOf } from './handles/group.ts';
import { idsOf } from './handles/moving.ts';
import { handleAt } from './handles/reach.ts';
import { drawOverlay } from './overlay.ts';
import type { Drawing, Pointer, PointerTool } from './pointer.ts';
import { PointerEvents } from './pointer-events.ts';
import { BlockTool } from './tools/block-tool.ts';
import { drop, NUDGES, nudge } from './tools/nudging.ts';
import { PlaceTool } from './tools/place-tool.ts';
import { SelectTool } from './tools/select-tool.ts';
import { extentOf, surfaceBelow, type Workspace } from './workspace.ts';

/** The steps without snapping, in metres and degrees. They keep the file's numbers short. */
const FINE = { grid: 0.01, angle: 0.1 } as const;
/** In metres. A player who is put at a wall stands this far from it. */
const WALL_GAP = 1;

export class Viewport {
  /** Covers the picture. */
  readonly element = document.createElement('div');

  private readonly workspace: Workspace;
  private readonly camera: EditorCamera;
  private readonly events: PointerEvents;
  /** The pointer takes the handles that were last drawn, since those are what the user aims at. */
  private drawing: Drawing = {};
  private listening: AbortController | undefined;
  private inHand: { readonly chosen: Tool; readonly tool: PointerTool; level: Level } | undefined;

  constructor(editor: Workspace['editor'], scene: Workspace['scene']) {
    this.workspace = { editor, scene };
    this.camera = new EditorCamera(this.workspace);
    this.events = new PointerEvents(this.element, this.camera, {
      view: () => this.view,
      press: () => this.useTool((tool, pointer) => tool.press(pointer)),
      release: () => this.useTool((tool, pointer) => tool.release(pointer)),
      cancel: () => this.tool.cancel(),
    });

    this.element.className = 'viewport';
    this.element.tabIndex = -1;
    drawOverlay(this.element, this.view, {});
  }

  /** What the pointer does now, as of the last frame. */
  get hint(): string {
    return this.tool.hint;
  }

  /** `from` is the game's camera. */
  enter(from?: Camera): void {
    this.listening?.abort();
    this.listening = new AbortController();

    const { signal } = this.listening;
    this.camera.enter(from);
    this.events.listen(signal);

    // A key may come up while a field has the focus, or in another window.
    window.addEventListener('keyup', (event) => this.onKey(event), { signal, capture: true });
    window.addEventListener('blur', () => this.letGo(), { signal });
  }

  returnIndoors(): void {
    this.camera.returnIndoors();
  }

  leave(): void {
    this.listening?.abort();
    this.interrupt();
    this.workspace.scene.hovered = undefined;
  }

  /** Ends any drag or flight, and changes nothing. */
  interrupt(): void {
    this.letGo();
    this.tool.cancel();
  }

  /** Call it before the scene's own, so that a drag shows in the same frame. */
  frame(): void {
    const { view, tool } = this;

    this.camera.fly(view, performance.now());
    this.drawing = tool.follow(view, this.pointer);
    drawOverlay(this.element, view, this.drawing, this.events.pixel);
  }

  /** For keydown and keyup. Returns whether it used the key. */
  onKey(event: KeyboardEvent): boolean {
    this.events.noteModifiers(event);
    if (this.camera.keys.onKey(event)) return true;
    if (event.type !== 'keydown') return false;
    if (event.key === 'Escape') return this.tool.cancel();
    if (event.ctrlKey || event.metaKey || event.altKey) return false;

    return this.tool.onKeyDown?.(event) || this.onCommand(event);
  }

  focus(target: readonly LevelObject[] | ReadonlyVec3): void {
    if (target.length === 0) return;

    if (typeof target[0] === 'number') this.camera.frame(boxAround([target as ReadonlyVec3]));
    else this.camera.frame(extentOf(this.workspace, target as LevelObject[]), idsOf(target as LevelObject[]));
  }

  /** The ground under the pointer, or else in the middle of the view, facing as the camera does. */
  cursorPlace(): { at: Vec3; turn: number } | undefined {
    const { view } = this;
    const ground = (this.events.pixel && this.groundAt(this.events.pixel)) ?? this.groundAt(view.middle);
    const turn = Math.round(wrapped(this.camera.yaw / RADIANS_PER_DEGREE)) + 0;

    return ground && { at: byAxis((axis) => tidy(ground[axis])), turn };
  }

  private get view(): View {
    return new View(this.workspace.scene.scene.camera, this.element.clientWidth || 1, this.element.clientHeight || 1);
  }

  private get pointer(): Pointer | undefined {
    const { pixel, isShifted, suspendsSnapping, cameraDrag } = this.events;
    if (!pixel || cameraDrag) return undefined;

    const { view } = this;
    const { grid, angle, surface } = this.workspace.editor.snapping;
    const handle = handleAt(this.drawing.handles ?? [], pixel)?.name;
    const steps = suspendsSnapping ? FINE : { grid: grid || FINE.grid, angle: angle || FINE.angle };
    return { view, pixel, ray: view.rayAt(pixel), handle, isShifted, followsSurfaces: surface, ...steps };
  }

  /** A drag ends when another tool is chosen, and a drag of objects when the level changes under it, as by undo. */
  private get tool(): PointerTool {
    const { workspace, inHand } = this;
    const { tool: chosen, document } = workspace.editor;

    if (inHand?.chosen === chosen) {
      if (inHand.level !== document.level && inHand.tool instanceof SelectTool) inHand.tool.cancel();
      inHand.level = document.level;
      return inHand.tool;
    }

    inHand?.tool.cancel();
    workspace.scene.hovered = undefined;
    this.inHand = { chosen, tool: this.toolFor(chosen), level: document.level };
    return this.inHand.tool;
  }

  private toolFor(chosen: Tool): PointerTool {
    if (chosen.kind === 'place') return new PlaceTool(this.workspace, chosen.prefab, chosen.owner);
    return chosen.kind === 'block' ? new BlockTool(this.workspace) : new SelectTool(this.workspace);
  }

  /** The tool catches up first, since no frame may have come since the pointer last moved. */
  private useTool(use: (tool: PointerTool, pointer: Pointer) => void): void {
    const { tool, pointer } = this;
    if (!pointer) return;

    tool.follow(pointer.view, pointer);
    use(tool, pointer);
  }

  private onCommand({ code, key, shiftKey }: KeyboardEvent): boolean {
    const { workspace } = this;
    const { editor } = workspace;
    const { selected, objects } = editor.document;

    if (code === 'KeyF') {
      this.focus(selected.length > 0 ? selected : objects);
      return true;
    }

    const group = (key === 'End' || Object.hasOwn(NUDGES, key)) && groupOf(workspace, selected);
    if (!group) return false;

    if (key === 'End') editor.act(() => drop(workspace, group));
    else nudge(workspace, group, NUDGES[key], this.camera.yaw, shiftKey);
    return true;
  }

  private groundAt(pixel: Pixel): ReadonlyVec3 | undefined {
    const surface = this.workspace.scene.surfaceAt(this.view.rayAt(pixel));
    if (!surface || isFloor(surface)) return surface?.point;

    return surfaceBelow(this.workspace, Vec3.moved(surface.point, surface.normal, WALL_GAP))?.point;
  }

  private letGo(): void {
    this.camera.keys.releaseAll();
    this.events.abandon();
  }
}
