// Vertex data that is rewritten each frame, in a ring of buffers that grow to fit.

import type { GpuBuffer } from '../gpu/device.ts';
import type { ResourceOwner } from './resource-owner.ts';

const FIRST_BYTES = 16_384;
/** Writing a buffer that the GPU still reads makes a WebGL2 driver wait or copy, and two frames can be in flight. */
const RING_SIZE = 3;

export class StreamBuffer {
  private readonly owner: ResourceOwner;
  private readonly label: string;
  private buffers: GpuBuffer[];
  private index = 0;

  constructor(owner: ResourceOwner, label: string, firstBytes = FIRST_BYTES) {
    this.owner = owner;
    this.label = label;
    this.buffers = this.#create(firstBytes);
  }

  /** The one that was written last. */
  get buffer(): GpuBuffer {
    return this.buffers[this.index];
  }

  /** Call at most once a frame. */
  write(data: ArrayBufferView, byteLength: number): void {
    if (byteLength === 0) return;

    if (byteLength > this.buffer.size) {
      for (const buffer of this.buffers) this.owner.release(buffer);
      this.buffers = this.#create(2 ** Math.ceil(Math.log2(byteLength)));
    }
    this.index = (this.index + 1) % RING_SIZE;
    this.owner.device.writeBuffer(this.buffer, 0, data, byteLength);
  }

  #create(size: number): GpuBuffer[] {
    const { owner, label } = this;
    return Array.from({ length: RING_SIZE }, () =>
      owner.own(owner.device.createBuffer({ label, usage: 'vertex', size })),
    );
  }
}
