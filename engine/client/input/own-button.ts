// Makes an element of the game's own hold actions while a finger or the mouse is down on it.

interface Pressable {
  press(mask: number): void;
  release(mask: number): void;
}

/** Returns a function that undoes it. */
export function bindButton(input: Pressable, element: HTMLElement, mask: number): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const pointers = new Set<number>();

  const onDown = ({ pointerId }: PointerEvent): void => {
    pointers.add(pointerId);
    input.press(mask);
  };

  const onUp = ({ pointerId }: PointerEvent): void => {
    if (pointers.delete(pointerId) && pointers.size === 0) input.release(mask);
  };

  element.style.touchAction = 'none';
  element.addEventListener('pointerdown', onDown, { signal });

  // The pointer may end anywhere, and the element may be gone by then.
  for (const type of ['pointerup', 'pointercancel'] as const) {
    element.ownerDocument.addEventListener(type, onUp, { signal, capture: true });
  }

  // With the focus, the element would keep Space and the arrows from the game. A long touch would select its text.
  for (const type of ['mousedown', 'touchstart', 'contextmenu']) {
    element.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { signal, passive: false });
  }

  return () => {
    listening.abort();
    if (pointers.size > 0) input.release(mask);
  };
}
