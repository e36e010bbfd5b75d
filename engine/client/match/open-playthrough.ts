// Builds a match and loads all that its first frame needs, while the match before it goes on.

import { Match, type MatchOptions } from '../../sim/simulation.ts';
import type { Game } from '../client.ts';
import type { Display } from '../graphics/display.ts';
import type { Venue } from '../presentation/presentation.ts';
import { Playthrough } from './playthrough.ts';

/** `host.game` is read afresh after each wait, since a save may replace it meanwhile. */
export async function openPlaythrough(
  host: { readonly game: Game },
  display: Display,
  venue: Venue,
  options: MatchOptions,
  report: (share: number) => void,
): Promise<Playthrough> {
  const match = await Match.create(host.game.sim, options);

  try {
    await host.game.view.prepare?.(match.world, venue.page, report);
    await display.modelsReady();
    if (match.definition !== host.game.sim) match.setDefinition(host.game.sim);

    return new Playthrough(host.game.view.frame, match, venue);
  } catch (error) {
    match.dispose();
    throw error;
  }
}
