// A running game as one object. Games see it as a `Client`; the developer tools also reach its parts.

import type { ReadonlyWorld } from '../ecs/world.ts';
import type { Outcome } from '../sim/rules/definition.ts';
import type { MatchOptions } from '../sim/simulation.ts';
import type { Client, ClientEvents, Game } from './client.ts';
import { describeSession } from './diagnostics/diagnostics.ts';
import { type FrameCost, frameCostOf } from './diagnostics/frame-cost.ts';
import type { Display, Quality } from './graphics/display.ts';
import type { GraphicsStatus } from './graphics/open-graphics.ts';
import type { DevServer } from './hot/dev-server.ts';
import { connectInput } from './input/connect-input.ts';
import type { Input } from './input/input.ts';
import { Listeners } from './listeners.ts';
import type { Loop } from './loop/loop.ts';
import { MatchEditor } from './match/match-editor.ts';
import type { Playthrough } from './match/playthrough.ts';
import { Runner } from './match/runner.ts';
import type { Transport } from './match/transport.ts';
import type { ModelCatalog } from './presentation/model-catalog.ts';
import type { ViewState } from './presentation/view.ts';
import type { Fault } from './shell/faults.ts';
import type { Shell } from './shell/shell.ts';
import type { UrlOptions } from './url-options.ts';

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
  readonly listeners = new Listeners<ClientEvents>();
  readonly runner: Runner;
  readonly editor: MatchEditor;
  devServer: DevServer | undefined;

  constructor({ container, game, url, models, display, shell }: SessionParts) {
    this.container = container;
    this.url = url;
    this.models = models;
    this.display = display;
    this.shell = shell;
    this.input = connectInput(container, game.view, this.listeners);
    this.runner = new Runner(game, this);
    this.editor = new MatchEditor(this.runner, this.listeners, container);
  }

  get game(): Game {
    return this.runner.game;
  }

  get loop(): Loop {
    return this.runner.loop;
  }

  get playthrough(): Playthrough {
    return this.runner.playthrough;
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
    return this.runner.faults.current;
  }

  get graphics(): GraphicsStatus {
    return this.display.graphics.status;
  }

  get paused(): boolean {
    return this.loop.paused;
  }

  get botPlays(): boolean {
    return this.runner.usesBot;
  }

  set botPlays(wanted: boolean) {
    if (wanted && !this.game.sim.bot) throw new Error('This game has no bot. Give defineSim a "bot".');

    // Input that piled up while the bot played must not land in the player's first tick.
    if (this.runner.usesBot && !wanted) this.input.fill({ ...this.playthrough.match.command }, Infinity);
    this.runner.usesBot = wanted;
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

  start(options: MatchOptions): Promise<void> {
    return this.runner.start(options);
  }

  async startsSettled(): Promise<void> {
    await Promise.resolve();
    await this.runner.starting;
  }

  pause(): void {
    this.runner.pause();
  }

  resume(): void {
    this.runner.resume();
  }

  redraw(): void {
    this.runner.redraw();
  }

  async timeFrame(): Promise<FrameCost> {
    this.runner.step(1);
    await this.loop.nextFrame();
    return frameCostOf(this.display, this.runner.lastFrame);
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
}
