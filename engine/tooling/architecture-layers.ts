// The table of which folder may import which, and the check of one import against it.

import { isBuiltin } from 'node:module';
import type { Import } from './architecture-imports.ts';

const PACKAGE_NAME = 'retake-engine';

/** The games that `retake new` copies. They are users' games, so they know the engine only by its package name. */
const TEMPLATES = ['engine/cli/starter', 'templates/platformer', 'templates/racer', 'templates/tactics'];

const SIM = ['engine/math', 'engine/ecs', 'engine/sim'];
const HEADLESS = [...SIM, 'engine/physics', 'engine/nav', 'engine/level', 'engine/animation'];
const BACK_ENDS = ['engine/gpu/webgpu', 'engine/gpu/webgl2', 'engine/gpu/null'];
const RENDER = ['engine/math', 'engine/model', 'engine/gpu', 'shaders'];
const CLIENT = [
  ...new Set([
    ...HEADLESS,
    'engine/match',
    'engine/index.ts',
    ...RENDER,
    ...BACK_ENDS,
    'engine/render',
    'engine/light',
  ]),
];
const ONLINE = ['engine/replay', 'engine/state', 'engine/net'];
const RUNTIME = [...CLIENT, ...ONLINE, 'engine/client', 'engine/client/online', 'engine/client/flow', 'engine/testing'];

const HEADLESS_ENTRIES = [PACKAGE_NAME, `${PACKAGE_NAME}/physics`, `${PACKAGE_NAME}/nav`, `${PACKAGE_NAME}/level`];
const ANY_ENTRY = 'any public entry';

/** What each layer may import besides itself. A file belongs to the longest of these paths that holds it. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  'engine/math': [],
  'engine/ecs': [],
  'engine/sim': ['engine/math', 'engine/ecs'],
  'engine/physics': SIM,
  'engine/nav': SIM,
  'engine/level': [...HEADLESS, 'engine/model'],
  'engine/animation': [...SIM, 'engine/model'],
  'engine/match': SIM,
  'engine/state': SIM,
  'engine/replay': [...SIM, 'engine/state'],
  'engine/net': [...SIM, 'engine/match', 'engine/state', 'engine/replay'],
  'engine/relay': [...SIM, 'engine/net'],
  'engine/testing': [...SIM, 'engine/state', 'engine/replay'],
  'engine/index.ts': [...HEADLESS, 'engine/model', 'engine/state'],
  'engine/model': ['engine/math'],
  'engine/light': [...SIM, 'engine/model', 'engine/state'],
  'engine/gpu': [],
  ...Object.fromEntries(BACK_ENDS.map((backEnd) => [backEnd, ['engine/gpu']])),
  'engine/render': RENDER,
  'engine/client': [...CLIENT, 'engine/client/online', 'engine/client/flow'],
  'engine/client/flow': [...CLIENT, 'engine/state', 'engine/client'],
  'engine/client/online': [...CLIENT, ...ONLINE, 'engine/client'],
  'engine/devtools': RUNTIME,
  'engine/cli': [...RUNTIME, 'engine/relay', 'engine/vite', 'engine/tooling'],
  ...Object.fromEntries(TEMPLATES.map((template) => [template, [ANY_ENTRY]])),
  'engine/vite': [...SIM, 'engine/level', 'engine/model', 'engine/relay', 'engine/tooling'],
  'engine/tooling': [...RUNTIME, 'engine/vite'],
  shaders: ['engine/gpu'],
  'game/sim': [...HEADLESS_ENTRIES, 'assets'],
  'game/view': [ANY_ENTRY, 'game/sim', 'assets'],
  'game/mods': [ANY_ENTRY, 'game/sim', 'assets'],
  game: [ANY_ENTRY, 'game/sim', 'game/view', 'game/mods', 'assets'],
};

/** Libraries that one layer wraps, so that their quirks are handled in one place. */
const WRAPPED: readonly { library: RegExp; layer: string }[] = [
  { library: /^bitecs(\/|$)/, layer: 'engine/ecs' },
  { library: /^@dimforge\/rapier/, layer: 'engine/physics' },
  { library: /^@?recast-navigation(\/|$)/, layer: 'engine/nav' },
];

/** The layer of a path from the project root, or else its folder. */
function layerOf(path: string): string {
  const parts = path.split('/');

  for (let length = parts.length; length > 0; length--) {
    const prefix = parts.slice(0, length).join('/');

    // `game` is only the files at its top: a new folder there needs a row of its own.
    if (Object.hasOwn(LAYERS, prefix) && (prefix !== 'game' || parts.length <= 2)) return prefix;
  }

  return parts.slice(0, parts[0] === 'engine' || parts[0] === 'game' ? 2 : 1).join('/');
}

/** Whether `file` runs inside ticks or drives them, and so must give the same result on every machine. */
export function isSimulationCode(file: string): boolean {
  const layer = layerOf(file);
  if (TEMPLATES.includes(layer)) return /\/src\/(?!main|view)/.test(file);

  return (
    [...HEADLESS, 'engine/match', 'game/sim'].includes(layer) || (layer === 'game/mods' && !file.endsWith('.view.ts'))
  );
}

/** Why `file` may not be where it is, or null. */
export function checkPlace(file: string): string | null {
  if (Object.hasOwn(LAYERS, layerOf(file))) return null;

  return `${layerOf(file)} is not in the import table. Move the file, or add a row in engine/tooling/architecture-layers.ts.`;
}

/** Why `file` may not have this import, or null. */
export function checkImport(file: string, { specifier, target }: Import): string | null {
  const layer = layerOf(file);
  if (target === null) return checkPackage(file, specifier);

  const targetLayer = layerOf(target);
  const isViewOfMod = layer === 'game/mods' && file.endsWith('.view.ts');
  const allowed = [...(LAYERS[layer] ?? []), ...(isViewOfMod ? ['game/view'] : [])];
  const isGame = layer.startsWith('game') || TEMPLATES.includes(layer);
  const fromGameToEngine = isGame && targetLayer.startsWith('engine/') && targetLayer !== layer;

  if (fromGameToEngine && specifier.startsWith('.')) {
    return `"${specifier}" reaches into the engine. Import it by package name, as in "${PACKAGE_NAME}", and export it there if need be.`;
  }

  const permitted = fromGameToEngine
    ? allowed.includes(ANY_ENTRY) || allowed.includes(specifier)
    : allowed.includes(targetLayer) || targetLayer === layer;

  // The package's own manifest is data that any engine file may read, for its version.
  if (permitted || (target === 'package.json' && layer.startsWith('engine/'))) return null;

  return (
    `${layer} may not import ${fromGameToEngine ? specifier : targetLayer} ("${specifier}"). ` +
    `It may import ${allowed.join(', ') || 'no other folder'}. Move the code, or have the caller pass it in.`
  );
}

function checkPackage(file: string, specifier: string): string | null {
  const wrapper = WRAPPED.find(({ library }) => library.test(specifier))?.layer;

  if (wrapper && wrapper !== layerOf(file)) {
    return `Only ${wrapper} may import "${specifier}". Use what ${wrapper} exports, or add to it.`;
  }

  if (specifier.startsWith(`${PACKAGE_NAME}/`)) {
    return `"${specifier}" is not a public entry. Use one of the paths in tsconfig.json.`;
  }

  if (isBuiltin(specifier) && isSimulationCode(file)) {
    return `Simulation code also runs in browsers, so it may not import "${specifier}". Have the caller pass the data in.`;
  }

  return null;
}
