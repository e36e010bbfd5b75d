// A room: lets members in and out, and hands their messages to the roster or to the match.

import { isDeepStrictEqual } from 'node:util';
import type { ClientMessage, RelayMessage, Setup } from '../net/protocol.ts';
import { writeMessage } from '../net/wire.ts';
import { type Connection, Refusal } from './connection.ts';
import type { Limits } from './limits.ts';
import { type MatchRoom, RoomMatch } from './room-match.ts';
import { type RoomMember, Roster } from './roster.ts';

export type Hello = Extract<ClientMessage, { kind: 'hello' }>;

export class Room implements MatchRoom {
  readonly roster: Roster;
  readonly limits: Limits;
  readonly nowMs: () => number;

  private match: RoomMatch;
  private occupiedMs: number;

  constructor(setup: Setup, limits: Limits, nowMs: () => number) {
    this.limits = limits;
    this.nowMs = nowMs;
    this.occupiedMs = nowMs();
    this.roster = new Roster(limits);
    this.roster.setSeatCount(setup.seats);
    this.match = new RoomMatch(1, setup, this);
  }

  /** A token that the room does not know, or no longer, makes a new member. */
  admit(connection: Connection, hello: Hello): RoomMember {
    const known = this.roster.members.find(({ token }) => token === hello.token);
    if (known && hello.setup && this.bringsNewCode(known, hello.setup)) this.startAfresh(hello.setup);

    const member = known ?? this.roster.add();
    const older = member.connection;

    this.match.forget(member);
    member.connection = connection;
    member.spectates = hello.spectates;
    if (hello.name) this.roster.rename(member, hello.name);
    older?.refuse('You have joined this room again from somewhere else.');

    connection.send({ kind: 'welcome', id: member.id, token: member.token });
    connection.send(this.describeMatch());
    this.announceMembers();
    return member;
  }

  /** `bytes` is the size that the message had. */
  receive(member: RoomMember, message: ClientMessage, bytes: number): void {
    if (message.kind === 'state') {
      if (member.statesOwed === 0) return;
      member.statesOwed--;
    }
    if ('match' in message && message.match !== this.match.number) return;

    switch (message.kind) {
      case 'input':
      case 'hash':
      case 'state':
      case 'stateRefused':
        this.match.receive(member, message);
        break;
      case 'ping':
        member.connection?.send({ kind: 'pong', sentMs: message.sentMs, clock: this.match.readClock() });
        break;
      case 'ready':
        this.takeReady(member, message.tick);
        break;
      case 'rename':
        this.roster.rename(member, message.name);
        this.announceMembers();
        break;
      case 'leave':
        this.sendAway(member);
        break;
      case 'hello':
        throw new Refusal('The game said hello twice.');
      default:
        if (member === this.roster.host) this.obeyHost(message, bytes);
    }
  }

  /** The member's connection is gone, but it may come back. */
  drop(member: RoomMember): void {
    member.connection = undefined;
    member.droppedMs = this.nowMs();
    this.match.forget(member);
    this.announceMembers();
  }

  /** Ends the membership, with a refusal if there is a `text`. */
  sendAway(member: RoomMember, text?: string): void {
    const { connection } = member;

    member.connection = undefined;
    this.match.forget(member);
    this.roster.remove(member);
    this.announceMembers();

    if (text === undefined) connection?.close();
    else connection?.refuse(text);
  }

  startAfresh(setup: Setup = this.match.setup): void {
    this.roster.setSeatCount(setup.seats);
    this.match = new RoomMatch(this.match.number + 1, setup, this);
    this.broadcast(this.describeMatch());
    this.announceMembers();
  }

  update(nowMs: number): void {
    const { members, host } = this.roster;
    // There is a host whenever anyone is connected.
    if (host) this.occupiedMs = nowMs;

    const gone = members.find(({ connection, droppedMs }) => !connection && nowMs - droppedMs >= this.limits.rejoinMs);
    if (gone) this.sendAway(gone);

    this.match.update(nowMs);
  }

  isAbandoned(nowMs: number): boolean {
    return nowMs - this.occupiedMs >= this.limits.emptyRoomMs;
  }

  /** A member that is back with new code, while nobody else is there, would otherwise be shut out of its own room. */
  private bringsNewCode(member: RoomMember, { stamp }: Setup): boolean {
    const isAlone = this.roster.members.every((each) => each === member || !each.connection);
    return isAlone && !isDeepStrictEqual(stamp, this.match.setup.stamp);
  }

  /** The member hears of its seat before any frame. */
  private takeReady(member: RoomMember, tick: number | undefined): void {
    if (!member.hasBeenReady) {
      member.hasBeenReady = true;
      this.announceMembers();
    }
    this.match.follow(member, tick);
  }

  private obeyHost(message: Extract<ClientMessage, { kind: 'order' | 'bot' | 'start' }>, bytes: number): void {
    if (message.kind === 'order') {
      this.match.order(message.order, bytes);
    } else if (message.kind === 'start') {
      this.startAfresh(message.setup);
    } else {
      this.roster.setBot(message.seat, message.plays);
      this.announceMembers();
    }
  }

  private describeMatch(): RelayMessage {
    return { kind: 'match', match: this.match.number, setup: this.match.setup };
  }

  private announceMembers(): void {
    this.roster.settle();
    this.broadcast(this.roster.describe());
  }

  private broadcast(message: RelayMessage): void {
    const bytes = writeMessage(message);
    for (const { connection } of this.roster.members) connection?.send(bytes);
  }
}
