// What the WebGL2 back end tells a driver, where a software rasteriser would show no difference.

import { expect, test } from 'vitest';
import { openFakeWebGl2 } from '../../support/fake-webgl2.ts';

test.each(['vertex', 'index', 'uniform'])('a %s buffer is static only when it is made with data', async (usage) => {
  const { device, callsTo } = await openFakeWebGl2();
  device.createBuffer({ label: 'mesh', usage, data: new Uint32Array(4) });
  device.createBuffer({ label: 'stream', usage, size: 16 });

  expect(callsTo('bufferData').map(([, , hint]) => hint)).toEqual(['STATIC_DRAW', 'DYNAMIC_DRAW']);
});
