// A page's keyboard, mouse, gamepads and touch screen. It routes them to a player's commands, a menu or a rebinding.

import type { ControlSink } from './control-sink.ts';
import { type Control, isPadControl, MOUSE_BUTTONS, whyUnbindable } from './controls.ts';
import { Gamepads } from './gamepad.ts';
import { InputCore } from './input-core.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToMouse, type MouseRole } from './mouse.ts';
import { BUTTON_INTENTS, type MenuIntent, trackStickPushes } from './pad-menu.ts';
import type { PadReader, PadSink } from './pad-reader.ts';
import { type LockCallbacks, PointerLock } from './pointer-lock.ts';
import type { InputSettings } from './settings.ts';
import { TouchScreen } from './touch-screen.ts';

/** What `createInput` needs, and what it reports. */
export interface InputOptions extends LockCallbacks {
  /** The result of `defineActions`. */
  actions: Readonly<Record<string, number>>;
  settings?: Partial<InputSettings>;
  /** The gamepad's Start button, which is heard while paused too. */
  onPadStart?(): void;
  /** The gamepad as a menu reads it, while `enabled` is false. */
  onPadMenu?(intent: MenuIntent): void;
  /** The touch screen's menu button. */
  onTouchMenu?(): void;
}

/** A place in the window, in CSS pixels, as a mouse event gives it. */
export interface Cursor {
  readonly clientX: number;
  readonly clientY: number;
}

/** What one player's commands are made from. */
export interface Player {
  readonly core: InputCore;
  readonly pad: PadReader;
  /** The gamepad that is this player's alone. Without one, the player has every device that nobody has claimed. */
  readonly padIndex?: number;
  cursor?: Cursor;
  onCursor?: () => void;
}

export class PageDevices {
  readonly pointer: PointerLock;
  readonly gamepads: Gamepads;
  readonly touch: TouchScreen;
  readonly first: Player;
  lastUsed: 'keyboard' | 'pad' = 'keyboard';
  frameMs = 0;

  readonly #page: Window;
  readonly #options: InputOptions;
  readonly #listening = new AbortController();
  readonly #cores = new Set<InputCore>();
  #enabled = true;
  #capture: ((control: Control | null) => void) | null = null;

