// Drives the match from the frame loop: feeds it the player's or the bot's commands, and has it drawn.

import type { MatchController } from '../../match/match-controller.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';
import { logFrame } from '../../sim/profile/span-log.ts';
import type { Display } from '../graphics/display.ts';
import type { Input } from '../input/input.ts';
import { browserLoopHost } from '../loop/browser-host.ts';
import { createLoop, type Loop } from '../loop/loop.ts';
import type { FrameTiming } from '../loop/meters.ts';
import type { Seating } from '../seats/seating.ts';
import type { MatchPresenter } from './match-presenter.ts';
import type { RoomDriver } from './room-driver.ts';

export type SceneSource = (frameSeconds: number) => RenderScene;

export class MatchLoop {
  readonly loop: Loop;
  readonly lastFrame = { stampMs: 0, cpuMs: 0 };
  /** What a tool does once a frame is complete. */
  afterFrame: (() => void) | undefined;
  /** Told after each frame whether the match is standing still for its pipelines. */
  showWaiting: ((isWaiting: boolean) => void) | undefined;

  private readonly controller: MatchController;
  private readonly presenter: MatchPresenter;
  private readonly seating: Seating;
  private readonly input: Input;
  private readonly display: Display;
  private usesBot = false;
  private otherScene: SceneSource | undefined;
  private driver: RoomDriver | undefined;

  constructor(
    controller: MatchController,
    presenter: MatchPresenter,
    seating: Seating,
    input: Input,
    display: Display,
  ) {
    this.controller = controller;
    this.presenter = presenter;
    this.seating = seating;
    this.input = input;
    this.display = display;

    this.loop = createLoop(browserLoopHost(), {
      beginFrame: (stampMs) => this.beginFrame(stampMs),
      tick: (windowEndMs) => this.tick(windowEndMs),
      render: (alpha, frameMs) => this.render(alpha, frameMs),
      endFrame: (frame) => this.endFrame(frame),
    });

    controller.on('pause', () => {
      if (!this.otherScene && !this.driver) this.loop.pause();
    });
    controller.on('resume', () => this.loop.resume());
    for (const name of ['match', 'change'] as const) controller.on(name, () => this.loop.invalidate());
    for (const name of ['match', 'mode', 'jump'] as const) controller.on(name, () => this.followLook());
    seating.lookWithMatch();
  }

  /** Online, the loop runs on and only the player stands still. */
  get paused(): boolean {
    return this.driver ? this.controller.paused : this.loop.paused;
  }

  /** While set, it runs the match, whether or not the page is paused. */
  get room(): RoomDriver | undefined {
    return this.driver;
  }

  set room(driver: RoomDriver | undefined) {
    if (driver === this.driver) return;

    this.driver = driver;
    this.loop.pace = driver && { advance: () => this.advanceRoom(driver), alpha: () => driver.alpha };
    this.followPause();
  }

  get botPlays(): boolean {
    return this.usesBot;
  }

  set botPlays(wanted: boolean) {
    if (wanted && !this.controller.timeline.today.bot) throw new Error('This game has no bot. Give defineSim a "bot".');

    // Input that piled up while the bot played must not land in the player's first tick.
    if (this.usesBot && !wanted) this.seating.discardInput();
    this.usesBot = wanted;
    this.seating.lookWithMatch();
  }

  /** While set, an offline match stands still, and frames show this scene instead. */
  get overrideScene(): SceneSource | undefined {
    return this.otherScene;
  }

  set overrideScene(scene: SceneSource | undefined) {
    this.otherScene = scene;
    this.followPause();
  }

  /** Pauses, and runs this many ticks before it returns. */
  step(ticks: number): void {
    this.controller.beginStepping();
    this.loop.step(ticks);
  }

  /** Asks for a frame, and settles once it is drawn. */
  nextPicture(): Promise<void> {
    return this.display.showFrame(() => this.loop.nextFrame());
  }

  /** So that no frame of play has to wait for one, a player's match stands still until its tier's are built. */
  private get awaitsPipelines(): boolean {
    return !this.usesBot && !this.loop.paused && !this.otherScene && this.display.isBuildingTier;
  }

  private followPause(): void {
    if (this.otherScene || this.driver) this.loop.resume();
    else if (this.controller.paused) this.loop.pause();
  }

  /** A repair of an online match must not turn its player's head. */
  private followLook(): void {
    if (!this.driver?.isSeated) this.seating.lookWithMatch();
  }

  private advanceRoom(driver: RoomDriver): number {
    const { controller } = this;
    const { tick } = controller.match.world;
    const isIdle = controller.paused || this.otherScene !== undefined || this.awaitsPipelines;

    if (isIdle) driver.advance('idle');
    else driver.advance(this.usesBot ? 'bot' : 'user');
    return Math.max(0, controller.match.world.tick - tick);
  }

  private beginFrame(stampMs: number): void {
    this.lastFrame.stampMs = stampMs;
    this.input.poll(stampMs);
  }

  private tick(windowEndMs: number): void {
    if (this.otherScene) return;

    if (this.awaitsPipelines) {
      this.seating.discardInput();
      return;
    }

    this.presenter.presentation.beforeTick();
    this.controller.tick(this.seating.source(windowEndMs, this.usesBot));
  }

  private render(alpha: number, frameMs: number): void {
    // The picture would be the same, and the builds would queue behind each frame.
    if (this.awaitsPipelines) return;

    const playerLooks = !this.usesBot && this.controller.mode === 'live' && (this.driver?.isSeated ?? true);

    if (this.otherScene) this.display.draw(this.otherScene(frameMs / 1000));
    else this.presenter.presentation.frame(alpha, playerLooks ? this.input.view : undefined);
  }

  private endFrame(frame: FrameTiming): void {
    this.lastFrame.cpuMs = frame.updateMs + frame.renderMs;
    this.display.sample(frame, this.loop.frameCap);
    logFrame(this.presenter.profile.spans, performance.now(), this.lastFrame.cpuMs, frame.intervalMs);
    this.showWaiting?.(this.awaitsPipelines);
    this.afterFrame?.();
  }
}
