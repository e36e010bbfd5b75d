// A vertex buffer that is rewritten each frame and grows to fit.

import type { GpuBuffer } from '../gpu/device.ts';
import type { ResourceOwner } from './resource-owner.ts';

const FIRST_BYTES = 16_384;

export class StreamBuffer {
  buffer: GpuBuffer;
  private readonly owner: ResourceOwner;

  constructor(owner: ResourceOwner, label: string) {
    this.owner = owner;
    this.buffer = owner.own(owner.device.createBuffer({ label, usage: 'vertex', size: FIRST_BYTES }));
  }

  write(data: ArrayBufferView, byteLength: number): void {
    const { owner } = this;

    if (byteLength > this.buffer.size) {
      const size = 2 ** Math.ceil(Math.log2(byteLength));
      owner.release(this.buffer);
      this.buffer = owner.own(owner.device.createBuffer({ label: this.buffer.label, usage: 'vertex', size }));
    }
    if (byteLength > 0) owner.device.writeBuffer(this.buffer, 0, data, byteLength);
  }
}
