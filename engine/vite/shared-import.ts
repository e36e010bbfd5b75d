// Finds the imports by which the code that starts a game also reaches a file of the game. Left alone, Vite would
// answer a save of that file by reloading the page.

import type { EnvironmentModuleNode } from 'vite';

export interface SharedImport {
  /** The module that `startClient` loads. */
  readonly game: EnvironmentModuleNode;
  /** From the page's entry, or the module that calls `startClient`, down to the saved one. */
  readonly chain: readonly EnvironmentModuleNode[];
}

/** `clientModules` holds the ids of the modules that call `startClient`. */
export function findSharedImport(
  saved: EnvironmentModuleNode,
  clientModules: ReadonlySet<string>,
): SharedImport | undefined {
  const chains = new Map([[saved, [saved]]]);
  let game: EnvironmentModuleNode | undefined;
  let chain: EnvironmentModuleNode[] | undefined;

  // A map's iterator also visits what is added meanwhile, so this is a search by breadth.
  for (const [module, below] of chains) {
    if (module.isSelfAccepting) continue;
    if (module.importers.size === 0) chain ??= below;

    for (const importer of module.importers) {
      const startsClient = clientModules.has(importer.id ?? '');

      if (importer.acceptedHmrDeps.has(module)) game = startsClient ? module : game;
      else if (startsClient) chain ??= [importer, ...below];
      else if (!chains.has(importer)) chains.set(importer, [importer, ...below]);
    }
  }
  return game && chain && { game, chain };
}
