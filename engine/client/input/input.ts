// One player's input, as a game sees it. Settings, menus and the pointer lock are the page's, and so the same for all.

import type { Command } from '../../sim/input/command.ts';
import type { CommandField } from '../../sim/input/command-field.ts';
import type { Control } from './controls.ts';
import type { PadWatcher } from './gamepad.ts';
import type { InputCore, LookScale } from './input-core.ts';
import type { ViewAngles } from './input-queue.ts';
import { bindButton } from './own-button.ts';
import { type Cursor, type InputOptions, PageDevices, type Player } from './page-devices.ts';
import type { LockResult, PointerMode } from './pointer-lock.ts';
import type { InputSettings } from './settings.ts';

/** Listens to the player. `element` takes the pointer lock, so it should be a container that outlives its canvas. */
export function createInput(element: HTMLElement, options: InputOptions): Input {
  const devices = new PageDevices(element, options);
  return new Input(devices, devices.first);
}

/** The source of a player's commands. */
export class Input {
  readonly #devices: PageDevices;
  readonly #player: Player;
  readonly #core: InputCore;
  readonly #view: ViewAngles = { yaw: 0, pitch: 0 };

  /** @internal */
  constructor(devices: PageDevices, player: Player) {
    this.#devices = devices;
    this.#player = player;
    this.#core = player.core;
  }

  /** The newest view angles, ahead of the ticks, for the camera. The object is reused. */
  get view(): Readonly<ViewAngles> {
    this.#core.viewAt(this.#devices.frameMs, this.#view);
    return this.#view;
  }

  /** False while a menu is up: everything is released, and keys and clicks keep their meaning in the browser. */
  get enabled(): boolean {
    return this.#devices.enabled;
  }

  set enabled(enabled: boolean) {
    this.#devices.enabled = enabled;
  }

  /** Slows or speeds turning, as when aiming. It is asked at each event, so the result does not depend on frames. */
  get lookScale(): LookScale {
    return this.#core.lookScale;
  }

  set lookScale(scale: LookScale) {
    this.#core.lookScale = scale;
  }

  /** Which device was used last, for choosing the hints to show. The mouse and touch count as the keyboard. */
  get device(): 'keyboard' | 'pad' {
    return this.padIndex === undefined ? this.#devices.lastUsed : 'pad';
  }

  /** Whether the touch screen was used last. On a phone or a tablet it is so from the start. */
  get usesTouch(): boolean {
    return this.padIndex === undefined && this.#devices.touch.inUse;
  }

  /** Where the mouse last was while it had no lock, or with `pointerLock: false` a finger. */
  get cursor(): Cursor | undefined {
    return this.#player.cursor;
  }

  /** @internal Called when the cursor moves, before any press that comes with that. */
  get onCursor(): (() => void) | undefined {
    return this.#player.onCursor;
  }

  set onCursor(listener: (() => void) | undefined) {
    this.#player.onCursor = listener;
  }

  /** @internal The gamepad that `claimPad` gave to this input. */
  get padIndex(): number | undefined {
    return this.#player.padIndex;
  }

  /** @internal The unclaimed gamepad that the page's input reads, or -1. */
  get sharedPadIndex(): number {
    return this.#devices.gamepads.sharedIndex;
  }

  get pointerMode(): PointerMode {
    const { mode } = this.#devices.pointer;
    return mode === 'free' && this.#devices.touch.inUse ? 'drag' : mode;
  }

  get settings(): InputSettings {
    return this.#core.settings;
  }

