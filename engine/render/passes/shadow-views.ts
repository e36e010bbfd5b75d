// The matrices that a frame's shadow passes draw with, and the bind group that holds them and the poses.

import {
  type BindGroup,
  type BindGroupLayout,
  type GpuBuffer,
  type Pass,
  type Texture,
  UNIFORM_ALIGNMENT,
} from '../../gpu/device.ts';
import { grown } from '../grown.ts';
import type { ResourceOwner } from '../resource-owner.ts';

export const SHADOW_BINDINGS: BindGroupLayout = ['data-texture', 'dynamic-uniform'];
const MATRIX_BYTES = 64;
const BLOCK_FLOATS = UNIFORM_ALIGNMENT / 4;

export class ShadowViews {
  readonly #owner: ResourceOwner;
  #matrices: readonly Float32Array[] = [];
  #floats = new Float32Array(0);
  #bound: { poses: Texture; buffer: GpuBuffer; group: BindGroup } | undefined;

  constructor(owner: ResourceOwner) {
    this.#owner = owner;
  }

  upload(matrices: readonly Float32Array[], poses: Texture): void {
    this.#matrices = matrices;
    this.#floats = grown(this.#floats, matrices.length * BLOCK_FLOATS);
    for (const [place, matrix] of matrices.entries()) this.#floats.set(matrix, place * BLOCK_FLOATS);

    this.#owner.device.writeBuffer(this.#fit(poses), 0, this.#floats, matrices.length * UNIFORM_ALIGNMENT);
  }

  /** `matrix` is one of those that were uploaded. */
  bind(pass: Pass, matrix: Float32Array): void {
    if (this.#bound) pass.setBindGroup(0, this.#bound.group, this.#matrices.indexOf(matrix) * UNIFORM_ALIGNMENT);
  }

  #fit(poses: Texture): GpuBuffer {
    const owner = this.#owner;
    const size = this.#floats.byteLength;
    if (this.#bound?.poses === poses && this.#bound.buffer.size === size) return this.#bound.buffer;

    owner.release(this.#bound?.group);
    owner.release(this.#bound?.buffer);

    const buffer = owner.own(owner.device.createBuffer({ label: 'shadow views', usage: 'uniform', size }));
    const resources = [poses, { buffer, size: MATRIX_BYTES }];
    const group = owner.own(owner.device.createBindGroup({ label: 'shadow', layout: SHADOW_BINDINGS, resources }));

    this.#bound = { poses, buffer, group };
    return buffer;
  }
}
