// A level in the editor's scene, with a renderer on the null device.

import { Vec3 } from 'retake-engine';
import { ModelCatalog } from '../../../../../engine/client/presentation/model-catalog.ts';
import { EditorScene } from '../../../../../engine/devtools/editor/scene/editor-scene.ts';
import { FLOOR, fileOf } from '../../../level/yard.ts';
import { createNullRenderer } from '../../../render/null-renderer.ts';
import { open } from '../document/open.ts';

export const rayTo = (origin, target) => ({ origin, direction: Vec3.normalized(Vec3.difference(target, origin)) });

/** `played` is the match's own scene. */
export async function showDocument(document, view = {}) {
  const models = new ModelCatalog();
  const { scene: played, renderer, device, errors } = await createNullRenderer({ models: models.library });
  const editor = {
    document,
    client: { models },
    host: {
      game: { view },
      display: { graphics: { device }, modelsReady: renderer.modelsReady },
      presenter: { presentation: { scene: played } },
    },
    snapping: { grid: 0 },
    refreshes: 0,
    refresh: () => editor.refreshes++,
  };
  const scene = new EditorScene(editor);

  await scene.ready();
  scene.frame();
  return { scene, editor, document, models, played, renderer, device, errors };
}

/** The floor is `objects[0]`, with its top at 0. The view knows the `named` models. */
export async function show({ objects = [], ...fields }, named = {}, format = undefined) {
  const document = await open(fileOf({ objects: [FLOOR, ...objects], ...fields }).text, format);
  return showDocument(document, { loadModel: async (name) => named[name]?.() });
}
