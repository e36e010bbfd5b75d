// The game's colours, and the ways in which a surface may vary them.

import { PATTERNS, type Pattern } from './patterns.ts';
import { mix, type Point, times } from './vector.ts';

export interface Paint {
  /** Linear RGB. */
  readonly color: Point;
  readonly roughness: number;
  readonly metallic: number;
  /** The surface gives off its colour times this. Above about 2 it blooms. */
  readonly glow: number;
  readonly pattern?: Pattern;
  /** A see-through, unlit stain. A corner's shade is then its opacity. */
  readonly veil?: boolean;
}

function toLinear(byte: number): number {
  const value = byte / 255;

  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

/** A matt paint from an sRGB `0xRRGGBB`. */
export function paint(hex: number, changes: Partial<Paint> = {}): Paint {
  const color: Point = [toLinear(hex >> 16), toLinear((hex >> 8) & 255), toLinear(hex & 255)];

  return { color, roughness: 0.9, metallic: 0, glow: 0, ...changes };
}

export const PALETTE = {
  ink: paint(0x2a2e3a),
  asphalt: paint(0x565a66),
  steel: paint(0x76828f),
  concrete: paint(0xa6a39d),
  chalk: paint(0xe6e0d2),
  sand: paint(0xcdb48c),
  brick: paint(0xa25c4c),
  wood: paint(0x8c6a4a),
  teal: paint(0x4a8583),
  navy: paint(0x465c80),
  leaf: paint(0x678a4c),
  red: paint(0xb8403c),
  yellow: paint(0xdcb648),
  /** Lamps and lit windows. */
  lamp: paint(0xffcf8a),
  /** The player alone. */
  orange: paint(0xff6a13),
  /** Objectives alone. */
  cyan: paint(0x35e0ff),
} as const;

/** Darker below one, lighter above. */
export function tone(base: Paint, factor: number): Paint {
  const [red, green, blue] = times(base.color, factor);

  return { ...base, color: [Math.min(red, 1), Math.min(green, 1), Math.min(blue, 1)] };
}

export const blend = (a: Paint, b: Paint, share: number): Paint => ({ ...a, color: mix(a.color, b.color, share) });
export const glowing = (base: Paint, glow: number): Paint => ({ ...base, glow });
export const glossy = (base: Paint, roughness = 0.4): Paint => ({ ...base, roughness });
export const metal = (base: Paint): Paint => ({ ...base, roughness: 0.45, metallic: 0.6 });
export const patterned = (base: Paint, name: keyof typeof PATTERNS): Paint => ({ ...base, pattern: PATTERNS[name] });
