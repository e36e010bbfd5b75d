// The bind group that every scene shader shares, and the uniform buffers in it.

import type { BindGroup, BindingResource, GpuBuffer, Sampler, Texture } from '../../gpu/device.ts';
import { FRAME_BINDINGS } from '../models/layouts.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import { FrameUniforms } from '../view/frame-uniforms.ts';
import { LightGrid } from '../view/light-grid.ts';
import { ProbeTextures } from './probe-textures.ts';

export class FrameBindings {
  readonly uniforms = new FrameUniforms();
  readonly lights = new LightGrid();
  readonly probes: ProbeTextures;
  readonly uniformBuffer: GpuBuffer;

  private readonly owner: ResourceOwner;
  private readonly lightBuffer: GpuBuffer;
  private readonly shadowSampler: Sampler;
  private readonly skySampler: Sampler;
  private bound: { resources: readonly BindingResource[]; group: BindGroup } | null = null;

  constructor(owner: ResourceOwner) {
    const { device } = owner;

    this.owner = owner;
    this.probes = new ProbeTextures(owner);
    this.uniformBuffer = owner.own(
      device.createBuffer({ label: 'frame', usage: 'uniform', size: this.uniforms.floats.byteLength }),
    );
    this.lightBuffer = owner.own(
      device.createBuffer({ label: 'lights', usage: 'uniform', size: this.lights.floats.byteLength }),
    );
    this.shadowSampler = owner.own(device.createSampler({ compare: 'less-equal' }));
    this.skySampler = owner.own(device.createSampler());
  }

  /** Sends `uniforms` and `lights`, and returns the group. */
  upload(poses: Texture, shadowMap: Texture, skyMap: Texture): BindGroup {
    const { owner, uniformBuffer, lightBuffer, shadowSampler, skySampler } = this;

    owner.device.writeBuffer(uniformBuffer, 0, this.uniforms.floats);
    if (!this.lights.isEmpty) owner.device.writeBuffer(lightBuffer, 0, this.lights.floats);

    const probes = this.probes.textures;
    const resources = [poses, uniformBuffer, lightBuffer, shadowMap, shadowSampler, skyMap, skySampler, ...probes];

    if (!this.bound?.resources.every((resource, binding) => resource === resources[binding])) {
      const group = owner.own(owner.device.createBindGroup({ label: 'frame', layout: FRAME_BINDINGS, resources }));

      owner.release(this.bound?.group);
      this.bound = { resources, group };
    }
    return this.bound.group;
  }
}
