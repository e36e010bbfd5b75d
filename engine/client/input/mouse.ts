// Reports mouse buttons, movement and the wheel. It uses mouse events, because pointer events skip a second button.

import type { ControlSink } from './control-sink.ts';
import { MOUSE_BUTTONS } from './controls.ts';
import type { PointerLock } from './pointer-lock.ts';
import { filterSpikes } from './spike-filter.ts';

/** The scroll distance of one notch. A touchpad sends the same distance in many small events. */
const NOTCH_PIXELS = 100;

/** After this long without scrolling, the smallest event is a notch: some mice report only a few pixels for one. */
const WHEEL_REST_MS = 150;

/** What the mouse may do at present: play, offer any click to a rebinding screen, or nothing. */
export type MouseRole = 'play' | 'capture' | 'idle';

export interface MouseOptions {
  element: HTMLElement;
  page: Window;
  pointer: PointerLock;
  sink: ControlSink;
  role(): MouseRole;
  signal: AbortSignal;
}

/** Listens until `signal` aborts. Only `element` and a canvas inside it are the game; menus inside it are not. */
export function listenToMouse(options: MouseOptions): void {
  const isForGame = (event: Event): boolean => {
    const target = event.composedPath()[0] as HTMLElement;
    const onGame = target === options.element || (target.tagName === 'CANVAS' && options.element.contains(target));

    return options.role() === 'capture' || (options.role() === 'play' && onGame);
  };

  listenToButtonsAndMovement(options, isForGame);
  listenToWheel(options, isForGame);
}

function listenToButtonsAndMovement(options: MouseOptions, isForGame: (event: Event) => boolean): void {
  const { page, pointer, sink, role, signal } = options;
  const moveFiltered = filterSpikes(sink.moveMouse);

  // Whether the game took the latest press, and so owns the drag, click and context menu that follow from it.
  let ownsPress = false;
  let captured = false;

  const onDown = (event: MouseEvent): void => {
    ownsPress = isForGame(event);
    captured = role() === 'capture';
    if (!ownsPress) return;

    // The left button keeps its default, which gives the keyboard to a game inside a frame.
    if (event.button !== 0) event.preventDefault();

    if (!captured && pointer.mode === 'free' && !pointer.pending) void pointer.lock();
    else sink.press(MOUSE_BUTTONS[event.button], event.timeStamp);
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
    const { movementX, movementY, timeStamp } = event;

    if (pointer.mode === 'locked' && !pointer.raw) {
      moveFiltered(movementX, movementY, timeStamp);
    } else if (pointer.mode === 'locked' || (pointer.mode === 'drag' && ownsPress && event.buttons !== 0)) {
      sink.moveMouse(movementX, movementY, timeStamp);
    }
  };

  page.addEventListener('mousedown', onDown, { signal, capture: true });
  page.addEventListener('mouseup', onUp, { signal, capture: true });
  page.addEventListener('click', onClick, { signal, capture: true });
  page.addEventListener('contextmenu', onContextMenu, { signal, capture: true });
  page.addEventListener('mousemove', onMove, { signal, capture: true });
}

function listenToWheel({ page, sink, signal }: MouseOptions, isForGame: (event: Event) => boolean): void {
  let scrolledPixels = 0;
  let lastMs = Number.NEGATIVE_INFINITY;

  const onWheel = (event: WheelEvent): void => {
    // Holding Shift, as a sprinting player does, turns the wheel sideways.
    const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
    const control = delta < 0 ? 'WheelUp' : 'WheelDown';
    if (delta === 0 || event.ctrlKey || !isForGame(event) || !sink.wants(control)) return;

    const isNotch = event.deltaMode !== event.DOM_DELTA_PIXEL || event.timeStamp - lastMs > WHEEL_REST_MS;
    event.preventDefault();
    lastMs = event.timeStamp;
    scrolledPixels += delta;
    if (!isNotch && Math.abs(scrolledPixels) < NOTCH_PIXELS) return;

    scrolledPixels = 0;
    sink.press(control, event.timeStamp);
    sink.release(control, event.timeStamp);
  };

  page.addEventListener('wheel', onWheel, { signal, capture: true, passive: false });
}
