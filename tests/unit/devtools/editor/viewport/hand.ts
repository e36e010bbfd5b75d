// A level in the editor's own document and scene, and a pointer that works its tools with no page.

import { Vec3 } from 'retake-engine';
import { defineLevelFormat, definePrefab, Value } from 'retake-engine/level';
import { EditorScene } from '../../../../../engine/devtools/editor/scene/editor-scene.ts';
import { lookingAt, rotationOfPose } from '../../../../../engine/devtools/editor/viewport/camera/camera-moves.ts';
import { View } from '../../../../../engine/devtools/editor/viewport/geometry/view.ts';
import { SelectTool } from '../../../../../engine/devtools/editor/viewport/tools/select-tool.ts';
import { RenderScene } from '../../../../../engine/render/scene/render-scene.ts';
import { coin, dog, FLOOR, fileOf, gate, guard } from '../../../level/yard.ts';
import { open } from '../document/open.ts';

const pad = definePrefab('pad', {
  model: 'level.block',
  colliders: [{ shape: 'box', size: [1, 1, 1], at: [0, 0.5, 0] }],
  values: { target: Value.point(), zone: Value.optional(Value.size()) },
});

export const format = defineLevelFormat({ prefabs: [coin, pad], lists: { gates: [gate], staff: [guard, dog] } });

export function viewOf(position, target, camera = new RenderScene().camera) {
  camera.position.set(position);
  camera.rotation.set(rotationOfPose(lookingAt(position, target)));
  return new View(camera, 1280, 720);
}

/** The floor is `objects[0]`, so the first of `objects` is `objects[1]`. */
export async function handOn({ objects = [], floor = [FLOOR], ...fields }, levelFormat = format) {
  const document = await open(fileOf({ objects: [...floor, ...objects], ...fields }).text, levelFormat);
  const refusals = [];
  const editor = {
    document,
    host: { game: { view: {} } },
    client: { models: { has: () => false } },
    snapping: { grid: 0.5, angle: 15, surface: true },
    tool: { kind: 'move' },
    refresh() {},
    answerPick: () => false,
    act(action) {
      try {
        action();
      } catch (error) {
        refusals.push(error.message);
      }
    },
  };

  const scene = new EditorScene(editor);
  await Promise.all([...document.level.prefabs.values()].map((prefab) => scene.models.of(prefab).loading));

  const workspace = { editor, scene };
  const view = viewOf([6, 12, 16], [0, 0, 0], scene.scene.camera);
  const pixelOf = (place) => (place.length === 2 ? place : view.pixelOf(place));

  const hand = {
    workspace,
    editor,
    document,
    scene,
    view,
    refusals,
    tool: new SelectTool(workspace),
    isShifted: false,
    pointer: undefined,

    /** To a pixel or a place. */
    point(place, handle = undefined) {
      const pixel = pixelOf(place);
      const { grid, angle, surface: followsSurfaces } = editor.snapping;

      hand.pointer = {
        view,
        pixel,
        ray: view.rayAt(pixel),
        handle,
        isShifted: hand.isShifted,
        grid,
        angle,
        followsSurfaces,
      };
      return hand.tool.follow(view, hand.pointer);
    },
    press(place, handle = undefined) {
      hand.point(place, handle);
      hand.tool.press(hand.pointer);
    },
    release: () => hand.tool.release(hand.pointer),
    click(place) {
      hand.press(place);
      hand.release();
    },
    drag(from, to, handle = undefined) {
      hand.press(from, handle);
      hand.point(to);
      hand.release();
    },

    handles: () => hand.tool.follow(view).handles.map(({ name }) => name),
    handle: (name) => hand.tool.follow(view).handles.find((handle) => handle.name === name),
    /** Moves the pointer as far as `from` would go on the screen if it moved by `offset`. */
    pull(name, from, offset) {
      const { grip } = hand.handle(name);
      const [start, end] = [from, Vec3.sum(from, offset)].map(pixelOf);
      hand.drag(grip, [grip[0] + end[0] - start[0], grip[1] + end[1] - start[1]], name);
    },

    choose(kind, ...ids) {
      editor.tool = { kind };
      document.select(ids);
    },
    selectedIds: () => document.selected.map(({ id }) => id),
  };
  return hand;
}
