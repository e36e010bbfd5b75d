// Serves, builds and tests the game.

/// <reference types="vitest/config" />
import { retake } from 'retake-engine/vite';
import { defineConfig } from 'vite';

// A test that plays a long replay needs more than Vitest's five seconds.
export default defineConfig({ plugins: [retake()], test: { testTimeout: 120_000 } });
