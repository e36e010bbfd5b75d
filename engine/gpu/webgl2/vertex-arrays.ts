// Keeps a vertex array for each mesh and layout, so that a draw points again only the attributes that have moved.

import type { DrawState } from '../backend.ts';
import type { Gl } from './enums.ts';
import type { GlAttribute, WebGl2 } from './natives.ts';

interface VertexArray {
  readonly native: WebGLVertexArrayObject;
  /** What each slot points at. */
  readonly buffers: WebGLBuffer[];
  readonly offsets: number[];
  indexBuffer?: WebGLBuffer;
}

export class VertexArrays {
  private readonly gl: Gl;
  /** By layout, and then by the buffer in slot 0. */
  private readonly arrays = new Map<readonly GlAttribute[], Map<WebGLBuffer | null, VertexArray>>();
  private bound: VertexArray | undefined;

  constructor(gl: Gl) {
    this.gl = gl;
  }

  apply({ pipeline, vertexBuffers, vertexOffsets, indexBuffer }: DrawState<WebGl2>): void {
    const { gl } = this;
    const { attributes } = pipeline.native;
    const mesh = attributes.length > 0 ? vertexBuffers[0].native : null;
    const array = this.arrays.get(attributes)?.get(mesh) ?? this.#create(attributes, mesh);
    const { buffers, offsets } = array;

    if (array !== this.bound) gl.bindVertexArray(array.native);
    this.bound = array;

    // A slot's attributes lie together.
    let movedSlot = -1;
    for (const { slot, location, size, type, integer, normalized, stride, offset } of attributes) {
      if (buffers[slot] !== vertexBuffers[slot].native || offsets[slot] !== vertexOffsets[slot]) {
        movedSlot = slot;
        buffers[slot] = vertexBuffers[slot].native;
        offsets[slot] = vertexOffsets[slot];
        gl.bindBuffer(gl.ARRAY_BUFFER, buffers[slot]);
      }
      if (slot !== movedSlot) continue;

      if (integer) gl.vertexAttribIPointer(location, size, type, stride, offsets[slot] + offset);
      else gl.vertexAttribPointer(location, size, type, normalized, stride, offsets[slot] + offset);
    }

    if (indexBuffer && indexBuffer.native !== array.indexBuffer) {
      array.indexBuffer = indexBuffer.native;
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, array.indexBuffer);
    }
  }

  /** Call before binding an index buffer for any other purpose, which would change the bound array. */
  unbind(): void {
    this.gl.bindVertexArray(null);
    this.bound = undefined;
  }

  /** Call when a buffer is deleted: its memory is kept for as long as any array points at it. */
  clear(): void {
    for (const byMesh of this.arrays.values())
      for (const { native } of byMesh.values()) this.gl.deleteVertexArray(native);
    this.arrays.clear();
  }

  #create(attributes: readonly GlAttribute[], mesh: WebGLBuffer | null): VertexArray {
    const { gl } = this;
    const array = { native: gl.createVertexArray(), buffers: [], offsets: [] };

    gl.bindVertexArray(array.native);
    for (const { location, divisor } of attributes) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, divisor);
    }
    this.arrays.set(attributes, (this.arrays.get(attributes) ?? new Map()).set(mesh, array));
    return array;
  }
}
