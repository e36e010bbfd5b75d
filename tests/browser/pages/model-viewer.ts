// Draws models as the viewer shows them, one frame at a time, and hosts the viewer as a game would.

import { openGraphics } from '../../../engine/client/graphics/open-graphics.ts';
import { installModelDrop } from '../../../engine/devtools/viewer/drop.ts';
import { PreviewScene } from '../../../engine/devtools/viewer/preview-scene.ts';
import { loadModel } from '../../../engine/model/load-model.ts';
import { ModelLibrary } from '../../../engine/render/models/model-library.ts';
import { createRenderer } from '../../../engine/render/renderer.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';

export interface Shot {
  url: string;
  yaw: number;
  pitch: number;
  /** Poses an animated model this far into its first clip. */
  seconds: number;
}

export async function openViewer(backend: 'webgpu' | 'webgl2') {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.cssText = 'position:fixed;inset:0';

  const graphics = await openGraphics({ container, preferred: backend });
  if (graphics.status.backend !== backend) throw new Error(`${graphics.status.fallbackReason}`);

  const models = new ModelLibrary();
  const renderer = await createRenderer(graphics.device, { models, tier: 'low' });
  const gameScene = new RenderScene();
  const skies = new Map<string, string>();
  const actionsRun: string[] = [];
  let takenOverBy: ((seconds: number) => RenderScene) | undefined;

  /** The canvas as a PNG in base64, read before the browser presents and clears it. */
  async function draw(scene: RenderScene) {
    await renderer.modelsReady();
    graphics.fit();
    renderer.render(scene);
    return graphics.canvas.toDataURL().split(',')[1];
  }

  installModelDrop({
    parent: document.body,
    models,
    overrideScene(frame) {
      takenOverBy = frame;
      return () => {
        takenOverBy = undefined;
      };
    },
    actions: [
      { label: 'Put in world', run: (model) => void actionsRun.push(model.name) },
      { label: 'Make player', run: () => Promise.reject(new Error('It has no <b>legs</b>.')) },
    ],
  });

  return {
    /** The model, and the same view without it. */
    async shoot({ url, yaw, pitch, seconds }: Shot) {
      const model = await loadModel(url);
      const preview = new PreviewScene(model, models);

      preview.showsPlinth = false;
      Object.assign(preview.orbit, { yaw, pitch });
      if (model.clips.length > 0) preview.animator.play(0, { fade: 0, loop: false });

      const picture = await draw(preview.frame(seconds));
      preview.scene.clear();
      const empty = skies.get(`${yaw} ${pitch}`) ?? (await draw(preview.scene));
      skies.set(`${yaw} ${pitch}`, empty);

      preview.dispose();
      return { picture, empty };
    },

    frame: (seconds: number) => draw(takenOverBy?.(seconds) ?? gameScene),
    state: () => ({ takenOver: takenOverBy !== undefined, models: models.entries.size, actionsRun }),
  };
}
