import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  copyCommand,
  createCommand,
  defineActions,
  dequantiseAngle,
  PITCH_MAX,
  quantiseAxis,
  quantisePitch,
  quantiseYaw,
} from '../../../engine/sim/input/command.ts';

const names = (count) => Array.from({ length: count }, (_, index) => `action${index}`);

test('an axis is symmetric, clamped, and never NaN or -0', () => {
  expect([1, -1, 0.5, -0.5, 9, -Infinity].map(quantiseAxis)).toEqual([127, -127, 64, -64, 127, -127]);
  expect([-0.001, -0, Number.NaN].map(quantiseAxis)).toEqual([0, 0, 0]);
});

test('yaw wraps whole turns, and pitch stops at 80 degrees', () => {
  expect([Math.PI / 2, -Math.PI / 2, 2 * Math.PI, 7 * Math.PI].map(quantiseYaw)).toEqual([16384, 49152, 0, 32768]);
  expect((dequantiseAngle(quantisePitch(3)) * 180) / Math.PI).toBeCloseTo(80, 1);
  expect(quantisePitch(-3)).toBe(-PITCH_MAX);
});

test('an angle survives the trip through radians', () => {
  const angles = [fc.integer({ min: 0, max: 65535 }), fc.integer({ min: -PITCH_MAX, max: PITCH_MAX })] as const;

  fc.assert(
    fc.property(...angles, (yaw, pitch) => {
      expect([quantiseYaw(dequantiseAngle(yaw)), quantisePitch(dequantiseAngle(pitch))]).toEqual([yaw, pitch]);
    }),
    { seed: 1 },
  );
});

test('a copy has every field', () => {
  const command = { moveX: 1, moveY: 2, yaw: 3, pitch: 4, held: 5, pressed: 6 };
  expect(copyCommand(command, createCommand())).toEqual(command);
});

test('actions get one unsigned bit each, in order', () => {
  expect(defineActions(['fire', 'aim', 'jump'])).toEqual({ fire: 1, aim: 2, jump: 4 });
  expect(defineActions(names(32)).action31).toBe(0x80000000);
});

test('too many or repeated actions are refused by name', () => {
  expect(() => defineActions(names(33))).toThrow(/at most 32 actions.*"action32"/);
  expect(() => defineActions(['fire', 'aim', 'fire'])).toThrow('"fire" is defined twice');
});
