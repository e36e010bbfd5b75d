// Finds a bake that has been made already: by the game's build, or in this browser.

import { createStore, delMany, get, set, type UseStore, update } from 'idb-keyval';
import { type BakeResult, unpackResult } from '../../../light/bake-result.ts';

/** The Vite plugin supplies it in a build with `prebake`. */
interface BuildMeta extends ImportMeta {
  shippedLight?: (key: string) => string | undefined;
}

const MOST_KEPT = 8;
/** Holds the keys of the others, the newest first. */
const LIST = 'keys';

let store: UseStore | undefined;

function openStore(): UseStore {
  store ??= createStore('retake-light', 'bakes');
  return store;
}

async function download(key: string): Promise<BakeResult | undefined> {
  const address = (import.meta as BuildMeta).shippedLight?.(key);
  if (!address) return undefined;

  try {
    return await unpackResult(new Uint8Array(await (await fetch(address)).arrayBuffer()));
  } catch {
    console.warn(`The download of ${address} failed, so the page bakes the level's light itself.`);
    return undefined;
  }
}

async function fromStore(key: string): Promise<BakeResult | undefined> {
  const bytes = await get<Uint8Array>(key, openStore());
  return bytes && unpackResult(bytes);
}

/** The browser's own comes first, since it is for the sun that the game really has. With no storage it bakes each time. */
export async function findBake(key: string): Promise<BakeResult | undefined> {
  return (await fromStore(key).catch(() => undefined)) ?? download(key);
}

export async function keepBake(key: string, bytes: Uint8Array): Promise<void> {
  let dropped: string[] = [];

  await update<string[]>(
    LIST,
    (older = []) => {
      const keys = [...new Set([key, ...older])];
      dropped = keys.splice(MOST_KEPT);
      return keys;
    },
    openStore(),
  );
  await delMany(dropped, openStore());
  await set(key, bytes, openStore());
}
