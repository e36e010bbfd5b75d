// Joins loop, input, display and the current match into a running game. Games see it as a `Client`; the developer
// tools see all of it.

import type { Slot } from '../ecs/schedule.ts';
import type { ReadonlyWorld, World } from '../ecs/world.ts';
import { RenderScene } from '../render/scene/render-scene.ts';
import type { Change } from '../sim/change.ts';
import type { Outcome } from '../sim/definition.ts';
import { SystemFault } from '../sim/fault.ts';
import type { MatchOptions } from '../sim/simulation.ts';
import { logFrame } from '../sim/span-log.ts';
import { Announcer } from './announcer.ts';
import type { Client, ClientEvents, Game } from './client.ts';
import { connectInput } from './connect-input.ts';
import { describeSession } from './diagnostics.ts';
import type { Display, Quality } from './display.ts';
import { type Fault, Faults } from './faults.ts';
import { type FrameCost, frameCostOf } from './frame-cost.ts';
import type { GraphicsStatus } from './graphics/open-graphics.ts';
import type { DevServer } from './hot/dev-server.ts';
import type { Input } from './input/input.ts';
import { Listeners } from './listeners.ts';
import { browserLoopHost } from './loop/browser-host.ts';
import { createLoop, type Loop } from './loop/loop.ts';
import type { FrameTiming } from './loop/meters.ts';
import type { ModelCatalog } from './model-catalog.ts';
import { openPlaythrough } from './open-playthrough.ts';
import type { Playthrough } from './playthrough.ts';
import type { Venue } from './presentation.ts';
import type { Shell } from './shell/shell.ts';
import type { Transport } from './transport.ts';
import { type UrlOptions, writeUrlOptions } from './url-options.ts';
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
  readonly url: UrlOptions;
  readonly models: ModelCatalog;
  readonly display: Display;
  readonly shell: Shell;
  readonly input: Input;
  readonly loop: Loop;
  readonly listeners = new Listeners<ClientEvents>();
  readonly faults: Faults;
  /** Replaced by each swap. */
  game: Game;
  devServer: DevServer | undefined;
  /** Set by the first `start`. */
  playthrough!: Playthrough;
  /** While set, the match stands still and frames show this scene instead. */
  sideshow: ((frameSeconds: number) => RenderScene) | undefined;
  /** The developer tools' own frame systems, and what they do once a frame is complete. */
  readonly toolSystems: Slot<FrameContext>[] = [];
  afterFrame: (() => void) | undefined;

  private readonly venue: Venue;
  private readonly lastFrame = { stampMs: 0, cpuMs: 0 };
  private usesBot = false;
  private announcer!: Announcer;
  private haltedWhileRunning = false;
  private starting: Promise<unknown> = Promise.resolve();

  constructor({ container, game, url, models, display, shell }: SessionParts) {
    this.container = container;
    this.game = game;
    this.url = url;
    this.models = models;
    this.display = display;
    this.shell = shell;

    const onFault = (): void => {
      this.haltedWhileRunning &&= this.fault !== undefined;
      this.listeners.emit('fault');
    };
    this.faults = new Faults(container, onFault, () => this.resume());
    this.input = connectInput(container, game.view, this.listeners);

    this.loop = createLoop(browserLoopHost(), {
      beginFrame: (stampMs) => {
        this.lastFrame.stampMs = stampMs;
        this.input.poll(stampMs);
      },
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
      onFault: (fault) => this.halt(fault),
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

  get transport(): Transport {
    return this.playthrough.transport;
  }

  get inPast(): boolean {
    return !this.transport.isLive;
  }

  get fault(): Fault | undefined {
    return this.faults.current;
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
    this.transport.adoptView();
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

  /** After a system's fault, this tries the same tick again. */
  resume(): void {
    if (this.fault?.system) this.faults.clear();
    this.loop.resume();
    this.listeners.emit('resume');
  }

  redraw(): void {
    if (this.playthrough) this.loop.invalidate();
  }

  step(ticks: number): void {
    if (this.fault?.system) this.faults.clear();
    this.pause();
    this.loop.step(ticks);
  }

  async timeFrame(): Promise<FrameCost> {
    this.step(1);
    await this.loop.nextFrame();
    return frameCostOf(this.display, this.lastFrame);
  }

  seek(tick: number): void {
    const { transport, timeline, presentation } = this.playthrough;

    try {
      (transport.driver ?? timeline).seek(tick);
      if (transport.isLive) transport.takeOver();
    } catch (error) {
      this.halt(error);
    }
    this.pause();
    presentation.cut();
    transport.adoptView();
    this.changed();
  }

  /** Forgets the future, so that play goes on from the tick on show. */
  takeOver(): void {
    this.transport.takeOver();
    this.changed();
  }

  setMods(names: readonly string[]): void {
    this.change({ kind: 'mods', names: [...names] });
  }

  /** Makes a recorded change between two ticks. A refused one throws, and changes nothing. */
  change(change: Change): void {
    this.playthrough.check(change);
    this.transport.change(change);
    this.changed();
  }

  /** Changes the world between two ticks. A seek makes the edit again, but a replay file cannot hold it. */
  edit(change: (world: World) => void): void {
    this.transport.takeOver();
    this.playthrough.timeline.edit(change);
    this.changed();
  }

  /** Goes on with new code, or throws and keeps the old. */
  swap(game: Game): void {
    const goesOn = this.haltedWhileRunning;

    this.playthrough.swap(game.sim, game.view.frame);
    this.game = game;
    this.faults.clear();
    this.transport.swapped();
    this.listeners.emit('swap');
    this.changed();
    if (goesOn) this.resume();
  }

  /** Brings the picture and the listeners up to date with something that was not a tick. */
  changed(): void {
    this.followRules();
    this.announce();
    this.listeners.emit('change');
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
    const next = await openPlaythrough(this, this.venue, options, report);
    const previous: Playthrough | undefined = this.playthrough;

    previous?.transport.driver?.stop();
    this.playthrough = next;
    this.announcer = new Announcer(next, this.listeners, this.shell);
    previous?.match.dispose();

    this.faults.clear();
    this.transport.adoptView();
    this.listeners.emit('match');
    if (previous) this.redraw();
  }

  /** Says whether the mods or the choices of system have changed, which the frame systems and the address follow. */
  private followRules(): boolean {
    const hasChanged = this.playthrough.followRules();

    if (hasChanged) writeUrlOptions(this.options);
    return hasChanged;
  }

  private tick(windowEndMs: number): void {
    if (this.sideshow || this.fault?.system) return;

    const { presentation, transport } = this.playthrough;
    presentation.beforeTick();
    try {
      if (transport.tick(windowEndMs, this.usesBot ? this.game.sim.bot : undefined)) {
        this.pause();
        this.notify('The replay has ended. Press Esc and resume to play on from here.');
      }
    } catch (error) {
      this.halt(error);
      presentation.cut();
    }

    if (this.followRules()) this.listeners.emit('change');
    this.announce();
  }

  private render(alpha: number, frameMs: number): void {
    const looksLive = !this.usesBot && this.transport.isLive;

    if (this.sideshow) this.display.draw(this.sideshow(frameMs / 1000));
    else this.playthrough.presentation.frame(alpha, looksLive ? this.input.view : undefined);
  }

  private announce(): void {
    try {
      this.announcer.catchUp();
    } catch (error) {
      this.halt(error);
    }
  }

  /** Stops the game for a system's fault, and says so. Any other error is thrown on. */
  private halt(error: unknown): void {
    if (!(error instanceof SystemFault)) throw error;
    if (this.fault?.system) return;

    const wasRunning = !this.paused;

    console.error(error);
    this.pause();
    this.input.unlock();
    this.faults.showSystemFault(error, this.devServer !== undefined);
    this.haltedWhileRunning = wasRunning;
  }

  private endFrame(frame: FrameTiming): void {
    this.lastFrame.cpuMs = frame.updateMs + frame.renderMs;
    this.display.sample(frame, this.loop.frameCap);
    logFrame(this.playthrough.spans, performance.now(), this.lastFrame.cpuMs, frame.intervalMs);
    this.afterFrame?.();
  }
}
