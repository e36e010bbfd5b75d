// An object's fields as a person would write them: their order, their defaults and their digits.

import { OWN_FIELDS } from '../../../level/format/prefab.ts';
import type { Path, Prefab } from '../../../level/object.ts';

const ANGLES = ['turn', 'pitch', 'roll'];
const LENGTHS = ['at', 'scale', 'move'];
/** A smaller difference comes from arithmetic, not from the user. */
const NOISE = 1e-6;

export function fieldOrder({ values = {} }: Prefab): string[] {
  return [...new Set([...OWN_FIELDS, ...Object.keys(values), 'circuit'])];
}

/** What an object has if its entry does not say. `at` is always written. */
export function defaultOf({ tint, mass, values }: Prefab, field: string): unknown {
  if (ANGLES.includes(field)) return 0;

  const own: Record<string, unknown> = { name: '', scale: [1, 1, 1], tint, mass };
  return own[field] ?? (field === 'circuit' && !values?.circuit ? '' : values?.[field]?.initial);
}

/** Millimetres, and hundredths of a degree. Other numbers may be as fine as the game likes. */
function decimalsOf({ values }: Prefab, field: string): number | undefined {
  const shape = values?.[field]?.shape;
  const { unit, isRadius } = shape?.kind === 'number' ? shape : { unit: undefined, isRadius: false };

  if (ANGLES.includes(field) || unit === '°') return 2;
  if (LENGTHS.includes(field) || shape?.kind === 'point' || shape?.kind === 'size') return 3;
  return unit === 'm' || isRadius ? 3 : undefined;
}

/** Rounds the numbers that differ from those in `old`. The others keep the digits that the file gave them. */
export function rounded(prefab: Prefab, field: string, value: unknown, old?: unknown): unknown {
  if (Array.isArray(value)) return value.map((part, index) => rounded(prefab, field, part, Object(old)[index]));
  if (typeof value === 'object' && value !== null) {
    const parts = Object.entries(value).map(([key, part]) => [key, rounded(prefab, field, part, Object(old)[key])]);
    return Object.fromEntries(parts);
  }
  if (typeof value !== 'number') return value;
  if (!Number.isFinite(value)) throw new Error(`"${field}" cannot be ${value}. Give a number.`);

  const decimals = decimalsOf(prefab, field);
  if (decimals === undefined) return Number(value.toPrecision(12));
  return typeof old === 'number' && Math.abs(value - old) < NOISE ? old : Number(value.toFixed(decimals));
}

/** A copy of `whole` with another value at `path`. */
export function withPart(whole: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;

  const copy = Array.isArray(whole) ? [...whole] : { ...Object(whole) };
  copy[step] = withPart(copy[step], rest, value);
  return copy;
}
