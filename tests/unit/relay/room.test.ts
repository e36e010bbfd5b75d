import { expect, test } from 'vitest';
import { command, fakeRelay, SETUP, tokenOf } from './fake-relay.ts';

const TWO_SEATS = { ...SETUP, seats: 2 };
const seating = (client, from = 0) => client.frames.slice(from).map(({ taken, bots }) => [taken, bots]);

test('the first hello opens the room with its setup, and later ones take it as it is', () => {
  const { enter } = fakeRelay();
  expect(enter({ setup: undefined }).messages).toEqual([
    { kind: 'refused', text: expect.stringContaining('There is no room "test"') },
  ]);

  const first = enter();
  const second = enter({ name: 'Bo', setup: TWO_SEATS });
  expect(second.messages).toEqual([
    { kind: 'welcome', id: 2, token: expect.stringMatching(/^.{32,}$/) },
    { kind: 'match', match: 1, setup: SETUP },
    {
      kind: 'members',
      bots: 0,
      members: [
        { id: 1, name: 'Ada', seat: null, isHost: true, isConnected: true },
        { id: 2, name: 'Bo', seat: null, isHost: false, isConnected: true },
      ],
    },
  ]);
  expect(tokenOf(first)).not.toBe(tokenOf(second));
  expect(enter({ room: 'other' }).last('members').members).toHaveLength(1);
});

test('the clock runs from the first ready, and the first frame has the seat', () => {
  const { enter, run } = fakeRelay();
  const [player, loading] = [enter(), enter()];
  run(30);
  expect([player.clock(), player.frames]).toEqual([null, []]);

  player.ready();
  run(60);
  expect(player.clock()).toBeCloseTo(60);
  expect(player.frames).toEqual(Array(61).fill({ taken: 1, bots: 0, commands: [] }));
  expect(loading.frames).toEqual([]);
});

test('the clock stands still while nobody who is ready is connected, and skips a sleep of the relay', () => {
  const { join, enter, run, skip } = fakeRelay();
  const player = join();
  run(20);
  player.drop();
  run(600);

  const back = enter({ token: tokenOf(player) });
  expect(back.clock()).toBeNull();
  back.ready(21);
  expect(back.clock()).toBeCloseTo(20);

  skip(10_000);
  expect(back.clock()).toBeCloseTo(80);
});

test('who finds no seat watches, and gets the next free one unless they asked to watch', () => {
  const { join, run } = fakeRelay();
  const [first, second] = [join({ setup: TWO_SEATS }), join()];
  const [watcher, waiter] = [join({ spectates: true }), join()];
  run(1);
  expect([first, second, watcher, waiter].map((client) => client.me().seat)).toEqual([0, 1, null, null]);

  first.send({ kind: 'leave' });
  run(2);
  expect([first.isClosed, first.last('refused')]).toEqual([true, undefined]);
  expect([watcher.me().seat, waiter.me().seat]).toEqual([null, 0]);
  expect(watcher.frames.map(({ taken }) => taken)).toEqual([0b11, 0b11, 0b10, 0b11]);
});

test('a bot gives way when no seat is free, after a frame with the seat empty', () => {
  const { join, run } = fakeRelay();
  const host = join({ setup: { ...SETUP, seats: 3 } });
  for (const seat of [0, 1, 5]) host.send({ kind: 'bot', seat, plays: true });
  run();

  expect(join().me().seat).toBe(2);
  run(1);
  const last = join();
  last.input(2, command({ pressed: 1, held: 1 }), command());
  run(2);

  expect([last.me().seat, last.last('members').bots]).toEqual([1, 0]);
  expect(seating(host)).toEqual([
    [0b011, 0b010],
    [0b111, 0b010],
    [0b101, 0],
    [0b111, 0],
  ]);
  expect(host.frames[3].commands).toEqual([null, command({ pressed: 1, held: 1 })]);
});

