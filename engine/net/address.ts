// The address of a room's socket.

import { checkRoomCode } from './room-code.ts';

export const RELAY_PATH = '/relay';

/** `relay` is `ws://HOST:PORT`, or a `wss`, `http` or `https` URL. Without a path of its own it gets `/relay`. */
export function roomAddress(relay: string, room: string): string {
  const url = socketUrl(relay);

  if (url.pathname === '/') url.pathname = RELAY_PATH;
  url.searchParams.set('room', checkRoomCode(room));
  url.hash = '';
  return url.href;
}

function socketUrl(relay: string): URL {
  const text = relay.replace(/^http/i, 'ws');
  const problem = `"${relay}" is not a relay's address. Give one such as ws://127.0.0.1:4173 or wss://example.com/relay.`;
  if (!/^wss?:\/\//i.test(text)) throw new Error(problem);

  try {
    return new URL(text);
  } catch (cause) {
    throw new Error(problem, { cause });
  }
}
