// Moves navigation bakes into a worker, so that a page stays alive while a level loads.

import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type UserConfig } from 'vite';
import { withoutNodeModules } from './defaults.ts';
import { supplyMetaHook } from './meta-hook.ts';
import { wasmFilesPlugin } from './wasm-files.ts';

const WORKER_NAME = /retake-bake-worker\.js(\?worker_file.*)?$/;

const starterSource = (workerFile: string): string => `
import BakeWorker from ${JSON.stringify(`${workerFile}?worker`)};

export function bakeInWorker(job) {
  let worker;
  try {
    worker = new BakeWorker();
  } catch {
    return undefined;
  }

  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.mesh));
    worker.onerror = (event) => {
      event.preventDefault();
      console.warn('The navigation worker did not start, so the page bakes the level itself.');
      resolve(undefined);
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}`;

const workerSource = (bakeFile: string): string => `
import { runBake } from ${JSON.stringify(bakeFile)};

function buffersIn(value) {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === 'object' ? Object.values(value).flatMap(buffersIn) : [];
}

onmessage = ({ data }) =>
  runBake(data).then(
    (mesh) => postMessage({ mesh }, buffersIn(mesh)),
    (error) => postMessage({ error }),
  );`;

/** A file of the engine's, from its sources or from its build, whichever this plugin is part of. */
function inBakingFolder(name: string): string {
  return normalizePath(fileURLToPath(import.meta.url)).replace(/vite\/[^/]+$/, `nav/baking/${name}`);
}

/** Vite takes a worker only by a path, so its source gets one, though there is no such file. */
function workerSourcePlugin(): Plugin {
  return {
    name: 'retake:bake-worker-source',
    enforce: 'pre',
    resolveId: {
      filter: { id: /retake-bake-worker\.js(\?|$)/ },
      handler: (id) => inBakingFolder(id.slice(id.lastIndexOf('retake-bake-worker'))),
    },
    load: {
      filter: { id: WORKER_NAME },
      handler: () => workerSource(inBakingFolder(`run-bake${extname(fileURLToPath(import.meta.url))}`)),
    },
  };
}

export function bakeWorkerPlugins(): Plugin[] {
  const hook: Plugin = {
    name: 'retake:bake-worker',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    config: (): UserConfig => ({
      worker: { plugins: () => [workerSourcePlugin(), withoutNodeModules(), wasmFilesPlugin()] },
    }),
    ...supplyMetaHook('bakeInWorker', () => starterSource(inBakingFolder('retake-bake-worker.js'))),
  };
  return [workerSourcePlugin(), hook];
}
