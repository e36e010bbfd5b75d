// Turns timestamped control changes into commands through the player's settings. It knows no DOM and no clock.

import { hypot } from '../../math/scalar.ts';
import { type Command, createCommand } from '../../sim/input/command.ts';
import type { CommandField } from '../../sim/input/command-field.ts';
import { type Control, isPadControl } from './controls.ts';
import { clampPitch, DIRECTIONS, InputQueue, type InputSample, type ViewAngles } from './input-queue.ts';
import { type InputSettings, resolveInputSettings } from './settings.ts';

const RADIANS_PER_DEGREE = Math.PI / 180;
const MOUSE_RADIANS_PER_COUNT = 0.125 * RADIANS_PER_DEGREE;
const TOUCH_RADIANS_PER_PIXEL = 0.3 * RADIANS_PER_DEGREE;
const PAD_RADIANS_PER_MS = (200 * RADIANS_PER_DEGREE) / 1000;

/** Pitch has less than half a turn to cover, so the stick moves it more gently. */
const PAD_PITCH_SHARE = 0.65;

/** Multiplies the turning of one event. `held` is the mask of actions held at that event's time. Touch is a `mouse`. */
export type LookScale = (held: number, device: 'mouse' | 'pad') => number;

/** What a control is bound to. */
interface Target {
  actions: number;
  /** Those of the actions that a press turns on or off. */
  toggles: number;
  directions: number;
}

/** Every method that takes `timeMs` records an event at that time. */
export class InputCore {
  lookScale: LookScale = () => 1;

  #actions: Readonly<Record<string, number>>;
  readonly #queue = new InputQueue();
  readonly #targets = new Map<Control, Target>();
  /** By control, or by the name of some other source, such as a finger. */
  readonly #down = new Map<string, Target>();
  readonly #moves = { touch: [0, 0], game: [0, 0] };
  #settings: InputSettings;
  #toggleMask = 0;
  #toggledOn = 0;

  constructor(actions: Readonly<Record<string, number>>, settings: Partial<InputSettings>) {
    this.#actions = actions;
    this.#settings = resolveInputSettings(settings, Object.keys(actions));
    this.#indexBindings();
  }

  get settings(): InputSettings {
    return this.#settings;
  }

  get actions(): Readonly<Record<string, number>> {
    return this.#actions;
  }

  /** The actions that the settings make toggles. */
  get toggleMask(): number {
    return this.#toggleMask;
  }

  /** The actions that are held after the newest event. */
  get held(): number {
    return this.#queue.newest.held;
  }

