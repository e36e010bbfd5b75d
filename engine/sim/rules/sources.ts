// The digests of source text that the Vite plugin attaches to each definition that goes through `defineSim`.

import type { SimDefinition } from './definition.ts';

/** For `Symbol.for`. The property is enumerable, so a definition that spreads another inherits its list. */
export const SOURCES_KEY = 'retake.sources';

export interface SourceDigests {
  /** Of the module that calls `defineSim`, and all that it imports but levels and the tuning file. */
  readonly code: string;
  /** Of the `?level` files among its imports, and their models. */
  readonly level: string;
}

export interface DefinitionSources extends SourceDigests {
  /** What that call was given. */
  readonly definition: SimDefinition;
}

/** One for each call of `defineSim` on the way to this definition, the innermost first. None without the plugin. */
export function sourcesOf(definition: SimDefinition): readonly DefinitionSources[] {
  return Reflect.get(definition, Symbol.for(SOURCES_KEY)) ?? [];
}
