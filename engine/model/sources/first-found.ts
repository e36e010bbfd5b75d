// Looks for a model under several spellings of its path.

import { type Bytes, MissingModel, type ModelSource } from './model-source.ts';

/** Reads from the first of `sources` that has the model. If none has, the first is the one that is named. */
export function firstFound(sources: readonly ModelSource[]): ModelSource {
  let chosen = sources[0];

  return {
    get name(): string {
      return chosen.name;
    },

    async readModel(): Promise<Bytes> {
      let missing: MissingModel | undefined;

      for (chosen of sources) {
        try {
          return await chosen.readModel();
        } catch (error) {
          if (!(error instanceof MissingModel)) throw error;
          missing ??= error;
        }
      }
      chosen = sources[0];
      throw missing;
    },

    readSideFile: (uri) => chosen.readSideFile(uri),
  };
}
