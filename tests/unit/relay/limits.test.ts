import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, test } from 'vitest';
import { writeMessage } from '../../../engine/net/wire.ts';
import { clientAddress } from '../../../engine/relay/client-address.ts';
import { LIMITS } from '../../../engine/relay/limits.ts';
import { projectRoot } from '../../../engine/tooling/entries.ts';
import { command, fakeRelay, HELLO, SETUP, tokenOf } from './fake-relay.ts';

const refusal = (client) => (client.isClosed ? client.last('refused')?.text : 'still open');
const withOptions = (length: number) => ({ ...SETUP, options: 'x'.repeat(length) });

test.each([
  ['noise', Uint8Array.of(0xc1), 'could not be read'],
  ['a move out of range', { kind: 'input', match: 1, tick: 0, commands: [command({ move: 128 })] }, '"commands"'],
  ["a relay's message", { kind: 'stateWanted' }, '"kind"'],
  ['a second hello', HELLO, 'hello twice'],
  ['a long name', { kind: 'rename', name: 'x'.repeat(LIMITS.messageBytes) }, 'larger than 16384'],
  ['a large setup', { kind: 'start', setup: withOptions(LIMITS.setupBytes) }, 'larger than 2097152'],
  ['a large state, unasked', { kind: 'state', match: 1, tick: 0, bytes: new Uint8Array(20_000) }, 'larger than 16384'],
])('%s drops its sender, says why, and leaves the others playing', (_, message, reason) => {
  const { join, run } = fakeRelay();
  const [other, sender] = [join(), join()];

  sender.link.receive(message instanceof Uint8Array ? message : writeMessage(message));
  run(10);
  expect(refusal(sender)).toContain(reason);
  expect([other.isClosed, other.frames.length, other.frames[10].taken]).toEqual([false, 11, 1]);
});

test('a connection must begin with a hello of this protocol, for a room with a proper code', () => {
  const { connect, enter } = fakeRelay();
  const hasty = connect();
  hasty.send({ kind: 'leave' });

  expect(refusal(hasty)).toContain('before its hello');
  expect(refusal(enter({ protocol: 99, name: 5 }))).toContain('speaks protocol 99');
  expect(refusal(enter({ room: '<b>' }))).toContain('not a room code');
});

test('a setup with a level, and a state that was asked for, may be large up to their own limits', () => {
  const { join, run } = fakeRelay({ stateBytes: 100_000 });
  const host = join({ setup: withOptions(1_000_000), hashAt: () => 'same' });
  run(400);
  const late = join();
  run(1);
  host.giveState(new Uint8Array(90_000));
  run(1);
  expect([late.last('match').setup.options.length, late.last('state').bytes.length]).toEqual([1_000_000, 90_000]);

  join();
  run(1);
  host.giveState(new Uint8Array(100_000));
  expect(refusal(host)).toContain('larger than 100000');
});

test('the input of a long stall may come at once, again and again, but a flood may not', () => {
  const { join, run } = fakeRelay();
  const player = join();
  const send = (count: number) => {
    const bytes = writeMessage({ kind: 'input', match: 1, tick: 0, commands: [command()] });
    for (let index = 0; index < count; index++) player.link.receive(bytes);
  };

  for (let stall = 0; stall < 5; stall++) {
    run(14 * 60);
    send(14 * 70);
  }
  expect(player.isClosed).toBe(false);
  send(LIMITS.messageBurst);
  expect(refusal(player)).toContain('more than the relay allows');
});

test.each([
  ['asks for the frames', 40, (host) => host.ready(0), 'more than the relay allows'],
  ['starts with a level', 10, (host) => host.send({ kind: 'start', setup: withOptions(1e6) }), 'more than the relay'],
  ['gives orders', 1025, (host) => host.send({ kind: 'order', order: { change: '' } }), 'more changes at once'],
  ['gives long orders', 30, (host) => host.send({ kind: 'order', order: { change: 'x'.repeat(1e4) } }), 'more changes'],
  ['renames itself', 150, (host) => host.send({ kind: 'rename', name: 'Bo' }), 'more than the relay allows'],
  ['pings the socket', 3001, (host) => host.link.alive(), 'more than the relay allows'],
])('a host that %s %i times at once is refused', (_, times, act, reason) => {
  const host = fakeRelay().join();
  for (let time = 0; time < times / 2; time++) act(host);
  expect(host.isClosed).toBe(false);

  for (let time = 0; time < times / 2; time++) act(host);
  expect(refusal(host)).toContain(reason);
});

