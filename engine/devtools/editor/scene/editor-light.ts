// Lights the editor's scene as the level will be lit, and bakes it again once the edits pause.

import { jobOfLevel, LevelLight } from '../../../client/level/baked/level-light.ts';
import { addLighting, bakesLight, lightingOf } from '../../../client/level/lights.ts';
import type { Level } from '../../../level/level.ts';
import type { LevelObject } from '../../../level/object.ts';
import { dayEnvironment, type Environment } from '../../../render/scene/environment.ts';
import type { RenderScene } from '../../../render/scene/render-scene.ts';
import type { Editor } from '../editor.ts';
import type { SceneModels } from './scene-models.ts';

/** The share of the game's fog that is left, so that an overview is clear. */
const FOG_SHARE = 0.2;
const PAUSE_MS = 400;

/** A day whose sun shines through roofs. */
function workLight(): Environment {
  const day = dayEnvironment();
  return {
    ...day,
    sun: { ...day.sun, intensity: 0.8, shadows: false },
    sky: { ...day.sky, ambient: 1.4 },
    fog: { ...day.fog, density: 0 },
  };
}

export class EditorLight {
  /** Shows everything evenly lit, for work on a dark level. */
  isWorkLight = false;

  private readonly editor: Editor;
  private readonly models: SceneModels;
  private readonly baked: LevelLight;
  private followed: Level | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(editor: Editor, models: SceneModels) {
    this.editor = editor;
    this.models = models;
    this.baked = new LevelLight({
      get container(): HTMLElement {
        return editor.client.container;
      },
      onChanged: () => editor.refresh(),
    });
  }

  addTo(scene: RenderScene, objects: readonly LevelObject[]): void {
    const { environment, timeSeconds } = this.editor.host.presenter.presentation.scene;
    const { level } = this.editor.document;
    const fog = { ...environment.fog, density: environment.fog.density * FOG_SHARE };
    const bakes = bakesLight(level);

    scene.timeSeconds = timeSeconds;
    scene.environment = this.isWorkLight ? workLight() : { ...environment, fog };
    if (this.isWorkLight) return;

    if (bakes && level !== this.followed) this.followSoon(level);
    // A sun that is cut away with the roof still shines, or the level would be baked again for another.
    addLighting(scene, { ...lightingOf(level.objects), ...lightingOf(objects) }, bakes ? this.baked : undefined);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.followed = undefined;
  }

  private followSoon(level: Level): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.follow(level).catch(console.error), this.followed ? PAUSE_MS : 0);
    this.followed = level;
  }

  private async follow(level: Level): Promise<void> {
    await Promise.all(level.objects.map(({ prefab }) => this.models.of(prefab).loading));
    if (level === this.followed) await this.baked.follow(jobOfLevel(level, (prefab) => this.models.of(prefab).data));
  }
}
