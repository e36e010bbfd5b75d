// Makes the module that calls `startClient` accept each new version of the game, so that no save reloads the page.

import type { HotUpdateOptions, Plugin, Rollup } from 'vite';

const CALLS_START_CLIENT = /\bstartClient\s*\(/;
const IMPORTS_CLIENT = /from\s*['"]retake-engine\/client['"]/;
const LOAD_OPTION = /\bload\s*:\s*(?:async\s*)?\(\s*\)\s*=>\s*import\(\s*(['"][^'"]+['"])\s*\)/;

/** Vite finds the accepted module by reading the source, so the call must stand there literally. */
function linkTo(quotedPath: string): string {
  const accept = `(callback) => import.meta.hot.accept(${quotedPath}, callback)`;
  return `devServer: import.meta.hot && { hot: import.meta.hot, base: import.meta.env.BASE_URL, accept: ${accept} }`;
}

export function hotPlugin(): Plugin {
  return {
    name: 'retake:hot',
    apply: 'serve',

    transform: {
      filter: { code: CALLS_START_CLIENT },

      handler(code: string): Rollup.SourceDescription | undefined {
        if (!IMPORTS_CLIENT.test(code)) return undefined;
        if (!LOAD_OPTION.test(code)) {
          this.warn("Each save will reload the page. To swap code, give startClient load: () => import('./game.ts').");
          return undefined;
        }

        // No line moves, so the source map stands.
        return { code: code.replace(LOAD_OPTION, (option, path) => `${linkTo(path)}, ${option}`), map: null };
      },
    },

    hotUpdate({ file, modules }: HotUpdateOptions): void {
      if (modules.length > 0) this.environment.hot.send('retake:saved', file);
    },
  };
}
