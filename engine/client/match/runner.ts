// Runs the current match from the loop: ticks it, draws it, and stops it when one of its systems fails.

import type { Slot } from '../../ecs/schedule.ts';
import { RenderScene } from '../../render/scene/render-scene.ts';
import { SystemFault } from '../../sim/checks/fault.ts';
import { logFrame } from '../../sim/profile/span-log.ts';
import type { MatchOptions } from '../../sim/simulation.ts';
import type { ClientEvents, Game } from '../client.ts';
import type { Display } from '../graphics/display.ts';
import type { Listeners } from '../listeners.ts';
import { browserLoopHost } from '../loop/browser-host.ts';
import { createLoop, type Loop } from '../loop/loop.ts';
import type { FrameTiming } from '../loop/meters.ts';
import type { Venue } from '../presentation/presentation.ts';
import type { FrameContext, Page } from '../presentation/view.ts';
import { Faults } from '../shell/faults.ts';
import type { Shell } from '../shell/shell.ts';
import { writeUrlOptions } from '../url-options.ts';
import { Announcer } from './announcer.ts';
import { openPlaythrough } from './open-playthrough.ts';
import type { Playthrough } from './playthrough.ts';
import type { SlicedPlayback } from './sliced-playback.ts';

/** What a runner plays on, and whom it tells. */
interface Surroundings extends Page {
  readonly display: Display;
  readonly shell: Shell;
  readonly listeners: Listeners<ClientEvents>;
}

export class Runner {
  readonly loop: Loop;
  readonly faults: Faults;
  readonly lastFrame = { stampMs: 0, cpuMs: 0 };
  /** Replaced by each swap. */
  game: Game;
  /** Set by the first `start`. */
  playthrough!: Playthrough;
  usesBot = false;
  /** Whether the fault on show stopped a running game, which a fix should then set going again. */
  haltedWhileRunning = false;
  /** Settles with the latest `start`, and never rejects. */
  starting: Promise<unknown> = Promise.resolve();
  /** A long seek that is under way. */
  seeking: SlicedPlayback | undefined;
  resumesAfterSeek = false;
  /** While set, the match stands still and frames show this scene instead. */
  sideshow: ((frameSeconds: number) => RenderScene) | undefined;
  /** The developer tools' own frame systems, and what they do once a frame is complete. */
  readonly toolSystems: Slot<FrameContext>[] = [];
  afterFrame: (() => void) | undefined;

  private readonly around: Surroundings;
  private readonly venue: Venue;
  private announcer!: Announcer;

  constructor(game: Game, around: Surroundings) {
    const { container, models, input, display, listeners } = around;
    const scene = new RenderScene();
    const onFault = (): void => {
      this.haltedWhileRunning &&= this.faults.current !== undefined;
      listeners.emit('fault');
    };

    this.game = game;
    this.around = around;
    this.faults = new Faults(container, onFault, () => this.resume());

    this.loop = createLoop(browserLoopHost(), {
      beginFrame: (stampMs) => {
        this.lastFrame.stampMs = stampMs;
        input.poll(stampMs);
      },
      tick: (windowEndMs) => this.tick(windowEndMs),
      render: (alpha, frameMs) => this.render(alpha, frameMs),
      endFrame: (frame) => this.endFrame(frame),
    });

    this.venue = {
      page: { container, models, input },
      scene,
      lastingStates: new Map(),
      toolSystems: this.toolSystems,
      draw: () => display.draw(scene),
      onFault: (fault) => this.halt(fault),
    };
  }

  /** Starts take turns, so that the last one asked for is the one that stays. */
  start(options: MatchOptions, report: (share: number) => void = () => {}): Promise<void> {
    const started = this.starting.then(() => this.load(options, report));
    this.starting = started.catch(() => {});
    return started;
  }

  pause(): void {
    this.resumesAfterSeek = false;
    if (this.loop.paused) return;
    this.loop.pause();
    this.around.listeners.emit('pause');
  }

  /** After a system's fault, this tries the same tick again. During a seek, it waits for that to arrive. */
  resume(): void {
    this.resumesAfterSeek = this.seeking !== undefined;
    if (this.seeking) return;

    this.clearHalt();
    this.loop.resume();
    this.around.listeners.emit('resume');
  }

  step(ticks: number): void {
    this.finishSeek();
    this.clearHalt();
    this.pause();
    this.loop.step(ticks);
  }

  /** Whatever follows a seek is meant for the tick that was sought, and not for one on the way. */
  finishSeek(): void {
    this.seeking?.play(Infinity);
  }

  /** Takes down the banner of a system's fault. If the fault remains, the system's next run brings it back. */
  clearHalt(): void {
    if (this.isHalted) this.faults.clear();
  }

  redraw(): void {
    if (this.playthrough) this.loop.invalidate();
  }

  /** Brings the picture and the listeners up to date with something that was not a tick. */
  changed(): void {
    this.followRules();
    this.announce();
    this.around.listeners.emit('change');
    this.redraw();
  }

  /** Stops the game for a system's fault, and says so. Any other error is thrown on. */
  halt(error: unknown): void {
    if (!(error instanceof SystemFault)) throw error;
    if (this.isHalted) return;

    const wasRunning = !this.loop.paused;

    console.error(error);
    this.pause();
    this.around.input.unlock();
    this.faults.showSystemFault(error);
    this.haltedWhileRunning = wasRunning;
  }

  private get isHalted(): boolean {
    return this.faults.current?.system !== undefined;
  }

  private async load(options: MatchOptions, report: (share: number) => void): Promise<void> {
    const { display, listeners, shell } = this.around;
    const next = await openPlaythrough(this, display, this.venue, options, report);
    const previous: Playthrough | undefined = this.playthrough;

    previous?.transport.driver?.stop();
    this.seeking?.stop();
    this.playthrough = next;
    this.announcer = new Announcer(next, listeners, shell);
    previous?.match.dispose();

    this.faults.clear();
    next.transport.adoptView();
    listeners.emit('match');
    if (previous) this.redraw();
  }

  /** Says whether the mods or the choices of system have changed, which the frame systems and the address follow. */
  private followRules(): boolean {
    const hasChanged = this.playthrough.followRules();

    if (hasChanged) writeUrlOptions(this.playthrough.options);
    return hasChanged;
  }

  private tick(windowEndMs: number): void {
    if (this.sideshow || this.isHalted) return;

    const { presentation, transport } = this.playthrough;
    presentation.beforeTick();
    try {
      if (transport.tick(windowEndMs, this.usesBot ? this.game.sim.bot : undefined)) {
        this.pause();
        this.around.shell.notify('The replay has ended. Press Esc and resume to play on from here.');
      }
    } catch (error) {
      this.halt(error);
      presentation.cut();
    }

    if (this.followRules()) this.around.listeners.emit('change');
    this.announce();
  }

  private render(alpha: number, frameMs: number): void {
    const { display, input } = this.around;
    const { presentation, transport } = this.playthrough;
    const looksLive = !this.usesBot && transport.isLive;

    if (this.sideshow) display.draw(this.sideshow(frameMs / 1000));
    else presentation.frame(alpha, looksLive ? input.view : undefined);
  }

  private announce(): void {
    try {
      this.announcer.catchUp();
    } catch (error) {
      this.halt(error);
    }
  }

  private endFrame(frame: FrameTiming): void {
    this.lastFrame.cpuMs = frame.updateMs + frame.renderMs;
    this.around.display.sample(frame, this.loop.frameCap);
    logFrame(this.playthrough.spans, performance.now(), this.lastFrame.cpuMs, frame.intervalMs);
    this.afterFrame?.();
  }
}
