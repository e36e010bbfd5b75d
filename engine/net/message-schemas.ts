// What each message may hold. Whatever the relay passes on has one schema for both directions, so that what it accepts
// from one client is accepted by all the others.

import * as v from 'valibot';
import { MAX_COMMAND_FIELDS } from '../sim/input/command-field.ts';
import { MAX_SEATS } from '../sim/input/seats.ts';
import type { ClientMessage, RelayMessage, WireCommand } from './protocol.ts';

const INT32_MAX = 0x7fff_ffff;
const UINT32_MAX = 0xffff_ffff;
const MAX_STAMP_PARTS = 16;

/** The least and the most of each number of a command: the bits that a recording keeps. */
const PART_RANGES = [
  [-0x80, 0x7f],
  [-0x80, 0x7f],
  [0, 0xffff],
  [-0x8000, 0x7fff],
  [0, UINT32_MAX],
  [0, UINT32_MAX],
];
const FIELD_RANGE = [-INT32_MAX - 1, INT32_MAX];

function isCommand(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  if (value.length < PART_RANGES.length || value.length > PART_RANGES.length + MAX_COMMAND_FIELDS) return false;

  return value.every((part, index) => {
    const [least, most] = PART_RANGES[index] ?? FIELD_RANGE;
    return Number.isInteger(part) && part >= least && part <= most;
  });
}

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const message = <const Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), ...entries });

const count = whole(0, INT32_MAX);
const finite = v.pipe(v.number(), v.finite());
const seat = whole(0, MAX_SEATS - 1);
const seatBits = whole(0, (1 << MAX_SEATS) - 1);
const digest = text(256);
const token = text(64);
const bytes = v.custom<Uint8Array>((value) => value instanceof Uint8Array);
const command = v.custom<WireCommand>(isCommand);

const stamp = v.pipe(v.record(v.pipe(v.string(), v.regex(/^[\w .-]{1,32}$/)), digest), v.maxEntries(MAX_STAMP_PARTS));
const setup = v.object({ seats: whole(1, MAX_SEATS), stamp, startHash: v.optional(digest), options: v.string() });
const order = v.union([v.object({ change: v.string() }), v.object({ code: stamp })]);

const frame = v.object({
  taken: seatBits,
  bots: seatBits,
  commands: v.pipe(v.array(v.nullable(command)), v.maxLength(MAX_SEATS)),
  orders: v.optional(v.array(order)),
});

const member = v.object({
  id: count,
  name: v.string(),
  seat: v.nullable(seat),
  isHost: v.boolean(),
  isConnected: v.boolean(),
});

export const clientMessage: v.GenericSchema<ClientMessage> = v.variant('kind', [
  message('input', { match: count, tick: count, commands: v.array(command) }),
  message('ping', { sentMs: finite }),
  message('hash', { match: count, tick: count, hash: digest }),
  message('hello', {
    protocol: count,
    name: v.string(),
    spectates: v.boolean(),
    token: v.optional(token),
    setup: v.optional(setup),
  }),
  message('ready', { match: count, tick: v.optional(count) }),
  message('state', { match: count, tick: count, bytes }),
  message('stateRefused', { match: count }),
  message('rename', { name: v.string() }),
  message('leave', {}),
  message('order', { match: count, order }),
  message('bot', { seat, plays: v.boolean() }),
  message('start', { setup }),
]);

export const relayMessage: v.GenericSchema<RelayMessage> = v.variant('kind', [
  message('frames', { tick: count, frames: v.array(frame) }),
  message('pong', { sentMs: finite, clock: v.nullable(finite) }),
  message('welcome', { id: count, token }),
  message('match', { match: count, setup }),
  message('members', { members: v.array(member), bots: seatBits }),
  message('stateWanted', {}),
  message('state', { cause: v.picklist(['join', 'desync']), tick: count, hash: digest, stamp, bytes }),
  message('refused', { text: v.string() }),
]);
