import { describe, expect, test } from 'vitest';
import { command, fakeRelay, SETUP, tokenOf } from './fake-relay.ts';

const right = (tick: number) => `right ${tick}`;
const wrong = (tick: number) => `wrong ${tick}`;
const asks = (...clients) => clients.map((client) => client.all('stateWanted').length);
const NEW_CODE = { kind: 'order', order: { code: { code: 'two' } } };

/** A room of players who report these hashes, after `ticks`. */
function roomOf(hashes, ticks: number, limits = {}) {
  const relay = fakeRelay(limits);
  const players = hashes.map((hashAt) => relay.join({ hashAt }));
  relay.run(ticks);
  return { ...relay, players };
}

describe('joining', () => {
  test('early in a match, a newcomer gets every frame', () => {
    const { join, players } = roomOf([right], 200);

    expect(join().frames).toEqual(players[0].frames);
    expect(asks(...players)).toEqual([0]);
  });

  test("later, it gets a peer's state with the room's hash, and the frames from there", () => {
    const { join, run, players } = roomOf([right], 400);
    const [late, later] = [join(), join({ spectates: true })];
    run(5);
    expect([late.frames, asks(...players)]).toEqual([[], [2]]);

    players[0].giveState([7, 8]);
    run(5);
    const state = {
      kind: 'state',
      cause: 'join',
      tick: 360,
      stamp: SETUP.stamp,
      hash: 'right 360',
      bytes: Uint8Array.of(7, 8),
    };
    expect([late.last('state'), later.last('state')]).toEqual([state, state]);
    expect(late.all('frames')[0].tick).toBe(360);
    expect(late.frames.slice(360)).toEqual(players[0].frames.slice(360));
  });

  test('another peer is asked after a timeout, a refusal or a drop, and at last the frames are sent', () => {
    const { join, run, players } = roomOf([right, right, right], 400);
    const late = join();
    run(290);
    expect(asks(...players)).toEqual([1, 0, 0]);
    run(20);
    expect(asks(...players)).toEqual([1, 1, 0]);

    players[1].giveState();
    run(1);
    late.send({ kind: 'stateRefused' });
    const framesSoFar = late.frames.length;
    run(5);
    expect([asks(...players), late.frames.length]).toEqual([[1, 1, 1], framesSoFar]);

    players[2].drop();
    run(1);
    expect(late.frames).toEqual(players[0].frames);
  });

  test('a state is not passed on that was not asked for, or whose tick has no agreed hash', () => {
    const { join, run, players } = roomOf([right, right], 400);
    const late = join();
    run(1);

    players[1].giveState();
    players[0].giveState([1], 361);
    run(1);
    expect([late.all('state'), asks(...players)]).toEqual([[], [1, 1]]);
  });

  test("a state is held until the room has agreed on its hash, and dropped if its sender's is another", () => {
    const { join, run, players } = roomOf([right, right, right], 400);
    const [first, ...others] = players;
    const late = join();
    first.hashAt = wrong;
    for (const other of others) other.hashAt = undefined;
    run(25);

    first.giveState([6]);
    run(5);
    for (const other of others) other.hashAt = right;
    run(2);
    expect(late.all('state')).toEqual([]);

    others[0].giveState([9]);
    run(1);
    expect(late.last('state')).toMatchObject({ tick: 420, hash: 'right 420', bytes: Uint8Array.of(9) });
  });

  test('a lone player who reloads gets all frames, or a fresh match if the first are gone', () => {
    const { join, run, players } = roomOf([right], 400, { storedTicks: 600 });
    const reloaded = join({ token: tokenOf(players[0]) });
    run();
    expect(reloaded.frames).toEqual(players[0].frames);

    run(400);
    const again = join({ token: tokenOf(players[0]), tick: 10 });
    run();
    expect([again.last('match'), again.all('frames')]).toEqual([{ kind: 'match', match: 2, setup: SETUP }, []]);
  });

  test('a newcomer who takes no state cannot make the others start afresh', () => {
    const { join, run, players } = roomOf([right], 400, { storedBytes: 1000 });
    const late = join();
    run(1);
    players[0].giveState();
    run(1);
    late.send({ kind: 'stateRefused' });
    run(1);

    expect(late.last('refused').text).toContain('could send the match');
    expect(players[0].last('match').match).toBe(1);
  });

  test('after new code, a newcomer gets its stamp, and only a state from after the change', () => {
    const { join, run, players } = roomOf([right], 70);
    players[0].send(NEW_CODE);
    const late = join();
    run(40);
    expect(late.last('match').setup).toEqual({ seats: 4, stamp: { code: 'two' }, options: SETUP.options });
    expect([late.frames, asks(...players)]).toEqual([[], [0]]);

    run(15);
    players[0].giveState();
    run(1);
    expect(late.last('state').tick).toBe(120);
  });

  test('after new code, a lone player who reloads starts afresh with it', () => {
    const { join, run, players } = roomOf([right], 10);
    players[0].send(NEW_CODE);
    run(1);
    const reloaded = join({ token: tokenOf(players[0]), setup: { ...SETUP, stamp: { code: 'two' } } });
    run();

    expect(reloaded.last('match')).toMatchObject({ match: 2, setup: { stamp: { code: 'two' } } });
  });

  test('a return goes on without a gap from any stored tick', () => {
    const { join, run, players } = roomOf([right], 0);
    players[0].input(1, ...Array.from({ length: 119 }, (_, yaw) => command({ yaw })));
    run(30);
    players[0].send({ kind: 'order', order: { change: '{}' } });
    run(120);

    for (const tick of [0, 1, 31, 32, 33, 91, 92, 93, 150, 151]) {
      const back = join({ spectates: true, tick });
      expect(back.all('frames').flatMap(({ frames }) => frames)).toEqual(players[0].frames.slice(tick));
    }
  });
});

