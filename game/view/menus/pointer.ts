// Takes the mouse for play, and tells the player when the browser makes them wait or refuses.

import type { Client } from 'retake-engine/client';
import type { ScreenStack } from './screen-stack.ts';

/** A lock usually comes sooner than this, and then a message would only flicker. */
const QUIET_WAIT_MS = 200;

/** False if the browser refused for now. A gamepad needs no pointer, and on touch `lock` asks for none. */
export async function takePointer(client: Client, stack: ScreenStack): Promise<boolean> {
  return stack.device === 'pad' || (await client.input.lock()) !== 'refused';
}

export function askForClick(entry: string, stack: ScreenStack): void {
  stack.showMessage(`The browser would not give the game the mouse. Click ${entry}, or choose it with Enter.`);
}

/** Takes the pointer for an entry of the top screen. False also if the player has left that screen meanwhile. */
export async function takePointerFor(entry: string, client: Client, stack: ScreenStack): Promise<boolean> {
  const screen = stack.current;
  const timer = setTimeout(() => stack.current === screen && stack.showMessage('Resuming in a moment…'), QUIET_WAIT_MS);
  const isTaken = await takePointer(client, stack);

  clearTimeout(timer);
  if (stack.current !== screen) return false;

  if (!isTaken) askForClick(entry, stack);
  return isTaken;
}
