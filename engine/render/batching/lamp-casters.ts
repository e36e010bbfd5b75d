// Lists for drawing what casts into the faces of lamps' shadow maps.

import { Vec3 } from '../../math/vector.ts';
import type { Geometry, Level } from '../models/upload-geometry.ts';
import { DETAIL_SHIFT, HAS_POSE } from '../scene/instance-list.ts';
import { RECORD } from '../scene/record.ts';
import type { Lamp, LampFace, LampMap } from '../view/lamp-map.ts';
import type { Caster } from './caster-search.ts';
import type { CullingContext } from './cull-instances.ts';
import type { DrawList } from './draw-list.ts';
import { linkOwnPose, linkSharedPose } from './instance-poses.ts';
import { mostProminent, prominenceOf } from './prominence.ts';
import type { RecordList } from './record-list.ts';
import { SMALLEST_SCENERY_RADIUS } from './scenery.ts';
import { levelAt } from './sphere-culler.ts';

/** Casters that share their draws, from `first` up to `end` in the frame's draw list. */
export interface CasterRun {
  readonly geometry: Geometry;
  readonly level: Level;
  readonly mayCull: boolean;
  readonly first: number;
  readonly end: number;
}

export interface LampDrawing {
  readonly map: LampMap;
  readonly face: LampFace;
  readonly runs: readonly CasterRun[];
}

/** Gives the casters of the lamps' redraws their records, and places after all that are sorted. */
export function listLampCasters(draws: DrawList, records: RecordList, context: CullingContext): LampDrawing[] {
  const references = new Map<Caster, number>();

  function referenceOf(caster: Caster): number {
    const { instances, index, model, geometry } = caster;
    const known = references.get(caster);
    if (known !== undefined) return known;

    if (instances.flags[index] & HAS_POSE) linkOwnPose(instances, index, context.poses);
    else if (geometry.poseVertices) linkSharedPose(instances, index, model, context.poses);

    const reference = records.nextReference;
    references.set(caster, reference);
    records.add(instances, index, index + 1);
    return reference;
  }

  function list(casters: readonly Caster[], lamp: Lamp): CasterRun[] {
    const batches = new Map<number, { batch: number; members: Caster[]; prominence: number }>();

    for (const caster of casters) {
      const batch = batchOf(caster, lamp, context);
      const group = batches.get(batch) ?? { batch, members: [], prominence: 0 };

      // Without its walls a lamp would shine through them.
      const isScenery = caster.radius >= SMALLEST_SCENERY_RADIUS;
      group.prominence = Math.max(group.prominence, isScenery ? Infinity : prominenceOf(caster, lamp.position));
      group.members.push(caster);
      batches.set(batch, group);
    }

    const groups = [...batches.values()];
    const scenery = groups.filter(({ prominence }) => prominence === Infinity);
    const others = groups.filter(({ prominence }) => prominence < Infinity);

    return [...scenery, ...mostProminent(others, context.tier.shadowModels, ({ prominence }) => prominence)].map(
      ({ batch, members }) => {
        const { geometry, level, cutout } = context.models.batches[batch];
        const first = draws.count;

        for (const caster of members) draws.append(referenceOf(caster));
        return { geometry, level, mayCull: !cutout, first, end: draws.count };
      },
    );
  }

  return context.lamps.redraws.map(({ map, face, casters }) => ({ map, face, runs: list(casters, map.lamp) }));
}

/** The level of detail goes by the distance from the lamp, so that a map does not depend on the camera. */
function batchOf(caster: Caster, { position }: Lamp, { tier }: CullingContext): number {
  const { instances, index, geometry, x, y, z, radius } = caster;
  const { levels, firstBatch } = geometry;
  const [width, height, depth] = instances.floats.subarray(index * RECORD.words + RECORD.scale);
  const bySize = levelAt(levels, radius * tier.detail, Vec3.distance(position, [x, y, z]));
  const finest = instances.flags[index] >> DETAIL_SHIFT;
  const level = Math.min(Math.max(bySize + tier.coarserLampLevels, finest), levels.length - 1);
  // A lamp may stand inside scenery's walls, and a mirrored instance's faces wind the other way.
  const castsFromBothSides = radius >= SMALLEST_SCENERY_RADIUS || width * height * depth < 0;

  return firstBatch + level * 2 + (castsFromBothSides ? 1 : 0);
}
