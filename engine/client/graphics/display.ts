// Draws scenes to the page: owns the device, a renderer that is rebuilt after a loss, and the quality setting.

import { DeferringDevice } from '../../gpu/deferring-device.ts';
import type { Device } from '../../gpu/device.ts';
import { createRenderer, type Renderer, type RendererOptions } from '../../render/renderer.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';
import type { Tier } from '../../render/tiers.ts';
import type { FrameTiming } from '../loop/meters.ts';
import { createAutoQuality } from '../quality/auto-quality.ts';
import { splitScale } from '../quality/scale-split.ts';
import { type BackendName, type Graphics, openGraphics } from './open-graphics.ts';

export const QUALITIES = ['low', 'medium', 'high', 'auto'] as const;
/** A fixed tier, or `auto` for the best that holds the frame rate. */
export type Quality = (typeof QUALITIES)[number];

/** The low tier's budget is worked out for this many pixels, so it draws no more. */
const LOW_TIER_PIXELS = 1920 * 1080;
const MOST_PIXELS = 2560 * 1440;

export interface DisplayOptions extends Omit<RendererOptions, 'tier'> {
  readonly container: HTMLElement;
  readonly backend?: BackendName;
  onLost(reason: string): void;
  onBlocked(): void;
  onRestored(): void;
  onFailed(error: Error): void;
}

export class Display {
  graphics!: Graphics;
  quality: Quality = 'auto';
  /** The render scale when `quality` is not `auto`. */
  fixedScale = 1;
  /** The player's setting. */
  brightness = 1;
  /** Frames drawn, over every device that this page has had. */
  frames = 0;
  /** While a loading screen covers the canvas, nothing is drawn. */
  isCovered = false;
  /** Asked in each frame. The profiler says yes while it shows the GPU time of each pass. */
  wantsPassTimes = (): boolean => false;

  private readonly options: DisplayOptions;
  private readonly auto = createAutoQuality();
  private renderer: Renderer | undefined;
  /** Why there will be no more pictures. */
  private failure: Error | undefined;
  /** These two never reject: a pipeline that is refused ends in the other back end. */
  private waitingFrame: Promise<void> | undefined;
  private buildingRest: Promise<void> | undefined;
  private hasSkippedFrame = false;
  /** Downloaded when a scene first adds a view. It then draws every frame, so as to release views that have gone. */
  private renderWithViews: ((renderer: Renderer, scene: RenderScene) => void) | undefined;

  static async open(options: DisplayOptions): Promise<Display> {
    const display = new Display(options);

    display.graphics = await openGraphics({
      container: options.container,
      preferred: options.backend,
      onResized: options.onChanged,
      onLost: options.onLost,
      onBlocked: options.onBlocked,
      onRestored: (device) => display.#rebuild(device),
      onFailed(error: Error): void {
        display.failure = error;
        options.onFailed(error);
      },
    });

    const { graphics } = display;
    const { device } = graphics;
    const build = (): Promise<void> => display.#build(device, options.onProgress);

    await display.#orFallBack(device, display.#deferring?.deferPipelines(build) ?? build());
    await display.#recovered();
    return display;
  }

  private constructor(options: DisplayOptions) {
    this.options = options;
  }

  /** A software rasteriser never affords more than the low tier, and takes seconds a frame to prove it. */
  get tier(): Tier {
    if (this.quality !== 'auto') return this.quality;
    return this.graphics.status.software ? 'low' : this.auto.tier;
  }

  get renderScale(): number {
    return this.quality === 'auto' ? this.auto.renderScale : this.fixedScale;
  }

  /** Only the first device puts any off. One that replaces it builds them all before it draws. */
  get unbuiltPipelines(): number {
    return this.#deferring?.unbuiltPipelines ?? 0;
  }

  /** Whether a frame of the tier in use could still have to wait for a pipeline. */
  get isBuildingTier(): boolean {
    return this.#deferring?.lacksPipelinesInUse ?? false;
  }

