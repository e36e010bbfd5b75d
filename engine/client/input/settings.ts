// A player's input settings as plain JSON data: defaults, checking and rebinding.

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

const DEFAULTS: InputSettings = {
  bindings: MOVE_BINDINGS,
  toggles: [],
  mouseSensitivity: 1,
  padSensitivity: 1,
  invertY: false,
  deadZone: 0.15,
  swapSticks: false,
};
const RANGES = { mouseSensitivity: [0.01, 20], padSensitivity: [0.01, 20], deadZone: [0, 0.9] } as const;

/** Fills in defaults, and throws an error that names the first mistake. A schema library would add 3 kB to every game. */
export function resolveInputSettings(settings: Partial<InputSettings>, actionNames: string[]): InputSettings {
  const clash = actionNames.find((name) => Object.hasOwn(MOVE_BINDINGS, name));
  if (clash) throw new Error(`The action name "${clash}" is taken by the move axes. Rename the action.`);

  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) checkSetting(name, value);

  const resolved: InputSettings = { ...DEFAULTS, ...Object.fromEntries(given) };
  for (const action of checkList('toggles', resolved.toggles)) checkAction('toggles', action, actionNames);

  for (const [action, controls] of Object.entries(resolved.bindings)) {
    checkAction('bindings', action, [...Object.keys(MOVE_BINDINGS), ...actionNames]);

    for (const [index, control] of checkList(`bindings.${action}`, controls).entries()) {
      const reason = typeof control === 'string' ? whyUnbindable(control) : 'it is not a text';
      if (reason) refuse(`bindings.${action}.${index}`, `"${control}" cannot be bound: ${reason}`);
    }
  }
  return structuredClone(resolved);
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

function checkSetting(name: string, value: unknown): void {
  if (!Object.hasOwn(DEFAULTS, name)) refuse(name, `expected only the settings ${Object.keys(DEFAULTS).join(', ')}`);

  const wanted = typeof DEFAULTS[name as keyof InputSettings];
  if (typeof value !== wanted || value === null) refuse(name, `${JSON.stringify(value)} is no ${wanted}`);
  if (typeof value !== 'number') return;

  const [min, max] = RANGES[name as keyof typeof RANGES];
  if (!(value >= min && value <= max)) refuse(name, `${value} is not a number from ${min} to ${max}`);
}

function checkList(path: string, list: readonly string[]): readonly string[] {
  return Array.isArray(list) ? list : refuse(path, `${JSON.stringify(list)} is not an Array`);
}

function checkAction(path: string, action: string, names: string[]): void {
  if (!names.includes(action)) refuse(path, `there is no action "${action}". Use one of ${names.join(', ')}`);
}

function refuse(path: string, problem: string): never {
  throw new Error(`Input setting "${path}": ${problem}.`);
}
