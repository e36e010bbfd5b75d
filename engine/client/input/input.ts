// A page's input: joins keyboard, mouse and gamepad to the core, and routes them to the game, a menu or a rebinding.

import type { Command } from '../../sim/input/command.ts';
import type { ControlSink } from './control-sink.ts';
import { type Control, isPadControl, whyUnbindable } from './controls.ts';
import { GamepadReader } from './gamepad.ts';
import { InputCore, type LookScale } from './input-core.ts';
import type { ViewAngles } from './input-queue.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToMouse, type MouseRole } from './mouse.ts';
import { BUTTON_INTENTS, type MenuIntent, trackStickPushes } from './pad-menu.ts';
import { type LockCallbacks, type LockResult, PointerLock, type PointerMode } from './pointer-lock.ts';
import type { InputSettings } from './settings.ts';

/** What `createInput` needs, and what it reports. */
export interface InputOptions extends LockCallbacks {
  /** The result of `defineActions`. */
  actions: Readonly<Record<string, number>>;
  settings?: Partial<InputSettings>;
  /** The gamepad's Start button, which is heard while paused too. */
  onPadStart?(): void;
  /** The gamepad as a menu reads it, while `enabled` is false. */
  onPadMenu?(intent: MenuIntent): void;
}

/** Listens to the player. `element` takes the pointer lock, so it should be a container that outlives its canvas. */
export function createInput(element: HTMLElement, options: InputOptions): Input {
  return new Input(element, options);
}

/** The source of a player's commands. */
export class Input {
  readonly #page: Window;
  readonly #options: InputOptions;
  readonly #core: InputCore;
  readonly #pointer: PointerLock;
  readonly #gamepad: GamepadReader;
  readonly #listening = new AbortController();
  readonly #view: ViewAngles = { yaw: 0, pitch: 0 };
  readonly #stickIntent = trackStickPushes();

  #enabled = true;
  #device: 'keyboard' | 'pad' = 'keyboard';
  #frameMs = 0;
  #capture: ((control: Control | null) => void) | null = null;

