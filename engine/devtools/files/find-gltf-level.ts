// Tells whether a dropped glTF is a level, and gives the text that it is played by.

import type { EngineHost } from '../../client/tools/engine-host.ts';
import { levelOf } from '../../level/current-level.ts';
import { gltfLevelText, sidecarName } from '../../level/gltf-file.ts';
import { isLevelScenario } from '../../level/scenario.ts';
import { isModelPath, type ModelFile } from '../../model/sources/file-set-source.ts';
import { baseName } from '../../model/sources/model-source.ts';
import type { LevelFile } from '../../sim/rules/definition.ts';

/** A `.glb` begins with this many bytes, and then its JSON, whose length stands at byte 12. */
const GLB_HEADER_BYTES = 20;
const MOST_JSON_BYTES = 64 * 1024 * 1024;
const PLAYER_MARKER = /"prefab"\s*:\s*"\s*player\s*"/;

export function takesLevels({ game, controller }: EngineHost): boolean {
  return isLevelScenario(game.sim.scenarios[controller.match.scenario]);
}

/** It reads only the JSON, so that a model on its way to the viewer is not decoded twice. */
async function hasPlayerMarker({ blob }: ModelFile): Promise<boolean> {
  const header = await blob.slice(0, GLB_HEADER_BYTES).arrayBuffer();
  const isBinary = header.byteLength === GLB_HEADER_BYTES && new TextDecoder().decode(header).startsWith('glTF');
  const end = isBinary ? GLB_HEADER_BYTES + new DataView(header).getUint32(12, true) : blob.size;

  return PLAYER_MARKER.test(await blob.slice(0, Math.min(end, MOST_JSON_BYTES)).text());
}

/** The level that is being played, if it was dropped with an earlier export of this glTF. */
function earlierDrop({ controller }: EngineHost, { path }: ModelFile): LevelFile | undefined {
  const { file, gltf } = levelOf(controller.match.world);
  if (!file.files || baseName(gltf?.path ?? '') !== baseName(path)) return undefined;

  return file;
}

/** With the JSON that lies beside it, or else with the one that an earlier export of it is being played by. */
export async function levelOfGltf(host: EngineHost, gltf: ModelFile, files: readonly ModelFile[]): Promise<LevelFile> {
  const folder = gltf.path.slice(0, gltf.path.lastIndexOf('/') + 1);
  const fresh = files.map(({ path, blob }) => ({
    path: path.startsWith(folder) ? path.slice(folder.length) : path,
    blob,
  }));

  const sidecar = files.find(({ path }) => path === sidecarName(gltf.path));
  if (sidecar) return { name: sidecar.path, text: await sidecar.blob.text(), files: fresh };

  const earlier = earlierDrop(host, gltf);
  if (!earlier) return { name: gltf.path, text: gltfLevelText(gltf.path), files: fresh };

  const isStale = (old: ModelFile): boolean => fresh.some(({ path }) => baseName(path) === baseName(old.path));
  return { ...earlier, files: [...fresh, ...(earlier.files ?? []).filter((old) => !isStale(old))] };
}

/** Undefined unless just one of the files has a `player` marker, or is a new export of the level that was dropped last. */
export async function findGltfLevel(host: EngineHost, files: readonly ModelFile[]): Promise<LevelFile | undefined> {
  if (!takesLevels(host)) return undefined;

  const levels: ModelFile[] = [];
  for (const file of files.filter(({ path }) => isModelPath(path))) {
    if (earlierDrop(host, file) || (await hasPlayerMarker(file))) levels.push(file);
  }
  return levels.length === 1 ? levelOfGltf(host, levels[0], files) : undefined;
}
