// Serves, builds and tests the game.

import { retake } from 'retake-engine/vite';
import { defineConfig } from 'vite';

export default defineConfig({ plugins: [retake()] });
