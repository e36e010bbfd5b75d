// Runs with each test file. Files share a process, so that libraries are loaded and compiled only once.

import { afterAll, vi } from 'vitest';

// Declarations and caches live in the project's modules, so each file gets its own copy of those.
vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
