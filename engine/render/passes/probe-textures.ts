// Keeps a level's baked light on the GPU, for `shaders/scene/probes.wgsl`.

import type { Texture } from '../../gpu/device.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import type { ProbeTexels } from '../scene/baked-light.ts';

const FACES = 6;
const WALL_LINE_TEXELS = 1024;
const TEXEL_WORDS = 4;

export class ProbeTextures {
  /** The light and the walls. With no bake each is one texel, which no shader reads. */
  textures: readonly [Texture, Texture];

  readonly #owner: ResourceOwner;
  #texels: ProbeTexels | undefined;
  #revision = -1;

  constructor(owner: ResourceOwner) {
    this.#owner = owner;
    this.textures = this.#create();
  }

  /** Between frames. */
  update(texels: ProbeTexels | undefined): void {
    const { device } = this.#owner;

    if (texels !== this.#texels) {
      for (const texture of this.textures) this.#owner.release(texture);
      this.#texels = texels;
      this.#revision = -1;
      this.textures = this.#create(texels);
      if (texels) device.writeTexture(this.textures[1], texels.walls);
    }
    if (!texels || texels.revision === this.#revision) return;

    this.#revision = texels.revision;
    for (const [layer, face] of texels.faces.entries()) device.writeTexture(this.textures[0], face, { layer });
  }

  #create(texels?: ProbeTexels): [Texture, Texture] {
    const owner = this.#owner;
    const [across, up, deep] = texels?.grid.counts ?? [1, 1, 1];
    const light = { dimension: '2d-array', width: across * up, height: deep, layers: FACES } as const;
    const walls = texels
      ? { width: WALL_LINE_TEXELS, height: texels.walls.length / (WALL_LINE_TEXELS * TEXEL_WORDS) }
      : { width: 1, height: 1 };

    return [
      owner.own(owner.device.createTexture({ label: 'probe light', format: 'rgba16float', ...light })),
      owner.own(owner.device.createTexture({ label: 'probe walls', format: 'rgba32uint', ...walls })),
    ];
  }
}
