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

/** Fills in defaults, and throws an error that names the first mistake. */
export function resolveInputSettings(settings: Partial<InputSettings>, actionNames: string[]): InputSettings {
  const clash = actionNames.find((name) => Object.hasOwn(MOVE_BINDINGS, name));
  if (clash) throw new Error(`The action name "${clash}" is taken by the move axes. Rename the action.`);

  const control = v.pipe(
    v.string(),
    v.check(
      (name) => whyUnbindable(name) === null,
      ({ input }) => `"${input}" cannot be bound: ${whyUnbindable(input)}`,
    ),
  );

  const fields = {
    bindings: v.optional(
      v.record(actionName([...Object.keys(MOVE_BINDINGS), ...actionNames]), v.array(control)),
      () => MOVE_BINDINGS as Record<string, Control[]>,
    ),
    toggles: v.optional(v.array(actionName(actionNames)), []),
    mouseSensitivity: v.optional(numberFrom(0.01, 20), 1),
    padSensitivity: v.optional(numberFrom(0.01, 20), 1),
    invertY: v.optional(v.boolean(), false),
    deadZone: v.optional(numberFrom(0, 0.9), 0.15),
    swapSticks: v.optional(v.boolean(), false),
  };

  const schema = v.strictObject(fields, `expected only the settings ${Object.keys(fields).join(', ')}`);
  const result = v.safeParse(schema, settings);
  if (result.success) return result.output;

  const [issue] = result.issues;
  throw new Error(`Input setting "${v.getDotPath(issue) ?? ''}": ${issue.message}.`);
}

/**
 * Gives `control` to `action` in place of its controls on the same kind of device (gamepad, or keyboard and mouse).
 * An action that had `control` loses it, and gets the replaced controls if it would be left with none there.
 */
export function rebind(bindings: Bindings, action: string, control: Control): Bindings {
  const sameDevice = (other: Control): boolean => isPadControl(other) === isPadControl(control);
  const previous = bindings[action] ?? [];
  const result = { ...bindings, [action]: [control, ...previous.filter((other) => !sameDevice(other))] };

  for (const [name, controls] of Object.entries(bindings)) {
    if (name === action || !controls.includes(control)) continue;

    const kept = controls.filter((other) => other !== control);
    const freed = previous.filter((other) => sameDevice(other) && other !== control);
    result[name] = kept.some(sameDevice) ? kept : [...freed, ...kept];
  }

  return result;
}

function actionName(names: string[]): v.GenericSchema<string> {
  return v.picklist(names, ({ received }) => `there is no action ${received}. Use one of ${names.join(', ')}`);
}

function numberFrom(min: number, max: number): v.GenericSchema<number> {
  const message = ({ received }: { received: string }): string => `${received} is not a number from ${min} to ${max}`;

  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}
