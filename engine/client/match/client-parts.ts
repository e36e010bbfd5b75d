// The parts of a running game, and what the page does about each thing that the match announces.

import type { Listeners } from '../../match/listeners.ts';
import { MatchController } from '../../match/match-controller.ts';
import type { SystemFault } from '../../sim/checks/fault.ts';
import type { Match } from '../../sim/simulation.ts';
import type { ClientEvents } from '../client.ts';
import type { Display } from '../graphics/display.ts';
import { browserTimers } from '../loop/browser-timers.ts';
import type { Page } from '../presentation/view.ts';
import { FaultBanner } from '../shell/fault-banner.ts';
import { showSeekProgress } from '../shell/seek-progress.ts';
import type { Shell } from '../shell/shell.ts';
import { writeUrlOptions } from '../url-options.ts';
import type { MatchLoader } from './match-loader.ts';
import { MatchLoop } from './match-loop.ts';
import { MatchPresenter } from './match-presenter.ts';

/** What exists before the first match does. */
export interface PageParts {
  readonly page: Page;
  readonly display: Display;
  readonly shell: Shell;
  readonly listeners: Listeners<ClientEvents>;
  readonly loader: MatchLoader;
}

export interface ClientParts extends PageParts {
  readonly controller: MatchController;
  readonly presenter: MatchPresenter;
  readonly matchLoop: MatchLoop;
  readonly banner: FaultBanner;
}

export function assembleParts(pageParts: PageParts, firstMatch: Match): ClientParts {
  const { page, display, listeners, loader } = pageParts;

  // Each part listens to the controller as it is made, so the game's own listeners come last and find all in order.
  const controller = new MatchController(firstMatch, browserTimers);
  const presenter = new MatchPresenter(controller, loader.game.view.frame, page, display);
  const matchLoop = new MatchLoop(controller, presenter, page.input, display);
  const banner = new FaultBanner(page.container, {
    onChange: () => listeners.emit('fault'),
    onRetry: () => controller.resume(),
  });
  const parts = { ...pageParts, controller, presenter, matchLoop, banner };

  showInPage(parts);
  forwardToGame(parts);
  return parts;
}

function showInPage({ page, shell, controller, presenter, matchLoop, banner }: ClientParts): void {
  function showFault(fault: SystemFault): void {
    console.error(fault);
    page.input.unlock();
    banner.showSystemFault(fault);
  }

  matchLoop.showWaiting = (isWaiting): void => shell.showWaiting(isWaiting);
  controller.on('fault', (fault) => (fault ? showFault(fault) : banner.clearSystemFault()));
  controller.on('match', () => banner.clear());
  controller.on('swap', () => banner.clear());
  controller.on('rules', () => writeUrlOptions(presenter.options));
  controller.on('notice', (text) => shell.notify(text));
  controller.on('longSeek', (playback, ended) => showSeekProgress(page.container, playback, ended));
}

function forwardToGame({ controller, listeners }: ClientParts): void {
  for (const name of ['match', 'swap', 'change', 'pause', 'resume'] as const) {
    controller.on(name, () => listeners.emit(name));
  }
  controller.on('outcome', (outcome) => listeners.emit('outcome', outcome));
}
