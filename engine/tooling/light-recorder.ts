// Bakes the light of a build's levels. Each result is kept in a folder, so only a level that has changed takes time.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'jpeg-js';
import { PNG } from 'pngjs';
import type { ViewDefinition } from '../client/client.ts';
import { jobOfLevel } from '../client/level/baked/level-job.ts';
import { loadModelOf } from '../client/level/level-models.ts';
import { bakesLight } from '../client/level/lights.ts';
import type { Level } from '../level/level.ts';
import { isScenery } from '../level/list-objects.ts';
import type { Pixels } from '../light/baking/gather-triangles.ts';
import { runBake } from '../light/baking/run-bake.ts';
import { keyOf, type LightJob } from '../light/light-job.ts';
import type { ImageSource, ModelData } from '../model/model-data.ts';
import type { Environment } from '../render/scene/environment.ts';

/** What the `prebakeView` module may export. */
export interface PrebakeView extends Pick<ViewDefinition, 'loadModel'> {
  /** Its sun stands in for a level that has none. */
  readonly environment?: Environment;
}

async function decodeInNode({ mimeType, bytes }: ImageSource): Promise<Pixels | undefined> {
  if (mimeType === 'image/png') return PNG.sync.read(Buffer.from(bytes));
  return mimeType === 'image/jpeg' ? decode(bytes, { useTArray: true }) : undefined;
}

export class LightRecorder {
  /** By key. */
  readonly bakes = new Map<string, Uint8Array>();

  readonly #folder: string;
  readonly #warn: (text: string) => void;

  constructor(folder: string, warn: (text: string) => void) {
    this.#folder = folder;
    this.#warn = warn;
  }

  async add(level: Level, view: PrebakeView): Promise<void> {
    const models = bakesLight(level) && (await this.#loadModels(level, view));
    if (!models) return;

    const { job } = jobOfLevel(level, ({ model }) => models.get(model));
    const key = keyOf(job);
    this.bakes.set(key, await this.#bake({ ...job, sun: job.sun ?? view.environment?.sun.direction }, key));
  }

  async #loadModels(level: Level, view: PrebakeView): Promise<Map<string | undefined, ModelData> | undefined> {
    const models = new Map<string | undefined, ModelData>();

    for (const { prefab } of level.objects.filter(isScenery)) {
      if (!prefab.model || models.has(prefab.model)) continue;

      const model = await loadModelOf(level, prefab, { view });
      if (!model) {
        this.#warn(
          `The light of ${level.file.name} is not shipped, so each page bakes it: the build cannot load the model ` +
            `"${prefab.model}". Export a loadModel that can from the "prebakeView" module.`,
        );
        return undefined;
      }
      models.set(prefab.model, model);
    }
    return models;
  }

  async #bake(job: LightJob, key: string): Promise<Uint8Array> {
    const file = join(this.#folder, [key, ...(job.sun ?? []).map((part) => part.toFixed(3))].join('_'));

    if (!existsSync(file)) {
      // Another build may be reading the folder.
      const unfinished = `${file}.${process.pid}`;

      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(unfinished, await runBake(job, undefined, decodeInNode));
      renameSync(unfinished, file);
    }
    return readFileSync(file);
  }
}
