// Whole matches over good and bad links. Every client must end on the state that the input gives offline.

import { entityOfSeat, Random } from 'retake-engine';
import { describe, expect, test } from 'vitest';
import { MOST_PREDICTED_TICKS } from '../../../engine/net/session/predictor.ts';
import { openReplay, replayOf } from '../../../engine/replay/replay.ts';
import { decodeReplay, encodeReplay } from '../../../engine/replay/replay-file.ts';
import { SimulatedRoom } from './simulated-room.ts';
import { Echoed, Runner, restlessPlayer, Scored, Shouted, tag } from './tag-game.ts';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

function randomLink(random) {
  return {
    pingMs: random.between(0, 300),
    jitterMs: random.between(0, 30),
    drift: random.between(0, 1) < 0.5 ? -0.01 : 0.01,
    frameMs: 1000 / [30, 60, 144][Math.floor(random.between(0, 3))],
    player: restlessPlayer(new Random(Math.floor(random.between(0, 1e6)))),
  };
}

async function hashOfExport({ controller }) {
  const text = await encodeReplay(replayOf(controller.timeline));
  const { timeline } = await openReplay(tag, await decodeReplay('online.replay', new TextEncoder().encode(text)));

  timeline.playQuietly(timeline.lastTick);
  expect(timeline.divergedAt).toBeNull();
  return timeline.match.hash();
}

async function expectAgreement(room, clients) {
  const expected = await room.offlineHash(room.lastTick);

  for (const client of clients) {
    expect([client.reason, client.session.confirmedTick, client.desyncs]).toEqual([undefined, room.lastTick, []]);
    expect(client.controller.match.hash()).toBe(expected);
    expect(await hashOfExport(client)).toBe(expected);
    expect(client.mostRollbackTicks).toBeLessThanOrEqual(MOST_PREDICTED_TICKS + 4);
  }
}

describe('on healthy links of up to 300 ms, with jitter and drifting clocks', () => {
  test.each(seeds(8))('each press counts once and is heard once by everyone (seed %i)', async (seed) => {
    const room = new SimulatedRoom({ seed, lastTick: 900 });
    for (let count = 0; count < 4; count++) await room.join(randomLink(room.random));
    const setShouting = (shouting) => room.clients.map(({ player }) => Object.assign(player, { shouting }));

    setShouting(false);
    await room.run(2);
    setShouting(true);
    await room.run(11);
    setShouting(false);
    await room.run(4);

    await expectAgreement(room, room.clients);
    for (const { player, session } of room.clients) {
      const { seat } = session;

      expect(player.presses).toBeGreaterThan(10);
      for (const client of room.clients) {
        expect(client.world.get(entityOfSeat(client.world, seat), Runner).shouts).toBe(player.presses);
        expect([Shouted, Echoed, Scored].map((type) => client.heardOf(type, seat))).toEqual(
          Array(3).fill(player.presses),
        );
      }
    }
  });
});

describe('with stalls, cuts, hidden tabs, joins and leaves', () => {
  const MISHAPS = [
    (room, client) => Object.assign(client, { stalledUntilMs: room.nowMs + room.random.between(100, 2500) }),
    (room, client) => {
      if (!client.link) return;
      client.cut();
      room.after(room.random.between(100, 4000), () => client.session.status === 'ended' || client.connect());
    },
    (room, client) => {
      client.hidden = true;
      room.after(room.random.between(500, 4000), () => Object.assign(client, { hidden: false }));
    },
    (room) => room.join(randomLink(room.random)),
    (room, client) => present(room).length > 1 && client.session.leave(),
  ];
  const present = (room) => room.clients.filter(({ session }) => session.status !== 'ended');

  test.each(seeds(12))('all who are left agree, and nobody hears a press twice (seed %i)', async (seed) => {
    const room = new SimulatedRoom({ seed, lastTick: 1500 });
    const pick = (list) => list[Math.floor(room.random.between(0, list.length))];
    const pressesBySeat = [0, 0, 0, 0];

    for (let count = 0; count < 2; count++) await room.join(randomLink(room.random));
    while (room.frames.length < 1100) {
      await room.run(room.random.between(0.3, 2));
      await pick(MISHAPS)(room, pick(present(room)));
      for (const client of room.clients) client.seat = client.session.seat ?? client.seat;
    }
    while (present(room).some(({ session }) => session.confirmedTick < 1500) && room.nowMs < 90_000) await room.run(1);

    await expectAgreement(room, present(room));
    expect(room.clients.map(({ reason }) => reason).filter(Boolean)).toEqual([]);

    // Others' presses are heard from the relay's frames alone. One's own are predicted too.
    for (const { commands } of room.frames.slice(0, room.lastTick))
      for (const [seat, wire] of commands.entries()) pressesBySeat[seat] += wire?.[5] ?? 0;
    for (const client of room.clients) {
      for (const [seat, presses] of pressesBySeat.entries()) {
        const own = seat === client.seat ? client.player.presses : 0;
        const isOnlyHolder = room.clients.filter((each) => each.seat === seat).length === 1;
        const isThereThroughout = room.clients.indexOf(client) < 2 && client.session.status !== 'ended';

        expect(client.heardOf(Scored, seat)).toBeLessThanOrEqual(presses);
        if (isThereThroughout) expect(client.heardOf(Scored, seat)).toBe(presses);
        expect(client.heardOf(Shouted, seat)).toBeLessThanOrEqual(own && isOnlyHolder ? own : presses + own);
      }
    }
  });
});
