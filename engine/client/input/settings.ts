// A player's input settings as plain JSON data: defaults, checking and rebinding.

import * as v from 'valibot';
import { type Control, isPadControl, whyUnbindable } from './controls.ts';

/** The controls of each action, and of `moveForward`, `moveBack`, `moveLeft` and `moveRight`. */
export type Bindings = Readonly<Record<string, readonly Control[]>>;

/** A button on a touch screen. Lengths are in CSS pixels. Without a place, it gets a free one near the right thumb. */
export interface TouchButton {
  /** The action's name in words, unless given. */
  readonly label?: string;
  /** From the edges of the safe area to its centre. */
  readonly left?: number;
  readonly right?: number;
  readonly top?: number;
  readonly bottom?: number;
  readonly size?: number;
  /** Whether one tap turns it on and the next off. Unless given, `toggles` says. */
  readonly toggle?: boolean;
}

/** How a game's touch controls differ from those that follow from its bindings. */
export interface TouchSettings {
  /** By action. Each bound action has a button, unless it is `false` here. */
  readonly buttons?: Readonly<Record<string, TouchButton | false>>;
  /** An action that is held while the thumb is well past the stick's rim, such as a sprint. */
  readonly pastRim?: string;
  /** `false` leaves out the stick, dragging to look, or the menu button. */
  readonly stick?: boolean;
  readonly look?: boolean;
  readonly menu?: boolean;
}

/** Everything about input that a player may change. */
export interface InputSettings {
  readonly bindings: Bindings;
  /** Actions that one press turns on and the next turns off. The others last while their control is held. */
  readonly toggles: readonly string[];
  /** At 1, a count of mouse movement turns 0.125 degrees. */
  readonly mouseSensitivity: number;
  /** At 1, a fully tilted stick turns 200 degrees a second. */
  readonly padSensitivity: number;
  readonly invertY: boolean;
  /** The share of a stick's travel that does nothing. */
  readonly deadZone: number;
  /** Moves with the right stick and looks with the left. */
  readonly swapSticks: boolean;
  /** At 1, as unless given, a drag of a CSS pixel turns 0.3 degrees. */
  readonly touchSensitivity?: number;
  readonly touch?: TouchSettings;
  /** With `false`, the mouse stays a cursor: clicks press at once, and moving it does not turn the view. */
  readonly pointerLock?: boolean;
}

/** WASD and the arrow keys, by position: the same keys are ZQSD on a French keyboard. */
export const MOVE_BINDINGS: Bindings = {
  moveForward: ['KeyW', 'ArrowUp'],
  moveBack: ['KeyS', 'ArrowDown'],
  moveLeft: ['KeyA', 'ArrowLeft'],
  moveRight: ['KeyD', 'ArrowRight'],
};

function actionSchema(names: string[]): v.GenericSchema<string> {
  return v.picklist(names, ({ received }) => `there is no action ${received}. Use one of ${names.join(', ')}`);
}

function rangeSchema(min: number, max: number): v.GenericSchema<number> {
  const message = ({ received }: v.BaseIssue<unknown>): string => `${received} is not a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

function says(problem: string): (issue: v.BaseIssue<unknown>) => string {
  return (issue) => `${issue.received} ${problem}`;
}

function only<Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, `expected only the settings ${Object.keys(entries).join(', ')}`);
}

function touchSchema(actionNames: string[]): v.GenericSchema<unknown, TouchSettings> {
  const action = actionSchema(actionNames);
  const flag = v.optional(v.boolean(says('is no boolean')));
  const place = v.optional(rangeSchema(0, 4000));
  const button = only({
    label: v.optional(v.string(says('is not a text'))),
    left: place,
    right: place,
    top: place,
    bottom: place,
    size: v.optional(rangeSchema(16, 400)),
    toggle: flag,
  });
  const buttonOrNone = v.lazy((given) => (given === false ? v.literal(false) : button));

  return only({
    buttons: v.optional(v.record(action, buttonOrNone, says('is no object'))),
    pastRim: v.optional(action),
    stick: flag,
    look: flag,
    menu: flag,
  });
}

function settingsSchema(actionNames: string[]): v.GenericSchema<unknown, InputSettings> {
  const control = v.pipe(
    v.string(says('is not a text')),
    v.check(
      (name) => whyUnbindable(name) === null,
      ({ input }) => `"${input}" cannot be bound: ${whyUnbindable(input)}`,
    ),
  );
  const bindable = actionSchema([...Object.keys(MOVE_BINDINGS), ...actionNames]);
  const bindings = v.record(bindable, v.array(control, says('is not an Array')), says('is no object'));

  return only({
    bindings: v.optional(bindings, MOVE_BINDINGS as Record<string, Control[]>),
    toggles: v.optional(v.array(actionSchema(actionNames), says('is not an Array')), []),
    mouseSensitivity: v.optional(rangeSchema(0.01, 20), 1),
    padSensitivity: v.optional(rangeSchema(0.01, 20), 1),
    invertY: v.optional(v.boolean(says('is no boolean')), false),
    deadZone: v.optional(rangeSchema(0, 0.9), 0.15),
    swapSticks: v.optional(v.boolean(says('is no boolean')), false),
    touchSensitivity: v.optional(rangeSchema(0.01, 20)),
    touch: v.optional(touchSchema(actionNames)),
    pointerLock: v.optional(v.boolean(says('is no boolean'))),
  });
}

/** Fills in defaults, and throws an error that names the first mistake. */
export function resolveInputSettings(settings: Partial<InputSettings>, actionNames: string[]): InputSettings {
  const clash = actionNames.find((name) => Object.hasOwn(MOVE_BINDINGS, name));
  if (clash) throw new Error(`The action name "${clash}" is taken by the move axes. Rename the action.`);

  const given = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
  const result = v.safeParse(settingsSchema(actionNames), given);
  if (result.success) return result.output;

  const [issue] = result.issues;
  throw new Error(`Input setting "${v.getDotPath(issue)}": ${issue.message}.`);
}

/**
 * Gives `control` to `action` in place of its controls on the same kind of device (gamepad, or keyboard and mouse).
 * An action that had `control` loses it, and gets the replaced controls if it would be left with none there. If there
 * are none to give, the two share `control`. Giving an action a control that it has changes nothing.
 */
export function rebind(bindings: Bindings, action: string, control: Control): Bindings {
  const sameDevice = (other: Control): boolean => isPadControl(other) === isPadControl(control);
  const previous = bindings[action] ?? [];
  if (previous.includes(control)) return bindings;

  const freed = previous.filter(sameDevice);
  const result = { ...bindings, [action]: [control, ...previous.filter((other) => !sameDevice(other))] };

  for (const [name, controls] of Object.entries(bindings)) {
    if (!controls.includes(control)) continue;

    const kept = controls.filter((other) => other !== control);
    if (kept.some(sameDevice)) result[name] = kept;
    else if (freed.length > 0) result[name] = [...freed, ...kept];
  }

  return result;
}