  /** A core for another player, with these settings. It follows this one's `lookScale` until it is given its own. */
  another(): InputCore {
    const core = new InputCore(this.#actions, this.#settings);

    core.lookScale = (held, device) => this.lookScale(held, device);
    return core;
  }

  /** Takes other actions and starts again from these settings. A mistake throws and changes nothing. */
  redefine(actions: Readonly<Record<string, number>>, settings: Partial<InputSettings>): void {
    const resolved = resolveInputSettings(settings, Object.keys(actions));

    this.#actions = actions;
    this.configure(resolved);
  }

  /** Changes some settings. A mistake throws and changes nothing. */
  configure(changes: Partial<InputSettings>): void {
    this.#settings = resolveInputSettings({ ...this.#settings, ...changes }, Object.keys(this.#actions));
    this.#indexBindings();
    this.endToggle(~this.#toggleMask);
  }

  isBound(control: Control): boolean {
    return this.#targets.has(control);
  }

  press(control: Control, timeMs: number): void {
    const target = this.#targets.get(control);
    if (target) this.#pressTarget(control, target, timeMs);
  }

  /** Presses actions that need no binding, until `source` is released. */
  pressActions(source: string, actions: number, toggles: number, timeMs: number): void {
    this.#pressTarget(source, { actions, toggles, directions: 0 }, timeMs);
  }

  release(source: string, timeMs: number): void {
    if (this.#down.delete(source)) this.#recordHeld(timeMs);
  }

  /** How far in the furthest control of the actions in `mask` is, from 0 to 1. */
  analog(mask: number, padTravel: (control: Control) => number): number {
    let most = this.#toggledOn & mask ? 1 : 0;

    for (const [source, { actions }] of this.#down) if (actions & mask && !isPadControl(source)) most = 1;
    for (const [control, { actions }] of this.#targets) if (actions & mask) most = Math.max(most, padTravel(control));
    return most;
  }

  /** Sets one source's move axes, rightwards and forwards. */
  move(source: 'touch' | 'game', x: number, y: number, timeMs: number): void {
    const { touch, game, [source]: axes } = this.#moves;
    if (axes[0] === x && axes[1] === y) return;

    axes[0] = x;
    axes[1] = y;

    const sample = this.#queue.append(timeMs);
    sample.moveX = touch[0] + game[0];
    sample.moveY = touch[1] + game[1];
  }

  setField(field: CommandField, value: number, timeMs: number): void {
    const { fields } = this.#queue.newest;
    const command = { ...createCommand(), fields };

    field.set(command, value);
    if (command.fields !== fields) this.#queue.append(timeMs).fields = command.fields;
  }

  keepFields(fields: readonly CommandField[]): void {
    this.#queue.keepFields(fields.map(({ name }) => name));
  }

  /** Presses the actions in `mask` for one tick, whatever they are bound to. */
  tap(mask: number, timeMs: number): void {
    this.#queue.append(timeMs).pressed = mask;
  }

  /** Lets go of every control, toggle and stick. Presses that were already made still reach their ticks. */
  releaseAll(timeMs: number): void {
    this.#down.clear();
    this.#toggledOn = 0;
    this.#recordHeld(timeMs);
    this.tiltSticks(0, 0, 0, 0, timeMs);
    this.move('touch', 0, 0, timeMs);
    this.move('game', 0, 0, timeMs);
  }

  /** Turns off the toggled actions in `mask`. */
  endToggle(mask: number): void {
    if ((this.#toggledOn & mask) === 0) return;

    this.#toggledOn &= ~mask;
    this.#recordHeld(this.#queue.newest.timeMs);
  }

  /** Mouse movement in counts, rightwards and downwards. */
  moveMouse(countsX: number, countsY: number, timeMs: number): void {
    this.#look(countsX, countsY, MOUSE_RADIANS_PER_COUNT * this.#settings.mouseSensitivity, timeMs);
  }

  /** A finger's movement in CSS pixels, rightwards and downwards. */
  drag(pixelsX: number, pixelsY: number, timeMs: number): void {
    this.#look(pixelsX, pixelsY, TOUCH_RADIANS_PER_PIXEL * (this.#settings.touchSensitivity ?? 1), timeMs);
  }

  /** Turns the view by radians, leftwards and upwards. */
  turn(yaw: number, pitch: number, timeMs: number): void {
    const sample = this.#queue.append(timeMs);

    sample.yaw += yaw;
    sample.pitch = clampPitch(sample.pitch + pitch);
  }

  /** The four axes of a standard gamepad, rightwards and downwards. Call it at every poll. */
  tiltSticks(leftX: number, leftY: number, rightX: number, rightY: number, timeMs: number): void {
    if (this.#settings.swapSticks) this.#recordSticks(rightX, rightY, leftX, leftY, timeMs);
    else this.#recordSticks(leftX, leftY, rightX, rightY, timeMs);
  }

  /** Writes the view at `timeMs` to `view`, including the events that no tick has consumed. */
  viewAt(timeMs: number, view: ViewAngles): void {
    this.#queue.newest.viewAt(timeMs, view);
  }

  setView(yaw: number, pitch: number): void {
    this.#queue.setView(yaw, pitch);
  }

  /** Writes the command of the tick whose window ends at `windowEndMs`, consuming the events stamped up to then. */
  fill(command: Command, windowEndMs: number): void {
    this.#queue.fill(command, windowEndMs);
  }

  #pressTarget(source: string, target: Target, timeMs: number): void {
    if (this.#down.has(source)) return;

    // A control that holds an action takes it over from one that has toggled it on.
    const wasOn = target.actions & this.#toggledOn;
    this.#toggledOn = (this.#toggledOn | target.toggles) & ~wasOn;
    this.#down.set(source, target);

    const sample = this.#recordHeld(timeMs);
    sample.pressed = target.actions & ~wasOn;
    sample.pressedDirections = target.directions;
  }

  #look(right: number, down: number, radiansPerUnit: number, timeMs: number): void {
    const scale = radiansPerUnit * this.lookScale(this.held, 'mouse');
    this.turn(-right * scale, (this.#settings.invertY ? down : -down) * scale, timeMs);
  }

  #recordSticks(moveX: number, moveY: number, lookX: number, lookY: number, timeMs: number): void {
    const { deadZone, padSensitivity, invertY } = this.#settings;
    const moveGain = stickGain(moveX, moveY, deadZone, 1);
    const lookGain = stickGain(lookX, lookY, deadZone, 2);

    const { stickX, stickY, yawPerMs, pitchPerMs } = this.#queue.newest;
    const wasCentered = stickX === 0 && stickY === 0 && yawPerMs === 0 && pitchPerMs === 0;
    if (wasCentered && moveGain === 0 && lookGain === 0) return;

    const sample = this.#queue.append(timeMs);
    const rate = lookGain * PAD_RADIANS_PER_MS * padSensitivity * this.lookScale(sample.held, 'pad');

    sample.stickX = moveX * moveGain;
    sample.stickY = -moveY * moveGain;
    sample.yawPerMs = -lookX * rate;
    sample.pitchPerMs = (invertY ? lookY : -lookY) * rate * PAD_PITCH_SHARE;
  }

  #recordHeld(timeMs: number): InputSample {
    const sample = this.#queue.append(timeMs);
    sample.held = this.#toggledOn;
    sample.directions = 0;

    for (const target of this.#down.values()) {
      sample.held |= target.actions & ~target.toggles;
      sample.directions |= target.directions;
    }

    return sample;
  }

  #indexBindings(): void {
    const { bindings, toggles } = this.#settings;
    const directions: Readonly<Record<string, number>> = DIRECTIONS;

    this.#toggleMask = toggles.reduce((mask, name) => mask | this.#actions[name], 0);
    this.#targets.clear();

    for (const [name, controls] of Object.entries(bindings)) {
      for (const control of controls) {
        const target = this.#targets.get(control) ?? { actions: 0, toggles: 0, directions: 0 };

        target.actions |= this.#actions[name] ?? 0;
        target.toggles = target.actions & this.#toggleMask;
        target.directions |= directions[name] ?? 0;
        this.#targets.set(control, target);
      }
    }
  }
}

/**
 * What to multiply a stick's axes by. The dead zone is round, so that diagonals do not snap to an axis, and the
 * response rises from zero at its edge. A `curve` of 2 gives finer control near the centre.
 */
function stickGain(x: number, y: number, deadZone: number, curve: number): number {
  const tilt = hypot(x, y);
  if (tilt <= deadZone) return 0;

  return ((Math.min(tilt, 1) - deadZone) / (1 - deadZone)) ** curve / tilt;
}
