// Keeps a working, well-sized canvas and Device inside a container, through start-up failures and device loss.

import type { Device } from '../../gpu/device.ts';
import { fitPixels } from './canvas-size.ts';
import { chooseAgain } from './choose-again.ts';
import { type Choice, chooseBackend } from './choose-backend.ts';
import { type BackendName, describeAttempt, type FailedAttempt, GraphicsError } from './graphics-error.ts';
import { ShownSize } from './shown-size.ts';

export { type BackendName, GraphicsError } from './graphics-error.ts';

const DEFAULT_MAX_PIXELS = 2560 * 1440;
const DEFAULT_TIMEOUT_MS = 8000;
/** This many losses inside the window mean that recovering is itself what kills the device. */
const MAX_RECENT_LOSSES = 6;
const LOSS_WINDOW_MS = 60_000;

const SOFTWARE_NOTICE =
  "No graphics card is in use, so drawing will be slow. Turn on hardware acceleration in the browser's settings.";

export interface GraphicsOptions {
  /** Needs a size of its own: the canvas fills it and never sizes it. */
  container: HTMLElement;
  /** Tried first, and taken even on a software adapter. If it fails, the other one draws. */
  preferred?: BackendName;
  maxPixels?: number;
  /** How long a back end may take to open. */
  timeoutMs?: number;
  /** The next `fit` may resize the canvas. */
  onResized?(): void;
  onLost?(reason: string): void;
  /** The browser gives no new device for now. Called every few seconds, until it does or recovery gives up. */
  onBlocked?(): void;
  /** Build everything again on `device`. If this throws, the other back end is tried. */
  onRestored?(device: Device): void | Promise<void>;
  /** Recovery has given up. */
  onFailed?(error: GraphicsError): void;
}

export interface GraphicsStatus {
  readonly backend: BackendName;
  readonly adapterName: string;
  readonly software: boolean;
  /** Why this is not the first choice of back end; null when it is. */
  readonly fallbackReason: string | null;
  /** Something that the player should be told. */
  readonly notice: string | null;
  readonly losses: number;
}

/** Throws a `GraphicsError` when neither back end works. */
export async function openGraphics(options: GraphicsOptions): Promise<Graphics> {
  return new Graphics(options, await chooseBackend(options.preferred, options.timeoutMs ?? DEFAULT_TIMEOUT_MS));
}

export class Graphics {
  /** These three are replaced on recovery. */
  device!: Device;
  canvas!: HTMLCanvasElement;
  status!: GraphicsStatus;
  /** False from a loss until `onRestored` has finished. */
  available = true;

  private readonly options: GraphicsOptions;
  private readonly shown: ShownSize;
  private readonly losses: { backend: BackendName; atMs: number }[] = [];
  private maxPixels: number;
  /** The back end that has proved unreliable. */
  private avoided: FailedAttempt | null = null;
  private recovering: Device | null = null;
  private recovery: Promise<void> | undefined;
  private closed = false;

  constructor(options: GraphicsOptions, choice: Choice) {
    const { container } = options;
    this.options = options;
    this.maxPixels = options.maxPixels ?? DEFAULT_MAX_PIXELS;
    if (getComputedStyle(container).position === 'static') container.style.position = 'relative';

    this.shown = new ShownSize(container, options.onResized);
    this.#adopt(choice);
  }

  /** Takes effect at the next `fit`. */
  setMaxPixels(maxPixels: number): void {
    this.maxPixels = maxPixels;
  }

  /**
   * Call before drawing each frame. `scale` shrinks each side further, and the browser stretches the picture.
   * Returns whether the canvas was resized, which leaves it blank.
   */
  fit(scale = 1): boolean {
    const { device } = this;
    const full = fitPixels(this.shown.read(), this.maxPixels, device.capabilities.maxTextureSize);
    const width = Math.max(1, Math.round(full.width * scale));
    const height = Math.max(1, Math.round(full.height * scale));
    if (width === device.screen.width && height === device.screen.height) return false;

    device.resize(width, height);
    return true;
  }

  /** Leaves a back end that opened but cannot do the work, such as one that refuses a shader. Ends like a loss. */
  fallBack(device: Device, error: unknown): void {
    this.#abandon(device, error instanceof Error ? error.message : String(error), true);
  }

  /** Settles once no recovery is under way, whether the last one succeeded or gave up. */
  async settled(): Promise<void> {
    const { recovery } = this;
    await recovery;
    if (recovery !== this.recovery) await this.settled();
  }

  close(): void {
    this.closed = true;
    this.available = false;
    this.shown.stop();
    this.device.destroy();
    this.canvas.remove();
  }

  #adopt({ device, canvas, backend, adapterName, software, skippedAttempt }: Choice): void {
    const skipped = this.avoided && this.avoided.backend !== backend ? this.avoided : skippedAttempt;
    const fallbackReason = skipped && describeAttempt(skipped);
    const notice = software ? SOFTWARE_NOTICE : null;
    this.status = { backend, adapterName, software, fallbackReason, notice, losses: this.losses.length };

    canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;display:block;background:#000';
    this.canvas?.remove();
    this.options.container.prepend(canvas);
    this.shown.watch(canvas);
    this.canvas = canvas;
    this.device = device;
    this.fit();

    // Chromium blocks all 3D after a second loss, so WebGPU gets no second chance.
    device.lost.then((reason) => this.#abandon(device, reason, backend === 'webgpu'));
  }

  #isCurrent(device: Device): boolean {
    return !this.closed && device === this.device && device !== this.recovering;
  }

  #abandon(device: Device, reason: string, avoidsBackend: boolean): void {
    if (!this.#isCurrent(device)) return;

    if (avoidsBackend) this.avoided = { backend: this.status.backend, reason: `it stopped working (${reason})` };
    this.recovery = this.#recover(device, reason);
  }

  async #recover(lost: Device, reason: string): Promise<void> {
    const { preferred, timeoutMs = DEFAULT_TIMEOUT_MS, onBlocked } = this.options;
    const other = this.avoided?.backend === 'webgpu' ? 'webgl2' : 'webgpu';
    const first = this.avoided ? other : preferred;
    const { backend } = this.status;
    const now = performance.now();
    this.recovering = lost;
    this.available = false;
    this.losses.push({ backend, atMs: now });
    // Browsers paint a dead canvas white.
    this.canvas.style.visibility = 'hidden';
    lost.destroy();
    this.options.onLost?.(reason);

    try {
      if (this.losses.filter(({ atMs }) => now - atMs < LOSS_WINDOW_MS).length >= MAX_RECENT_LOSSES) {
        throw new GraphicsError([{ backend, reason: `it failed again and again (${reason})` }]);
      }

      const choice = await chooseAgain(first, timeoutMs, { onBlocked, isClosed: () => this.closed });
      if (this.closed) return choice.device.destroy();
      this.#adopt(choice);
    } catch (error) {
      if (!this.closed) this.options.onFailed?.(error as GraphicsError);
      return;
    }
    await this.#restore(this.device);
  }

  async #restore(device: Device): Promise<void> {
    try {
      await this.options.onRestored?.(device);
      if (this.#isCurrent(device)) this.available = true;
    } catch (error) {
      this.fallBack(device, error);
    }
  }
}
