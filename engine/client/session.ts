// Joins loop, input, display and the current match into a running game. Games see it as a `Client`; the developer
// tools see all of it.

import type { Slot } from '../ecs/schedule.ts';
import type { ReadonlyWorld, World } from '../ecs/world.ts';
import { RenderScene } from '../render/scene/render-scene.ts';
import { toRadians } from '../sim/command.ts';
import type { CommandSource, Outcome } from '../sim/definition.ts';
import { Match, type MatchOptions } from '../sim/simulation.ts';
import { logFrame } from '../sim/span-log.ts';
import type { Client, ClientEvents, Game } from './client.ts';
import { describeSession } from './diagnostics.ts';
import type { Display, Quality } from './display.ts';
import type { GraphicsStatus } from './graphics/open-graphics.ts';
import { createInput, type Input } from './input/input.ts';
import { Listeners } from './listeners.ts';
import { browserLoopHost } from './loop/browser-host.ts';
import { createLoop, type Loop } from './loop/loop.ts';
import type { FrameTiming } from './loop/meters.ts';
import type { ModelCatalog } from './model-catalog.ts';
import { Playthrough } from './playthrough.ts';
import type { Venue } from './presentation.ts';
import type { Shell } from './shell/shell.ts';
import type { UrlOptions } from './url-options.ts';
import type { FrameContext, ViewState } from './view.ts';

export interface SessionParts {
  readonly container: HTMLElement;
  readonly game: Game;
  readonly url: UrlOptions;
  readonly models: ModelCatalog;
  readonly display: Display;
  readonly shell: Shell;
}

export class Session implements Client {
  readonly container: HTMLElement;
  readonly game: Game;
  readonly url: UrlOptions;
  readonly models: ModelCatalog;
  readonly display: Display;
  readonly shell: Shell;
  readonly input: Input;
  readonly loop: Loop;
  readonly listeners = new Listeners<ClientEvents>();
  /** Set by the first `start`. */
  playthrough!: Playthrough;
  /** While set, the match stands still and frames show this scene instead. */
  sideshow: ((frameSeconds: number) => RenderScene) | undefined;
  /** The developer tools' own frame systems, and what they do once a frame is complete. */
  readonly toolSystems: Slot<FrameContext>[] = [];
  afterFrame: (() => void) | undefined;

  private readonly venue: Venue;
  private readonly human: CommandSource = (command) => this.input.fill(command, this.windowEndMs);
  private windowEndMs = 0;
  private usesBot = false;
  private reportedOutcome: Outcome = 'playing';
  private starting: Promise<unknown> = Promise.resolve();

  constructor({ container, game, url, models, display, shell }: SessionParts) {
    this.container = container;
    this.game = game;
    this.url = url;
    this.models = models;
    this.display = display;
    this.shell = shell;

    this.input = createInput(container, {
      actions: game.view.actions,
      settings: game.view.controls,
      onLockLost: () => this.listeners.emit('menu', 'unlock'),
      onLockRefused: () => this.listeners.emit('lockRefused'),
      onPadStart: () => this.listeners.emit('menu', 'start'),
      onPadMenu: (intent) => this.listeners.emit('padMenu', intent),
    });

    this.loop = createLoop(browserLoopHost(), {
      beginFrame: (stampMs) => this.input.poll(stampMs),
      tick: (windowEndMs) => this.tick(windowEndMs),
      render: (alpha, frameMs) => this.render(alpha, frameMs),
      endFrame: (frame) => this.endFrame(frame),
    });

    const scene = new RenderScene();
    const page = { container, models, input: this.input };
    this.venue = {
      page,
      scene,
      lastingStates: new Map(),
      toolSystems: this.toolSystems,
      draw: () => display.draw(scene),
    };
  }

  get world(): ReadonlyWorld {
    return this.playthrough.match.world;
  }

  get outcome(): Outcome {
    return this.playthrough.match.outcome;
  }

  get options(): MatchOptions {
    return this.playthrough.options;
  }

  get graphics(): GraphicsStatus {
    return this.display.graphics.status;
  }

  get paused(): boolean {
    return this.loop.paused;
  }

  get botPlays(): boolean {
    return this.usesBot;
  }

