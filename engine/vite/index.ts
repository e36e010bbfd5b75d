// The `retake-engine/vite` entry: what a game's Vite configuration needs.

import type { Plugin } from 'vite';

/** Retake's Vite plugins. */
export function retake(): Plugin[] {
  return [];
}
