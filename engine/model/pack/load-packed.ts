// Loads a model whose address is a pack's with the model's name after `#`. Each pack is downloaded once.

import type { ModelData } from '../model-data.ts';
import { decodePath } from '../sources/model-source.ts';
import { urlSource } from '../sources/url-source.ts';
import { openPack, type Pack, readModel } from './read-pack.ts';

const PACKED_ADDRESS = /^([a-z][a-z\d+.-]*:.+\.bin)#(.+\.gl(?:b|tf))$/i;

export interface ModelReader {
  /** The model's file as the user knows it. */
  readonly name: string;
  read(): Promise<ModelData>;
}

const packs = new Map<string, Promise<Pack>>();

function downloadPack(address: string): Promise<Pack> {
  const pack = packs.get(address) ?? urlSource(new URL(address)).readModel().then(openPack);

  packs.set(address, pack);
  // A failed download is tried again by the next model.
  pack.catch(() => packs.delete(address));
  return pack;
}

/** Undefined for any other address. */
export function packedModel(address: string): ModelReader | undefined {
  const match = PACKED_ADDRESS.exec(address);
  if (!match) return undefined;

  const name = decodePath(match[2]);
  return { name, read: async () => readModel(await downloadPack(match[1]), name) };
}
