// A player's input settings as plain JSON data: defaults, checking and rebinding.

import * as v from 'valibot';
import { type Control, isPadControl, whyUnbindable } from './controls.ts';

/** The controls of each action, and of `moveForward`, `moveBack`, `moveLeft` and `moveRight`. */
export type Bindings = Readonly<Record<string, readonly Control[]>>;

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

function settingsSchema(actionNames: string[]): v.GenericSchema<unknown, InputSettings> {
  const says = (problem: string) => (issue: v.BaseIssue<unknown>) => `${issue.received} ${problem}`;
  const control = v.pipe(
    v.string(says('is not a text')),
    v.check(
      (name) => whyUnbindable(name) === null,
      ({ input }) => `"${input}" cannot be bound: ${whyUnbindable(input)}`,
    ),
  );
  const bindable = actionSchema([...Object.keys(MOVE_BINDINGS), ...actionNames]);
  const bindings = v.record(bindable, v.array(control, says('is not an Array')), says('is no object'));

  const entries = {
    bindings: v.optional(bindings, MOVE_BINDINGS as Record<string, Control[]>),
    toggles: v.optional(v.array(actionSchema(actionNames), says('is not an Array')), []),
    mouseSensitivity: v.optional(rangeSchema(0.01, 20), 1),
    padSensitivity: v.optional(rangeSchema(0.01, 20), 1),
    invertY: v.optional(v.boolean(says('is no boolean')), false),
    deadZone: v.optional(rangeSchema(0, 0.9), 0.15),
    swapSticks: v.optional(v.boolean(says('is no boolean')), false),
  };
  return v.strictObject(entries, `expected only the settings ${Object.keys(entries).join(', ')}`);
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
