// Follows the Esc key, whose repeats and release end a pointer lock just as its press does.

/** Returns a function that gives, while Esc is down, a promise of the moment from which a lock would last. */
export function watchEscape(page: Window, signal: AbortSignal): () => Promise<void> | undefined {
  let released: Promise<void> | undefined;
  let release: (() => void) | undefined;

  const onEvent = (event: Event): void => {
    const isEscape = (event as KeyboardEvent).code === 'Escape';

    if (isEscape && event.type === 'keydown') {
      released ??= new Promise((resolve) => {
        release = resolve;
      });
    } else if (released && (isEscape || event.type !== 'keyup')) {
      // Chromium acts on a release that the page leaves alone, by which time the new lock is there to end.
      if (isEscape) event.preventDefault();
      release?.();
      released = undefined;
    }
  };

  // The browser may keep the release for itself, so any other press ends the wait too.
  for (const type of ['keydown', 'keyup', 'mousedown']) page.addEventListener(type, onEvent, { signal, capture: true });
  page.addEventListener('blur', onEvent, { signal });

  return () => released;
}
