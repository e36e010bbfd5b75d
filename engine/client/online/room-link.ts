// A room in addresses: the link to send, and the address bar.

import { element } from '../shell/element.ts';
import { replaceParameters } from '../url-options.ts';

/** Other parameters are this player's own choices, or may be a host's secrets. */
export function linkTo(room: string): string {
  const address = new URL(location.href);
  return `${address.protocol}//${address.host}${address.pathname}?${new URLSearchParams({ room })}`;
}

/** So that a reload comes back. The name goes, since people also send what is in the address bar. */
export function showRoomInAddress(room: string | undefined, spectates = false): void {
  replaceParameters({ room, spectate: spectates ? '1' : undefined, name: undefined });
}

/** A page on plain http has no clipboard API, but can still copy a selection during a click. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const holder = element('textarea', { value: text, readOnly: true });

  holder.style.cssText = 'position: fixed; top: 0; opacity: 0';
  // A modal dialog makes everything outside it inert.
  (focused?.closest('dialog') ?? document.body).append(holder);
  holder.select();
  const isCopied = document.execCommand('copy');

  holder.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}
