// Puts on the GPU what `shaders/scene/instance.wgsl` reads: this frame's records, and the entities' columns.

import type { BindGroup, GpuBuffer, Texture } from '../../gpu/device.ts';
import type { RecordList } from '../batching/record-list.ts';
import { LOOK } from '../entities/entity-columns.ts';
import type { EntityList } from '../entities/entity-list.ts';
import { INSTANCE_BINDINGS } from '../models/layouts.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import { RECORD } from '../scene/record.ts';

/** Both textures are lists of texels, this many to a line. The fullest world then needs 4,608 lines. */
const LINE_TEXELS = 2048;
const TEXEL_WORDS = 4;
const LINE_WORDS = LINE_TEXELS * TEXEL_WORDS;

/** The first line of each column. */
interface ColumnLines {
  position: number;
  positionBefore: number;
  rotation: number;
  rotationBefore: number;
  looks: number;
}

export class InstanceBindings {
  group: BindGroup;

  readonly #owner: ResourceOwner;
  readonly #uniformWords = new Uint32Array(8);
  readonly #uniformFloats = new Float32Array(this.#uniformWords.buffer);
  readonly #uniforms: GpuBuffer;
  #records: Texture;
  #columns: Texture;
  #lines: ColumnLines = { position: 0, positionBefore: 0, rotation: 0, rotationBefore: 0, looks: 0 };
  /** The rows that `#columns` has room for, and the list and revision that it holds. */
  #room = 0;
  #entities: EntityList | undefined;
  #revision = 0;

  constructor(owner: ResourceOwner) {
    const size = this.#uniformWords.byteLength;

    this.#owner = owner;
    this.#uniforms = owner.own(owner.device.createBuffer({ label: 'entity columns', usage: 'uniform', size }));
    this.#records = this.#createTexture('instance records', 1);
    this.#columns = this.#createTexture('entity columns', 1);
    this.group = this.#createGroup();
  }

  uploadRecords({ words, count }: RecordList): void {
    const lines = linesFor(count * RECORD.words);

    if (lines > this.#records.height) {
      this.#owner.release(this.#records);
      this.#records = this.#createTexture('instance records', 2 ** Math.ceil(Math.log2(lines)));
      this.#replaceGroup();
    }
    this.#write(this.#records, 0, words, 0, count * RECORD.words);
  }

  uploadEntities(entities: EntityList): void {
    if (entities.rowCount > this.#room) this.#makeRoom(entities.rowCount);
    if (entities !== this.#entities || entities.revision !== this.#revision) this.#uploadColumns(entities);

    const { position, positionBefore, rotation, rotationBefore, looks } = this.#lines;
    this.#uniformWords.set([position, positionBefore, rotation, rotationBefore, looks]);
    this.#uniformFloats[5] = 1 - entities.alpha;
    this.#owner.device.writeBuffer(this.#uniforms, 0, this.#uniformWords);
  }

  #uploadColumns(entities: EntityList): void {
    const { columns, rowCount, looks } = entities;
    const lines = this.#lines;
    const texture = this.#columns;
    const isNextRevision = entities === this.#entities && entities.revision === this.#revision + 1;

    if (isNextRevision && entities.followsOn) {
      [lines.position, lines.positionBefore] = [lines.positionBefore, lines.position];
      [lines.rotation, lines.rotationBefore] = [lines.rotationBefore, lines.rotation];
    } else {
      this.#write(texture, lines.positionBefore, columns.positionBefore, 0, rowCount * 3);
      this.#write(texture, lines.rotationBefore, columns.rotationBefore, 0, rowCount * 4);
    }
    this.#write(texture, lines.position, columns.position, 0, rowCount * 3);
    this.#write(texture, lines.rotation, columns.rotation, 0, rowCount * 4);

    const firstLook = isNextRevision ? entities.firstChangedLook : 0;
    const looksEnd = isNextRevision ? entities.changedLooksEnd : rowCount;
    if (looksEnd > firstLook) this.#write(texture, lines.looks, looks, firstLook * LOOK.words, looksEnd * LOOK.words);

    this.#entities = entities;
    this.#revision = entities.revision;
  }

  /** Writes at least the words from `start` up to `end` of a list whose first word is at the start of `firstLine`. */
  #write(texture: Texture, firstLine: number, list: Int32Array | Float32Array, start: number, end: number): void {
    const { device } = this.#owner;
    const words = new Uint32Array(list.buffer);
    const startLine = Math.floor(start / LINE_WORDS);
    const endLine = Math.floor(end / LINE_WORDS);
    const lastTexels = Math.ceil((end - endLine * LINE_WORDS) / TEXEL_WORDS);

    if (endLine > startLine) {
      const region = { y: firstLine + startLine, height: endLine - startLine };
      device.writeTexture(texture, words.subarray(startLine * LINE_WORDS, endLine * LINE_WORDS), region);
    }
    if (lastTexels > 0) {
      const last = words.subarray(endLine * LINE_WORDS, endLine * LINE_WORDS + lastTexels * TEXEL_WORDS);
      device.writeTexture(texture, last, { y: firstLine + endLine, width: lastTexels, height: 1 });
    }
  }

  #makeRoom(rows: number): void {
    this.#room = 2 ** Math.ceil(Math.log2(rows));

    const vectors = linesFor(this.#room * 3);
    const texels = linesFor(this.#room * TEXEL_WORDS);
    const rotation = 2 * vectors;

    this.#lines = {
      position: 0,
      positionBefore: vectors,
      rotation,
      rotationBefore: rotation + texels,
      looks: rotation + 2 * texels,
    };
    this.#entities = undefined;
    this.#owner.release(this.#columns);
    this.#columns = this.#createTexture('entity columns', rotation + 3 * texels);
    this.#replaceGroup();
  }

  #createTexture(label: string, height: number): Texture {
    const { device } = this.#owner;
    return this.#owner.own(device.createTexture({ label, format: 'rgba32uint', width: LINE_TEXELS, height }));
  }

  #replaceGroup(): void {
    this.#owner.release(this.group);
    this.group = this.#createGroup();
  }

  #createGroup(): BindGroup {
    const resources = [this.#records, this.#columns, this.#uniforms];
    const { device } = this.#owner;
    return this.#owner.own(device.createBindGroup({ label: 'instances', layout: INSTANCE_BINDINGS, resources }));
  }
}

function linesFor(words: number): number {
  return Math.ceil(words / LINE_WORDS);
}
