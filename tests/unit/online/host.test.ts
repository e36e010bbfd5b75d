import { describe, expect, test } from 'vitest';
import { Relay } from '../../../engine/relay/relay.ts';
import { expectInStep, restless, roomOf, speed, withSystem } from './rooms.ts';
import { running } from './tag-game.ts';

describe('the host', () => {
  const entriesOf = ({ controller }) => controller.timeline.entries.map(({ tick, change }) => [tick, change?.kind]);

  test("changes reach everyone at one tick, and others' are refused", async () => {
    const [room, host, guest] = await roomOf({ pingMs: 30, player: restless() }, { pingMs: 250, player: restless(2) });

    expect(() => guest.controller.change(speed(1))).toThrow('Only the host can change the match.');
    await expect(host.controller.seek(10)).rejects.toThrow('An online match cannot be rewound');
    host.controller.change(speed(1));
    host.controller.change({ kind: 'despawn', entity: 999 });
    await room.run(3);

    expect(entriesOf(guest)).toEqual(entriesOf(host));
    expect(entriesOf(guest)).toHaveLength(1);
    expect(guest.notices).toEqual(['A change was left out. There is no entity 999.']);
    expectInStep(host, guest);
  });

  test('saved code takes effect at one tick, whenever it reaches each client', async () => {
    const [room, host, early, late] = await roomOf({ player: restless() }, { pingMs: 90 }, { player: restless(2) });
    const twice = withSystem(running.run);
    const offer = ({ session, controller }) => session.offerCode({ code: 'second' }, () => controller.swap(twice));

    for (const client of [early, host, late]) {
      offer(client);
      await room.run(0.7);
    }
    await room.run(2);

    expect([early, late].map(entriesOf)).toEqual([entriesOf(host), entriesOf(host)]);
    expect(late.controller.match.definition).toBe(twice);
    expectInStep(host, early, late);
  });

  describe('saved code reaches everyone', () => {
    const twice = withSystem(running.run);
    const offer = ({ session, controller }) => session.offerCode({ code: 'newest' }, () => controller.swap(twice));

    async function expectNewCode(room, ...clients) {
      await room.run(8);
      expectInStep(...clients);
      for (const { controller } of clients) expect(controller.match.definition).toBe(twice);
    }

    test('if a guest has missed the save before it', async () => {
      const [room, host, guest] = await roomOf({}, {});

      host.session.offerCode({ code: 'earlier' }, () => {});
      await room.run(0.3);
      offer(host);
      offer(guest);

      // It takes the newest code in place of the one that it lacks, which is too early, and is repaired.
      await room.run(5);
      expect(guest.desyncs.splice(0)).toHaveLength(1);
      await expectNewCode(room, host, guest);
    });

    test('if a guest is still on its way into a new match', async () => {
      const [room, host, guest] = await roomOf({ player: restless() }, { pingMs: 40 });

      await host.session.start({ scenario: 'field' });
      await room.run(0.01);
      guest.stalledUntilMs = room.nowMs + 1500;
      await room.run(0.5);
      offer(host);
      offer(guest);
      await expectNewCode(room, host, guest);
    });

    test('if the connection is down at the time, and if the relay then forgets the room', async () => {
      const [room, host] = await roomOf({});

      host.cut();
      offer(host);
      host.connect();
      await expectNewCode(room, host);

      host.cut();
      room.relay = new Relay({ nowMs: () => room.nowMs });
      host.connect();
      await room.run(12);
      expect(host.session.status).toBe('playing');
    });
  });

  test('a client that the code never reaches is told so', async () => {
    const [room, host, guest] = await roomOf({}, {});

    host.session.offerCode({ code: 'second' }, () => {});
    await room.run(11);
    expect(guest.reason).toContain('code that has not reached this game');
  });

  test('adds bots, whose commands every client works out alike', async () => {
    const [room, host, guest] = await roomOf({ player: restless() }, { pingMs: 150, player: restless(2) });

    host.session.setBot(3, true);
    await room.run(4);
    expect(guest.controller.match.input.commands[3].moveY).toBe(100);
    expect(guest.session.checkpoint(expectInStep(host, guest)).hash).toBe(
      await room.offlineHash(expectInStep(host, guest)),
    );
  });

  test('starts another match for all', async () => {
    const [room, host, guest] = await roomOf({ player: restless() }, { pingMs: 150, player: restless(2) });
    await room.run(5);

    await host.session.start({ scenario: 'field' });
    await room.run(3);
    expect(guest.controller.match).toMatchObject({ scenario: 'field', seats: [0, 1] });
    expect(expectInStep(host, guest)).toBeLessThanOrEqual(180);
  });
});
