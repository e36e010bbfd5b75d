// Sorts the pointer's events between the camera and the tool.

import type { CameraDrag, EditorCamera } from './camera/editor-camera.ts';
import type { Pixel, View } from './geometry/view.ts';

/** What one notch of a wheel is taken for, in pixels, where it counts in lines. */
const NOTCH = 100;
/** A touchpad's pinch comes as a wheel with Ctrl, in far smaller steps. */
const PINCH_GAIN = 6;

export interface PointerListener {
  view(): View;
  press(): void;
  release(): void;
  cancel(): void;
}

export class PointerEvents {
  /** Undefined while the pointer is elsewhere. */
  pixel: Pixel | undefined;
  isShifted = false;
  suspendsSnapping = false;
  cameraDrag: CameraDrag | undefined;

  private readonly element: HTMLElement;
  private readonly camera: EditorCamera;
  private readonly listener: PointerListener;
  private isPressed = false;

  constructor(element: HTMLElement, camera: EditorCamera, listener: PointerListener) {
    this.element = element;
    this.camera = camera;
    this.listener = listener;
  }

  listen(signal: AbortSignal): void {
    const { element } = this;

    element.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    element.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    element.addEventListener('pointerup', (event) => this.onUp(event), { signal });
    element.addEventListener('pointercancel', () => this.abandon(), { signal });
    element.addEventListener('pointerleave', () => (this.pixel = undefined), { signal });
    element.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  }

  noteModifiers({ shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    this.isShifted = shiftKey;
    this.suspendsSnapping = ctrlKey || metaKey;
  }

  /** For when the button's release will not be reported. */
  abandon(): void {
    if (this.isPressed) this.listener.cancel();
    this.isPressed = false;
    this.cameraDrag = undefined;
  }

  private note(event: MouseEvent): Pixel {
    const { left, top } = this.element.getBoundingClientRect();

    this.noteModifiers(event);
    this.pixel = [event.clientX - left, event.clientY - top];
    return this.pixel;
  }

  private onDown(event: PointerEvent): void {
    const { camera, element, listener } = this;
    const { button, altKey, shiftKey } = event;
    if (!event.isPrimary || button > 2) return;

    const pixel = this.note(event);

    // Takes the keys back from a field, and keeps the middle button from scrolling.
    event.preventDefault();
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);

    if (button === 1 || (shiftKey && (altKey || button === 2))) this.cameraDrag = camera.pan(listener.view(), pixel);
    else if (altKey) this.cameraDrag = camera.orbit(listener.view(), pixel);
    else if (button === 2) this.cameraDrag = camera.look();
    else {
      this.isPressed = true;
      listener.press();
    }
  }

  private onMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (event.buttons === 0) this.abandon();

    const before = this.pixel;
    const [x, y] = this.note(event);
    if (before) this.cameraDrag?.(x - before[0], y - before[1]);
  }

  private onUp(event: PointerEvent): void {
    if (!event.isPrimary) return;

    this.note(event);
    if (this.isPressed) this.listener.release();
    this.isPressed = false;
    this.cameraDrag = undefined;
  }

  /** Two fingers that go sideways on a touchpad pan, and with Shift they pan every way. */
  private onWheel(event: WheelEvent): void {
    const { camera } = this;
    const pixel = this.note(event);
    const view = this.listener.view();
    const [x, y] = [event.deltaX, event.deltaY].map((delta) =>
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? delta : Math.sign(delta) * NOTCH,
    );

    event.preventDefault();
    if (event.shiftKey || Math.abs(x) > Math.abs(y)) camera.pan(view, pixel)(-x, event.shiftKey ? -y : 0);
    else camera.zoom(view, pixel, event.ctrlKey && Math.abs(y) < NOTCH / 2 ? y * PINCH_GAIN : y);
  }
}
