import { entityOfSeat } from 'retake-engine';
import { describe, expect, test } from 'vitest';
import { expectInStep, restless, roomOf, speed, withSystem } from './rooms.ts';
import { Runner, tag } from './tag-game.ts';

describe('coming and going', () => {
  test("a lone player's controls work as soon as the connection is back", async () => {
    let asked = 0;
    const [room, client] = await roomOf({ pingMs: 30, player: () => asked++ });

    client.cut();
    await room.run(3);
    client.connect();
    asked = 0;
    await room.run(0.5);
    expect(asked).toBeGreaterThan(20);
  });

  test('a host that drops out is host again on its return', async () => {
    const [room, host, guest] = await roomOf({}, {});

    host.cut();
    await room.run(1);
    expect(guest.session.isHost).toBe(true);
    host.connect();
    await room.run(1);
    expect([host.session.isHost, guest.session.isHost]).toEqual([true, false]);
  });

  test('the first in a room that all have left sets the match', async () => {
    const [room, first] = await roomOf({});
    first.session.setBot(2, true);
    first.session.leave();
    await room.run(1);

    const next = await room.join({ match: { scenario: 'field' } });
    await room.run(1);
    expect(next.controller.match).toMatchObject({ scenario: 'field', seats: [0] });
  });

  test('one who reloads with new code begins afresh if alone, and a stranger with it does not', async () => {
    const [room, old] = await roomOf({});
    old.cut();

    const stranger = await room.join({ stamp: { code: 'second' } });
    await room.run(1);
    const again = await room.join({ stamp: { code: 'second' }, token: old.session.token });
    await room.run(1);
    expect([stranger.session.status, again.session.status]).toEqual(['ended', 'playing']);
  });

  test('a match goes on past the longest recording', async () => {
    const [room, host, guest] = await roomOf({ pingMs: 90, player: restless() }, { pingMs: 90, player: restless(2) });
    const { timeline } = host.controller;
    const fullAt = timeline.lastTick + 50;

    Object.defineProperty(timeline, 'isFull', { get: () => timeline.log.length >= fullAt });
    await room.run(2);
    expect([timeline.firstTick, expectInStep(host, guest) > fullAt]).toEqual([fullAt, true]);
  });

  test('a late joiner takes a state, the mods and the tuning, and looks where its seat does', async () => {
    const [room, host] = await roomOf({ player: restless(), match: { scenario: 'field', seed: 7 } });
    host.controller.change(speed(9));
    host.controller.change({ kind: 'mods', names: ['lasting'] });
    await room.run(20);

    const late = await room.join({ pingMs: 100, player() {} });
    await room.run(3);
    expectInStep(host, late);
    expect(late.controller.timeline.firstTick).toBeGreaterThan(1000);
    expect(late.controller.match).toMatchObject({ scenario: 'field', mods: ['lasting'] });
    expect(host.controller.match.input.commands[1].yaw).toBe(2000);
  });

  test("a peer's damaged state is refused, and another's is taken", async () => {
    const [room, host] = await roomOf({ player: restless() }, {});
    await room.run(20);
    const late = await room.join();
    let states = 0;

    late.tamper = (message) =>
      message.kind === 'state' && states++ === 0 ? { ...message, bytes: message.bytes.slice(9) } : message;
    await room.run(5);
    expect([states, late.notices]).toEqual([2, [expect.stringContaining("Another player's state was refused.")]]);
    expectInStep(host, late);
  });

  test.each([
    ['with a peer', 2],
    ['alone', 1],
  ])('a reload %s returns to the same seat and player', async (_, count) => {
    const [room, ...clients] = await roomOf(...[{ player: restless() }, { player: restless(2) }].slice(0, count));
    await room.run(10);
    const old = clients.at(-1);
    const { seat, token } = old.session;

    old.player.shouting = false;
    await room.run(1);
    old.cut();
    await room.run(2);
    const again = await room.join({ token });
    await room.run(3);

    expect([again.session.seat, again.session.status]).toEqual([seat, 'playing']);
    expect(again.world.get(entityOfSeat(again.world, seat), Runner).shouts).toBe(old.player.presses);
  });

  test('spectators have no seat, and a fifth player gets the first that comes free', async () => {
    const [room, host, second, , , fifth, watcher] = await roomOf({}, {}, {}, {}, {}, { spectates: true });
    expect([fifth.session.seat, watcher.session.seat]).toEqual([null, null]);

    second.session.leave();
    await room.run(3);
    expect([fifth.session.seat, watcher.session.seat]).toEqual([1, null]);
    expectInStep(host, fifth, watcher);
  });

  test('when the host leaves, the next player is host, and the one who left plays on alone', async () => {
    const [room, host, guest] = await roomOf({}, { player: restless() });

    host.session.leave();
    await room.run(1);
    guest.controller.change(speed(2));
    await room.run(1);
    expect(guest.world.tuningTable.changes).toEqual({ 'tag.Pace': { speed: 2 } });
    expect(guest.controller.match.seats).toEqual([1]);

    const { tick } = host.world;
    host.controller.tick({ fill() {} });
    expect(host.world.tick).toBe(tick + 1);
  });

  test.each([
    [{ stamp: { code: 'second' } }, 'in its code.'],
    [{ stamp: { code: 'second', tuning: 'other' } }, 'in its code and tuning.'],
    [{ game: { ...tag, scenarios: { yard: tag.scenarios.field } } }, 'in its level.'],
  ])('a client that would play differently is told so, and takes no seat (%#)', async (options, words) => {
    const [room, , other] = await roomOf({}, options);

    expect(other.reason).toContain(`This room differs from your game ${words}`);
    expect(room.frames.every(({ taken }) => taken === 1)).toBe(true);
  });

  test('a desync is noticed and repaired, and its replay names the field', async () => {
    const [room, host, odd, third] = await roomOf({ player: restless() }, { pingMs: 60 }, { player: restless(2) });
    const { tick } = odd.world;
    const drifting = withSystem(({ world }) => {
      if (world.tick === tick + 30) world.store(Runner).shouts[1] += 100;
    });

    odd.controller.swap(drifting);
    await room.run(8);
    expect(odd.desyncs.map(({ field }) => field)).toEqual(['tag.Runner.shouts']);

    const { desync } = odd.desyncs.pop().replay;
    expect([desync.entity, desync.own - desync.agreed]).toEqual([1, 100]);
    expect(expectInStep(host, odd, third)).toBeGreaterThan(desync.tick + 120);
  });
});
