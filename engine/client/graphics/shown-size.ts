// Follows how many of the display's pixels a canvas covers. Measuring in each frame would force a layout.

import type { Size } from './canvas-size.ts';

/** Snapping the two edges to the display's pixels moves each by up to half of one. */
const SNAP_PIXELS = 1.01;

export class ShownSize {
  private readonly observer: ResizeObserver;
  private readonly css: Size;
  private readonly snapped: Size = { width: 0, height: 0 };

  /** The container's size serves until the canvas has been laid out. */
  constructor({ clientWidth, clientHeight }: HTMLElement, onResized?: () => void) {
    this.css = { width: clientWidth, height: clientHeight };

    this.observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      this.css.width = contentRect.width;
      this.css.height = contentRect.height;
      this.snapped.width = devicePixelContentBoxSize?.[0].inlineSize ?? 0;
      this.snapped.height = devicePixelContentBoxSize?.[0].blockSize ?? 0;
      onResized?.();
    });
  }

  watch(canvas: HTMLCanvasElement): void {
    this.stop();
    try {
      this.observer.observe(canvas, { box: 'device-pixel-content-box' });
    } catch {
      // Safari does not have that box.
      this.observer.observe(canvas);
    }
  }

  stop(): void {
    this.observer.disconnect();
  }

  /**
   * At 125% or 150%, the count depends on where the edges fall, which only the browser knows. Its figure is passed over
   * when it is missing, or ignores the pixel ratio, as under device emulation.
   */
  read(): Size {
    const { css, snapped } = this;
    const width = css.width * devicePixelRatio;
    const height = css.height * devicePixelRatio;
    const isSnapped = Math.abs(snapped.width - width) < SNAP_PIXELS && Math.abs(snapped.height - height) < SNAP_PIXELS;

    return isSnapped ? { ...snapped } : { width: Math.round(width), height: Math.round(height) };
  }
}
