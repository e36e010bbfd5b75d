// The parts of the game's art. Each makes its files in memory, so that tests can compare them with the committed ones.

import type { AssetFiles } from './kit/glb.ts';

export const PARTS: Record<string, () => Promise<AssetFiles>> = {
  city: async () => (await import('./city/index.ts')).buildCity(),
  cast: async () => (await import('./cast/index.ts')).buildCast(),
  dark: async () => (await import('./cast/index.ts')).buildDarkCast(),
  station: async () => (await import('./station/index.ts')).buildStation(),
};