  /** @internal Takes the actions and controls of code that was swapped in. */
  redefine(actions: InputOptions['actions'], settings: Partial<InputSettings>): void {
    for (const core of this.#devices.cores) core.redefine(actions, settings);
  }

  /** @internal Forgets the values of command fields that swapped-in code no longer lists. */
  keepFields(fields: readonly CommandField[] = []): void {
    for (const core of this.#devices.cores) core.keepFields(fields);
  }

  /** Changes some settings. A mistake throws and changes nothing. */
  configure(changes: Partial<InputSettings>): void {
    for (const core of this.#devices.cores) core.configure(changes);
  }

  /** @internal Gives a gamepad an input of its own. The page's input ignores that pad until the new one is disposed. */
  claimPad(index: number): Input {
    return new Input(this.#devices, this.#devices.addPlayer(index));
  }

  /** @internal Replaces the one who hears of presses on gamepads, and of unplugging. */
  watchPads(watcher: PadWatcher | undefined): void {
    this.#devices.gamepads.watcher = watcher;
  }

  /** @internal Reads all the gamepads. Call it once a frame, before the ticks. */
  poll(nowMs: number): void {
    this.#devices.poll(nowMs);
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
    this.#core.tap(mask, this.#devices.nowMs);
  }

  /** Holds the actions in `mask` as a bound control would, until `release`. Pressing them again meanwhile does nothing. */
  press(mask: number): void {
    if (!this.enabled) return;
    for (const bit of bitsOf(mask)) {
      this.#core.pressActions(`game ${bit}`, bit, bit & this.#core.toggleMask, this.#devices.nowMs);
    }
  }

  /** Ends a `press`. Other controls that hold the same actions go on doing so. */
  release(mask: number): void {
    for (const bit of bitsOf(mask)) this.#core.release(`game ${bit}`, this.#devices.nowMs);
  }

  /** Holds the actions in `mask` while a finger or the mouse is down on `element`. Returns a function that undoes it. */
  bindButton(element: HTMLElement, mask: number): () => void {
    return bindButton(this, element, mask);
  }

  /** Adds to the move axes until the next call: rightwards and forwards, from -1 to 1. */
  move(right: number, forward: number): void {
    checkNumbers('move', right, forward);
    if (this.enabled) this.#core.move('game', right, forward, this.#devices.nowMs);
  }

  /** Turns the view by radians, leftwards and upwards. No sensitivity applies. */
  turn(yaw: number, pitch: number): void {
    checkNumbers('turn', yaw, pitch);
    if (this.enabled) this.#core.turn(yaw, pitch, this.#devices.nowMs);
  }

  /** Gives one of the game's own fields this value in every command from now on. */
  setField(field: CommandField, value: number): void {
    checkNumbers('setField', value);
    this.#core.setField(field, value, this.#devices.nowMs);
  }

  /** How far in the controls of the actions in `mask` are, from 0 to 1: a trigger's travel, or 1 for a held key. */
  analog(mask: number): number {
    return this.enabled ? this.#core.analog(mask, (control) => this.#player.pad.travel(control)) : 0;
  }

  /**
   * Asks for the pointer lock. Call it from a click or a key press. It never rejects. Just after Esc it waits, for up
   * to 1.3 s, until the browser will grant one; `unlock` withdraws such a request, which then gives `refused`.
   * On touch, and with `pointerLock: false`, it asks for nothing and gives `drag`.
   */
  lock(): Promise<LockResult> {
    return this.#devices.needsNoLock ? Promise.resolve('drag') : this.#devices.pointer.lock();
  }

  unlock(): void {
    this.#devices.pointer.unlock();
  }

  /** Waits for the next bindable control and keeps it from the game. Esc, Start or a newer call gives null. */
  captureControl(): Promise<Control | null> {
    return this.#devices.captureControl();
  }

  /** Ends a `captureControl` with null. */
  cancelCapture(): void {
    this.#devices.endCapture(null);
  }

  /** @internal A gamepad's input gives the pad back. The page's stops listening. */
  dispose(): void {
    if (this.padIndex === undefined) this.#devices.dispose();
    else this.#devices.removePlayer(this.#player);
  }
}

function bitsOf(mask: number): number[] {
  return Array.from({ length: 32 }, (_, index) => mask & (1 << index)).filter((bit) => bit !== 0);
}

/** A NaN would stay in the view for good. */
function checkNumbers(method: string, ...values: number[]): void {
  if (!values.every(Number.isFinite))
    throw new Error(`input.${method} was given ${values.join(', ')}. Give finite numbers.`);
}
