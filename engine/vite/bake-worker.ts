// Moves the bakes of navigation and of light into workers, so that a page stays alive meanwhile.

import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type UserConfig } from 'vite';
import { withoutNodeModules } from './defaults.ts';
import { supplyMetaHook } from './meta-hook.ts';
import { wasmFilesPlugin } from './wasm-files.ts';

/** Each folder has a `run-bake` that exports `runBake(job, report)`. The page calls it as `import.meta.HOOK`. */
const BAKES = [
  { hook: 'bakeInWorker', what: 'navigation', folder: 'nav/baking', worker: 'retake-bake-worker.js' },
  { hook: 'lightInWorker', what: 'light', folder: 'light/baking', worker: 'retake-light-worker.js' },
];

type Bake = (typeof BAKES)[number];

const starterSource = ({ hook, what, folder, worker }: Bake): string => `
import BakeWorker from ${JSON.stringify(`${inEngine(folder, worker)}?worker`)};

export function ${hook}(job, report, signal) {
  let worker;
  try {
    worker = new BakeWorker();
  } catch {
    return undefined;
  }

  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.error) reject(data.error);
      else if (data.result) resolve(data.result);
      else report(data.share);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      console.warn('The ${what} worker did not start, so the page bakes the level itself.');
      resolve(undefined);
    };
    signal?.addEventListener('abort', () => resolve(undefined));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}`;

const workerSource = ({ folder }: Bake): string => `
import { runBake } from ${JSON.stringify(inEngine(folder, `run-bake${extname(fileURLToPath(import.meta.url))}`))};

function buffersIn(value) {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === 'object' ? Object.values(value).flatMap(buffersIn) : [];
}

onmessage = ({ data }) =>
  runBake(data, (share) => postMessage({ share })).then(
    (result) => postMessage({ result }, buffersIn(result)),
    (error) => postMessage({ error }),
  );`;

/** A file of the engine's, from its sources or from its build, whichever this plugin is part of. */
function inEngine(folder: string, name: string): string {
  return normalizePath(fileURLToPath(import.meta.url)).replace(/vite\/[^/]+$/, `${folder}/${name}`);
}

/** Vite takes a worker only by a path, so its source gets one, though there is no such file. */
function workerSourcePlugin(bake: Bake): Plugin {
  const { what, folder, worker } = bake;

  return {
    name: `retake:${what}-worker-source`,
    enforce: 'pre',
    resolveId: {
      filter: { id: new RegExp(`${worker}(\\?|$)`) },
      handler: (id) => inEngine(folder, id.slice(id.lastIndexOf(worker))),
    },
    load: { filter: { id: new RegExp(`${worker}(\\?worker_file.*)?$`) }, handler: () => workerSource(bake) },
  };
}

export function bakeWorkerPlugins(): Plugin[] {
  const inWorkers: Plugin = {
    name: 'retake:bake-workers',
    config: (): UserConfig => ({
      worker: { plugins: () => [...BAKES.map(workerSourcePlugin), withoutNodeModules(), wasmFilesPlugin()] },
    }),
  };
  const hooks = BAKES.map(
    (bake): Plugin => ({
      name: `retake:${bake.what}-worker`,
      applyToEnvironment: ({ config }) => config.consumer === 'client',
      ...supplyMetaHook(bake.hook, () => starterSource(bake)),
    }),
  );
  return [inWorkers, ...BAKES.map(workerSourcePlugin), ...hooks];
}
