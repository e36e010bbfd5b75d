// The note in a replay that says where an online match came apart from the other players'.

import * as v from 'valibot';
import { wholeNumber } from '../ecs/resource-codec.ts';

const MAX_TEXT = 200;
const text = v.pipe(v.string(), v.maxLength(MAX_TEXT));

export const desyncSchema = v.object({
  tick: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  field: text,
  entity: wholeNumber(0, 0xffff_ffff),
  own: text,
  agreed: text,
});

export interface Desync {
  /** Where the two states were compared. They may have come apart since the comparison before. */
  readonly tick: number;
  readonly field: string;
  /** 0 where the difference belongs to no entity. */
  readonly entity: number;
  /** The field's value for the player who recorded the replay, and for the others. */
  readonly own: string;
  readonly agreed: string;
}

/** A label can be of any length. */
export function trimDesync({ tick, field, entity, own, agreed }: Desync): Desync {
  return {
    tick,
    field: field.slice(0, MAX_TEXT),
    entity,
    own: own.slice(0, MAX_TEXT),
    agreed: agreed.slice(0, MAX_TEXT),
  };
}

export function describeDesync({ tick, field, entity, own, agreed }: Desync): string {
  const owner = entity > 0 ? ` of entity ${entity}` : '';
  return `Desync at tick ${tick}: ${field}${owner} was ${own} for this player, and ${agreed} for the others.`;
}
