// Holds the game's newest code, and builds matches from it with all that their first frame needs.

import { Match, type MatchOptions } from '../../sim/simulation.ts';
import type { Game } from '../client.ts';
import type { Display } from '../graphics/display.ts';
import { prepareMatch } from '../level/level-picture.ts';
import { checkSchedules } from '../presentation/frame-schedule.ts';
import type { Page } from '../presentation/view.ts';

export class MatchLoader {
  /** Replaced by each swap, which may come while a match is loading. */
  game: Game;

  private readonly page: Page;
  private readonly display: Display;

  constructor(game: Game, page: Page, display: Display) {
    this.game = game;
    this.page = page;
    this.display = display;
  }

  /** Builds a match, or takes one that is built. The match before it goes on meanwhile. `report` takes the share done. */
  async load(given: MatchOptions | Match, report: (share: number) => void = () => {}): Promise<Match> {
    const match = given instanceof Match ? given : await Match.create(this.game.sim, given);

    try {
      await prepareMatch(this.game.view, match.world, this.page, report, () => this.display.askForFrame());
      await Promise.all([this.display.modelsReady(), this.display.pipelinesReady()]);
      if (match.definition !== this.game.sim) match.setDefinition(this.game.sim);

      checkSchedules(this.game.view.frame, match.rules, Object.keys(match.rules.systems));
      return match;
    } catch (error) {
      match.dispose();
      throw error;
    }
  }
}
