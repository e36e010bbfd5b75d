// Draws a known picture to the canvas and reads it back, to catch drivers that start and then draw nothing.

import { copy } from '../../../shaders/generated/post/copy.ts';
import type { BindGroupLayout, Device } from '../../gpu/device.ts';

const SIZE = 2;
/** Four different colours, so that a flipped or swizzled picture fails too. */
const PATTERN = [230, 40, 40, 255, 40, 230, 40, 255, 40, 40, 230, 255, 200, 200, 90, 255];
/** Some browsers add slight noise to what is read back, against fingerprinting. */
const TOLERANCE = 8;
const LAYOUT: BindGroupLayout = ['texture', 'sampler'];

export async function checkDrawing(device: Device): Promise<void> {
  const label = 'start-up check';
  const colorFormat = device.screen.format as 'rgba8unorm';
  const pipeline = await device.createPipeline({ label, shader: copy, bindGroups: [LAYOUT], colorFormat });
  const texture = device.createTexture({ label, format: 'rgba8unorm', width: SIZE, height: SIZE });
  const sampler = device.createSampler();
  const group = device.createBindGroup({ label, layout: LAYOUT, resources: [texture, sampler] });
  device.writeTexture(texture, new Uint8Array(PATTERN));
  device.resize(SIZE, SIZE);

  device.beginFrame();
  const pass = device.beginPass({ label, color: { texture: device.screen } });
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, group);
  pass.draw(3);
  pass.end();
  device.endFrame();

  const pixels = await device.readPixels(device.screen);
  for (const resource of [group, sampler, texture, pipeline]) device.release(resource);

  if (PATTERN.some((wanted, index) => Math.abs(pixels[index] - wanted) > TOLERANCE)) {
    throw new Error('it started, but did not draw the test picture');
  }
}
