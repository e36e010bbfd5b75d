// What of a level goes into the bake of its light.

import { LIGHTS } from '../../../level/format/built-in.ts';
import { groupBy } from '../../../level/group-by.ts';
import type { Level } from '../../../level/level.ts';
import { isScenery } from '../../../level/list-objects.ts';
import type { LevelObject, Prefab, ValuesOf } from '../../../level/object.ts';
import type { LightJob } from '../../../light/light-job.ts';
import { Vec3 } from '../../../math/vector.ts';
import { countTriangles } from '../../../model/detail-levels.ts';
import type { ModelData } from '../../../model/model-data.ts';
import { circuitOf, lightingOf, linearColor, probesOf } from '../lights.ts';

type ProbeValues = ValuesOf<NonNullable<typeof LIGHTS.probes.values>>;

/** Each takes up to 2 MB in the page. */
const MOST_CIRCUITS = 16;
/** The bake stores each copy of a model in full, at some 200 bytes a triangle. */
const MOST_TRIANGLES = 2_000_000;

/** The job has the level's own sun, if there is one. */
export interface LevelJob {
  readonly job: LightJob;
  readonly ambient: Vec3;
}

function isSolid({ colliders, generateCollider, solids }: Prefab): boolean {
  return Boolean(colliders?.length || generateCollider || solids?.length);
}

function checkCircuits(level: Level): void {
  const circuits = new Set<string>();

  for (const object of level.objects.filter(circuitOf)) {
    if (circuits.add(circuitOf(object)).size <= MOST_CIRCUITS) continue;
    throw level.mistake(object, `a level with baked light may have ${MOST_CIRCUITS} circuits. Join some.`, 'circuit');
  }
}

/** The models whose copies there is no room for, such as a forest's trees. `placed` has a model for each object. */
function tooManyToBake(placed: readonly ModelData[]): Set<ModelData> {
  const copied = Array.from(
    groupBy(placed, (model) => model),
    ([model, { length }]) => ({
      model,
      triangles: (length - 1) * countTriangles(model),
    }),
  );
  const leftOut = new Set<ModelData>();
  let total = 0;

  for (const { model, triangles } of copied.sort((one, other) => one.triangles - other.triangles)) {
    total += triangles;
    if (total > MOST_TRIANGLES) leftOut.add(model);
  }
  return leftOut;
}

export function jobOfLevel(level: Level, modelOf: (prefab: Prefab) => ModelData | undefined): LevelJob {
  const marker = probesOf(level);
  const {
    spacing,
    size,
    ambient = LIGHTS.probes.values?.ambient.initial,
  } = (marker?.values ?? {}) as Partial<ProbeValues>;
  const { lights, sun } = lightingOf(level.objects);
  const scenery = level.objects.filter(isScenery);
  const hasSolids = scenery.some(({ prefab }) => isSolid(prefab) && modelOf(prefab));
  const leftOut = tooManyToBake(scenery.flatMap(({ prefab }) => modelOf(prefab) ?? []));
  const models = new Map<ModelData, number>();

  checkCircuits(level);

  function baked(object: LevelObject): LightJob['objects'] {
    const { prefab, at: position, rotation, scale } = object;
    const data = modelOf(prefab);
    if (!data || leftOut.has(data)) return [];

    const model = models.get(data) ?? models.size;
    const isBackdrop = hasSolids && !isSolid(prefab);

    models.set(data, model);
    return [
      { model, position, rotation, scale, tint: linearColor(object.tint), circuit: circuitOf(object), isBackdrop },
    ];
  }

  const objects = scenery.flatMap(baked);
  const bounds = marker && size && { min: Vec3.moved(marker.at, size, -0.5), max: Vec3.moved(marker.at, size, 0.5) };

  return {
    job: {
      models: [...models.keys()],
      objects,
      lamps: lights,
      start: level.start.at,
      spacing,
      bounds,
      sun: sun?.direction,
    },
    ambient: linearColor(ambient),
  };
}
