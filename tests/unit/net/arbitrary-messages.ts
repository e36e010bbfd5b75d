// Messages for the fuzz tests: valid ones, and the same with their bytes damaged.

import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { PROTOCOL_VERSION } from '../../../engine/net/protocol.ts';
import { writeMessage } from '../../../engine/net/wire.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const record = (fields, optional = {}) =>
  fc.record({ ...fields, ...optional }, { requiredKeys: Object.keys(fields), noNullPrototype: true });
const message = (kind: string, fields = {}, optional = {}) => record({ kind: fc.constant(kind), ...fields }, optional);

const text = fc.string({ unit: 'grapheme', maxLength: 8 });
const match = fc.constantFrom(1, 1, 1, 2);
const tick = fc.oneof(fc.nat(500), fc.constantFrom(0, 60, 300, 360, 420, 2 ** 31 - 1));
const bytes = fc.uint8Array({ maxLength: 20 });
const time = fc.double({ min: 0, noNaN: true, noDefaultInfinity: true });
const mask = between(0, 2 ** 32 - 1);
const axis = between(-128, 127);

const command = fc
  .tuple(axis, axis, fc.nat(0xffff), between(-0x8000, 0x7fff), mask, mask, fc.array(fc.integer(), { maxLength: 8 }))
  .map((parts) => parts.flat());
const stamp = record({ code: text }, { tuning: text });
const setup = record({ seats: between(1, 8), stamp, options: text }, { startHash: text });
const order = fc.oneof(record({ change: text }), record({ code: stamp }));
const frame = record(
  { taken: fc.nat(255), bots: fc.nat(255), commands: fc.array(fc.option(command), { maxLength: 8 }) },
  { orders: fc.array(order, { maxLength: 2 }) },
);
const member = record({
  id: fc.nat(),
  name: text,
  seat: fc.option(fc.nat(7)),
  isHost: fc.boolean(),
  isConnected: fc.boolean(),
});

export const hello = message(
  'hello',
  { protocol: fc.constant(PROTOCOL_VERSION), name: text, spectates: fc.boolean() },
  { token: fc.string(), setup },
);

export const clientMessage = fc.oneof(
  hello,
  message('ready', { match }, { tick }),
  message('input', { match, tick, commands: fc.array(command, { maxLength: 4 }) }),
  message('ping', { sentMs: time }),
  message('hash', { match, tick, hash: text }),
  message('state', { match, tick, bytes }),
  message('stateRefused', { match }),
  message('rename', { name: text }),
  message('leave'),
  message('order', { match, order }),
  message('bot', { seat: fc.nat(7), plays: fc.boolean() }),
  message('start', { setup }),
);

export const relayMessage = fc.oneof(
  message('welcome', { id: fc.nat(), token: fc.string() }),
  message('match', { match, setup }),
  message('members', { members: fc.array(member, { maxLength: 3 }), bots: fc.nat(255) }),
  message('frames', { tick, frames: fc.array(frame, { maxLength: 3 }) }),
  message('pong', { sentMs: time, clock: fc.option(time) }),
  message('stateWanted'),
  message('state', { cause: fc.constantFrom('join', 'desync'), tick, hash: text, stamp, bytes }),
  message('refused', { text }),
);

/** Noise, any MessagePack value, and `messages` with a byte changed, cut short, or with anything in one field. */
export function damaged(messages) {
  const anything = fc.anything({ maxDepth: 2, withTypedArray: true, withDate: true });

  return fc.oneof(
    fc.uint8Array({ maxLength: 40 }),
    anything.map((value) => encode(value)),
    fc
      .tuple(messages.map(writeMessage), fc.nat(), fc.nat(255))
      .map(([all, at, byte]) => all.with(at % all.length, byte)),
    fc.tuple(messages.map(writeMessage), fc.nat()).map(([all, at]) => all.slice(0, at % all.length)),
    fc.tuple(messages, fc.nat(), anything).map(([fields, at, value]) => {
      const keys = Object.keys(fields);
      return encode({ ...fields, [keys[at % keys.length]]: value });
    }),
  );
}
