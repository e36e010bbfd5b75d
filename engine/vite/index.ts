// The `retake-engine/vite` entry: what a game's Vite configuration needs.

import type { Plugin } from 'vite';
import { bakeWorkerPlugins } from './bake-worker.ts';
import { bootGuardPlugin } from './boot-guard.ts';
import { defaultsPlugin } from './defaults.ts';
import { hotPlugin } from './hot-plugin.ts';
import { isolationPlugin } from './isolation.ts';
import { levelPlugin } from './level-plugin.ts';
import { noticesPlugin } from './notices.ts';
import { wgslPlugin } from './wgsl-plugin.ts';
import { workbenchPlugin } from './workbench-plugin.ts';

/** Retake's Vite plugins. */
export function retake(): Plugin[] {
  return [
    defaultsPlugin(),
    noticesPlugin(),
    bootGuardPlugin(),
    isolationPlugin(),
    wgslPlugin(),
    levelPlugin(),
    ...bakeWorkerPlugins(),
    hotPlugin(),
    workbenchPlugin(),
  ];
}
