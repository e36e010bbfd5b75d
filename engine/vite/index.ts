// The `retake-engine/vite` entry: what a game's Vite configuration needs.

import type { Plugin } from 'vite';
import { bootGuardPlugin } from './boot-guard.ts';
import { isolationPlugin } from './isolation.ts';
import { wgslPlugin } from './wgsl-plugin.ts';

/** Retake's Vite plugins. */
export function retake(): Plugin[] {
  return [bootGuardPlugin(), isolationPlugin(), wgslPlugin()];
}
