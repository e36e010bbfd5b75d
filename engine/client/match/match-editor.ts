// What tools and scripts do to a match between two ticks: move it in time, change it, or give it new code.

import type { World } from '../../ecs/world.ts';
import type { Change } from '../../sim/changes/change.ts';
import type { ClientEvents, Game } from '../client.ts';
import type { Listeners } from '../listeners.ts';
import type { Runner } from './runner.ts';
import { SlicedPlayback } from './sliced-playback.ts';

/** A seek that is shorter than this happens in one go. */
const UNBROKEN_SEEK_MS = 200;

export class MatchEditor {
  private readonly runner: Runner;
  private readonly listeners: Listeners<ClientEvents>;
  private readonly container: HTMLElement;

  constructor(runner: Runner, listeners: Listeners<ClientEvents>, container: HTMLElement) {
    this.runner = runner;
    this.listeners = listeners;
    this.container = container;
  }

  /** Pauses at a recorded tick. Settles once it has called `onArrival` there, or is cancelled on the way. */
  async seek(tick: number, onArrival?: () => void): Promise<void> {
    const { runner } = this;
    const { transport, timeline, presentation } = runner.playthrough;

    runner.seeking?.stop();
    try {
      if (transport.driver) transport.driver.seek(tick);
      else if (tick === timeline.firstTick) timeline.seekStart();
      else timeline.seekKeyframe(tick);
    } catch (error) {
      runner.halt(error);
      return this.arrive();
    }

    runner.pause();
    runner.clearHalt();
    if (transport.driver) return this.arrive();

    const ended = new Promise<void>((resolve) => {
      runner.seeking = new SlicedPlayback(timeline, tick, {
        progress: () => presentation.cut(),
        ended: (error) => {
          runner.seeking = undefined;
          resolve();
          if (error) runner.halt(error);
          this.arrive();
          if (timeline.match.world.tick !== tick) return;

          onArrival?.();
          if (runner.resumesAfterSeek) runner.resume();
        },
      });
    });

    const seek = runner.seeking as SlicedPlayback;
    seek.play(UNBROKEN_SEEK_MS);
    if (runner.seeking === seek)
      (await import('../shell/seek-progress.ts')).showSeekProgress(this.container, seek, ended);
    await ended;
  }

  /** Forgets the future, so that play goes on from the tick on show. */
  takeOver(): void {
    this.runner.finishSeek();
    this.runner.playthrough.transport.takeOver();
    this.runner.changed();
  }

  /** Makes a recorded change. A refused one throws, and changes nothing. */
  change(change: Change): void {
    const { playthrough } = this.runner;

    this.runner.finishSeek();
    playthrough.check(change);
    playthrough.transport.change(change);
    this.runner.changed();
  }

  /** Changes the world. A seek makes the edit again, but a replay file cannot hold it. */
  edit(change: (world: World) => void): void {
    const { transport, timeline } = this.runner.playthrough;

    this.runner.finishSeek();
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

  /** Brings the page into line with the tick that a seek has reached. */
  private arrive(): void {
    const { transport, presentation } = this.runner.playthrough;

    if (transport.isLive) transport.takeOver();
    presentation.cut();
    transport.adoptView();
    this.runner.changed();
  }
}
