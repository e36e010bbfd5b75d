// What tools and scripts do to a match between two ticks: move it in time, change it, or give it new code.

import type { World } from '../ecs/world.ts';
import type { Change } from '../sim/change.ts';
import type { ClientEvents, Game } from './client.ts';
import type { Listeners } from './listeners.ts';
import type { Runner } from './runner.ts';

export class MatchEditor {
  private readonly runner: Runner;
  private readonly listeners: Listeners<ClientEvents>;

  constructor(runner: Runner, listeners: Listeners<ClientEvents>) {
    this.runner = runner;
    this.listeners = listeners;
  }

  seek(tick: number): void {
    const { runner } = this;
    const { transport, timeline, presentation } = runner.playthrough;

    try {
      (transport.driver ?? timeline).seek(tick);
      if (transport.isLive) transport.takeOver();
    } catch (error) {
      runner.halt(error);
    }
    runner.pause();
    presentation.cut();
    transport.adoptView();
    runner.changed();
  }

  /** Forgets the future, so that play goes on from the tick on show. */
  takeOver(): void {
    this.runner.playthrough.transport.takeOver();
    this.runner.changed();
  }

  /** Makes a recorded change. A refused one throws, and changes nothing. */
  change(change: Change): void {
    const { playthrough } = this.runner;

    playthrough.check(change);
    playthrough.transport.change(change);
    this.runner.changed();
  }

  /** Changes the world. A seek makes the edit again, but a replay file cannot hold it. */
  edit(change: (world: World) => void): void {
    const { transport, timeline } = this.runner.playthrough;

    transport.takeOver();
    timeline.edit(change);
    this.runner.changed();
  }

  /** Goes on with new code, or throws and keeps the old. */
  swap(game: Game): void {
    const { runner } = this;
    const goesOn = runner.haltedWhileRunning;

    runner.playthrough.swap(game.sim, game.view.frame);
    runner.game = game;
    runner.faults.clear();
    runner.playthrough.transport.swapped();
    this.listeners.emit('swap');
    runner.changed();
    if (goesOn) runner.resume();
  }
}
