// The `retake-engine/testing` entry.

export { SyncError, type SyncTestOptions, syncTest } from './sync-test.ts';
