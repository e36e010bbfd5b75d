// The settings with which a game that uses the engine builds without noise, for any path of a static server.

import type { Plugin, UserConfig } from 'vite';

/** Rapier's WebAssembly alone is one chunk of this order, in kB. */
const LARGEST_EXPECTED_CHUNK = 5000;
/** These ask for Node's modules only when they run in Node. */
const ISOMORPHIC_LIBRARY = /node_modules[\\/](?:draco3dgltf|@gltf-transform[\\/]core|@recast-navigation)[\\/]/;
const NOTHING = '\0retake:nothing';

/** Vite would leave the same empty module in their place, and warn about each. */
export function withoutNodeModules(): Plugin {
  return {
    name: 'retake:without-node-modules',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(?:node:)?(?:fs|path|module)$/ },
      handler: (_id, importer) => (ISOMORPHIC_LIBRARY.test(importer ?? '') ? NOTHING : undefined),
    },
    load: { filter: { id: new RegExp(`^${NOTHING}$`) }, handler: () => 'export default {};' },
  };
}

/** A project's own settings win. */
export function defaultsPlugin(): Plugin {
  return {
    ...withoutNodeModules(),
    name: 'retake:defaults',
    applyToEnvironment: ({ config }) => config.consumer === 'client',

    config: ({ base, build }): UserConfig => ({
      base: base ?? './',
      build: {
        chunkSizeWarningLimit: build?.chunkSizeWarningLimit ?? LARGEST_EXPECTED_CHUNK,
        // Baking and packing take most of a build, as they are meant to.
        rolldownOptions: { checks: { bundlerTimings: build?.rolldownOptions?.checks?.bundlerTimings ?? false } },
        modulePreload: build?.modulePreload ?? { polyfill: false },
      },
    }),

    // As `var`, a module's constants cannot be folded into the loops that read them: see the `entities` benchmark.
    outputOptions: (options) => ({ ...options, topLevelVar: false }),
  };
}
