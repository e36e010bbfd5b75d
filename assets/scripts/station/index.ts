// Builds the station's models, and writes their prefabs into the last field of station.json.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { buildDesigns } from '../city/build-designs.ts';
import type { Designs } from '../city/piece.ts';
import type { AssetFiles } from '../kit/glb.ts';
import { CELLARS } from './cellars.ts';
import { FURNITURE } from './furniture.ts';
import { HALL } from './hall.ts';
import { LAMPS } from './lamps.ts';
import { MACHINES } from './machines.ts';
import { MECHANISMS } from './mechanisms.ts';
import { PLATFORMS } from './platforms.ts';
import { SIGNS } from './signs.ts';
import { STAIRS } from './stairs.ts';
import { DEAD_TRAIN, TRAIN } from './train.ts';
import { WALLS } from './walls.ts';
import { WEAR } from './wear.ts';

const LEVEL = 'levels/station.json';
const PREFABS_FIELD = '\n  "prefabs": {';

const DESIGNS: Designs = {
  ...WALLS,
  ...HALL,
  ...STAIRS,
  ...PLATFORMS,
  ...CELLARS,
  ...LAMPS,
  ...SIGNS,
  ...FURNITURE,
  ...MACHINES,
  ...WEAR,
  ...DEAD_TRAIN,
};

/** The level's text with these prefabs in place of its own, which must be its last field. */
export function withPrefabs(level: string, lines: readonly string[]): string {
  const text = level.replaceAll('\r', '');
  const start = text.indexOf(PREFABS_FIELD);
  if (start < 0)
    throw new Error(`${LEVEL} has no "prefabs" for the kit. End it with "prefabs": {} on a line of its own.`);

  const later = text.slice(start + PREFABS_FIELD.length).match(/\n {2}(".*?")/)?.[1];
  if (later) throw new Error(`In ${LEVEL}, move the field ${later} above "prefabs", which must be last.`);

  return `${text.slice(0, start)}${PREFABS_FIELD}\n    ${lines.join(',\n    ')}\n  }\n}\n`;
}

export async function buildStation(): Promise<AssetFiles> {
  const { files, prefabLines } = await buildDesigns('station', DESIGNS, { ...MECHANISMS, ...TRAIN });
  const level = await readFile(join(projectRoot, 'assets', LEVEL), 'utf8');

  return { ...files, [LEVEL]: withPrefabs(level, prefabLines) };
}
