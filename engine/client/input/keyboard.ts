// Reports keys by position, leaves typing and browser shortcuts alone, and lets go whenever a release could be missed.

import type { ControlSink } from './control-sink.ts';

/** Input types that take no text. Focus often stays on one after a click, and must not stop the player walking. */
const WIDGET_TYPES = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/;
const WIDGET_TAGS = /^(A|BUTTON|INPUT|SUMMARY)$/;
const WIDGET_KEYS = /^(Space|Enter|Tab|Home|End|Arrow\w+|Page\w+)$/;

/** Listens on `page` until `signal` aborts. */
export function listenToKeyboard(page: Window, sink: ControlSink, signal: AbortSignal): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.altKey || event.metaKey || belongsToFocus(event) || !sink.wants(event.code)) return;

    // Repeats are cancelled too, or a held Space would scroll the page around the game.
    event.preventDefault();
    if (!event.repeat) sink.press(event.code, event.timeStamp);
  };

  const onKeyUp = (event: KeyboardEvent): void => {
    // macOS reports no release for a key that is let go while Meta is down.
    if (event.key === 'Meta') sink.releaseAll(event.timeStamp);
    else sink.release(event.code, event.timeStamp);

    // Windows reports one release for both Shift keys. Linux reports each, but clears `shiftKey` at the first.
    if (event.key === 'Shift' && !event.shiftKey && !page.navigator.userAgent.includes('X11')) {
      for (const code of ['ShiftLeft', 'ShiftRight']) sink.release(code, event.timeStamp);
    }
  };

  const onLeave = (event: Event): void => sink.releaseAll(event.timeStamp);

  page.addEventListener('keydown', onKeyDown, { signal });
  page.addEventListener('keyup', onKeyUp, { signal, capture: true });
  page.addEventListener('blur', onLeave, { signal });
  page.document.addEventListener('visibilitychange', onLeave, { signal });
}

function belongsToFocus(event: KeyboardEvent): boolean {
  const { tagName = '', type = '', isContentEditable } = event.composedPath()[0] as Partial<HTMLInputElement>;

  if (isContentEditable || tagName === 'TEXTAREA' || tagName === 'SELECT') return true;
  if (tagName === 'INPUT' && !WIDGET_TYPES.test(type)) return true;

  return WIDGET_TAGS.test(tagName) && WIDGET_KEYS.test(event.code);
}
