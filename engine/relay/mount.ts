// Puts a relay on an HTTP server's WebSockets, and drives it with a timer.

import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { RELAY_PATH } from '../net/address.ts';
import { clientAddress } from './client-address.ts';
import type { Link } from './connection.ts';
import type { Limits } from './limits.ts';
import { Relay } from './relay.ts';

/** A quarter of a tick, which is the most that this adds to a frame's way. */
const UPDATE_EVERY_MS = 4;
/** A browser answers a WebSocket ping even while its page is busy or hidden. */
const PINGS_PER_SILENCE = 3;
/** How long a socket that is being closed has to read its last message. */
const CLOSING_MS = 2000;

export interface MountOptions {
  readonly limits?: Partial<Limits>;
  /** The addresses of proxies on other machines, whose `X-Forwarded-For` is believed. */
  readonly proxies?: readonly string[];
  /** Whether a request belongs to another of the server's listeners, whatever its path. */
  isForOthers?(request: IncomingMessage): boolean;
}

/** Answers at every path that ends in `/relay`, until the server closes. */
export function mountRelay(server: EventEmitter, { limits, proxies, isForOthers }: MountOptions = {}): void {
  const relay = new Relay({ nowMs: () => performance.now(), limits });
  const { messageBytes, setupBytes, stateBytes, silenceMs } = relay.limits;
  // Past this, `ws` closes the socket before it has stored the message. Below it, the relay can say what was wrong.
  const maxPayload = Math.max(setupBytes, stateBytes) + messageBytes;
  const sockets = new WebSocketServer({ noServer: true, maxPayload });
  let timers: NodeJS.Timeout[] = [];

  function startTimers(): void {
    if (timers.length > 0) return;
    timers = [setInterval(update, UPDATE_EVERY_MS).unref(), setInterval(ping, silenceMs / PINGS_PER_SILENCE).unref()];
  }

  function stopTimers(): void {
    for (const timer of timers.splice(0)) clearInterval(timer);
  }

  function update(): void {
    relay.update();
    if (relay.isIdle) stopTimers();
  }

  function ping(): void {
    for (const socket of sockets.clients) socket.ping();
  }

  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const [path, query] = (request.url ?? '').split('?');

    if (!path.endsWith(RELAY_PATH) || isForOthers?.(request)) {
      if (server.listenerCount('upgrade') === 1) stream.destroy();
      return;
    }

    sockets.handleUpgrade(request, stream, head, (socket) => {
      attach(relay, socket, new URLSearchParams(query).get('room') ?? '', clientAddress(request, proxies));
      startTimers();
    });
  });
  server.on('close', stopTimers);
}

function attach(relay: Relay, socket: WebSocket, room: string, address: string | undefined): void {
  const link: Link = {
    send: (bytes) => socket.send(bytes),
    bufferedBytes: () => socket.bufferedAmount,
    close(): void {
      socket.close();
      setTimeout(() => socket.terminate(), CLOSING_MS).unref();
    },
  };
  const events = relay.connect(room, link, address);

  function cutOff(): void {
    events.closed();
    link.close();
  }

  socket.on('message', (bytes: Buffer) => {
    try {
      events.receive(bytes);
    } catch (error) {
      // A fault of the relay's own, which must not end every other room with the process.
      console.error('retake: the relay failed on a message, and closed its sender.', error);
      cutOff();
    }
  });
  socket.on('ping', events.alive);
  socket.on('pong', events.alive);
  socket.on('close', events.closed);
  // The other end broke the WebSocket protocol, or sent too much.
  socket.on('error', cutOff);
}
