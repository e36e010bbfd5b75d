// Attaches digests of its sources to each definition that goes through `defineSim`, for online play to compare.

import { existsSync } from 'node:fs';
import { type HotUpdateOptions, type Plugin, parseSync, type Rollup } from 'vite';
import { SOURCES_KEY, type SourceDigests } from '../sim/rules/sources.ts';
import { SCRIPT } from './module-imports.ts';
import { type Resolve, SourceGraph } from './source-graph.ts';

const ORIGINAL = '__retakeDefineSim';

/** The `defineSim` in an import from the engine, and the name that the module gives it. */
function findImport(id: string, code: string): { start: number; end: number; name: string } | undefined {
  const entry = parseSync(id, code)
    .module.staticImports.filter(({ moduleRequest }) => moduleRequest.value === 'retake-engine')
    .flatMap(({ entries }) => entries)
    .find(({ importName, isType }) => importName.name === 'defineSim' && !isType);

  return entry && { start: entry.importName.start ?? 0, end: entry.localName.end, name: entry.localName.value };
}

/** A function declaration, so that it can stand at the end of the module and move no line. */
function standIn(name: string, { code, level }: SourceDigests): string {
  return `
function ${name}(definition) {
  const key = Symbol.for('${SOURCES_KEY}');
  const sources = [...(definition[key] ?? []), { code: '${code}', level: '${level}', definition }];
  return ${ORIGINAL}({ ...definition, [key]: sources });
}
`;
}

export function stampPlugin(): Plugin {
  /** The files that went into each module's digests. */
  const stamped = new Map<string, ReadonlySet<string>>();
  let graph: SourceGraph;

  return {
    name: 'retake:stamp',
    enforce: 'pre',

    configResolved({ root }): void {
      graph = new SourceGraph(root);
    },

    watchChange: (file, { event }) => graph.forget(event === 'update' ? file : undefined),

    transform: {
      filter: { id: SCRIPT, code: /\bdefineSim\b/ },

      async handler(code: string, id: string): Promise<Rollup.SourceDescription | undefined> {
        const found = existsSync(id) ? findImport(id, code) : undefined;
        if (!found) return undefined;

        const resolve: Resolve = async (specifier, importer) => (await this.resolve(specifier, importer))?.id;
        const digests = await graph.digest(id, resolve);
        const renamed = `${code.slice(0, found.start)}defineSim as ${ORIGINAL}${code.slice(found.end)}`;

        stamped.set(id, digests.files);
        return { code: renamed + standIn(found.name, digests), map: null };
      },
    },

    // When only an import has changed, Vite would serve the module again without transforming it.
    hotUpdate({ type, file }: HotUpdateOptions): void {
      const { moduleGraph } = this.environment;

      // It may have been read again while it was half written.
      graph.forget(file);
      for (const [id, files] of stamped) {
        const module = moduleGraph.getModuleById(id);
        if (module && (type !== 'update' || files.has(file))) moduleGraph.invalidateModule(module);
      }
    },
  };
}
