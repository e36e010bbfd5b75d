// Keeps the calls of one frame, to be made later on a device.

import type { Device, Pass, PassDescriptor, Pipeline } from './device.ts';

export class RecordedFrame {
  /** All that its passes have set. */
  readonly pipelines = new Set<Pipeline>();
  readonly #calls: (() => void)[] = [];

  add(call: () => void): void {
    this.#calls.push(call);
  }

  /** `begin` is called when the frame is played. */
  addPass({ color, depth, area, ...rest }: PassDescriptor, begin: Device['beginPass']): Pass {
    // Callers reuse their descriptors.
    const descriptor = {
      ...rest,
      color: color && { ...color },
      depth: depth && { ...depth },
      area: area && { ...area },
    };
    let pass: Pass;

    this.add(() => {
      pass = begin(descriptor);
    });
    return {
      setPipeline: (pipeline): void => {
        this.pipelines.add(pipeline);
        this.add(() => pass.setPipeline(pipeline));
      },
      setViewport: (...values) => this.add(() => pass.setViewport(...values)),
      setBindGroup: (...values) => this.add(() => pass.setBindGroup(...values)),
      setVertexBuffer: (...values) => this.add(() => pass.setVertexBuffer(...values)),
      setIndexBuffer: (...values) => this.add(() => pass.setIndexBuffer(...values)),
      draw: (...values) => this.add(() => pass.draw(...values)),
      drawIndexed: (...values) => this.add(() => pass.drawIndexed(...values)),
      end: () => this.add(() => pass.end()),
    };
  }

  play(): void {
    for (const call of this.#calls) call();
  }
}
