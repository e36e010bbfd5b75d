// The models that a game has loaded, by the names that `Appearance` uses.

import { labelId, labelText } from '../ecs/labels.ts';
import { unknownName } from '../ecs/unknown-name.ts';
import type { ModelData } from '../model/model-data.ts';
import { type ModelId, ModelLibrary, type ModelOptions } from '../render/models/model-library.ts';

export class ModelCatalog {
  readonly library = new ModelLibrary();
  private readonly idsByLabel = new Map<number, ModelId>();

  /** Adds a model, in place of any other of that name. */
  set(name: string, model: ModelData, options?: ModelOptions): void {
    this.delete(name);
    this.idsByLabel.set(labelId(name), this.library.add(model, options));
  }

  /** Frees a model's GPU memory too. */
  delete(name: string): void {
    const id = this.idsByLabel.get(labelId(name));
    if (id) this.library.remove(id);
    this.idsByLabel.delete(labelId(name));
  }

  has(name: string): boolean {
    return this.idsByLabel.has(labelId(name));
  }

  /** The id for `scene.instances.add`. It takes a name, or the number in a `label` column. */
  id(name: string | number): ModelId {
    const label = typeof name === 'string' ? labelId(name) : name;
    const id = this.idsByLabel.get(label);
    if (!id) throw unknownName('model', labelText(label), Array.from(this.idsByLabel.keys(), labelText));
    return id;
  }

  data(name: string): ModelData {
    return this.library.get(this.id(name)) as ModelData;
  }
}
