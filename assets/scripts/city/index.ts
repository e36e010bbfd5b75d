// Builds every city model and prefabs.json from the same designs, so that what is drawn is what is solid.

import { type AssetFiles, meshToGlb } from '../kit/glb.ts';
import { BLOCKOUT } from './blockout.ts';
import { BUGGY, COURSE } from './buggy.ts';
import { BUILDINGS } from './buildings/catalogue.ts';
import { CLUTTER } from './clutter.ts';
import { CORDON } from './cordon.ts';
import { GREENERY } from './greenery.ts';
import { GROUND } from './ground.ts';
import { DEPOT } from './landmarks/depot.ts';
import { DINER } from './landmarks/diner.ts';
import { PLAZA } from './landmarks/plaza.ts';
import { STATION } from './landmarks/station.ts';
import { OBJECTIVES } from './objectives.ts';
import { OVERHEAD } from './overhead.ts';
import { type Design, type Designs, type Piece, put } from './piece.ts';
import { PROPS } from './props.ts';
import { SIGNS } from './signs.ts';
import { SKYLINE } from './skyline.ts';
import { STREET } from './street.ts';
import { VEHICLES } from './vehicles.ts';

const DESIGNS: Designs = {
  ...BLOCKOUT,
  ...PROPS,
  ...GROUND,
  ...STREET,
  ...OVERHEAD,
  ...GREENERY,
  ...CLUTTER,
  ...CORDON,
  ...VEHICLES,
  ...SIGNS,
  ...BUILDINGS,
  ...PLAZA,
  ...DINER,
  ...DEPOT,
  ...STATION,
  ...SKYLINE,
  ...OBJECTIVES,
  ...COURSE,
};

/** Rounds to the millimetre and leaves out angles of zero. */
function tidy(key: string, value: unknown): unknown {
  if (typeof value !== 'number') return value;

  return value === 0 && ['turn', 'pitch', 'roll'].includes(key) ? undefined : Number(value.toFixed(3));
}

function prefabLine(name: string, { build: _, ...settings }: Design, { mesh, colliders, lights }: Piece): string {
  const prefab = {
    model: mesh.length > 0 ? name : undefined,
    ...settings,
    colliders,
    lights: lights.length > 0 ? lights : undefined,
  };

  return `  "${name}": ${JSON.stringify(prefab, tidy)}`;
}

export async function buildCity(): Promise<AssetFiles> {
  const files: AssetFiles = {};
  const lines: string[] = [];

  for (const [name, design] of Object.entries({ ...DESIGNS, ...BUGGY })) {
    const piece = put(design.build(), [0, 0, 0], 180);
    if (piece.mesh.length > 0) files[`models/city/${name}.glb`] = await meshToGlb(name, piece.mesh);
    if (name in DESIGNS) lines.push(prefabLine(name, design, piece));
  }

  return { ...files, 'levels/prefabs.json': `{\n${lines.join(',\n')}\n}\n` };
}