test('the host is followed by the longest-standing player, then by a spectator, until it returns', () => {
  const { join } = fakeRelay();
  const [host, watcher, second, third] = [join(), join({ spectates: true }), join(), join()];
  const hostId = () => watcher.last('members').members.find(({ isHost }) => isHost).id;

  host.drop();
  expect(hostId()).toBe(second.me().id);
  const back = join({ token: tokenOf(host) });
  expect(hostId()).toBe(back.me().id);

  back.send({ kind: 'leave' });
  expect(hostId()).toBe(second.me().id);
  second.drop();
  third.drop();
  expect(hostId()).toBe(watcher.me().id);
});

test("only the host's orders, bots and starts count", () => {
  const { join, run } = fakeRelay();
  const [host, guest] = [join(), join()];

  for (const client of [guest, host]) {
    client.send({ kind: 'order', order: { change: `by ${client.me().id}` } });
    client.send({ kind: 'bot', seat: 1 + client.me().id, plays: true });
  }
  guest.send({ kind: 'start', setup: SETUP });
  run(1);

  expect(guest.frames).toEqual([
    { taken: 0b111, bots: 0b100, commands: [], orders: [{ change: 'by 1' }] },
    { taken: 0b111, bots: 0b100, commands: [] },
  ]);
  expect([guest.isClosed, guest.last('match').match]).toEqual([false, 1]);
});

test('a start waits for the players, but not for spectators, and keeps the seats that the new match has', () => {
  const { join, run } = fakeRelay();
  const [host, guest, third] = [join(), join(), join()];
  run(30);

  host.send({ kind: 'start', setup: TWO_SEATS });
  expect([third.last('match'), third.me().seat]).toEqual([{ kind: 'match', match: 2, setup: TWO_SEATS }, null]);

  host.ready();
  guest.send({ kind: 'ready', match: 1 });
  run(120);
  expect([host.clock(), host.frames]).toEqual([null, []]);

  guest.ready();
  host.send({ kind: 'input', match: 1, tick: 0, commands: [command({ yaw: 1 })] });
  run();
  expect([guest.frames, third.frames]).toEqual([[{ taken: 0b11, bots: 0, commands: [] }], []]);
});

test('a start goes ahead without a player who takes too long, who then plays it from tick 0', () => {
  const { join, run } = fakeRelay();
  const [host, slow] = [join(), join()];
  host.send({ kind: 'start', setup: SETUP });
  host.ready();
  run(360);

  slow.ready();
  expect(host.frames).toHaveLength(61);
  expect(slow.frames).toEqual(host.frames);
});

test('a seat is kept for 30 seconds, and a token goes on from the tick that is lacking', () => {
  const { join, run } = fakeRelay();
  const [host, guest] = [join(), join({ name: 'Bo' })];
  run(100);
  guest.drop();
  host.input(110, command({ yaw: 7 }));
  run(29 * 60);
  expect(host.last('members').members[1]).toMatchObject({ seat: 1, isConnected: false });

  const back = join({ token: tokenOf(guest), tick: 101, name: '' });
  expect([back.me(), back.all('frames')[0].tick]).toEqual([guest.me(), 101]);
  expect(back.frames.slice(101)).toEqual(host.frames.slice(101));

  back.drop();
  run(31 * 60);
  expect([host.last('members').members.length, host.frames.at(-1).taken]).toEqual([1, 1]);
  expect(tokenOf(join({ token: tokenOf(guest) }))).not.toBe(tokenOf(guest));
});

test('a newer connection with the token replaces the older, whose messages and end then count for nothing', () => {
  const { join, run } = fakeRelay();
  const older = join();
  const newer = join({ token: tokenOf(older) });
  expect([older.isClosed, older.last('refused').text]).toEqual([true, expect.stringContaining('somewhere else')]);

  older.input(0, command({ yaw: 1 }));
  older.drop();
  run(1);
  expect(newer.last('members').members).toEqual([{ id: 1, name: 'Ada', seat: 0, isHost: true, isConnected: true }]);
  expect(newer.frames.map(({ commands }) => commands)).toEqual([[], []]);
});

test('an empty room is kept for a minute', () => {
  const { relay, join, enter, run } = fakeRelay();
  join().drop();
  run(59 * 60);

  const late = enter({ setup: undefined });
  expect(late.me().isHost).toBe(true);
  late.drop();
  run(61 * 60);
  expect(relay.isIdle).toBe(true);
  expect(enter({ setup: undefined }).last('refused')).toBeDefined();
});
