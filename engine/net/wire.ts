// Messages as bytes. A message is one MessagePack value: a map, or for `input` and `frames`, which go every tick, a
// list without names. A state's bytes or a setup's options go before it as a binary value, so that the part that can
// nest, and so can cost a reader many times its size, is always small.

import { Decoder, Encoder } from '@msgpack/msgpack';
import * as v from 'valibot';
import { clientMessage, relayMessage } from './message-schemas.ts';
import { type ClientMessage, type Frame, PROTOCOL_VERSION, type RelayMessage } from './protocol.ts';

/** The most that a client's message may take, apart from a state's bytes or a setup's options. */
export const MAX_MESSAGE_BYTES: number = 16 * 1024;
/** The longest list in a client's message, such as the commands of one `input`. */
export const MAX_CLIENT_LIST = 256;
/** The longest list in a relay's message. */
export const MAX_RELAY_LIST = 1024;

/** MessagePack's mark of a binary value, which its 32-bit length follows. */
const BINARY_MARK = 0xc6;
const BINARY_HEADER_BYTES = 5;

const encoder = new Encoder({ ignoreUndefined: true });
const clientDecoder = new Decoder({ maxArrayLength: MAX_CLIENT_LIST });
const relayDecoder = new Decoder({ maxArrayLength: MAX_RELAY_LIST });

type Fields = Record<string, unknown>;

export function writeMessage(message: ClientMessage | RelayMessage): Uint8Array<ArrayBuffer> {
  if (message.kind === 'input') return encoder.encode([message.match, message.tick, message.commands]);
  if (message.kind === 'frames') return encoder.encode([message.tick, message.frames.map(listFrame)]);
  if (message.kind === 'state') return writeWithBulk({ ...message, bytes: undefined }, message.bytes);
  if (!('setup' in message) || !message.setup) return encoder.encode(message);

  const { options, ...setup } = message.setup;
  return writeWithBulk({ ...message, setup }, new TextEncoder().encode(options));
}

/** Throws a sentence for the sender, unless the bytes are a message that a client may send. */
export function readClientMessage(bytes: Uint8Array): ClientMessage {
  const { bulk, rest } = splitBulk(bytes);
  if (rest.length > MAX_MESSAGE_BYTES) throw new Error(`A message is larger than ${MAX_MESSAGE_BYTES} bytes.`);

  const value = decode(clientDecoder, rest);
  if (Array.isArray(value)) {
    return check(clientMessage, { kind: 'input', match: value[0], tick: value[1], commands: value[2] });
  }

  // Before the schema, which another version's hello need not fit.
  if (value.kind === 'hello' && typeof value.protocol === 'number' && value.protocol !== PROTOCOL_VERSION) {
    throw new Error(
      `The game speaks protocol ${value.protocol} and the relay ${PROTOCOL_VERSION}. Update the older of the two.`,
    );
  }
  return check(clientMessage, joinBulk(value, bulk));
}

/** Throws, unless the bytes are a message that a relay may send. */
export function readRelayMessage(bytes: Uint8Array): RelayMessage {
  const { bulk, rest } = splitBulk(bytes);
  const value = decode(relayDecoder, rest);
  if (!Array.isArray(value)) return check(relayMessage, joinBulk(value, bulk));

  const [tick, frames] = value;
  return check(relayMessage, { kind: 'frames', tick, frames: Array.isArray(frames) && frames.map(nameFrame) });
}

function listFrame({ taken, bots, commands, orders }: Frame): unknown[] {
  return orders ? [taken, bots, commands, orders] : [taken, bots, commands];
}

function nameFrame(list: unknown): Fields | null {
  if (!Array.isArray(list)) return null;

  const [taken, bots, commands, orders] = list;
  return orders === undefined ? { taken, bots, commands } : { taken, bots, commands, orders };
}

function writeWithBulk(fields: Fields, bulk: Uint8Array): Uint8Array<ArrayBuffer> {
  const rest = encoder.encode(fields);
  const bytes = new Uint8Array(BINARY_HEADER_BYTES + bulk.length + rest.length);

  bytes[0] = BINARY_MARK;
  new DataView(bytes.buffer).setUint32(1, bulk.length);
  bytes.set(bulk, BINARY_HEADER_BYTES);
  bytes.set(rest, BINARY_HEADER_BYTES + bulk.length);
  return bytes;
}

function splitBulk(bytes: Uint8Array): { bulk?: Uint8Array; rest: Uint8Array } {
  if (bytes[0] !== BINARY_MARK || bytes.length < BINARY_HEADER_BYTES) return { rest: bytes };

  const end = BINARY_HEADER_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
  return { bulk: new Uint8Array(bytes.subarray(BINARY_HEADER_BYTES, end)), rest: bytes.subarray(end) };
}

function joinBulk(fields: Fields, bulk: Uint8Array | undefined): Fields {
  if (!bulk) return fields;
  if (fields.kind === 'state') return { ...fields, bytes: bulk };
  if (typeof fields.setup !== 'object') throw new Error('A message carries bytes that belong to nothing.');

  try {
    const options = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bulk);
    return { ...fields, setup: { ...fields.setup, options } };
  } catch (cause) {
    throw new Error("A match's options are not text.", { cause });
  }
}

function decode(decoder: Decoder, bytes: Uint8Array): Fields | unknown[] {
  try {
    return Object(decoder.decode(bytes));
  } catch (cause) {
    throw new Error('A message could not be read.', { cause });
  }
}

function check<Message>(schema: v.GenericSchema<Message>, fields: Fields): Message {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (result.success) return result.output;

  // Only the first key is the schema's own. Deeper ones, and the values, are the sender's words.
  throw new Error(`A message has no valid "${result.issues[0].path?.[0].key}".`);
}
