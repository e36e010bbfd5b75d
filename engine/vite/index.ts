// The `retake-engine/vite` entry: what a game's Vite configuration needs.

import type { Plugin } from 'vite';
import { bakeWorkerPlugins } from './bake-worker.ts';
import { bootGuardPlugin } from './boot-guard.ts';
import { defaultsPlugin } from './defaults.ts';
import { hotPlugin } from './hot-plugin.ts';
import { isolationPlugin } from './isolation.ts';
import { levelPlugin } from './level-plugin.ts';
import { liveAssetsPlugin } from './live-assets.ts';
import { modelPacksPlugin } from './model-packs.ts';
import { noticesPlugin } from './notices.ts';
import { prebakePlugins } from './prebake.ts';
import { prefabPathsPlugin } from './prefab-paths.ts';
import { preloadPlugin } from './preload.ts';
import { relayPlugin } from './relay-plugin.ts';
import { stampPlugin } from './stamp-plugin.ts';
import { wasmFilesPlugin } from './wasm-files.ts';
import { wgslPlugin } from './wgsl-plugin.ts';
import { withoutHotCodePlugin } from './without-hot-code.ts';
import { workbenchPlugin } from './workbench-plugin.ts';

/** What `retake` takes. */
export interface RetakeOptions {
  /**
   * A module that exports `sim` and needs no browser, from Vite's `root`. A build starts each of its scenarios, and ships
   * the navigation meshes and the light that they bake.
   */
  readonly prebake?: string;
  /**
   * For that light: a module that needs no browser, and may export the view's `loadModel`, and an `environment` whose
   * sun stands in for a level that has none.
   */
  readonly prebakeView?: string;
}

/** Retake's Vite plugins. */
export function retake({ prebake, prebakeView }: RetakeOptions = {}): Plugin[] {
  return [
    defaultsPlugin(),
    noticesPlugin(),
    bootGuardPlugin(),
    isolationPlugin(),
    wgslPlugin(),
    levelPlugin(),
    prefabPathsPlugin(),
    stampPlugin(),
    modelPacksPlugin(),
    wasmFilesPlugin(),
    ...bakeWorkerPlugins(),
    ...(prebake === undefined ? [] : prebakePlugins({ sim: prebake, view: prebakeView })),
    preloadPlugin(),
    relayPlugin(),
    liveAssetsPlugin(),
    hotPlugin(),
    withoutHotCodePlugin(),
    workbenchPlugin(),
  ];
}
