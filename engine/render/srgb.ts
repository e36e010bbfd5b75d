// Between sRGB, in which colours and pictures are given, and the linear light in which they are mixed.

import type { Rgb } from './effects/styles.ts';

export function lightOfByte(byte: number): number {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

/** From 0 to 1. */
export function encodedLight(light: number): number {
  return light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
}

export function byteOfLight(light: number): number {
  return Math.round(255 * encodedLight(light));
}

/** `color` is 0xRRGGBB. */
export function linearColor(color: number): Rgb {
  return [lightOfByte((color >> 16) & 255), lightOfByte((color >> 8) & 255), lightOfByte(color & 255)];
}
