// Keeps what a renderer uploads for its instances, and reads it as `shaders/scene/instance.wgsl` does.

import { Quat, Vec3 } from 'retake-engine';

const LINE_WORDS = 2048 * 4;
const IS_RECORD = 1 << 29;
const JUMPED = 1 << 24;

/** Returns a function that gives the instance at a place in the last frame's list of references. */
export function watchInstances(device) {
  const textures = new Map();
  const buffers = new Map();
  const writeTexture = device.writeTexture.bind(device);
  const writeBuffer = device.writeBuffer.bind(device);

  device.writeTexture = (texture, data, region) => {
    writeTexture(texture, data, region);
    if (texture.format !== 'rgba32uint') return;

    if (textures.get(texture.label)?.texture !== texture) {
      textures.set(texture.label, { texture, words: new Uint32Array(texture.height * LINE_WORDS) });
    }
    textures.get(texture.label).words.set(data, region.y * LINE_WORDS);
  };
  device.writeBuffer = (buffer, offset, data, length) => {
    writeBuffer(buffer, offset, data, length);
    buffers.set(buffer.label, data.slice());
  };

  const floats = ({ buffer }, start, count) => [...new Float32Array(buffer, start * 4, count)];

  function record(number) {
    const { words } = textures.get('instance records');
    const start = number * 16;
    const [red, green, blue] = new Uint8Array(words.buffer, (start + 3) * 4);
    const tint = (red << 16) | (green << 8) | blue;

    return {
      position: floats(words, start, 3),
      rotation: floats(words, start + 4, 4),
      scale: floats(words, start + 8, 3),
      tint,
    };
  }

  function entity(row) {
    const { words } = textures.get('entity columns');
    const lines = buffers.get('entity columns');
    const read = (column, width) => floats(words, lines[column] * LINE_WORDS + row * width, width);
    const look = words[lines[4] * LINE_WORDS + row * 4 + 3];
    const behind = look & JUMPED ? 0 : floats(lines, 5, 1)[0];
    const [now, before] = [read(2, 4), read(3, 4)];
    const weight = now.reduce((sum, part, at) => sum + part * before[at], 0) < 0 ? -behind : behind;
    const mixed = now.map((part, at) => part * (1 - behind) + before[at] * weight);

    return {
      position: Vec3.mixed(read(0, 3), read(1, 3), behind),
      rotation: Quat.normalize([], mixed),
      scale: read(4, 4).slice(0, 3),
      tint: look & 0xffffff,
    };
  }

  return (place) => {
    const reference = buffers.get('instances')[place];
    return reference & IS_RECORD ? record(reference & ~IS_RECORD) : entity(reference);
  };
}
