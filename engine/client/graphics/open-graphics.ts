// Keeps a working, well-sized canvas and Device inside a container, through start-up failures and device loss.

import type { Device } from '../../gpu/device.ts';
import { fitPixels, type Size } from './canvas-size.ts';
import { type Choice, chooseBackend } from './choose-backend.ts';
import { type BackendName, describeAttempt, type FailedAttempt, GraphicsError } from './graphics-error.ts';

export { type BackendName, GraphicsError } from './graphics-error.ts';

const DEFAULT_MAX_PIXELS = 2560 * 1440;
const DEFAULT_TIMEOUT_MS = 8000;
/** A browser takes a moment to restart its GPU process, and refuses new contexts until it has. */
const RETRY_DELAYS_MS = [250, 1000, 3000];
const WEBGPU_LOSSES_BEFORE_WEBGL2 = 2;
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
  onLost?(reason: string): void;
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
  private readonly observer: ResizeObserver;
  private readonly cssSize: Size;
  private readonly pixels: Size = { width: 1, height: 1 };
  private readonly losses: { backend: BackendName; atMs: number }[] = [];
  private maxPixels: number;
  /** The back end that has proved unreliable. */
  private avoided: FailedAttempt | null = null;
  private recovering: Device | null = null;
  private closed = false;

  constructor(options: GraphicsOptions, choice: Choice) {
    const { container } = options;
    this.options = options;
    this.maxPixels = options.maxPixels ?? DEFAULT_MAX_PIXELS;
    if (getComputedStyle(container).position === 'static') container.style.position = 'relative';

    // Measuring on each frame would force a layout whenever the HUD had changed.
    this.cssSize = { width: container.clientWidth, height: container.clientHeight };
    this.observer = new ResizeObserver(() => {
      this.cssSize.width = container.clientWidth;
      this.cssSize.height = container.clientHeight;
    });
    this.observer.observe(container);
    this.adopt(choice);
  }

  /** Takes effect at the next `fit`. */
  setMaxPixels(maxPixels: number): void {
    this.maxPixels = maxPixels;
  }

  /** Call before drawing each frame. Returns whether the canvas was resized, which leaves it blank. */
  fit(): boolean {
    const { device, pixels } = this;
    fitPixels(this.cssSize, devicePixelRatio, this.maxPixels, device.capabilities.maxTextureSize, pixels);
    if (pixels.width === device.screen.width && pixels.height === device.screen.height) return false;

    device.resize(pixels.width, pixels.height);
    return true;
  }

  /** Leaves a back end that opened but cannot do the work, such as one that refuses a shader. Ends like a loss. */
  fallBack(reason: string): Promise<void> {
    this.avoided = { backend: this.status.backend, reason };
    return this.recover(this.device, reason);
  }

  close(): void {
    this.closed = true;
    this.available = false;
    this.observer.disconnect();
    this.device.destroy();
    this.canvas.remove();
  }

  private adopt({ device, canvas, backend, adapterName, software, passedOver }: Choice): void {
    const skipped = this.avoided && this.avoided.backend !== backend ? this.avoided : passedOver;
    const fallbackReason = skipped && describeAttempt(skipped);
    const notice = software ? SOFTWARE_NOTICE : null;
    this.status = { backend, adapterName, software, fallbackReason, notice, losses: this.losses.length };

    canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%;display:block;background:#000';
    this.canvas?.remove();
    this.options.container.prepend(canvas);
    this.canvas = canvas;
    this.device = device;
    this.fit();

    device.lost.then((reason) => this.recover(device, reason));
  }

  private async recover(lost: Device, reason: string): Promise<void> {
    if (this.closed || lost !== this.device || lost === this.recovering) return;

    const { backend } = this.status;
    const now = performance.now();
    this.recovering = lost;
    this.available = false;
    this.losses.push({ backend, atMs: now });
    // Browsers paint a dead canvas white.
    this.canvas.style.visibility = 'hidden';
    lost.destroy();
    this.options.onLost?.(reason);

    const onThisBackend = this.losses.filter((loss) => loss.backend === backend).length;
    if (backend === 'webgpu' && onThisBackend >= WEBGPU_LOSSES_BEFORE_WEBGL2) {
      this.avoided ??= { backend, reason: `its device was lost ${onThisBackend} times (${reason})` };
    }

    try {
      if (this.losses.filter(({ atMs }) => now - atMs < LOSS_WINDOW_MS).length >= MAX_RECENT_LOSSES) {
        throw new GraphicsError([{ backend, reason: `it failed again and again (${reason})` }]);
      }

      const choice = await this.chooseAgain();
      if (this.closed) return choice.device.destroy();
      this.adopt(choice);
    } catch (error) {
      if (!this.closed) this.options.onFailed?.(error as GraphicsError);
      return;
    }
    await this.restore(this.device);
  }

  private async chooseAgain(): Promise<Choice> {
    const { preferred, timeoutMs = DEFAULT_TIMEOUT_MS } = this.options;
    const other = this.avoided?.backend === 'webgpu' ? 'webgl2' : 'webgpu';
    const first = this.avoided ? other : preferred;

    for (const delayMs of RETRY_DELAYS_MS) {
      try {
        return await chooseBackend(first, timeoutMs);
      } catch {
        await new Promise((resume) => setTimeout(resume, delayMs));
      }
    }
    return chooseBackend(first, timeoutMs);
  }

  private async restore(device: Device): Promise<void> {
    const isCurrent = (): boolean => !this.closed && device === this.device && device !== this.recovering;

    try {
      await this.options.onRestored?.(device);
      if (isCurrent()) this.available = true;
    } catch (error) {
      if (isCurrent()) await this.fallBack(error instanceof Error ? error.message : String(error));
    }
  }
}
