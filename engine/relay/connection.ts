// One client's socket, held to the limits of size, rate, silence and backlog.

import type { ClientMessage, RelayMessage } from '../net/protocol.ts';
import { readClientMessage, writeMessage } from '../net/wire.ts';
import { Allowance } from './allowance.ts';
import type { Limits } from './limits.ts';

/** What carries a client's messages, whole and in order. */
export interface Link {
  send(bytes: Uint8Array): void;
  /** What has been sent should still arrive. */
  close(): void;
  /** What has been sent and has not yet left this process. */
  bufferedBytes?(): number;
}

/** These count as many messages: `ready` can be answered with all stored frames, and the others go to every member. */
const COSTS: Partial<Record<ClientMessage['kind'], number>> = { ready: 100, start: 100, rename: 20, bot: 20 };

/** Thrown while a message is handled, to send its sender away. The text is a sentence for the user. */
export class Refusal extends Error {}

export class Connection {
  isOpen = true;

  private readonly link: Link;
  private readonly limits: Limits;
  private readonly messages: Allowance;
  private readonly bytes: Allowance;
  private hasSpoken = false;
  private heardMs: number;
  private caughtUpMs: number;

  constructor(link: Link, limits: Limits, nowMs: number) {
    this.link = link;
    this.limits = limits;
    this.messages = new Allowance(limits.messagesPerSecond, limits.messageBurst, nowMs);
    this.bytes = new Allowance(limits.bytesPerSecond, limits.byteBurst, nowMs);
    this.heardMs = nowMs;
    this.caughtUpMs = nowMs;
  }

  /** Throws a `Refusal` for a message that is malformed or past a limit. */
  read(bytes: Uint8Array, owesState: boolean, nowMs: number): ClientMessage {
    const message = readOrRefuse(bytes);
    const isAskedFor = message.kind === 'state' && owesState;

    const most = isAskedFor ? this.limits.stateBytes : this.sizeLimit(message);
    if (bytes.length > most) throw new Refusal(`A "${message.kind}" message is larger than ${most} bytes.`);

    this.spend(COSTS[message.kind] ?? 1, isAskedFor ? 0 : bytes.length, nowMs);
    this.heardMs = nowMs;
    this.hasSpoken = true;
    return message;
  }

  /** A sign of life counts towards the rate, and does not stand in for a hello. */
  readSignOfLife(nowMs: number): void {
    this.spend(1, 0, nowMs);
    if (this.hasSpoken) this.heardMs = nowMs;
  }

  /** Whether the other end has gone silent, or does not read what it is sent. */
  isStuck(nowMs: number): boolean {
    const { silenceMs, backlogBytes, backlogMs, bufferBytes } = this.limits;
    const buffered = this.link.bufferedBytes?.() ?? 0;
    if (buffered <= backlogBytes) this.caughtUpMs = nowMs;

    return nowMs - this.heardMs > silenceMs || nowMs - this.caughtUpMs > backlogMs || buffered > bufferBytes;
  }

  send(message: RelayMessage | Uint8Array): void {
    if (this.isOpen) this.link.send(message instanceof Uint8Array ? message : writeMessage(message));
  }

  /** Unlike a plain `close`, this tells the client not to come back. */
  refuse(text: string): void {
    this.send({ kind: 'refused', text });
    this.close();
  }

  close(): void {
    if (!this.isOpen) return;

    this.isOpen = false;
    this.link.close();
  }

  private spend(messages: number, bytes: number, nowMs: number): void {
    if (this.messages.spend(messages, nowMs) && this.bytes.spend(bytes, nowMs)) return;
    throw new Refusal('The game sent more than the relay allows in so short a time.');
  }

  private sizeLimit(message: ClientMessage): number {
    return 'setup' in message ? this.limits.setupBytes : this.limits.messageBytes;
  }
}

function readOrRefuse(bytes: Uint8Array): ClientMessage {
  try {
    return readClientMessage(bytes);
  } catch (error) {
    throw new Refusal((error as Error).message);
  }
}
