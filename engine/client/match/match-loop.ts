// Drives the match from the frame loop: feeds it the player's or the bot's commands, and has it drawn.

import type { MatchController } from '../../match/match-controller.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';
import { logFrame } from '../../sim/profile/span-log.ts';
import type { Display } from '../graphics/display.ts';
import type { Input } from '../input/input.ts';
import { adoptView, discardInput, localPlayer } from '../input/local-player.ts';
import { browserLoopHost } from '../loop/browser-host.ts';
import { createLoop, type Loop } from '../loop/loop.ts';
import type { FrameTiming } from '../loop/meters.ts';
import type { MatchPresenter } from './match-presenter.ts';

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
  private readonly input: Input;
  private readonly display: Display;
  private usesBot = false;
  private otherScene: SceneSource | undefined;

  constructor(controller: MatchController, presenter: MatchPresenter, input: Input, display: Display) {
    this.controller = controller;
    this.presenter = presenter;
    this.input = input;
    this.display = display;

    this.loop = createLoop(browserLoopHost(), {
      beginFrame: (stampMs) => this.beginFrame(stampMs),
      tick: (windowEndMs) => this.tick(windowEndMs),
      render: (alpha, frameMs) => this.render(alpha, frameMs),
      endFrame: (frame) => this.endFrame(frame),
    });

    controller.on('pause', () => {
      if (!this.otherScene) this.loop.pause();
    });
    controller.on('resume', () => this.loop.resume());
    for (const name of ['match', 'change'] as const) controller.on(name, () => this.loop.invalidate());
    for (const name of ['match', 'mode', 'jump'] as const) controller.on(name, () => this.lookWithMatch());
    this.lookWithMatch();
  }

  get botPlays(): boolean {
    return this.usesBot;
  }

  set botPlays(wanted: boolean) {
    if (wanted && !this.controller.timeline.today.bot) throw new Error('This game has no bot. Give defineSim a "bot".');

    // Input that piled up while the bot played must not land in the player's first tick.
    if (this.usesBot && !wanted) discardInput(this.input);
    this.usesBot = wanted;
    this.lookWithMatch();
  }

  /** While set, the match stands still and frames show this scene instead. */
  get overrideScene(): SceneSource | undefined {
    return this.otherScene;
  }

  set overrideScene(scene: SceneSource | undefined) {
    this.otherScene = scene;
    if (scene) this.loop.resume();
    else if (this.controller.paused) this.loop.pause();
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

  private lookWithMatch(): void {
    adoptView(this.input, this.controller.match.command);
  }

  private beginFrame(stampMs: number): void {
    this.lastFrame.stampMs = stampMs;
    this.input.poll(stampMs);
  }

  private tick(windowEndMs: number): void {
    const { controller } = this;
    const { bot } = controller.timeline.today;
    if (this.otherScene) return;

    if (this.awaitsPipelines) {
      discardInput(this.input);
      return;
    }

    this.presenter.presentation.beforeTick();
    controller.tick(this.usesBot && bot ? { fill: bot } : localPlayer(this.input, windowEndMs));
  }

  private render(alpha: number, frameMs: number): void {
    // The picture would be the same, and the builds would queue behind each frame.
    if (this.awaitsPipelines) return;

    const playerLooks = !this.usesBot && this.controller.mode === 'live';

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
