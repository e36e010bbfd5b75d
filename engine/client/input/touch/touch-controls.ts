// Follows each finger on the picture or the overlay, and keeps it from the browser. Loaded only for a touch screen.

import type { InputCore } from '../input-core.ts';
import { isOnPicture } from '../mouse.ts';
import type { InputSettings } from '../settings.ts';
import { type Finger, type Gesture, startButton, startCursor, startLook, startStick } from './gestures.ts';
import { layOut, type TouchLayout } from './layout.ts';
import { Overlay } from './overlay.ts';

/** A floating stick comes to a thumb that lands within these shares of the picture, from its bottom left. */
const STICK_AREA = { width: 0.42, height: 0.7, uprightHeight: 0.45 };

export interface TouchOptions {
  readonly element: HTMLElement;
  readonly core: InputCore;
  readonly signal: AbortSignal;
  /** Whether touch is the device in use, and no menu is up. */
  isActive(): boolean;
  point(finger: Finger): void;
  onMenu(): void;
}

export class TouchControls {
  readonly #options: TouchOptions;
  readonly #overlay: Overlay;
  /** By `pointerId`. */
  readonly #gestures = new Map<number, Gesture>();
  #settings: InputSettings | undefined;
  #layout!: TouchLayout;
  #stickIsTaken = false;

  constructor(options: TouchOptions) {
    const { element, signal } = options;
    const page = element.ownerDocument.defaultView as Window;
    const capture = { signal, capture: true };

    this.#options = options;
    this.#overlay = new Overlay(element);
    this.update();

    page.addEventListener('pointerdown', (event) => this.#onDown(event), capture);
    page.addEventListener('pointermove', (event) => this.#onMove(event), capture);
    page.addEventListener('pointerup', (event) => this.#end(event.pointerId, event.timeStamp, true), capture);
    page.addEventListener('pointercancel', (event) => this.#end(event.pointerId, event.timeStamp, false), capture);

    // Only this stops the mouse events that follow a tap, and Safari's magnifier and zoom.
    const keep = (event: Event): void => {
      if (event.cancelable && this.#isForGame(event)) event.preventDefault();
    };
    for (const type of ['touchstart', 'contextmenu']) element.addEventListener(type, keep, { signal, passive: false });
    signal.addEventListener('abort', () => this.#overlay.remove());
  }

  /** Brings the overlay in line with the device in use, the settings and what is held. */
  update(): void {
    const { core, isActive } = this.#options;
    const { root } = this.#overlay;

    if (core.settings !== this.#settings) {
      const layout = layOut(core.actions, core.settings);

      if (JSON.stringify(layout) !== JSON.stringify(this.#layout)) this.#overlay.build(layout);
      this.#settings = core.settings;
      this.#layout = layout;
    }

    if (root.hidden === isActive()) root.hidden = !isActive();
    this.#overlay.showHeld(core.held);
  }

  /** A finger that stays down does nothing more until it lands again. */
  releaseAll(timeMs: number): void {
    for (const pointerId of this.#gestures.keys()) this.#end(pointerId, timeMs, false);
  }

  #isForGame(event: Event): boolean {
    const { element, isActive } = this.#options;
    return isActive() && (isOnPicture(event, element) || event.composedPath().includes(this.#overlay.root));
  }

  #onDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || !this.#isForGame(event)) return;

    this.#end(event.pointerId, event.timeStamp, false);
    this.#gestures.set(event.pointerId, this.#start(event));
    this.update();
  }

  #onMove(event: PointerEvent): void {
    const gesture = this.#gestures.get(event.pointerId);
    if (!gesture?.move) return;

    // A frame's movements come as one event, but may belong to several ticks.
    const parts = event.getCoalescedEvents?.() ?? [];
    for (const part of parts.length > 0 ? parts : [event]) gesture.move(part);
  }

  #end(pointerId: number, timeMs: number, isLifted: boolean): void {
    const gesture = this.#gestures.get(pointerId);
    if (!gesture) return;

    this.#gestures.delete(pointerId);
    gesture.end?.(timeMs, isLifted);
    this.update();
  }

  #start(event: PointerEvent): Gesture {
    const { core, point, onMenu } = this.#options;
    const { picture } = this.#layout;
    const target = event.composedPath()[0] as HTMLElement;
    const button = this.#overlay.buttons.get(target);

    if (button) return startButton(core, event, button, picture === 'look');
    if (target === this.#overlay.menu) return { end: (_, isLifted) => isLifted && onMenu() };
    if (!this.#stickIsTaken && (target === this.#overlay.stick || this.#isNearStick(event))) return this.#stick(event);
    if (picture === 'cursor') return startCursor(core, event, point);
    return picture === 'look' ? startLook(core, event) : {};
  }

  #isNearStick({ clientX, clientY }: Finger): boolean {
    if (this.#layout.stick !== 'floating') return false;

    const { left, bottom, width, height } = this.#options.element.getBoundingClientRect();
    const heightShare = height > width ? STICK_AREA.uprightHeight : STICK_AREA.height;
    return clientX < left + width * STICK_AREA.width && clientY > bottom - height * heightShare;
  }

  #stick(finger: Finger): Gesture {
    const { stick, knob } = this.#overlay;
    const { x, y, width, height } = stick.getBoundingClientRect();
    const rest = [x + width / 2, y + height / 2] as const;
    const center = this.#layout.stick === 'fixed' ? rest : ([finger.clientX, finger.clientY] as const);
    const show = (knobX: number, knobY: number): void => knob.style.setProperty('translate', `${knobX}px ${knobY}px`);
    const gesture = startStick(this.#options.core, finger, { center, pastRim: this.#layout.pastRim, show });

    this.#stickIsTaken = true;
    stick.style.translate = `${center[0] - rest[0]}px ${center[1] - rest[1]}px`;

    return {
      ...gesture,
      end: (timeMs, isLifted) => {
        gesture.end?.(timeMs, isLifted);
        this.#stickIsTaken = false;
        stick.style.translate = knob.style.translate = '';
      },
    };
  }
}
