// The `retake-engine/testing` entry.

export { replayTest } from './replay-test.ts';
export { SyncError, type SyncTestOptions, syncTest } from './sync-test.ts';
