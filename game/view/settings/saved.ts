// The page's copy of everything that Overrun keeps in the browser.

import { defineViewState } from 'retake-engine/client';
import { PROGRESS } from './progress.ts';
import { SETTINGS } from './settings.ts';
import { StoredRecord } from './stored-record.ts';

export const Saved = defineViewState(
  'game.Saved',
  () => ({ settings: new StoredRecord(SETTINGS), progress: new StoredRecord(PROGRESS) }),
  { lasting: true },
);

/** The back end is chosen before there is a page to hold any state, so this reads storage for itself. */
export function storedBackend(): 'webgpu' | 'webgl2' | undefined {
  const { backend } = new StoredRecord(SETTINGS).value;
  return backend === 'auto' ? undefined : backend;
}