  constructor(element: HTMLElement, options: InputOptions) {
    const page = element.ownerDocument.defaultView as Window;
    const { signal } = this.#listening;
    const core = new InputCore(options.actions, options.settings ?? {});
    const sink = this.#createSink(core);

    this.#page = page;
    this.#options = options;
    this.#cores.add(core);
    this.pointer = new PointerLock(element, this.#createLockCallbacks(), signal);
    this.gamepads = new Gamepads(page, sink, signal);
    this.first = { core, pad: this.gamepads.shared };

    listenToKeyboard(page, sink, signal);
    listenToMouse({ element, page, pointer: this.pointer, sink, role: () => this.#role(), signal });

    this.touch = new TouchScreen(page, {
      element,
      core,
      signal,
      isEnabled: () => this.#enabled,
      point: (finger) => this.#point(finger),
      onMenu: () => options.onTouchMenu?.(),
      onTouch: () => {
        this.lastUsed = 'keyboard';
      },
    });

    const followMouse = (event: PointerEvent): void => {
      if (event.pointerType !== 'touch' && this.pointer.mode !== 'locked') this.#point(event);
    };
    for (const type of ['pointermove', 'pointerdown'] as const) page.addEventListener(type, followMouse, { signal });
  }

  get nowMs(): number {
    return this.#page.performance.now();
  }

  /** Every player's. They all have the same actions and settings. */
  get cores(): Iterable<InputCore> {
    return this.#cores;
  }

  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (this.#enabled && !enabled) this.#releaseAll(this.nowMs);
    this.#enabled = enabled;
    this.touch.controls?.update();
  }

  /** Whether play goes on without the pointer lock. */
  get needsNoLock(): boolean {
    return this.touch.inUse || this.first.core.settings.pointerLock === false;
  }

  poll(nowMs: number): void {
    this.frameMs = nowMs;
    this.gamepads.poll(nowMs);
    this.touch.controls?.update();

    // A frame system sets this anew in each frame, so it goes when that system is swapped out.
    this.first.onCursor = undefined;
  }

  addPlayer(padIndex: number): Player {
    const core = this.first.core.another();
    const pad = this.gamepads.claim(padIndex, this.#createPadSink(core));

    this.#cores.add(core);
    return { core, pad, padIndex };
  }

  removePlayer({ core, padIndex }: Player): void {
    if (padIndex !== undefined && this.#cores.delete(core)) this.gamepads.free(padIndex);
  }

  captureControl(): Promise<Control | null> {
    this.endCapture(null);

    // The focused button would otherwise keep Space and Enter for itself.
    this.#dropFocus();

    return new Promise((resolve) => {
      this.#capture = resolve;
    });
  }

  endCapture(control: Control | null): void {
    this.#capture?.(control);
    this.#capture = null;
  }

  dispose(): void {
    this.endCapture(null);
    this.#listening.abort();
    this.pointer.unlock();
  }

  #role(): MouseRole {
    if (this.#capture) return 'capture';

    // While touch is in use, mouse events are those that the browser makes up after a tap.
    if (!this.#enabled || this.touch.inUse) return 'idle';
    return this.needsNoLock ? 'cursor' : 'play';
  }

  #point({ clientX, clientY }: Cursor): void {
    this.first.cursor = { clientX, clientY };
    if (this.#enabled) this.first.onCursor?.();
  }

  #use(device: 'keyboard' | 'pad'): void {
    this.lastUsed = device;
    this.touch.inUse = false;
  }

  #createSink(core: InputCore): ControlSink {
    return {
      ...this.#createPadSink(core),
      wants: (control) => (this.#capture ? endsCapture(control) : this.#enabled && core.isBound(control)),
      releaseAll: (timeMs) => this.#releaseAll(timeMs),

      moveMouse: (countsX, countsY, timeMs) => {
        if (this.#enabled) core.moveMouse(countsX, countsY, timeMs);
      },
    };
  }

  #createPadSink(core: InputCore): PadSink {
    const stickIntent = trackStickPushes();

    return {
      press: (control, timeMs) => this.#press(core, control, timeMs),
      release: (control, timeMs) => core.release(control, timeMs),

      tiltSticks: (leftX, leftY, rightX, rightY, timeMs) => {
        const intent = stickIntent(leftX, leftY);
        if (intent && (core === this.first.core || !this.#enabled)) this.#use('pad');

        if (this.#enabled) core.tiltSticks(leftX, leftY, rightX, rightY, timeMs);
        else if (intent && !this.#capture) this.#options.onPadMenu?.(intent);
      },
    };
  }

  #createLockCallbacks(): LockCallbacks {
    return {
      onLockRefused: () => this.#options.onLockRefused?.(),

      onLockGained: () => {
        this.#dropFocus();
        this.#options.onLockGained?.();
      },

      onLockLost: () => {
        this.#releaseAll(this.nowMs);
        this.#options.onLockLost?.();
      },
    };
  }

  #press(core: InputCore, control: Control, timeMs: number): void {
    const intent = BUTTON_INTENTS[control];

    // A touch screen has no Esc, so a tap cancels a rebinding.
    if (this.#capture && this.touch.inUse && MOUSE_BUTTONS.includes(control)) {
      this.endCapture(null);
      return;
    }

    // Another player's pad counts as the page's device only while it works the menus.
    if (core === this.first.core || !this.#enabled || control === 'PadStart') {
      this.#use(isPadControl(control) ? 'pad' : 'keyboard');
    }

    if (this.#capture) {
      if (endsCapture(control)) this.endCapture(cancelsCapture(control) ? null : control);
    } else if (control === 'PadStart') {
      this.#options.onPadStart?.();
    } else if (this.#enabled) {
      core.press(control, timeMs);
    } else if (intent) {
      this.#options.onPadMenu?.(intent);
    }
  }

  #releaseAll(timeMs: number): void {
    for (const core of this.#cores) core.releaseAll(timeMs);
    this.touch.controls?.releaseAll(timeMs);
  }

  #dropFocus(): void {
    (this.#page.document.activeElement as HTMLElement | null)?.blur();
  }
}

function cancelsCapture(control: Control): boolean {
  return control === 'Escape' || control === 'PadStart';
}

function endsCapture(control: Control): boolean {
  return cancelsCapture(control) || whyUnbindable(control) === null;
}
