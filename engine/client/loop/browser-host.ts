// Runs the loop on the browser's display.

import type { LoopHost } from './host.ts';

/** Paces a loop by `requestAnimationFrame` alone. */
export function browserLoopHost(): LoopHost {
  return {
    now: () => performance.now(),
    requestFrame: (callback) => requestAnimationFrame(callback),
    cancelFrame: (handle) => cancelAnimationFrame(handle),
    isHidden: () => document.hidden,

    onVisibilityChange(listener: () => void): () => void {
      document.addEventListener('visibilitychange', listener);
      return () => document.removeEventListener('visibilitychange', listener);
    },
  };
}
