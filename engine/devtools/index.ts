// The `retake-engine/devtools` entry.

export { installDevtools } from './install.ts';
