// A session's socket to its room. It reconnects, notices a dead line, counts bytes, and can be made slower.

import ReconnectingWebSocket from 'partysocket/ws';
import type { Timers } from '../match/timers.ts';
import { DelayLine } from './delay-line.ts';
import type { ClientMessage } from './protocol.ts';
import type { Session } from './session/session.ts';
import { readRelayMessage, writeMessage } from './wire.ts';

const RECONNECTING = {
  minReconnectionDelay: 300,
  maxReconnectionDelay: 3000,
  reconnectionDelayGrowFactor: 1.6,
  connectionTimeout: 8000,
  // The first message of each connection must be `hello`.
  maxEnqueuedMessages: 0,
};
/** How often to try a relay that has never answered, and for how long one that has. */
const FIRST_TRIES = 3;
const GIVE_UP_MS = 60_000;
const BEAT_MS = 1000;
/** Counted in beats and not in time, so that a client that was itself held up does not blame the line. */
const MOST_SILENT_BEATS = 6;

export interface SocketOptions {
  readonly timers: Timers;
  /** Where there is no global one. */
  readonly WebSocket?: unknown;
  afterMessage?(): void;
  /** Comes once a second, or less often in a hidden page. */
  onBeat?(): void;
}

export class RelaySocket {
  /** Added to each round trip, half on each way: the delay, and a random share of the jitter. */
  readonly added = { delayMs: 0, jitterMs: 0 };
  /** Of the messages in the last beat, without the socket's own framing. */
  readonly bytesPerSecond = { sent: 0, received: 0 };

  private readonly session: Pick<Session, 'connected' | 'receive' | 'disconnected' | 'end'>;
  private readonly options: SocketOptions;
  private readonly socket: ReconnectingWebSocket;
  private readonly outgoing: DelayLine<Uint8Array<ArrayBuffer>>;
  private readonly incoming: DelayLine<Uint8Array>;
  private counted: { sent: number; received: number; readonly sinceMs: number };
  private cancelBeat: () => void;
  /** Undefined until the relay has spoken on this connection. */
  private silentBeats: number | undefined;
  /** When the last connection on which it spoke was lost. */
  private lostAtMs: number | undefined;
  private triesLeft = FIRST_TRIES;
  private isClosed = false;

  constructor(address: string, session: RelaySocket['session'], options: SocketOptions) {
    const { timers, WebSocket } = options;
    const socket = new ReconnectingWebSocket(address, undefined, { ...RECONNECTING, WebSocket });

    this.session = session;
    this.options = options;
    this.socket = socket;
    this.outgoing = new DelayLine(timers, (bytes) => socket.send(bytes));
    this.incoming = new DelayLine(timers, (bytes) => this.read(bytes));
    this.counted = { sent: 0, received: 0, sinceMs: timers.nowMs() };
    this.cancelBeat = timers.after(BEAT_MS, () => this.beat());

    socket.binaryType = 'arraybuffer';
    socket.onopen = (): void => session.connected();
    socket.onmessage = ({ data }): void => this.onMessage(new Uint8Array(data));
    socket.onclose = (): void => this.onClose(new URL(address));
  }

  send(message: ClientMessage): void {
    const bytes = writeMessage(message);

    this.counted.sent += bytes.length;
    this.outgoing.push(bytes, this.nextDelayMs());
  }

  /** Sends what is held back first. */
  close(): void {
    this.isClosed = true;
    this.cancelBeat();
    this.outgoing.flush();
    this.socket.close();
  }

  private nextDelayMs(): number {
    return (this.added.delayMs + Math.random() * this.added.jitterMs) / 2;
  }

  private onMessage(bytes: Uint8Array): void {
    this.counted.received += bytes.length;
    this.silentBeats = 0;
    this.incoming.push(bytes, this.nextDelayMs());
  }

  private read(bytes: Uint8Array): void {
    try {
      this.session.receive(readRelayMessage(bytes));
    } catch (error) {
      this.session.end(`The relay sent something that cannot be read. ${(error as Error).message}`);
    }
    this.options.afterMessage?.();
  }

  /** Nothing of one connection may arrive in the next. */
  private onClose({ origin, pathname }: URL): void {
    const { session } = this;
    const nowMs = this.options.timers.nowMs();

    this.incoming.flush();
    this.outgoing.flush();
    if (this.silentBeats !== undefined) this.lostAtMs = nowMs;
    this.silentBeats = undefined;
    if (this.isClosed) return;

    session.disconnected();
    if (this.lostAtMs === undefined && --this.triesLeft === 0) {
      session.end(`No relay answers at ${origin}${pathname}. Check the connection, or start one with "retake serve".`);
    } else if (nowMs - (this.lostAtMs ?? nowMs) > GIVE_UP_MS) {
      session.end('The connection to the relay was lost.');
    }
  }

  private beat(): void {
    const { timers, onBeat } = this.options;
    const { sent, received, sinceMs } = this.counted;
    const seconds = (timers.nowMs() - sinceMs) / 1000;

    Object.assign(this.bytesPerSecond, { sent: sent / seconds, received: received / seconds });
    this.counted = { sent: 0, received: 0, sinceMs: timers.nowMs() };
    this.cancelBeat = timers.after(BEAT_MS, () => this.beat());

    if (this.silentBeats !== undefined && ++this.silentBeats > MOST_SILENT_BEATS) this.socket.reconnect();
    onBeat?.();
  }
}
