// The relay: its connections and rooms. It has no socket or timer of its own, so it runs as well on a simulated link.

import type { ClientMessage } from '../net/protocol.ts';
import { checkRoomCode } from '../net/room-code.ts';
import { Connection, type Link, Refusal } from './connection.ts';
import { LIMITS, type Limits } from './limits.ts';
import { type Hello, Room } from './room.ts';
import type { RoomMember } from './roster.ts';

/** How often connections are checked for silence and backlog, and rooms for being abandoned. */
const SWEEP_EVERY_MS = 250;

export interface RelayOptions {
  /** A clock that never goes back. */
  nowMs(): number;
  readonly limits?: Partial<Limits>;
}

/** What the owner of a link tells the relay. */
export interface LinkEvents {
  receive(bytes: Uint8Array): void;
  /** The link has shown without a message that its other end is there. */
  alive(): void;
  closed(): void;
}

interface Client {
  readonly connection: Connection;
  readonly code: string;
  readonly address?: string;
  /** From its hello on. */
  place?: { readonly room: Room; readonly member: RoomMember };
}

export class Relay {
  readonly limits: Limits;

  private readonly nowMs: () => number;
  private readonly clients = new Set<Client>();
  /** By code, with the address that opened each. */
  private readonly rooms = new Map<string, { room: Room; address?: string }>();
  private sweptMs = -Infinity;

  constructor({ nowMs, limits }: RelayOptions) {
    this.nowMs = nowMs;
    this.limits = { ...LIMITS, ...limits };
  }

  /** Whether `update` has nothing to do until the next `connect`. */
  get isIdle(): boolean {
    return this.clients.size === 0 && this.rooms.size === 0;
  }

  /** The limits for each address hold for the links that give one. */
  connect(code: string, link: Link, address?: string): LinkEvents {
    const connection = new Connection(link, this.limits, this.nowMs());
    const client: Client = { connection, code, address };

    const problem = this.whyNotConnect(client);
    if (problem) connection.refuse(problem);
    else this.clients.add(client);

    return {
      receive: (bytes) => this.guard(client, () => this.receive(client, bytes)),
      alive: () => this.guard(client, () => connection.readSignOfLife(this.nowMs())),
      closed: (): void => {
        connection.isOpen = false;
        this.drop(client);
      },
    };
  }

  /** Sends the frames that are due. Call it every few milliseconds. */
  update(): void {
    const nowMs = this.nowMs();

    for (const { room } of this.rooms.values()) room.update(nowMs);
    if (nowMs - this.sweptMs >= SWEEP_EVERY_MS) this.sweep(nowMs);
  }

  private sweep(nowMs: number): void {
    this.sweptMs = nowMs;

    for (const client of this.clients) {
      if (client.connection.isStuck(nowMs)) client.connection.close();
      if (!client.connection.isOpen) this.drop(client);
    }
    for (const [code, { room }] of this.rooms) if (room.isAbandoned(nowMs)) this.rooms.delete(code);
  }

  private whyNotConnect({ code, address }: Client): string | undefined {
    try {
      checkRoomCode(code);
    } catch (error) {
      return (error as Error).message;
    }

    if (this.clients.size >= this.limits.connections) return 'The relay is full. Try again later.';
    if (countFrom(address, this.clients) >= this.limits.connectionsPerAddress) {
      return 'The relay has too many connections from your address. Close some, and try again.';
    }
    return undefined;
  }

  /** Sends the client away, and nobody else, if `handle` refuses what it sent. */
  private guard({ connection, place }: Client, handle: () => void): void {
    if (!connection.isOpen) return;

    try {
      handle();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;

      if (place) place.room.sendAway(place.member, error.message);
      else connection.refuse(error.message);
    }
  }

  private receive(client: Client, bytes: Uint8Array): void {
    const { connection, place } = client;
    const message = connection.read(bytes, (place?.member.statesOwed ?? 0) > 0, this.nowMs());

    if (place) place.room.receive(place.member, message, bytes.length);
    else this.greet(client, message);
  }

  private greet(client: Client, message: ClientMessage): void {
    if (message.kind !== 'hello') throw new Refusal(`The game sent "${message.kind}" before its hello.`);

    // The first in a room sets the match, also where others have come and gone.
    if (message.setup && this.rooms.get(client.code)?.room.roster.members.length === 0) this.rooms.delete(client.code);

    const room = this.rooms.get(client.code)?.room ?? this.openRoom(client, message);
    client.place = { room, member: room.admit(client.connection, message) };
  }

  private openRoom({ code, address }: Client, { setup }: Hello): Room {
    if (!setup) throw new Refusal(`There is no room "${code}". It may have closed: ask for a new link.`);
    if (this.rooms.size >= this.limits.rooms) throw new Refusal('The relay has no free room. Try again later.');
    if (countFrom(address, this.rooms.values()) >= this.limits.roomsPerAddress) {
      throw new Refusal('Too many rooms have been opened from your address. Try again in a minute.');
    }

    const room = new Room(setup, this.limits, this.nowMs);
    this.rooms.set(code, { room, address });
    return room;
  }

  private drop(client: Client): void {
    const { connection, place } = client;

    this.clients.delete(client);
    // The member may have left, or moved to a newer connection.
    if (place?.member.connection === connection) place.room.drop(place.member);
  }
}

function countFrom(address: string | undefined, all: Iterable<{ readonly address?: string }>): number {
  return address === undefined ? 0 : [...all].filter((one) => one.address === address).length;
}
