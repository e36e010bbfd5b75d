// Draws with each new pipeline, so that a driver that builds it only at its first use does not do so during play.

import type { PipelineRecord } from './backend.ts';
import type { Device } from './device.ts';
import { drawOnce } from './draw-once.ts';

export class FirstDraws {
  readonly #device: Device;
  /** The canvas has formats of its own, for which the driver builds again. */
  readonly #awaitingScreen: PipelineRecord[] = [];
  #isDrawing = false;

  constructor(device: Device) {
    this.#device = device;
  }

  add(pipeline: PipelineRecord): void {
    const { screen, screenDepth } = this.#device;
    const { colorFormat, depth, samples = 1 } = pipeline.descriptor;

    this.#draw(pipeline, false);
    if (samples === 1 && colorFormat === screen.format && (!depth || depth.format === screenDepth?.format)) {
      this.#awaitingScreen.push(pipeline);
    }
  }

  /** A draw on the screen blanks it, so those wait until a real frame is about to cover them. */
  beforeFrame(): void {
    if (this.#isDrawing || this.#awaitingScreen.length === 0) return;

    for (const pipeline of this.#awaitingScreen.splice(0)) if (pipeline.owner) this.#draw(pipeline, true);
  }

  #draw(pipeline: PipelineRecord, onScreen: boolean): void {
    this.#isDrawing = true;
    try {
      drawOnce(this.#device, pipeline, pipeline.descriptor, onScreen);
    } finally {
      this.#isDrawing = false;
    }
  }
}
