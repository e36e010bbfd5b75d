// Simulation code may use no browser globals, so it only looks for functions such as `import.meta.bakeInWorker`, and a
// plugin supplies them.

import type { Plugin } from 'vite';

/** The hooks that make `import.meta.NAME` the export of that name from a module whose code `source` gives. */
export function supplyMetaHook(name: string, source: () => string): Pick<Plugin, 'resolveId' | 'load' | 'transform'> {
  const hook = `import.meta.${name}`;
  // As long as the hook, so that source maps stay right.
  const binding = `__retake_${name}`.padEnd(hook.length, '_');
  const id = `virtual:retake-${name}`;

  return {
    resolveId: { filter: { id: new RegExp(`^${id}$`) }, handler: () => `\0${id}` },
    load: { filter: { id: new RegExp(`^\0${id}$`) }, handler: source },
    transform: {
      filter: { code: hook },
      handler: (code) => ({
        code: `${code.replaceAll(hook, binding)}\nimport { ${name} as ${binding} } from '${id}';`,
        map: null,
      }),
    },
  };
}