  set botPlays(wanted: boolean) {
    if (wanted && !this.game.sim.bot) throw new Error('This game has no bot. Give defineSim a "bot".');

    // Input that piled up while the bot played must not land in the player's first tick.
    if (this.usesBot && !wanted) this.input.fill({ ...this.playthrough.match.command }, Infinity);
    this.usesBot = wanted;
    this.adoptView();
  }

  get quality(): Quality {
    return this.display.quality;
  }

  set quality(quality: Quality) {
    this.display.quality = quality;
    this.redraw();
  }

  get renderScale(): number {
    return this.display.renderScale;
  }

  set renderScale(scale: number) {
    this.display.fixedScale = scale;
    this.redraw();
  }

  get frameCap(): number | null {
    return this.loop.frameCap;
  }

  set frameCap(limit: number | null) {
    this.loop.frameCap = limit;
  }

  /** Starts take turns, so that the last one asked for is the one that stays. */
  start(options: MatchOptions, report: (share: number) => void = () => {}): Promise<void> {
    const started = this.starting.then(() => this.load(options, report));
    this.starting = started.catch(() => {});
    return started;
  }

  pause(): void {
    if (this.paused) return;
    this.loop.pause();
    this.listeners.emit('pause');
  }

  resume(): void {
    this.loop.resume();
    this.listeners.emit('resume');
  }

  redraw(): void {
    if (this.playthrough) this.loop.invalidate();
  }

  step(ticks: number): void {
    this.pause();
    this.loop.step(ticks);
  }

  seek(tick: number): void {
    this.playthrough.seek(tick);
    this.pause();
    this.adoptView();
    this.reportOutcome();
    this.redraw();
  }

  setMods(names: readonly string[]): void {
    this.playthrough.setMods(names);
    this.redraw();
  }

  /** Changes the world between two ticks. */
  edit(change: (world: World) => void): void {
    this.playthrough.timeline.change(({ world }) => change(world));
    this.redraw();
  }

  state<Value>(state: ViewState<Value>): Value {
    return this.playthrough.presentation.state(state);
  }

  notify(text: string): void {
    this.shell.notify(text);
  }

  diagnostics(): string {
    return describeSession(this);
  }

  on<Name extends keyof ClientEvents>(name: Name, listener: (...values: ClientEvents[Name]) => void): () => void {
    return this.listeners.on(name, listener);
  }

  private async load(options: MatchOptions, report: (share: number) => void): Promise<void> {
    const match = await Match.create(this.game.sim, options);
    const previous: Playthrough | undefined = this.playthrough;

    try {
      await this.game.view.prepare?.(match.world, this.venue.page, report);
      await this.display.modelsReady();
      this.playthrough = new Playthrough(this.game, match, options, this.venue);
    } catch (error) {
      match.dispose();
      throw error;
    }

    previous?.match.dispose();
    this.adoptView();
    this.reportedOutcome = match.outcome;
    this.listeners.emit('match');
    if (previous) this.redraw();
  }

  private tick(windowEndMs: number): void {
    if (this.sideshow) return;

    this.windowEndMs = windowEndMs;
    this.playthrough.tick(this.usesBot ? this.game.sim.bot : this.human);
    this.reportOutcome();
  }

  private render(alpha: number, frameMs: number): void {
    if (this.sideshow) this.display.draw(this.sideshow(frameMs / 1000));
    else this.playthrough.presentation.frame(alpha, this.usesBot ? undefined : this.input.view);
  }

  private endFrame(frame: FrameTiming): void {
    this.display.sample(frame, this.loop.frameCap);
    logFrame(this.playthrough.spans, performance.now(), frame.updateMs + frame.renderMs, frame.intervalMs);
    this.afterFrame?.();
  }

  /** Points the player's view where the match is looking. */
  private adoptView(): void {
    const { yaw, pitch } = this.playthrough.match.command;
    this.input.setView(toRadians(yaw), toRadians(pitch));
  }

  private reportOutcome(): void {
    const { outcome } = this;
    if (outcome === this.reportedOutcome) return;

    this.reportedOutcome = outcome;
    this.listeners.emit('outcome', outcome);
  }
}
