// Reads numbers and colours as people type them.

import { parseNumber } from '../../workbench/widgets.ts';

/** A unit may follow, as in "2,5 m" or "90°", and the minus may be a typographer's. */
export function parseAmount(what: string, text: string, unit = ''): number {
  const typed = text.trim().replace(/^[−–]/, '-');
  const bare = typed.endsWith(unit) ? typed.slice(0, typed.length - unit.length) : typed;

  return parseNumber(what, /\d\s*$/.test(bare) ? bare : text);
}

/** Gives `#rrggbb`, from three or six digits with or without the sign. */
export function parseColor(what: string, text: string): string {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  if (!digits) throw new Error(`${what} cannot be "${text}". Type a colour such as #ff8800.`);

  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
