// Makes the long test files finish sooner: they start first, and each is loaded as one bundle.

import { join } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { projectRoot, sourceAliases } from '../../engine/tooling/entries.ts';
import { levelPlugin } from '../../engine/vite/level-plugin.ts';

/** Vitest still loads these: assets, which keep their addresses, and the module that finds the project from its own. */
const LEFT_OUT = /\.(css|glb)(\?.*)?$|\/engine\/tooling\/entries\.ts$/;

const idsOf = (files: string[]) => files.map((file) => normalizePath(join(projectRoot, file)));

async function bundle(file: string) {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [levelPlugin()],
    resolve: { alias: sourceAliases() },
    build: {
      ssr: file,
      write: false,
      sourcemap: 'hidden',
      rolldownOptions: {
        external: (id, _importer, isResolved) => isResolved && LEFT_OUT.test(normalizePath(id)),
        makeAbsoluteExternalsRelative: false,
        output: { codeSplitting: false, sourcemapPathTransform: (path, map) => join(map, '..', path) },
      },
    },
  })) as Rolldown.RolldownOutput;

  return output[0];
}

/** Vitest's module loader slows every call between files. A bundle costs a second or two to make. */
export function bundleTests(files: string[]): Plugin {
  const ids = idsOf(files);

  return {
    name: 'bundle-tests',
    enforce: 'pre',

    async load(id) {
      if (!ids.includes(id)) return;

      const { code, map, moduleIds } = await bundle(id);
      for (const source of moduleIds) if (source !== id && source.endsWith('.ts')) this.addWatchFile(source);
      return { code, map };
    },
  };
}

/** A long file that started last would leave the other cores idle. */
export function startingWith(files: string[]) {
  const ids = idsOf(files);
  const isLong = ({ moduleId }: TestSpecification) => ids.includes(moduleId);

  return class extends BaseSequencer {
    override async sort(all: TestSpecification[]) {
      const sorted = await super.sort(all);
      return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
    }
  };
}
