// The entities in a saved state: which ids are in use, which is reused next, and how often each has been given up.

import * as v from 'valibot';
import { entityChecksum } from '../ecs/checksum.ts';
import { wholeNumber } from '../ecs/resource-codec.ts';
import type { WorldSnapshot } from '../ecs/world-state.ts';
import { StateError } from './state-file.ts';

const words = v.instance<new () => Uint32Array>(Uint32Array);

export const entitiesSchema = v.object({ order: words, aliveCount: wholeNumber(0, 0xffff_ffff), generations: words });

type EntitiesData = v.InferOutput<typeof entitiesSchema>;

interface Entities extends Pick<WorldSnapshot, 'ids' | 'generations' | 'entitySum'> {
  /** By id, 1 for each entity that exists. */
  readonly living: Uint8Array;
}

export function writeEntities({ ids, generations }: WorldSnapshot): EntitiesData {
  return { ...ids, generations };
}

export function readEntities({ order, aliveCount, generations }: EntitiesData, capacity: number): Entities {
  const highestId = order.length;
  if (highestId > capacity) {
    throw new StateError(
      `The saved state uses ${highestId} entity ids, and this game has ${capacity}. Raise "capacity" in defineSim.`,
    );
  }
  if (aliveCount > highestId) throw new Error(`${aliveCount} entities share ${highestId} ids`);
  if (generations.length !== highestId + 1 || generations[0] !== 0) throw new Error('its generations fit no ids');

  const listed = new Uint8Array(highestId + 1);
  for (const id of order) {
    if (id < 1 || id > highestId || listed[id]) throw new Error(`the entity id ${id} is out of range or listed twice`);
    listed[id] = 1;
  }

  const living = new Uint8Array(highestId + 1);
  let entitySum = 0;
  for (const id of order.subarray(0, aliveCount)) {
    living[id] = 1;
    entitySum = (entitySum + entityChecksum(id, generations[id])) | 0;
  }
  return { ids: { order, aliveCount }, generations, entitySum, living };
}
