// Goes on from a saved state of the frozen game, in a page or in Node.

import { Match } from '../../../engine/sim/simulation.ts';
import { readState, saveState } from '../../../engine/state/saved-state.ts';
import { readStateHeader } from '../../../engine/state/state-file.ts';
import { sim } from '../../fixtures/state-v1-game.ts';

export async function goOn(state: number[], toTick: number) {
  const bytes = Uint8Array.from(state);
  const match = await Match.create(sim, (await readStateHeader(bytes)).options);

  match.restore(await readState(match, bytes));
  while (match.world.tick < toTick) match.step(sim.bot);
  return { hash: match.hash(), state: [...(await saveState(match))] };
}
