// Keeps a pipeline for each of the user's post passes, through changes of the list and hot reloads.

import type { Device, UserShader } from '../../gpu/device.ts';
import { buildPostPipeline, type PostPipeline, WITH_DEPTH } from './post-pipelines.ts';
import { sceneFormats } from './scene-formats.ts';

export class UserPasses {
  /** Replaced, never changed, so that a plan can tell when it is out of date. */
  active: readonly PostPipeline[] = [];

  private readonly device: Device;
  private readonly onReloaded: () => void;
  private listed: readonly UserShader[] = [];
  /** Kept when a pass leaves the list, so that switching it on again during play builds nothing. */
  private readonly known = new Map<UserShader, { built?: PostPipeline; building: Promise<void>; stop(): void }>();

  constructor(device: Device, onReloaded: () => void) {
    this.device = device;
    this.onReloaded = onReloaded;
  }

  async set(shaders: readonly UserShader[]): Promise<void> {
    const wrongKind = shaders.find(({ hook }) => hook !== 'post');
    if (wrongKind) {
      throw new Error(`${wrongKind.name}.wgsl is not a post pass. Define fn post(pixel: PostPixel) -> vec3f in it.`);
    }

    this.listed = [...shaders];
    for (const shader of shaders) {
      if (this.known.has(shader)) continue;
      this.known.set(shader, { building: this.#build(shader), stop: shader.onChange(() => this.#reload(shader)) });
    }

    this.#publish();
    await Promise.all(shaders.map((shader) => this.known.get(shader)?.building));
  }

  destroy(): void {
    for (const { built, stop } of this.known.values()) {
      stop();
      if (built) this.device.release(built.pipeline);
    }
    this.known.clear();
  }

  /** What the translator accepted a driver may still refuse. The last good pipeline then stays. */
  #reload(shader: UserShader): void {
    const entry = this.known.get(shader);
    if (entry) entry.building = this.#build(shader).then(this.onReloaded, console.error);
  }

  async #build(shader: UserShader): Promise<void> {
    const { device } = this;
    const { variants } = shader;
    const built = await buildPostPipeline(device, [variants.default, sceneFormats(device).ldr, WITH_DEPTH]);

    const entry = this.known.get(shader);
    const superseded = variants !== shader.variants && entry?.built !== undefined;
    if (!entry || superseded) return device.release(built.pipeline);

    if (entry.built) device.release(entry.built.pipeline);
    entry.built = built;
    this.#publish();
  }

  #publish(): void {
    const active = this.listed.flatMap((shader) => this.known.get(shader)?.built ?? []);
    const same = active.length === this.active.length && active.every((pass, index) => pass === this.active[index]);
    if (!same) this.active = active;
  }
}
