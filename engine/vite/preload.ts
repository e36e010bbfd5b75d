// Has a built page ask at once for the large files that its game will need, beside its scripts and not after them.

import { posix } from 'node:path';
import type { HtmlTagDescriptor, IndexHtmlTransformContext, Plugin, ResolvedConfig, Rollup } from 'vite';
import { CALLS_START_CLIENT, LOAD_OPTION } from './hot-plugin.ts';
import { PACK_ENDING } from './model-packs.ts';
import { FIRST_MESH } from './prebake.ts';
import { RAPIER_WASM } from './wasm-files.ts';

const isPreloaded = (name: string): boolean =>
  name === RAPIER_WASM || name === FIRST_MESH || name.endsWith(PACK_ENDING);

/** A level loads this module on demand, and only it leads to the mesh that the build has baked. */
const BAKES_LEVEL = /\/level\/building\/bake-level\.[jt]s$/;

/** The chunks that run before any other: these, and all that they import. */
function withImports(bundle: Rollup.OutputBundle, first: readonly Rollup.OutputChunk[]): Set<Rollup.OutputChunk> {
  const chunks = new Set(first);

  for (const { imports } of chunks) {
    for (const name of imports) if (bundle[name]?.type === 'chunk') chunks.add(bundle[name]);
  }
  return chunks;
}

function addressOf(fileName: string, base: string, pagePath: string): string {
  const isRelative = base === './' || base === '';
  return encodeURI(isRelative ? `./${posix.relative(posix.dirname(pagePath), `/${fileName}`)}` : base + fileName);
}

export function preloadPlugin(): Plugin {
  /** The module that `startClient` loads, by the module that calls it. */
  const games = new Map<string, string>();
  let config: ResolvedConfig;

  function neededFiles(bundle: Rollup.OutputBundle, entry: Rollup.OutputChunk): string[] {
    const outputs = Object.values(bundle);
    const loaded = [...withImports(bundle, [entry])].flatMap(({ moduleIds }) => moduleIds.map((id) => games.get(id)));
    const chunksWith = (isWanted: (id: string) => boolean): Rollup.OutputChunk[] =>
      outputs.filter((output) => output.type === 'chunk').filter(({ moduleIds }) => moduleIds.some(isWanted));

    const gameChunks = chunksWith((id) => loaded.includes(id));
    if (gameChunks.length === 0) return [];

    const assets = outputs.filter((output) => output.type === 'asset');
    const hasMesh = assets.some(({ names }) => names.includes(FIRST_MESH));
    const first = withImports(bundle, [entry, ...gameChunks]);
    const all = [...withImports(bundle, [...first, ...chunksWith((id) => hasMesh && BAKES_LEVEL.test(id))])];

    const named = assets
      .filter(({ names }) => names.some(isPreloaded))
      .filter(({ fileName }) => all.some(({ code }) => code.includes(posix.basename(fileName))));
    return [...all.filter((chunk) => !first.has(chunk)), ...named].map(({ fileName }) => fileName);
  }

  return {
    name: 'retake:preload',
    // Only the project knows the addresses that it makes for itself.
    apply: ({ experimental }, { command }) => command === 'build' && !experimental?.renderBuiltUrl,

    configResolved(resolved: ResolvedConfig): void {
      config = resolved;
    },

    transform: {
      filter: { code: CALLS_START_CLIENT },

      async handler(code: string, id: string): Promise<void> {
        const quotedPath = LOAD_OPTION.exec(code)?.[1];
        const game = quotedPath && (await this.resolve(quotedPath.slice(1, -1), id));
        if (game) games.set(id, game.id);
      },
    },

    transformIndexHtml: {
      order: 'post',

      handler(_html: string, { bundle, chunk, path }: IndexHtmlTransformContext): HtmlTagDescriptor[] {
        return (bundle && chunk ? neededFiles(bundle, chunk) : []).map((fileName) => ({
          tag: 'link',
          injectTo: 'head',
          // The scripts that show the loading bar come first.
          attrs: {
            ...(bundle?.[fileName].type === 'chunk' ? { rel: 'modulepreload' } : { rel: 'preload', as: 'fetch' }),
            crossorigin: true,
            fetchpriority: 'low',
            href: addressOf(fileName, config.base, path),
          },
        }));
      },
    },
  };
}
