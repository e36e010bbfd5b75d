import { encode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { roomAddress } from '../../../engine/net/address.ts';
import { checkRoomCode, newRoomCode } from '../../../engine/net/room-code.ts';
import { readClientMessage, readRelayMessage, writeMessage } from '../../../engine/net/wire.ts';
import { clientMessage, damaged, relayMessage } from './arbitrary-messages.ts';

describe.each([
  ["a client's", clientMessage, readClientMessage],
  ["a relay's", relayMessage, readRelayMessage],
])('%s message', (_, messages, read) => {
  test('is read as it was written, also from the middle of a buffer', () => {
    const check = (message) => {
      expect(read(Buffer.from([9, ...writeMessage(message)]).subarray(1))).toEqual(message);
    };
    fc.assert(fc.property(messages, check), { seed: 1, numRuns: 300 });
  });

  test('that is damaged is refused with a sentence, or is one that can be passed on', () => {
    let passed = 0;

    function check(bytes) {
      let message: unknown;
      try {
        message = read(bytes);
      } catch (error) {
        return void expect(error.message).toMatch(/^(A message|A match's|The game speaks).{5,120}\.$/);
      }
      expect(read(writeMessage(message)).kind).toBe(message.kind);
      passed++;
    }

    fc.assert(fc.property(damaged(messages), check), { seed: 2, numRuns: 1500 });
    expect(passed).toBeGreaterThan(20);
  });
});

test.each([
  [[0, 0, 0, 0, 0]],
  [[0, 0, 0.5, 0, 0, 0]],
  [[0, 0, 0, 0, -1, 0]],
  [[0, 0, 0, 0, 0, 0, 2 ** 31]],
  [Array(15).fill(0)],
])('%j is no command', (command) => {
  expect(() => readClientMessage(encode([1, 0, [command]]))).toThrow('no valid "commands"');
});

test('lists within lists are refused before they can cost much', () => {
  expect(() => readClientMessage(new Uint8Array(1_000_000).fill(0x9f))).toThrow('larger than');
  expect(() => readClientMessage(encode([1, 0, Array(257).fill([0, 0, 0, 0, 0, 0])]))).toThrow('could not be read');
});

test('fields that the protocol lacks are not passed on', () => {
  const order = { kind: 'order', match: 1, order: { change: '{}' } };
  expect(readClientMessage(encode({ ...order, seat: 2, order: { change: '{}', code: 5 } }))).toEqual(order);
});

test('a tick of four moving players takes under 100 bytes, there and back', () => {
  const command = [-90, -90, 40_000, -3000, 0x301, 0];
  const input = writeMessage({ kind: 'input', match: 1, tick: 100_000, commands: [command] });
  const frames = [{ taken: 15, bots: 0, commands: Array(4).fill(command) }];

  expect(input.length + writeMessage({ kind: 'frames', tick: 100_000, frames }).length).toBeLessThan(100);
});

test('new room codes use the whole alphabet and differ, and plain words are codes too', () => {
  const codes = Array.from({ length: 200 }, () => checkRoomCode(newRoomCode()));
  expect([new Set(codes).size, new Set(codes.join('')).size, codes[0].length]).toEqual([200, 32, 20]);

  expect(checkRoomCode('My-room_2')).toBe('My-room_2');
  for (const text of ['', 'a b', 'a&room=b', 'a\n', 'x'.repeat(65)])
    expect(() => checkRoomCode(text)).toThrow('1 to 64');
});

test.each([
  ['ws://127.0.0.1:4173', 'ws://127.0.0.1:4173/relay?room=test'],
  ['http://[::1]:80/', 'ws://[::1]/relay?room=test'],
  ['https://example.com/games/relay?key=1&room=old#top', 'wss://example.com/games/relay?key=1&room=test'],
])('the room at %s is %s', (relay, address) => {
  expect(roomAddress(relay, 'test')).toBe(address);
});

test.each(['localhost:4173', '/relay', 'ftp://example.com', 'ws://'])('%s is no address of a relay', (relay) => {
  expect(() => roomAddress(relay, 'test')).toThrow("is not a relay's address");
});
