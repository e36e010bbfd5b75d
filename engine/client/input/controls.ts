// The names of the physical things that can be bound: keys, mouse buttons, the wheel and gamepad buttons.

/** A key's `KeyboardEvent.code` such as `KeyW`, or a name such as `MouseLeft`, `WheelUp` or `PadA`. */
export type Control = string;

/** In the order of `MouseEvent.button`. */
export const MOUSE_BUTTONS: readonly Control[] = [
  'MouseLeft',
  'MouseMiddle',
  'MouseRight',
  'MouseBack',
  'MouseForward',
];

const WHEEL_DIRECTIONS: readonly Control[] = ['WheelUp', 'WheelDown'];

/** In the order of the standard gamepad layout. */
export const PAD_BUTTONS: readonly Control[] = [
  'PadA',
  'PadB',
  'PadX',
  'PadY',
  'PadLB',
  'PadRB',
  'PadLT',
  'PadRT',
  'PadBack',
  'PadStart',
  'PadLS',
  'PadRS',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
];

const KEY_FAMILIES = /^(Key[A-Z]|Digit\d|F\d\d?|(Numpad|Intl|Lang)\w+|Arrow(Up|Down|Left|Right)|Page(Up|Down))$/;
const PAIRED_KEYS = /^(Shift|Bracket|Control|Alt|Meta)(Left|Right)$/;
const SINGLE_KEYS =
  /^(Space|Enter|Tab|Escape|Backspace|CapsLock|Insert|Delete|Home|End|Pause|ContextMenu|NumLock|ScrollLock|Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)$/;

export function isPadControl(control: Control): boolean {
  return PAD_BUTTONS.includes(control);
}

/** Why `control` cannot be bound, or null if it can. */
export function whyUnbindable(control: Control): string | null {
  if (/^(Control|Alt|Meta)(Left|Right)$/.test(control)) {
    return 'the browser reserves Ctrl, Alt and Meta (Ctrl+W closes the tab). Choose another key';
  }

  if (control === 'Escape' || control === 'PadStart') return 'it is kept for pausing. Choose another control';

  const isKey = [KEY_FAMILIES, PAIRED_KEYS, SINGLE_KEYS].some((pattern) => pattern.test(control));
  const others = [...MOUSE_BUTTONS, ...WHEEL_DIRECTIONS, ...PAD_BUTTONS];
  if (isKey || others.includes(control)) return null;

  return `there is no such control. Use a key code such as KeyW, Digit1, Space or ShiftLeft, or one of ${others.join(', ')}`;
}
