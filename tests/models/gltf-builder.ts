// Writes glTF by hand, so that fixtures do not depend on the library that reads them.

import type { GLTF } from '@gltf-transform/core';

type Numbers = Int8Array | Uint8Array | Int16Array | Uint16Array | Uint32Array | Float32Array;

const COMPONENT_TYPES: Record<string, GLTF.AccessorComponentType> = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};
const SIZES: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

/** A square of side two that faces +Z: top left, top right, bottom left, bottom right. */
export const SQUARE = [-1, 1, 0, 1, 1, 0, -1, -1, 0, 1, -1, 0];
export const SQUARE_INDICES = [0, 2, 1, 1, 2, 3];

export function repeat(values: number[], times = 4) {
  return Array.from({ length: times }, () => values).flat();
}

export class GltfBuilder {
  json: GLTF.IGLTF = { asset: { version: '2.0' }, scene: 0, scenes: [{ nodes: [] }] };
  data = Buffer.alloc(0);

  /** Appends to one of the file's lists and returns the index. */
  add<List extends Exclude<keyof GLTF.IGLTF, 'asset' | 'scene' | 'extras' | 'extensions'>>(
    list: List,
    item: NonNullable<GLTF.IGLTF[List]>[number],
  ) {
    this.json[list] ??= [];
    return (this.json[list] as unknown[]).push(item) - 1;
  }

  require(extension: string) {
    this.add('extensionsUsed', extension);
    this.add('extensionsRequired', extension);
  }

  view(values: Numbers, byteStride?: number) {
    const byteOffset = this.data.length;
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

    this.data = Buffer.concat([this.data, bytes], byteOffset + Math.ceil(bytes.length / 4) * 4);
    return this.add('bufferViews', { buffer: 0, byteOffset, byteLength: bytes.length, byteStride });
  }

  accessor(type: GLTF.AccessorType, source: Numbers | number[], changes: Partial<GLTF.IAccessor> = {}) {
    const values = Array.isArray(source) ? new Float32Array(source) : source;
    const componentType = COMPONENT_TYPES[values.constructor.name];
    const count = values.length / SIZES[type];

    return this.add('accessors', { bufferView: this.view(values), componentType, type, count, ...changes });
  }

  /** `image` is encoded bytes, or the URI of a side file. Filtering is nearest unless `sampler` says otherwise. */
  texture(image: Uint8Array | string, sampler: GLTF.ISampler = {}) {
    const source = this.add('images', typeof image === 'string' ? { uri: image } : { bufferView: this.view(image) });
    return this.add('textures', { source, sampler: this.add('samplers', { magFilter: 9728, ...sampler }) });
  }

  /** Rough, non-metal and of the given linear colour. */
  material(color: number[], changes: GLTF.IMaterial = {}) {
    const pbrMetallicRoughness = { baseColorFactor: color, metallicFactor: 0, ...changes.pbrMetallicRoughness };
    return this.add('materials', { ...changes, pbrMetallicRoughness });
  }

  /** A mesh of `SQUARE`. An attribute or property given as undefined is left out. */
  square(primitive: Partial<Omit<GLTF.IMeshPrimitive, 'attributes'>> = {}, attributes = {}, mesh = {}) {
    const defaults = {
      POSITION: this.accessor('VEC3', SQUARE),
      NORMAL: this.accessor('VEC3', repeat([0, 0, 1])),
      TEXCOORD_0: this.accessor('VEC2', [0, 0, 1, 0, 0, 1, 1, 1]),
    };
    const indices = this.accessor('SCALAR', new Uint8Array(SQUARE_INDICES));

    return this.add('meshes', {
      primitives: [{ indices, ...primitive, attributes: { ...defaults, ...attributes } }],
      ...mesh,
    });
  }

  /** Adds a node at the top of the scene. */
  root(node: GLTF.INode) {
    const index = this.add('nodes', node);
    this.json.scenes?.[0].nodes.push(index);
    return index;
  }

  /** A clip of one track. */
  clip(
    name: string,
    node: number,
    path: GLTF.AnimationChannelTargetPath,
    times: number[],
    values: number[],
    interpolation?: GLTF.AnimationSamplerInterpolation,
  ) {
    const type = ({ rotation: 'VEC4', weights: 'SCALAR', translation: 'VEC3', scale: 'VEC3' } as const)[path];
    const sampler = { input: this.accessor('SCALAR', times), output: this.accessor(type, values), interpolation };

    this.add('animations', { name, samplers: [sampler], channels: [{ sampler: 0, target: { node, path } }] });
  }

  /** The text of a `.gltf` whose data is at `uri`, or embedded. */
  gltf(uri = `data:application/octet-stream;base64,${this.data.toString('base64')}`) {
    return JSON.stringify({ ...this.json, buffers: [{ uri, byteLength: this.data.length }] }, null, 1);
  }

  glb() {
    const text = Buffer.from(JSON.stringify({ ...this.json, buffers: [{ byteLength: this.data.length }] }));
    const json = Buffer.concat([text, Buffer.from('   ')], Math.ceil(text.length / 4) * 4);
    const words = (...values: number[]) => new Uint8Array(new Uint32Array(values).buffer);

    return new Uint8Array(
      Buffer.concat([
        words(0x46546c67, 2, 28 + json.length + this.data.length, json.length, 0x4e4f534a),
        json,
        words(this.data.length, 0x004e4942),
        this.data,
      ]),
    );
  }
}
