// Bakes a game's navigation meshes and its levels' light while it is built, by starting each of its scenarios in Node.
// A page that needs one of these bakes, of the very same triangles and options, downloads it instead.

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  type InlineConfig,
  loadConfigFromFile,
  normalizePath,
  type Plugin,
  type ResolvedConfig,
  runnerImport,
} from 'vite';
import { LightRecorder } from '../tooling/light-recorder.ts';
import { MeshRecorder } from '../tooling/mesh-recorder.ts';
import { levelPlugin } from './level-plugin.ts';
import { supplyMetaHook } from './meta-hook.ts';

const ENTRY = 'virtual:retake-start-scenarios';
/** The first scenario's first mesh has a name of its own, by which the page preloads it. */
export const FIRST_MESH = 'first-nav-mesh.json';
const OTHER_MESH = 'nav-mesh.json';
const LIGHT = 'light.bin';

/** Paths from Vite's root. */
export interface PrebakeModules {
  readonly sim: string;
  readonly view?: string;
}

const entrySource = ([simFile, viewFile]: readonly string[], slot: string): string => `
import { createSimulation } from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { sim } from ${JSON.stringify(simFile)};
${viewFile ? `import * as view from ${JSON.stringify(viewFile)};` : 'const view = {};'}

function levelIn(world) {
  try {
    return levelOf(world);
  } catch {}
}

if (!sim?.scenarios) throw new Error('it exports no "sim". Name the module that calls defineSim.');
for (const scenario of Object.keys(sim.scenarios)) {
  const match = await createSimulation(sim, { scenario });
  const level = levelIn(match.world);

  if (level) await globalThis['${slot}'].light.add(level, view);
  match.dispose();
}`;

const addressesOf = (references: ReadonlyMap<string, string>): string =>
  `{ ${[...references].map(([key, reference]) => `'${key}': import.meta.ROLLUP_FILE_URL_${reference}`)} }`;

const downloadSource = (references: ReadonlyMap<string, string>): string => `
const addresses = ${addressesOf(references)};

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

interface Recorders {
  readonly navigation: MeshRecorder;
  readonly light: LightRecorder;
}

async function bakeScenarios(
  { sim, view }: PrebakeModules,
  config: ResolvedConfig,
  recorders: Recorders,
): Promise<void> {
  const files = (view ? [sim, view] : [sim]).map((module) => normalizePath(resolve(config.root, module)));
  if (!files.every(existsSync)) throw new Error('there is no such file. Give its path from the root of the project.');

  // The scenarios run in modules of their own, which share only the globals with this one.
  const slot = `retake-bake-${randomUUID()}`;
  const inline = await runnerConfig(config);
  const plugins: Plugin[] = [
    {
      name: 'retake:scenarios',
      resolveId: (id) => (id === ENTRY ? id : undefined),
      load: (id) => (id === ENTRY ? entrySource(files, slot) : undefined),
    },
    {
      name: 'retake:record-bakes',
      ...supplyMetaHook('bakeInWorker', () => `export const bakeInWorker = globalThis['${slot}'].navigation.bake;`),
    },
  ];

  Reflect.set(globalThis, slot, recorders);
  try {
    await runnerImport(ENTRY, { ...inline, plugins: [plugins, inline.plugins] });
  } finally {
    Reflect.deleteProperty(globalThis, slot);
  }
}

export function prebakePlugins(modules: PrebakeModules): Plugin[] {
  const meshes = new Map<string, string>();
  const lights = new Map<string, string>();
  const inBuilds: Omit<Plugin, 'name'> = {
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
  };

  const baking: Plugin = {
    ...inBuilds,
    name: 'retake:prebake',

    // Every build bakes afresh, also each one under `--watch`.
    async buildStart(): Promise<void> {
      const config = this.environment.getTopLevelConfig();
      const navigation = new MeshRecorder();
      const light = new LightRecorder(join(config.cacheDir, 'retake-light'), (text) => this.warn(text));

      await bakeScenarios(modules, config, { navigation, light }).catch((error: Error) => {
        const view = modules.view ? `, or the "prebakeView" module ${modules.view},` : '';
        throw new Error(`The "prebake" module ${modules.sim}${view} could not be run in Node: ${error.message}`);
      });

      meshes.clear();
      lights.clear();
      for (const [key, source] of navigation.meshes) {
        meshes.set(key, this.emitFile({ type: 'asset', name: meshes.size === 0 ? FIRST_MESH : OTHER_MESH, source }));
      }
      for (const [key, source] of light.bakes) lights.set(key, this.emitFile({ type: 'asset', name: LIGHT, source }));
    },

    ...supplyMetaHook('downloadMesh', () => downloadSource(meshes)),
  };
  const lightHook = supplyMetaHook(
    'shippedLight',
    () => `export const shippedLight = (key) => (${addressesOf(lights)})[key];`,
  );

  return [baking, { ...inBuilds, name: 'retake:shipped-light', ...lightHook }];
}
