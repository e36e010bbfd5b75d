// View state that is kept for each player.

import type { Entity } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';

/** Returns the function that finds a player's value. One who takes a leaver's entity starts afresh. */
export function definePlayerState<Value>(
  name: string,
  create: () => Value,
): (context: Pick<FrameContext, 'world' | 'state'>, player: Entity) => Value {
  const values = defineViewState(name, () => new Map<Entity, { ref: number; value: Value }>());

  return ({ world, state }, player) => {
    const ref = world.ref(player);
    let entry = state(values).get(player);

    if (entry?.ref !== ref) {
      entry = { ref, value: create() };
      state(values).set(player, entry);
    }
    return entry.value;
  };
}
