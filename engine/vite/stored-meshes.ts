// Bakes a game's navigation meshes while it is built, by starting each of its scenarios in Node. A page that asks
// `bakeNavMesh` for one of them, with the very same triangles and options, downloads it instead.

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type InlineConfig,
  loadConfigFromFile,
  normalizePath,
  type Plugin,
  type ResolvedConfig,
  runnerImport,
} from 'vite';
import { MeshRecorder } from '../tooling/mesh-recorder.ts';
import { levelPlugin } from './level-plugin.ts';
import { supplyMetaHook } from './meta-hook.ts';

const ENTRY = 'virtual:retake-start-scenarios';
/** The first scenario's first mesh has a name of its own, by which the page preloads it. */
export const FIRST_MESH = 'first-nav-mesh.json';
const OTHER_MESH = 'nav-mesh.json';

const entrySource = (simFile: string): string => `
import { createSimulation } from 'retake-engine';
import { sim } from ${JSON.stringify(normalizePath(simFile))};

if (!sim?.scenarios) throw new Error('it exports no "sim". Name the module that calls defineSim.');
for (const scenario of Object.keys(sim.scenarios)) (await createSimulation(sim, { scenario })).dispose();`;

const downloadSource = (references: ReadonlyMap<string, string>): string => `
const addresses = { ${[...references].map(([key, reference]) => `'${key}': import.meta.ROLLUP_FILE_URL_${reference}`)} };

export async function downloadMesh(key) {
  if (!addresses[key]) return undefined;

  try {
    const stored = await (await fetch(addresses[key])).json();
    if (stored.key === key) return stored;
  } catch {}
  console.warn('The download of ' + addresses[key] + ' failed, so the page bakes the level itself.');
}`;

/** Plugins hold state, so the project's are made afresh from its configuration file. */
async function runnerConfig({ configFile, mode, root, define, resolve }: ResolvedConfig): Promise<InlineConfig> {
  const loaded = configFile ? await loadConfigFromFile({ command: 'serve', mode }, configFile) : undefined;

  return {
    root,
    mode,
    define,
    logLevel: 'silent',
    plugins: loaded?.config.plugins ?? [levelPlugin()],
    // An engine that Node loaded by itself would get no hook.
    resolve: { alias: resolve.alias, noExternal: ['retake-engine'] },
  };
}

/** The text of each mesh that the scenarios bake, by its key. */
async function bakeScenarios(simFile: string, config: ResolvedConfig): Promise<ReadonlyMap<string, string>> {
  if (!existsSync(simFile)) throw new Error('there is no such file. Give its path from the root of the project.');

  const recorder = new MeshRecorder();
  // The scenarios run in modules of their own, which share only the globals with this one.
  const slot = `retake-bake-${randomUUID()}`;
  const inline = await runnerConfig(config);
  const plugins: Plugin[] = [
    {
      name: 'retake:scenarios',
      resolveId: (id) => (id === ENTRY ? id : undefined),
      load: (id) => (id === ENTRY ? entrySource(simFile) : undefined),
    },
    {
      name: 'retake:record-bakes',
      ...supplyMetaHook('bakeInWorker', () => `export const bakeInWorker = globalThis['${slot}'];`),
    },
  ];

  Reflect.set(globalThis, slot, recorder.bake);
  try {
    await runnerImport(ENTRY, { ...inline, plugins: [plugins, inline.plugins] });
  } finally {
    Reflect.deleteProperty(globalThis, slot);
  }
  return recorder.meshes;
}

/** `simModule` exports `sim` and needs no browser. */
export function storedMeshesPlugin(simModule: string): Plugin {
  const references = new Map<string, string>();

  return {
    name: 'retake:stored-meshes',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',

    // Every build bakes afresh, also each one under `--watch`.
    async buildStart(): Promise<void> {
      const config = this.environment.getTopLevelConfig();
      const meshes = await bakeScenarios(resolve(config.root, simModule), config).catch((error: Error) => {
        throw new Error(`The "prebake" module ${simModule} could not be run in Node: ${error.message}`);
      });

      references.clear();
      for (const [key, source] of meshes) {
        const name = references.size === 0 ? FIRST_MESH : OTHER_MESH;
        references.set(key, this.emitFile({ type: 'asset', name, source }));
      }
    },

    ...supplyMetaHook('downloadMesh', () => downloadSource(references)),
  };
}
