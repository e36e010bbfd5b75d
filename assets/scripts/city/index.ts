// Builds every city model and prefabs.json from the same designs, so that what is drawn is what is solid.

import type { AssetFiles } from '../kit/glb.ts';
import { BLOCKOUT } from './blockout.ts';
import { BUGGY, COURSE } from './buggy.ts';
import { buildDesigns } from './build-designs.ts';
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
import type { Designs } from './piece.ts';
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

export async function buildCity(): Promise<AssetFiles> {
  const { files, prefabLines } = await buildDesigns('city', DESIGNS, BUGGY);

  return { ...files, 'levels/prefabs.json': `{\n  ${prefabLines.join(',\n  ')}\n}\n` };
}
