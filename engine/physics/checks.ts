// Checks of the numbers that callers give. NaN silently disables a Rapier body, so none may reach Rapier.

import type { ReadonlyQuat } from '../math/vector.ts';

/** Layers are the low 15 bits of a mask. */
export const ALL_LAYERS = 0x7fff;

export function checkFinite(what: string, values: ArrayLike<number>): void {
  for (let index = 0; index < values.length; index++) {
    if (!Number.isFinite(values[index])) throw new Error(`${what} holds ${values[index]}. Give finite numbers.`);
  }
}

export function checkNumber(what: string, value: number): void {
  if (!Number.isFinite(value)) throw new Error(`${what} cannot be ${value}. Give a finite number.`);
}

export function checkPositive(what: string, value: number): void {
  if (!(value > 0 && value < Infinity)) throw new Error(`${what} cannot be ${value}. Give a number above 0.`);
}

export function checkNotNegative(what: string, value: number): void {
  if (!(value >= 0 && value < Infinity)) throw new Error(`${what} cannot be ${value}. Give 0 or more.`);
}

export function checkLayers(what: string, mask: number): void {
  if (mask !== (mask & ALL_LAYERS)) {
    throw new Error(`${what} cannot be ${mask}. There are 15 layers. Use the bits from 1 to 1 << 14.`);
  }
}

export function checkRotation(what: string, rotation: ReadonlyQuat): void {
  checkFinite(what, rotation);
  if (rotation.length !== 4 || rotation.every((part) => part === 0)) {
    throw new Error(`${what} cannot be [${rotation.join(', ')}]. Give a quaternion, such as one from Quat.euler.`);
  }
}
