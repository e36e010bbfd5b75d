// Turns custom properties, as Blender writes them, into what a JSON level would say. The rest is left to the schema.

import type { ReadonlyVec3 } from '../../math/vector.ts';
import type { ValueShape } from '../object.ts';
import { placementOf, tidy } from './placement.ts';
import type { SceneNode } from './scene-nodes.ts';

export interface ValueSource {
  /** The object that the property's holder means by this name. */
  find(name: string): SceneNode | undefined;
  /** What that object is called in the level. */
  nameOf(node: SceneNode): string;
  refuse(problem: string): Error;
}

const FLAGS = new Map<string, boolean>(Object.entries({ 0: false, 1: true, false: false, true: true }));
const HEX_COLOR = /^#?([0-9a-f]{6})(?:ff)?$/i;
const DECIMAL = /^-?\d*\.?\d+$/;

function power(base: number, exponent: number): number {
  return exponent === 0 ? 1 : base * power(base, exponent - 1);
}

/** The sRGB curve has the exponent 12/5, so whole powers find the byte on every machine alike. */
function srgbByte(linear: number): number {
  if (linear <= 0.0031308) return Math.round(Math.max(0, linear) * 12.92 * 255);

  let byte = 10;
  while (byte < 255 && power(((byte + 0.5) / 255 + 0.055) / 1.055, 12) <= power(linear, 5)) byte++;
  return byte;
}

export function hexColor(linear: readonly number[]): string {
  const bytes = linear.slice(0, 3).map((channel) => srgbByte(channel).toString(16).padStart(2, '0'));
  return `#${bytes.join('')}`;
}

/** A pointer to an object is written as its name and type. */
export function textOf(value: unknown): unknown {
  const { name = value } = (typeof value === 'object' ? (value ?? {}) : {}) as { name?: unknown };
  return typeof name === 'string' ? name.trim() : name;
}

export function flagOf(value: unknown): unknown {
  return FLAGS.get(`${textOf(value)}`.toLowerCase()) ?? value;
}

function isNumbers(value: unknown, ...lengths: number[]): value is number[] {
  return Array.isArray(value) && lengths.includes(value.length) && value.every(Number.isFinite);
}

function colorOf(value: unknown, source: ValueSource): unknown {
  if (typeof value === 'string') return value.trim().replace(HEX_COLOR, '#$1');
  if (isNumbers(value, 3, 4) && value.every((channel) => channel >= 0 && channel <= 1)) return hexColor(value);

  throw source.refuse('give a colour as "#rrggbb", or as three numbers from 0 to 1.');
}

/** Typed numbers are in Blender's axes, with Z up: the exporter turns objects, but not their properties. */
function pointOf(value: unknown, source: ValueSource): ReadonlyVec3 {
  if (isNumbers(value, 3)) return [tidy(value[0]), tidy(value[2]), tidy(-value[1])];

  const name = textOf(value);
  if (typeof name !== 'string') throw source.refuse("give a place as an object's name, or as three numbers.");

  const node = source.find(name);
  if (!node) throw source.refuse(`no one object is called "${name}". Name an empty that is exported with this one.`);
  return placementOf(node.matrix).at;
}

export function convertValue(shape: ValueShape, value: unknown, source: ValueSource): unknown {
  const text = textOf(value);

  switch (shape.kind) {
    case 'flag':
      return flagOf(value);
    case 'color':
      return colorOf(value, source);
    case 'point':
      return pointOf(value, source);
    case 'size':
      return isNumbers(value, 3) ? [value[0], value[2], value[1]].map(tidy) : value;
    case 'number':
      if (typeof text === 'string') return DECIMAL.test(text) ? Number(text) : text;
      return typeof value === 'number' && !Number.isInteger(value) ? tidy(value) : value;
    case 'name': {
      const node = typeof text === 'string' && source.find(text);
      return node ? source.nameOf(node) : text;
    }
    case 'objects':
      throw source.refuse('this cannot be a property. Make those markers children of this object.');
    default:
      return typeof text === 'number' ? `${text}` : text;
  }
}
