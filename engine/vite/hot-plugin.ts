// Makes the module that calls `startClient` accept each new version of the game, so that no save reloads the page.

import type { EnvironmentModuleNode, HotUpdateOptions, Plugin, Rollup, ViteDevServer } from 'vite';
import { findSharedImport, type SharedImport } from './shared-import.ts';
import { isLibrary, nameInProject } from './source-line.ts';

export const CALLS_START_CLIENT = /\bstartClient\s*\(/;
const IMPORTS_CLIENT = /from\s*['"]retake-engine\/client['"]/;
export const LOAD_OPTION = /\bload\s*:\s*(?:async\s*)?\(\s*\)\s*=>\s*import\(\s*(['"][^'"]+['"])\s*\)/;

/** Vite finds the accepted module by reading the source, so the call must stand there literally. */
function linkTo(quotedPath: string): string {
  const accept = `(callback) => import.meta.hot.accept(${quotedPath}, callback)`;
  return `devServer: import.meta.hot && { hot: import.meta.hot, base: import.meta.env.BASE_URL, accept: ${accept} }`;
}

function describeSharedImport(server: ViteDevServer, { chain }: SharedImport, saved: string): string {
  // The module of a level or a model has no file of its own.
  const names = [...chain.slice(0, -1).map(({ file }) => file ?? ''), saved].map((file) => nameInProject(server, file));

  return (
    `The game has the new ${names.at(-1)}, but ${names[0]} keeps the old one until the page is reloaded, ` +
    `since it imports it too: ${names.join(' → ')}.`
  );
}

export function hotPlugin(): Plugin {
  const clientModules = new Set<string>();

  return {
    name: 'retake:hot',
    apply: 'serve',

    transform: {
      filter: { code: CALLS_START_CLIENT },

      handler(code: string, id: string): Rollup.SourceDescription | undefined {
        if (!IMPORTS_CLIENT.test(code)) return undefined;
        if (!LOAD_OPTION.test(code)) {
          this.warn("Each save will reload the page. To swap code, give startClient load: () => import('./game.ts').");
          return undefined;
        }

        clientModules.add(id);

        // No line moves, so the source map stands.
        return { code: code.replace(LOAD_OPTION, (option, path) => `${linkTo(path)}, ${option}`), map: null };
      },
    },

    hotUpdate: {
      // After Vite has added the modules whose `import.meta.glob` finds a new file.
      order: 'post',

      handler({ file, modules, server, timestamp }: HotUpdateOptions): EnvironmentModuleNode[] | undefined {
        const { hot, logger, moduleGraph } = this.environment;
        if (modules.length > 0) hot.send('retake:saved', file);

        // The running client is made of the engine's own files, so a change of those needs the reload.
        if (isLibrary(file)) return undefined;

        return modules.map((module) => {
          const shared = findSharedImport(module, clientModules);
          if (!shared) return module;

          const warning = describeSharedImport(server, shared, file);
          logger.warn(warning);
          hot.send('retake:warning', warning);
          moduleGraph.invalidateModule(module, new Set(), timestamp, true);
          return shared.game;
        });
      },
    },
  };
}
