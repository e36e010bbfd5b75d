import { expect, test } from 'vitest';
import { describeHardware } from '../../bench/hardware.ts';

const CARD = { webgpu: 'intel gen-9', webgl2: 'ANGLE (Intel, UHD Graphics 630)' };

test('a run on hardware names the adapter of each API', () => {
  expect(describeHardware(CARD)).toBe('webgpu on intel gen-9, webgl2 on ANGLE (Intel, UHD Graphics 630)');
});

test.each([
  [{ webgpu: 'google swiftshader' }, 'webgpu has google swiftshader'],
  [{ webgl2: 'ANGLE (Mesa, llvmpipe)' }, 'webgl2 has ANGLE (Mesa, llvmpipe)'],
  [{ webgpu: null }, 'webgpu has no adapter'],
])('a run that asks for hardware is refused with %o', (adapter, reason) => {
  expect(() => describeHardware({ ...CARD, ...adapter })).toThrow(reason);
});
