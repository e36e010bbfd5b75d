// How a glTF by itself is a level: a small JSON text names it, so replays and rooms need no format of their own.

import { LEVEL_VERSION } from './format/format.ts';

const ENDING = /\.(glb|gltf)$/i;

/** The JSON level that is played in place of a glTF, if it lies beside it. A folder in the name stays. */
export function sidecarName(gltfName: string): string {
  return gltfName.replace(ENDING, '.level.json');
}

/** The text of a level that is only this glTF, as it would be saved beside it. */
export function gltfLevelText(gltfName: string): string {
  const gltf = gltfName.replace(/^.*[\\/]/, '');
  return `${JSON.stringify({ version: LEVEL_VERSION, name: gltf.replace(ENDING, ''), gltf }, null, 2)}\n`;
}
