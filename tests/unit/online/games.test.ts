// Games with physics and navigation, played online by clients that come late.

import { expect, test } from 'vitest';
import { sim as starter } from '../../../engine/cli/starter/src/sim.ts';
import { sim as overrun } from '../../../game/overrun.ts';
import { SimulatedRoom } from './simulated-room.ts';

test.each([
  ['the starter', starter, {}],
  ["Overrun's campaign", overrun, { scenario: 'campaign' }],
  ["Overrun's horde", overrun, { scenario: 'horde', mods: ['dash', 'projectile-rifle'] }],
])('%s ends on the offline hash for a host, a late joiner and a bot', async (_, game, match) => {
  const room = new SimulatedRoom({ game, lastTick: 660 });

  async function joinWithBot(pingMs) {
    const client = await room.join({ pingMs, match, frameMs: 100 });
    client.player = (command) => {
      game.bot(command, client.world, client.session.seat);
      command.yaw += Math.round(room.random.between(-20, 20));
    };
    return client;
  }

  const host = await joinWithBot(20);
  await room.run(1);
  host.session.setBot(3, true);
  await room.run(6);
  const late = await joinWithBot(80);
  await room.run(5);

  const expected = await room.offlineHash(660);
  expect(late.controller.timeline.firstTick).toBeGreaterThan(300);
  for (const { controller, session, desyncs, reason } of [host, late]) {
    expect([reason, controller.fault, desyncs, controller.match.seats]).toEqual([undefined, undefined, [], [0, 1, 3]]);
    expect(controller.match.hash()).toBe(expected);
    expect(session.meters.rollbacks).toBeGreaterThan(5);
  }
});