test('rooms are limited, in all and for each address', () => {
  const { enter } = fakeRelay({ rooms: 3, roomsPerAddress: 2 });
  const open = (room: string, address: string) => refusal(enter({ room, address }));

  expect([open('a', 'one'), open('b', 'one')]).toEqual(['still open', 'still open']);
  expect(open('c', 'one')).toContain('from your address');
  expect(open('c', 'two')).toBe('still open');
  expect(open('d', 'three')).toContain('no free room');
  expect(open('c', 'one')).toBe('still open');
});

test('connections are limited, in all and for each address, until one closes', () => {
  const { connect } = fakeRelay({ connections: 3, connectionsPerAddress: 2 });
  const [first] = [connect('a', 'one'), connect('b', 'one')];

  expect(refusal(connect('a', 'one'))).toContain('from your address');
  expect(refusal(connect('a', 'two'))).toBe('still open');
  expect(refusal(connect('a', 'three'))).toContain('is full');
  first.drop();
  expect(refusal(connect('a', 'one'))).toBe('still open');
});

test('a full room keeps the place of a player who has dropped, but not of a spectator', () => {
  const { join } = fakeRelay({ membersPerRoom: 2 });
  const [player, watcher] = [join(), join({ spectates: true })];
  player.drop();
  expect(refusal(join())).toContain('room is full');

  watcher.drop();
  expect(join().me().seat).toBe(1);
  expect(join({ token: tokenOf(player) }).me().seat).toBe(0);
});

test('names are cut, and lose control characters, but are otherwise as typed', () => {
  const player = fakeRelay().join({ name: ' <b>A\u0000d\na\u202e</b> ' });
  expect(player.me().name).toBe('<b>Ada</b>');

  player.send({ kind: 'rename', name: '🙂'.repeat(100) });
  expect(player.me().name).toBe('🙂'.repeat(LIMITS.nameLength));
});

test('a silent socket and one that never says hello are closed, and may come back', () => {
  const { join, connect, run } = fakeRelay();
  const [silent, other, mute] = [join(), join(), connect()];
  silent.isAlive = false;
  run(14 * 60);
  expect([silent.isClosed, mute.isClosed]).toEqual([false, false]);

  run(2 * 60);
  expect([refusal(silent), refusal(mute), refusal(other)]).toEqual([undefined, undefined, 'still open']);
  expect(other.last('members').members[0]).toMatchObject({ seat: 0, isConnected: false });
});

test('a reader is closed whose backlog stays, or is huge', () => {
  const { join, run } = fakeRelay();
  const readers = [join(), join(), join()];
  const [stuck, recovering, swamped] = readers;
  stuck.bufferedBytes = recovering.bufferedBytes = LIMITS.backlogBytes + 1;
  swamped.bufferedBytes = LIMITS.bufferBytes + 1;
  run(20 * 60);
  expect(readers.map(({ isClosed }) => isClosed)).toEqual([false, false, true]);

  recovering.bufferedBytes = 0;
  run(11 * 60);
  expect(readers.map(({ isClosed }) => isClosed)).toEqual([true, false, true]);
});

test.each([
  ['203.0.113.5', undefined, '203.0.113.5'],
  ['::ffff:203.0.113.5', '198.51.100.1', '203.0.113.5'],
  ['127.0.0.1', undefined, undefined],
  ['::1', 'forged, 198.51.100.1', '198.51.100.1'],
  ['192.0.2.9', '198.51.100.1', '198.51.100.1'],
  ['2001:db8::7:8', undefined, '2001:db8:0:0'],
  ['127.0.0.1', '2001:db8:0:1:5:6:7:8', '2001:db8:0:1'],
])('a socket from %s, forwarded for %s, counts as %s', (remoteAddress, forwarded, expected) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
  expect(clientAddress(request, ['192.0.2.9'])).toBe(expected);
});

test('the manual states every limit, with its value', () => {
  const page = readFileSync(joinPath(projectRoot, 'docs/making-games/hosting.md'), 'utf8');
  const units = { KiB: 2 ** 10, MiB: 2 ** 20, s: 1000 };
  const rows = [...page.matchAll(/^\| `(\w+)` +\| ([\d,]+) ?(\w*) +\|/gm)];
  const stated = rows.map(([, name, value, unit]) => [name, Number(value.replace(',', '')) * (units[unit] ?? 1)]);

  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});
