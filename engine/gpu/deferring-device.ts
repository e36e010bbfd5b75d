// A Device that can put off building pipelines, so that a first frame waits only for those that it draws with.
//
// While any is unbuilt, each frame is recorded and then played. One that uses an unbuilt pipeline is played, whole, when
// that is built. Once all are built, calls go straight through.

import type { PipelineRecord } from './backend.ts';
import { CheckedDevice } from './checked-device.ts';
import { checkPipeline } from './checks.ts';
import type { Pass, PassDescriptor, Pipeline, PipelineDescriptor, Resource, Texture } from './device.ts';
import { RecordedFrame } from './recorded-frame.ts';

/** So few at a time that one which a frame needs does not queue behind all the others. */
const BACKGROUND_BUILDS = 4;

interface Deferred {
  readonly descriptor: PipelineDescriptor;
  building?: Promise<void>;
}

export class DeferringDevice extends CheckedDevice {
  /** Settles when the frame that waits for its pipelines is drawn. Until then, do not resize or begin another. */
  waitingFrame: Promise<void> | undefined;

  /** By the handle that was given out, which becomes a copy of the real pipeline. */
  readonly #unbuilt = new Map<Resource, Deferred>();
  readonly #built = new WeakMap<Resource, Pipeline>();
  #isDeferring = false;
  #recording: RecordedFrame | undefined;
  #waiting: RecordedFrame | undefined;
  /** Those that frames have drawn to so far. */
  readonly #usedFormats = new Set<PipelineDescriptor['colorFormat']>();

  get unbuiltPipelines(): number {
    return this.#unbuilt.size;
  }

  /** Whether any is unbuilt for a kind of target that frames have drawn to, and so could be needed at any moment. */
  get lacksPipelinesInUse(): boolean {
    for (const deferred of this.#unbuilt.values()) if (this.#isInUse(deferred)) return true;
    return false;
  }

  /** The pipelines that `work` creates are built only when a frame needs them, or by `buildRest`. */
  async deferPipelines<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#isDeferring = true;
    try {
      return await work();
    } finally {
      this.#isDeferring = false;
    }
  }

  /** Those for targets that are in use come first, since the others wait for a change of tier. */
  async buildRest(): Promise<void> {
    const rank = (deferred: Deferred): number => Number(this.#isInUse(deferred));
    const queue = [...this.#unbuilt].sort(([, first], [, second]) => rank(second) - rank(first));

    const buildInTurn = async (): Promise<void> => {
      for (let next = queue.shift(); next; next = queue.shift()) await this.#build(next[0]);
    };
    await Promise.all(Array.from({ length: BACKGROUND_BUILDS }, buildInTurn));
  }

  /** Settles when the GPU has done all that was submitted, by reading a pixel after it. */
  async finished(): Promise<void> {
    const texture = this.createTexture({
      label: 'fence',
      format: 'rgba8unorm',
      width: 1,
      height: 1,
      renderTarget: true,
    });
    await this.readPixels(texture).finally(() => this.release(texture));
  }

  override async createPipeline(descriptor: PipelineDescriptor): Promise<Pipeline> {
    if (!this.#isDeferring) return super.createPipeline(descriptor);

    checkPipeline(descriptor, this.capabilities);
    const handle: Pipeline = { kind: 'pipeline', label: descriptor.label };
    this.#unbuilt.set(handle, { descriptor: { ...descriptor } });
    return handle;
  }

  override release(resource: Resource): void {
    const frame = this.#recording ?? this.#waiting;

    if (frame) frame.add(() => this.#releaseNow(resource));
    else this.#releaseNow(resource);
  }

  override generateMipmaps(texture: Texture): void {
    if (this.#recording) this.#recording.add(() => super.generateMipmaps(texture));
    else super.generateMipmaps(texture);
  }

  override beginFrame(): void {
    // A frame that threw half-way must not make every later one fail.
    if (this.#recording) this.endFrame();
    if (this.#unbuilt.size === 0) return void super.beginFrame();

    this.#recording = new RecordedFrame();
    this.#recording.add(() => super.beginFrame());
  }

  override beginPass(descriptor: PassDescriptor): Pass {
    if (!this.#recording) return super.beginPass(descriptor);

    this.#usedFormats.add(descriptor.color?.texture.format as PipelineDescriptor['colorFormat']);
    return this.#recording.addPass(descriptor, (copy) => super.beginPass(copy));
  }

  override endFrame(): void {
    const frame = this.#recording;
    if (!frame) return void super.endFrame();

    this.#recording = undefined;
    frame.add(() => super.endFrame());

    const missing = [...frame.pipelines].filter((pipeline) => this.#unbuilt.has(pipeline));
    if (missing.length === 0) frame.play();
    else this.waitingFrame = this.#playWhenBuilt(frame, missing);
  }

  #isInUse({ descriptor }: Deferred): boolean {
    return this.#usedFormats.has(descriptor.colorFormat);
  }

  async #playWhenBuilt(frame: RecordedFrame, missing: readonly Pipeline[]): Promise<void> {
    this.#waiting = frame;
    try {
      await Promise.all(missing.map((pipeline) => this.#build(pipeline)));
    } finally {
      this.#waiting = this.waitingFrame = undefined;
    }
    frame.play();
  }

  async #build(handle: Resource): Promise<void> {
    const deferred = this.#unbuilt.get(handle);
    if (!deferred) return;

    deferred.building ??= super.createPipeline(deferred.descriptor).then((pipeline) => {
      const isWanted = this.#unbuilt.delete(handle);
      if (isWanted) this.#built.set(Object.assign(handle, pipeline), pipeline);
      else this.release(pipeline);
    });
    await deferred.building;
  }

  #releaseNow(resource: Resource): void {
    if (this.#unbuilt.delete(resource)) return;

    super.release(this.#built.get(resource) ?? resource);
    (resource as PipelineRecord).owner = null;
  }
}
