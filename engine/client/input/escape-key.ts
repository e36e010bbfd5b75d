// Follows the Esc key, whose repeats and release end a pointer lock just as its press does.

/**
 * Chromium acts on a release after the page has seen it, and must do so before a new lock begins. The page may not keep
 * the release from it: it would take the key for held, and end the lock 1.5 s after the press.
 */
const RELEASE_WAIT_MS = 100;

/** Returns a function that gives, while Esc is down, a promise of the moment from which a lock would last. */
export function watchEscape(page: Window, signal: AbortSignal): () => Promise<void> | undefined {
  let released: Promise<void> | undefined;
  let resolveReleased: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const release = (): void => {
    resolveReleased?.();
    released = undefined;
  };

  const onEvent = (event: Event): void => {
    if ((event as KeyboardEvent).code !== 'Escape') {
      // The browser may keep the release for itself, so any other press ends the wait too.
      if (event.type !== 'keyup') release();
      return;
    }

    clearTimeout(timer);
    if (event.type === 'keyup') {
      timer = setTimeout(release, RELEASE_WAIT_MS);
    } else {
      released ??= new Promise((resolve) => {
        resolveReleased = resolve;
      });
    }
  };

  for (const type of ['keydown', 'keyup', 'mousedown']) page.addEventListener(type, onEvent, { signal, capture: true });
  page.addEventListener('blur', onEvent, { signal });

  return () => released;
}