  /** Has `drawFrame` draw, and settles once the GPU has done so. It then builds the other pipelines in the background. */
  async showFirstFrame(drawFrame: () => Promise<void>): Promise<void> {
    await this.#recovered();
    this.isCovered = false;

    for (let device: Device | undefined; device !== this.graphics.device; await this.#recovered()) {
      device = this.graphics.device;
      await this.showFrame(drawFrame);
      await this.#orFallBack(device, this.#deferring?.finished());
    }

    // A frame later, since the browser has yet to put the picture in the page.
    const device = this.#deferring;
    this.buildingRest =
      device &&
      this.#orFallBack(
        device,
        new Promise(requestAnimationFrame).then(() => device.buildRest()),
      );
  }

  /** Has `drawFrame` draw, and settles once that frame is submitted, even if it had to wait for a pipeline. */
  async showFrame(drawFrame: () => Promise<void>): Promise<void> {
    await this.waitingFrame;
    await drawFrame();
    await this.waitingFrame;
  }

  /** Settles once the background has built all pipelines, and at once before the first frame. */
  async pipelinesReady(): Promise<void> {
    await this.buildingRest;
  }

  /** Settles once every model can be drawn. */
  async modelsReady(): Promise<void> {
    await this.renderer?.modelsReady();
  }

  /** `render` draws in place of the one scene, as for a split screen. */
  draw(scene: RenderScene, render?: (renderer: Renderer) => void): void {
    const { graphics, renderer, tier } = this;

    scene.tier = tier;
    if (!graphics.available || !renderer || this.isCovered) return;
    if (this.waitingFrame) {
      this.hasSkippedFrame = true;
      return;
    }

    const hasViews = !render && scene.views.length + scene.instances.viewRules.length > 0;
    if (hasViews && !this.renderWithViews) {
      this.waitingFrame = this.#loadViews(scene);
      return;
    }

    const scale = splitScale(tier, this.renderScale);
    graphics.setMaxPixels(tier === 'low' ? LOW_TIER_PIXELS : MOST_PIXELS);
    graphics.fit(scale.canvas);
    graphics.device.timesPasses = this.wantsPassTimes();
    renderer.tier = tier;
    renderer.renderScale = scale.scene;
    renderer.brightness = this.brightness;
    if (render) render(renderer);
    else if (this.renderWithViews) this.renderWithViews(renderer, scene);
    else renderer.render(scene);

    const waiting = this.#deferring?.waitingFrame;
    if (waiting) this.waitingFrame = this.#awaitFrame(graphics.device, waiting);
    else this.frames++;
  }

  /** Has even a paused game drawn again. */
  askForFrame(): void {
    this.options.onChanged?.();
  }

  /** Tells the player of something that keeps a part of the picture from being drawn. */
  report(error: Error): void {
    this.options.onError?.(error);
  }

  /** Tells automatic quality what a frame cost. */
  sample({ intervalMs, updateMs, renderMs }: FrameTiming, frameCap: number | null): void {
    if (this.quality !== 'auto' || !this.graphics.available || this.unbuiltPipelines > 0) return;

    const { device } = this.graphics;
    const timings = device.gpuTimings();
    const timerLag = timings ? device.stats.frames - 1 - timings.frame : 0;
    this.auto.sample(intervalMs, updateMs + renderMs, timings?.totalMs ?? null, frameCap, timerLag);
  }

  get #deferring(): DeferringDevice | undefined {
    const { device } = this.graphics;
    return device instanceof DeferringDevice ? device : undefined;
  }

  async #orFallBack(device: Device, work: Promise<void> | undefined): Promise<void> {
    await work?.catch((error) => this.graphics.fallBack(device, error));
  }

  async #recovered(): Promise<void> {
    await this.graphics.settled();
    if (this.failure) throw this.failure;
  }

  /** The frame waits, since without its views it would show what is meant for them alone. */
  async #loadViews(scene: RenderScene): Promise<void> {
    const loaded = await import('../../render/split-renderer.ts').catch((error) => this.report(error));

    this.renderWithViews = loaded?.renderWithViews ?? ((renderer, shown) => renderer.render(shown));
    this.waitingFrame = undefined;
    this.draw(scene);
    await this.waitingFrame;
  }

  async #awaitFrame(device: Device, waiting: Promise<void>): Promise<void> {
    await this.#orFallBack(
      device,
      waiting.then(() => void this.frames++),
    );

    this.waitingFrame = undefined;
    if (this.hasSkippedFrame) this.askForFrame();
    this.hasSkippedFrame = false;
  }

  /** A device can fail while its renderer is being built, as when memory runs out, and be replaced meanwhile. */
  async #build(device: Device, onProgress?: (share: number) => void): Promise<void> {
    const renderer = await createRenderer(device, { ...this.options, onProgress });

    if (device === this.graphics.device) this.renderer = renderer;
    else renderer.dispose();
  }

  async #rebuild(device: Device): Promise<void> {
    this.renderer?.dispose();
    this.renderer = undefined;
    await this.#build(device);
    this.options.onRestored();
  }
}
