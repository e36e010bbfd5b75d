// Loads prefabs' models when they are first asked for, and has those that are drawn put on the GPU.

import { loadModelOf } from '../../../client/level/level-models.ts';
import { isModelFile } from '../../../level/format/prefab.ts';
import type { Prefab } from '../../../level/object.ts';
import type { ModelData } from '../../../model/model-data.ts';
import type { ModelId } from '../../../render/models/model-library.ts';
import type { Editor } from '../editor.ts';

export interface LoadedModel {
  readonly data?: ModelData;
  /** The game's `prepare` has set it, so play does not merge it with the scenery. */
  readonly isPrepared?: boolean;
  /** Why a prefab that names a model has none. */
  readonly failure?: string;
  /** There until it has loaded or failed. */
  readonly loading?: Promise<void>;
}

const NO_MODEL: LoadedModel = {};
/** The catalog makes these when they are first asked for. */
const ENGINE_MODELS = ['engine.box', 'engine.sphere', 'engine.cylinder'];

export class SceneModels {
  private readonly editor: Editor;
  /** By `keyOf`, since each edit reads a file's prefabs anew. */
  private readonly loaded = new Map<string, LoadedModel>();
  private readonly ids = new Map<ModelData, ModelId>();
  private revision: string | undefined;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  /** Starts to load it, if nothing has yet. */
  of(prefab: Prefab): LoadedModel {
    if (!prefab.model) return NO_MODEL;
    if (prefab.mesh) return { data: prefab.mesh };

    const key = this.keyOf(prefab);
    if (!this.loaded.has(key)) this.loaded.set(key, { loading: this.load(key, prefab) });

    const loaded = this.loaded.get(key) as LoadedModel;
    return loaded === NO_MODEL ? this.prepared(prefab.model) : loaded;
  }

  /** The same for prefabs that have the same model, until its file changes. */
  keyOf({ model = '', mesh, file, address }: Prefab): string {
    const level = this.editor.document.level.file;
    return mesh || isModelFile(model) ? `${(file ?? level).name} ${level.revision} ${address ?? model}` : model;
  }

  /** A model that the game has set under `name` is drawn as in play, with its custom materials. */
  idOf(data: ModelData, name = ''): ModelId {
    const { models } = this.editor.client;
    if (name && models.has(name) && models.data(name) === data) return models.id(name);

    if (!this.ids.has(data)) this.ids.set(data, models.library.add(data));
    return this.ids.get(data) as ModelId;
  }

  /** Call before a frame. Without it, each export of a glTF would leave the last one on the GPU. */
  dropOutdated(): void {
    const { revision } = this.editor.document.level.file;

    if (revision !== this.revision) this.dispose();
    this.revision = revision;
  }

  dispose(): void {
    for (const id of this.ids.values()) this.editor.client.models.library.remove(id);
    this.ids.clear();
  }

  private async load(key: string, prefab: Prefab): Promise<void> {
    const { host, document } = this.editor;
    const loaded = await loadModelOf(document.level, prefab, { view: host.game.view }).then(
      (data) => (data ? { data } : NO_MODEL),
      (error: Error) => ({ failure: error.message }),
    );

    this.loaded.set(key, loaded);
    this.editor.refresh();
  }

  /** Looked up each time, since `prepare` sets its models anew for each match. */
  private prepared(name: string): LoadedModel {
    const { models } = this.editor.client;

    return models.has(name) || ENGINE_MODELS.includes(name)
      ? { data: models.data(name), isPrepared: true }
      : { failure: `There is no model "${name}". Set it in the view's prepare, or name a .glb file.` };
  }
}
