// Remembers GPU resources that are released together.

import type { Device, Resource } from '../gpu/device.ts';

export class ResourceOwner {
  readonly device: Device;
  readonly #resources = new Set<Resource>();
  #released = false;

  constructor(device: Device) {
    this.device = device;
  }

  /** A resource that arrives after `releaseAll`, from work that was under way, is released at once. */
  own<Kind extends Resource>(resource: Kind): Kind {
    if (this.#released) this.device.release(resource);
    else this.#resources.add(resource);
    return resource;
  }

  release(resource: Resource | null | undefined): void {
    if (resource && this.#resources.delete(resource)) this.device.release(resource);
  }

  releaseAll(): void {
    this.#released = true;
    for (const resource of [...this.#resources].reverse()) this.release(resource);
  }
}
