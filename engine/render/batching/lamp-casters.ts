// What casts into a lamp's shadow map: tells when it has changed, and lists it for drawing.

import { Vec3 } from '../../math/vector.ts';
import type { Geometry, Level } from '../models/upload-geometry.ts';
import { DETAIL_SHIFT, HAS_POSE, PLAYBACK, PLAYS_CLIP } from '../scene/instance-list.ts';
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

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** Changes with any caster's model, place or pose, and not with their order. Some materials change in every `frame`. */
export function hashCasters(casters: readonly Caster[], frame: number): number {
  let sum = 0;

  for (const { instances, index, geometry } of casters) {
    const { floats, playback } = instances;
    const flags = instances.flags[index];
    const pose = flags & HAS_POSE ? instances.poses[index] : undefined;
    const record = index * RECORD.words;
    let hash = mixed(mixed(instances.models[index], flags >> DETAIL_SHIFT), geometry.shadowVaries ? frame : 0);

    hash = mixedList(hash, floats, record + RECORD.position, 3);
    hash = mixedList(hash, floats, record + RECORD.rotation, 7);
    if (flags & PLAYS_CLIP) hash = mixedList(hash, playback, index * PLAYBACK.words, playedWords(playback, index));
    if (pose) hash = mixedList(mixedList(hash, pose.palette), pose.weights);
    sum = (sum + hash) | 0;
  }
  return sum;
}

/** A second clip with no weight may be left over from another instance. */
function playedWords(playback: Float32Array, index: number): number {
  return playback[index * PLAYBACK.words + PLAYBACK.secondWeight] > 0 ? PLAYBACK.words : PLAYBACK.clipWords;
}

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + word;
  return Math.imul(product ^ (product >>> 13), 0x9e3779b1);
}

function mixedList(start: number, list: Float32Array, first = 0, count = list.length): number {
  let hash = start;

  for (let at = first; at < first + count; at++) {
    float[0] = list[at];
    hash = mixed(hash, floatBits[0]);
  }
  return hash;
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
  const level = Math.min(Math.max(bySize, instances.flags[index] >> DETAIL_SHIFT), levels.length - 1);
  // A lamp may stand inside scenery's walls, and a mirrored instance's faces wind the other way.
  const castsFromBothSides = radius >= SMALLEST_SCENERY_RADIUS || width * height * depth < 0;

  return firstBatch + level * 2 + (castsFromBothSides ? 1 : 0);
}
