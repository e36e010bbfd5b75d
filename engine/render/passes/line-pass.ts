// Draws debug lines.

import { lines as shader } from '../../../shaders/generated/scene/lines.ts';
import type { Pass, VertexBufferLayout } from '../../gpu/device.ts';
import { FRAME_BINDINGS } from '../models/layouts.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import { LINE_VERTEX_WORDS, type LineList } from '../scene/line-list.ts';
import { StreamBuffer } from '../stream-buffer.ts';
import { forTarget, type PipelineBuilder, type ScenePipeline } from './pipeline-builder.ts';

const VERTICES: VertexBufferLayout = {
  stride: LINE_VERTEX_WORDS * 4,
  attributes: [
    { location: 0, format: 'float32x3', offset: 0 },
    { location: 1, format: 'unorm8x4', offset: 12 },
  ],
};

export function buildLinePipeline(builder: PipelineBuilder): Promise<ScenePipeline> {
  return builder.buildForScene({
    label: 'lines',
    shader,
    bindGroups: [FRAME_BINDINGS],
    vertexBuffers: [VERTICES],
    topology: 'line-list',
    writesDepth: false,
  });
}

export class LinePass {
  readonly #pipeline: ScenePipeline;
  readonly #vertices: StreamBuffer;
  #vertexCount = 0;

  constructor(owner: ResourceOwner, pipeline: ScenePipeline) {
    this.#pipeline = pipeline;
    this.#vertices = new StreamBuffer(owner, 'lines');
  }

  upload(lines: LineList): void {
    this.#vertexCount = lines.count * 2;
    this.#vertices.write(lines.words, this.#vertexCount * VERTICES.stride);
  }

  draw(pass: Pass, hdr: boolean): void {
    if (this.#vertexCount === 0) return;

    pass.setPipeline(forTarget(this.#pipeline, hdr));
    pass.setVertexBuffer(0, this.#vertices.buffer);
    pass.draw(this.#vertexCount);
  }
}
