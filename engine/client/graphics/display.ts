// Draws scenes to the page: owns the device, a renderer that is rebuilt after a loss, and the quality setting.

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
  /** Frames drawn, over every device that this page has had. */
  frames = 0;
  /** Asked in each frame. The profiler says yes while it shows the GPU time of each pass. */
  wantsPassTimes = (): boolean => false;

  private readonly options: DisplayOptions;
  private readonly auto = createAutoQuality();
  private renderer: Renderer | undefined;

  static async open(options: DisplayOptions): Promise<Display> {
    const display = new Display(options);
    let failure: Error | undefined;

    display.graphics = await openGraphics({
      container: options.container,
      preferred: options.backend,
      onResized: options.onChanged,
      onLost: options.onLost,
      onBlocked: options.onBlocked,
      onRestored: (device) => display.#rebuild(device),
      onFailed(error: Error): void {
        failure = error;
        options.onFailed(error);
      },
    });

    const { graphics } = display;
    const { device } = graphics;
    await display.#build(device, options.onProgress).catch((error) => graphics.fallBack(device, error));
    await graphics.settled();
    if (failure) throw failure;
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

  /** Settles once every model can be drawn. */
  async modelsReady(): Promise<void> {
    await this.renderer?.modelsReady();
  }

  draw(scene: RenderScene): void {
    const { graphics, renderer, tier } = this;

    scene.tier = tier;
    if (!graphics.available || !renderer) return;

    const scale = splitScale(tier, this.renderScale);
    graphics.setMaxPixels(tier === 'low' ? LOW_TIER_PIXELS : MOST_PIXELS);
    graphics.fit(scale.canvas);
    graphics.device.timesPasses = this.wantsPassTimes();
    renderer.tier = tier;
    renderer.renderScale = scale.scene;
    renderer.render(scene);
    this.frames++;
  }

  /** Tells automatic quality what a frame cost. */
  sample({ intervalMs, updateMs, renderMs }: FrameTiming, frameCap: number | null): void {
    if (this.quality !== 'auto' || !this.graphics.available) return;

    const { device } = this.graphics;
    const timings = device.gpuTimings();
    const timerLag = timings ? device.stats.frames - 1 - timings.frame : 0;
    this.auto.sample(intervalMs, updateMs + renderMs, timings?.totalMs ?? null, frameCap, timerLag);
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
