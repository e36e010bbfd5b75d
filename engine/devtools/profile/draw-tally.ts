// Counts each frame's draws by model, by standing between the renderer and a device's passes. A model is known by the
// label of its index buffer: nothing else is drawn with one.

import type { BindGroup, Device, GpuBuffer, IndexFormat, Pass, PassDescriptor, Pipeline } from '../../gpu/device.ts';

export interface DrawCount {
  draws: number;
  triangles: number;
}

export interface ModelDraws {
  readonly name: string;
  readonly camera: DrawCount;
  /** In the passes that draw only depth. */
  readonly shadow: DrawCount;
}

export interface FrameDraws {
  /** Those with the most triangles first. */
  readonly models: readonly ModelDraws[];
  /** What belongs to no model: the sky, effects, lines and post-processing. */
  readonly rest: DrawCount;
}

export function trianglesOf({ camera, shadow }: ModelDraws): number {
  return camera.triangles + shadow.triangles;
}

class CountingPass implements Pass {
  private readonly pass: Pass;
  private readonly count: (model: string, triangles: number) => void;
  private model = '';

  constructor(pass: Pass, count: (model: string, triangles: number) => void) {
    this.pass = pass;
    this.count = count;
  }

  setIndexBuffer(buffer: GpuBuffer, format: IndexFormat): void {
    this.pass.setIndexBuffer(buffer, format);
    this.model = buffer.label;
  }

  drawIndexed(indexCount: number, instanceCount = 1, firstIndex?: number): void {
    this.pass.drawIndexed(indexCount, instanceCount, firstIndex);
    if (indexCount > 0 && instanceCount > 0) this.count(this.model, Math.floor(indexCount / 3) * instanceCount);
  }

  setViewport(x: number, y: number, width: number, height: number): void {
    this.pass.setViewport(x, y, width, height);
  }

  setPipeline(pipeline: Pipeline): void {
    this.pass.setPipeline(pipeline);
  }

  setBindGroup(index: number, group: BindGroup, dynamicOffset?: number): void {
    this.pass.setBindGroup(index, group, dynamicOffset);
  }

  setVertexBuffer(slot: number, buffer: GpuBuffer, byteOffset?: number): void {
    this.pass.setVertexBuffer(slot, buffer, byteOffset);
  }

  draw(vertexCount: number, instanceCount?: number, firstVertex?: number): void {
    this.pass.draw(vertexCount, instanceCount, firstVertex);
  }

  end(): void {
    this.pass.end();
  }
}

export class DrawTally {
  readonly device: Device;
  /** Absent until a frame has been drawn. */
  lastFrame: FrameDraws | undefined;

  private readonly own: Pick<Device, 'beginPass' | 'endFrame'>;
  private readonly models = new Map<string, ModelDraws>();

  /** It counts from now until `stop`. Call both between frames. */
  constructor(device: Device) {
    this.device = device;
    this.own = { beginPass: device.beginPass, endFrame: device.endFrame };

    device.beginPass = (descriptor: PassDescriptor): Pass => this.beginPass(descriptor);
    device.endFrame = (): void => this.endFrame();
  }

  stop(): void {
    Object.assign(this.device, this.own);
  }

  private beginPass(descriptor: PassDescriptor): Pass {
    const view = descriptor.color ? 'camera' : 'shadow';

    return new CountingPass(this.own.beginPass.call(this.device, descriptor), (name, triangles) => {
      const count = this.modelNamed(name)[view];
      count.draws++;
      count.triangles += triangles;
    });
  }

  private modelNamed(name: string): ModelDraws {
    let model = this.models.get(name);

    if (!model) {
      model = { name, camera: { draws: 0, triangles: 0 }, shadow: { draws: 0, triangles: 0 } };
      this.models.set(name, model);
    }
    return model;
  }

  private endFrame(): void {
    this.own.endFrame.call(this.device);

    const models = [...this.models.values()].sort((first, second) => trianglesOf(second) - trianglesOf(first));
    const { drawCalls, triangles } = this.device.stats.frame;
    const rest = { draws: drawCalls, triangles };

    for (const model of models) {
      rest.draws -= model.camera.draws + model.shadow.draws;
      rest.triangles -= trianglesOf(model);
    }
    this.lastFrame = { models, rest };
    this.models.clear();
  }
}
