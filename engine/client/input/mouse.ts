// Reports mouse buttons, movement and the wheel. It uses mouse events, because pointer events skip a second button.

import type { ControlSink } from './control-sink.ts';
import { MOUSE_BUTTONS } from './controls.ts';
import type { PointerLock } from './pointer-lock.ts';
import { filterSpikes } from './spike-filter.ts';
import { trackNotches } from './wheel-notches.ts';

/** What the mouse may do at present: play under the lock or as a cursor, offer a click to a rebinding, or nothing. */
export type MouseRole = 'play' | 'cursor' | 'capture' | 'idle';

export interface MouseOptions {
  element: HTMLElement;
  page: Window;
  pointer: PointerLock;
  sink: ControlSink;
  role(): MouseRole;
  signal: AbortSignal;
}

/** Only `element` and a canvas inside it are the game; menus inside it are not. */
export function isOnPicture(event: Event, element: HTMLElement): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  return target === element || (target.tagName === 'CANVAS' && element.contains(target));
}

/** Listens until `signal` aborts. */
export function listenToMouse(options: MouseOptions): void {
  const isForGame = (event: Event): boolean => {
    const role = options.role();
    return role === 'capture' || (role !== 'idle' && isOnPicture(event, options.element));
  };

  listenToButtonsAndMovement(options, isForGame);
  listenToWheel(options, isForGame);
}

function listenToButtonsAndMovement(options: MouseOptions, isForGame: (event: Event) => boolean): void {
  const { page, pointer, sink, role, signal } = options;
  const moveFiltered = filterLockedMovement(options);

  // Whether the game took the latest press, and so owns the drag, click and context menu that follow from it.
  let ownsPress = false;
  let captured = false;
  let played = false;

  const onDown = (event: MouseEvent): void => {
    const followsPlay = played;

    played = false;
    ownsPress = isForGame(event);
    captured = role() === 'capture';
    if (!ownsPress) return;

    // The left button keeps its default, which gives the keyboard to a game inside a frame.
    if (event.button !== 0) event.preventDefault();

    // The rest of a double click belongs to what its first half pressed: a menu's button, or the lock.
    if (captured ? event.detail > 1 : event.detail === 2 && !followsPlay) return;

    if (role() === 'play' && pointer.mode === 'free' && !pointer.asking) {
      void pointer.lock();
    } else {
      played = true;
      sink.press(MOUSE_BUTTONS[event.button], event.timeStamp);
    }
  };

  const onUp = (event: MouseEvent): void => {
    // The side buttons would navigate away.
    if (ownsPress && event.button !== 0) event.preventDefault();
    sink.release(MOUSE_BUTTONS[event.button], event.timeStamp);
  };

  const onClick = (event: MouseEvent): void => {
    // The click that a rebinding screen captured must not also press the button under the cursor.
    if (captured) event.stopPropagation();
    captured = false;
  };

  const onContextMenu = (event: MouseEvent): void => {
    if (ownsPress || isForGame(event)) event.preventDefault();
  };

  const onMove = (event: MouseEvent): void => {
    if (pointer.mode === 'locked' && !pointer.raw) {
      moveFiltered(event);
    } else if (
      pointer.mode === 'locked' ||
      (pointer.mode === 'drag' && role() === 'play' && ownsPress && event.buttons !== 0)
    ) {
      sink.moveMouse(event.movementX, event.movementY, event.timeStamp);
    }
  };

  page.addEventListener('mousedown', onDown, { signal, capture: true });
  page.addEventListener('mouseup', onUp, { signal, capture: true });
  page.addEventListener('click', onClick, { signal, capture: true });
  page.addEventListener('contextmenu', onContextMenu, { signal, capture: true });
  page.addEventListener('mousemove', onMove, { signal, capture: true });
}

/** Returns a function that passes a movement through the spike filter, which each lock starts afresh. */
function filterLockedMovement({ page, pointer, sink, signal }: MouseOptions): (event: MouseEvent) => void {
  let move = filterSpikes(sink.moveMouse);
  let parts: MouseEvent[] = [];

  // The event for a lock can come after its first movement, so the filter is renewed as the lock before it ends.
  const onLockChange = (): void => {
    if (pointer.mode !== 'locked') move = filterSpikes(sink.moveMouse);
  };

  // Browsers merge a frame's movements into one event, in which a short flick looks like a spike. The pointer event
  // before it has the parts, in a secure page.
  const onPointerMove = (event: PointerEvent): void => {
    if (!pointer.raw) parts = event.getCoalescedEvents?.() ?? [];
  };

  page.document.addEventListener('pointerlockchange', onLockChange, { signal });
  page.addEventListener('pointermove', onPointerMove, { signal, capture: true });

  return (event: MouseEvent): void => {
    const addsUp = (axis: 'movementX' | 'movementY'): boolean =>
      parts.reduce((sum, part) => sum + part[axis], 0) === event[axis];

    for (const part of addsUp('movementX') && addsUp('movementY') ? parts : [event]) {
      move(part.movementX, part.movementY, part.timeStamp);
    }
    parts = [];
  };
}

function listenToWheel({ page, sink, signal }: MouseOptions, isForGame: (event: Event) => boolean): void {
  const isNotch = trackNotches();

  const onWheel = (event: WheelEvent): void => {
    // Holding Shift, as a sprinting player does, turns the wheel sideways.
    const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
    const control = delta < 0 ? 'WheelUp' : 'WheelDown';
    if (delta === 0 || event.ctrlKey || !isForGame(event) || !sink.wants(control)) return;

    event.preventDefault();
    if (event.deltaMode === event.DOM_DELTA_PIXEL && !isNotch(delta, event.timeStamp)) return;

    sink.press(control, event.timeStamp);
    sink.release(control, event.timeStamp);
  };

  page.addEventListener('wheel', onWheel, { signal, capture: true, passive: false });
}