describe('hashes', () => {
  /** Who gets a state, once all who are asked have answered. */
  function repaired(run, clients) {
    for (const client of clients) client.giveState();
    run(1);
    return clients.map((client) => client.last('state')?.hash);
  }

  test.each([
    ['all agree', [right, right, right], [undefined, undefined, undefined]],
    ['the majority beats the host', [wrong, right, right], ['right 60', undefined, undefined]],
    ['a tie goes to the host', [right, wrong, wrong, right], [undefined, 'right 60', 'right 60', undefined]],
    ['one who is silent is not awaited for ever', [right, wrong, undefined], [undefined, 'right 60', undefined]],
  ])('%s', (_, hashes, expected) => {
    const { run, players } = roomOf(hashes, 65);
    for (const player of players) player.hashAt = undefined;
    run(130);

    expect(repaired(run, players)).toEqual(expected);
  });

  test('spectators are checked, and have no vote', () => {
    const { join, run, players } = roomOf([right], 0);
    const watchers = [1, 2].map(() => join({ spectates: true, hashAt: wrong }));
    run(65);

    expect(repaired(run, [...players, ...watchers])).toEqual([undefined, 'right 60', 'right 60']);
    expect(watchers[0].last('state').cause).toBe('desync');
  });

  test('a host who only watches still breaks a tie, and gives the state where only bots play', () => {
    const { join, run } = fakeRelay();
    const host = join({ spectates: true, hashAt: right });
    run(400);
    const players = [join({ hashAt: wrong }), join({ hashAt: right })];
    run(1);
    expect(repaired(run, [host, ...players])).toEqual([undefined, 'right 360', 'right 360']);

    run(25);
    expect(repaired(run, [host, ...players])).toEqual([undefined, 'right 420', 'right 360']);
  });

  test('a late report is checked against the result', () => {
    const { run, players } = roomOf([right, right, undefined], 300);
    players[2].send({ kind: 'hash', tick: 60, hash: right(60) });
    run(1);
    expect(asks(...players)).toEqual([0, 0, 0]);

    players[2].send({ kind: 'hash', tick: 120, hash: wrong(120) });
    run(1);
    expect(repaired(run, players)).toEqual([undefined, undefined, 'right 300']);
  });

  test('the odd one out is repaired at most once in five seconds, and not for ticks up to its state', () => {
    const { run, players } = roomOf([right, wrong], 65);
    const [host, odd] = players;
    repaired(run, players);
    run(280);
    expect(asks(host)).toEqual([1]);

    odd.hashAt = right;
    run(60);
    odd.send({ kind: 'hash', tick: 60, hash: wrong(60) });
    run(1);
    expect(asks(host)).toEqual([1]);

    odd.hashAt = wrong;
    run(60);
    expect(asks(host)).toEqual([2]);
  });

  test('a hash for a tick that has not come decides nothing', () => {
    const { run, players } = roomOf([undefined, right], 0);
    players[0].send({ kind: 'hash', tick: 60, hash: 'made up' });
    run(200);

    expect(asks(...players)).toEqual([0, 0]);
  });
});