  /** @internal */
  constructor(element: HTMLElement, options: InputOptions) {
    const page = element.ownerDocument.defaultView as Window;
    const { signal } = this.#listening;
    const sink = this.#createSink();

    this.#page = page;
    this.#options = options;
    this.#core = new InputCore(options.actions, options.settings ?? {});
    this.#pointer = new PointerLock(element, this.#createLockCallbacks(), signal);
    this.#gamepad = new GamepadReader(page, sink, signal);

    listenToKeyboard(page, sink, signal);
    listenToMouse({ element, page, pointer: this.#pointer, sink, role: () => this.#role(), signal });
  }

  /** The newest view angles, ahead of the ticks, for the camera. The object is reused. */
  get view(): Readonly<ViewAngles> {
    this.#core.viewAt(this.#frameMs, this.#view);
    return this.#view;
  }

  /** False while a menu is up: everything is released, and keys and clicks keep their meaning in the browser. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    if (this.#enabled && !enabled) this.#releaseAll();
    this.#enabled = enabled;
  }

  /** Slows or speeds turning, as when aiming. It is asked at each event, so the result does not depend on frames. */
  get lookScale(): LookScale {
    return this.#core.lookScale;
  }

  set lookScale(scale: LookScale) {
    this.#core.lookScale = scale;
  }

  /** Which device was used last, for choosing the hints to show. The mouse counts as the keyboard. */
  get device(): 'keyboard' | 'pad' {
    return this.#device;
  }

  get pointerMode(): PointerMode {
    return this.#pointer.mode;
  }

  get settings(): InputSettings {
    return this.#core.settings;
  }

  /** @internal Takes the actions and controls of code that was swapped in. */
  redefine(actions: InputOptions['actions'], settings: Partial<InputSettings>): void {
    this.#core.redefine(actions, settings);
  }

  /** Changes some settings. A mistake throws and changes nothing. */
  configure(changes: Partial<InputSettings>): void {
    this.#core.configure(changes);
  }

  /** @internal Reads the gamepad. Call it once a frame, before the ticks. */
  poll(nowMs: number): void {
    this.#frameMs = nowMs;
    this.#gamepad.poll(nowMs);
  }

  /**
   * Writes the command of the tick whose window ends at `windowEndMs`. `Infinity` takes everything that is queued.
   * @internal
   */
  fill(command: Command, windowEndMs: number): void {
    this.#core.fill(command, windowEndMs);
  }

  /** Points the view, in radians, as after a spawn or a seek. */
  setView(yaw: number, pitch: number): void {
    this.#core.setView(yaw, pitch);
  }

  /** Turns off the toggled actions in `mask`, as when sprinting ends a crouch. */
  endToggle(mask: number): void {
    this.#core.endToggle(mask);
  }

  /** Presses the actions in `mask` for one tick, as a menu's button does. It works while `enabled` is false. */
  tap(mask: number): void {
    this.#core.tap(mask, this.#page.performance.now());
  }

  /**
   * Asks for the pointer lock. Call it from a click or a key press. It never rejects. Just after Esc it waits, for up
   * to 1.3 s, until the browser will grant one; `unlock` withdraws such a request, which then gives `refused`.
   */
  lock(): Promise<LockResult> {
    return this.#pointer.lock();
  }

  unlock(): void {
    this.#pointer.unlock();
  }

  /** Waits for the next bindable control and keeps it from the game. Esc, Start or a newer call gives null. */
  captureControl(): Promise<Control | null> {
    this.#endCapture(null);

    // The focused button would otherwise keep Space and Enter for itself.
    this.#dropFocus();

    return new Promise((resolve) => {
      this.#capture = resolve;
    });
  }

  /** Ends a `captureControl` with null. */
  cancelCapture(): void {
    this.#endCapture(null);
  }

  /** @internal */
  dispose(): void {
    this.#endCapture(null);
    this.#listening.abort();
    this.#pointer.unlock();
  }

  #role(): MouseRole {
    if (this.#capture) return 'capture';
    return this.#enabled ? 'play' : 'idle';
  }

  #createSink(): ControlSink {
    return {
      wants: (control) => (this.#capture ? endsCapture(control) : this.#enabled && this.#core.isBound(control)),
      press: (control, timeMs) => this.#press(control, timeMs),
      release: (control, timeMs) => this.#core.release(control, timeMs),
      releaseAll: (timeMs) => this.#core.releaseAll(timeMs),

      moveMouse: (countsX, countsY, timeMs) => {
        if (this.#enabled) this.#core.moveMouse(countsX, countsY, timeMs);
      },

      tiltSticks: (leftX, leftY, rightX, rightY, timeMs) => {
        const intent = this.#stickIntent(leftX, leftY);
        if (intent) this.#device = 'pad';

        if (this.#enabled) this.#core.tiltSticks(leftX, leftY, rightX, rightY, timeMs);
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
        this.#releaseAll();
        this.#options.onLockLost?.();
      },
    };
  }

  #press(control: Control, timeMs: number): void {
    const intent = BUTTON_INTENTS[control];
    this.#device = isPadControl(control) ? 'pad' : 'keyboard';

    if (this.#capture) {
      if (endsCapture(control)) this.#endCapture(cancelsCapture(control) ? null : control);
    } else if (control === 'PadStart') {
      this.#options.onPadStart?.();
    } else if (this.#enabled) {
      this.#core.press(control, timeMs);
    } else if (intent) {
      this.#options.onPadMenu?.(intent);
    }
  }

  #endCapture(control: Control | null): void {
    this.#capture?.(control);
    this.#capture = null;
  }

  #releaseAll(): void {
    this.#core.releaseAll(this.#page.performance.now());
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
