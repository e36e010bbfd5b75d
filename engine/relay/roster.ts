// Who is in a room: the members, their seats, the bots and the host.

import type { RelayMessage } from '../net/protocol.ts';
import { type Connection, Refusal } from './connection.ts';
import type { Limits } from './limits.ts';

/** Control characters, halves of pairs, line breaks, and the marks that turn the direction of the text after them. */
const NOT_IN_NAMES = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export interface RoomMember {
  readonly id: number;
  readonly token: string;
  name: string;
  spectates: boolean;
  seat: number | null;
  /** Only a member that has built a match gets a seat: one with other code never does. */
  hasBeenReady: boolean;
  /** None once it has dropped out. */
  connection?: Connection;
  droppedMs: number;
  /** How many `stateWanted` it has yet to answer. */
  statesOwed: number;
}

export class Roster {
  /** The longest-standing first. */
  readonly members: RoomMember[] = [];
  /** By seat. */
  readonly occupants: (RoomMember | 'bot' | undefined)[] = [];
  host?: RoomMember;

  private readonly limits: Limits;
  private nextId = 1;
  /** A host that has dropped out gets the role back on its return, as an author does after a reload. */
  private absentHost?: RoomMember;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  add(): RoomMember {
    if (this.members.length >= this.limits.membersPerRoom) {
      const absent = this.members.find(({ connection, seat }) => !connection && seat === null);
      if (!absent) throw new Refusal(`The room is full: it holds ${this.limits.membersPerRoom} people.`);
      this.remove(absent);
    }

    const member: RoomMember = {
      id: this.nextId++,
      token: crypto.randomUUID(),
      name: '',
      spectates: false,
      seat: null,
      hasBeenReady: false,
      droppedMs: 0,
      statesOwed: 0,
    };
    this.members.push(member);
    return member;
  }

  remove(member: RoomMember): void {
    this.unseat(member);
    this.members.splice(this.members.indexOf(member), 1);
    if (member === this.absentHost) this.absentHost = undefined;
    if (member === this.host) this.host = undefined;
  }

  rename(member: RoomMember, name: string): void {
    const signs = [...name.replace(NOT_IN_NAMES, '').trim()];
    member.name = signs.slice(0, this.limits.nameLength).join('');
  }

  setSeatCount(count: number): void {
    for (const member of this.members) if (member.seat !== null && member.seat >= count) this.unseat(member);
    this.occupants.length = count;
  }

  /** A player's seat stays the player's. */
  setBot(seat: number, plays: boolean): void {
    if (seat >= this.occupants.length || typeof this.occupants[seat] === 'object') return;
    this.occupants[seat] = plays ? 'bot' : undefined;
  }

  /** After any change: seats those who wait for a seat, and finds a host if there is none. */
  settle(): void {
    const connected = this.members.filter(({ connection }) => connection);

    for (const member of connected) {
      if (member.spectates) this.unseat(member);
      else if (member.hasBeenReady && member.seat === null) this.seat(member);
    }

    if (this.absentHost?.connection) [this.host, this.absentHost] = [this.absentHost, undefined];
    if (this.host?.connection) return;

    this.absentHost ??= this.host;
    this.host =
      connected.find(({ seat }) => seat !== null) ?? connected.find(({ spectates }) => !spectates) ?? connected[0];
  }

  describe(): RelayMessage {
    const members = this.members.map((member) => ({
      id: member.id,
      name: member.name,
      seat: member.seat,
      isHost: member === this.host,
      isConnected: member.connection !== undefined,
    }));
    const bots = this.occupants.reduce((bits, occupant, seat) => (occupant === 'bot' ? bits | (1 << seat) : bits), 0);

    return { kind: 'members', members, bots };
  }

  private seat(member: RoomMember): void {
    const free = this.occupants.findIndex((occupant) => !occupant);
    const seat = free >= 0 ? free : this.occupants.indexOf('bot');
    if (seat < 0) return;

    this.occupants[seat] = member;
    member.seat = seat;
  }

  private unseat(member: RoomMember): void {
    if (member.seat !== null) this.occupants[member.seat] = undefined;
    member.seat = null;
  }
}
