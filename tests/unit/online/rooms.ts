// What the tests of a session share: a room of clients that have settled in, and the check that they agree.

import { defineSystem, Random } from 'retake-engine';
import { expect } from 'vitest';
import { SimulatedRoom } from './simulated-room.ts';
import { restlessPlayer, tag } from './tag-game.ts';

export const restless = (seed = 1) => restlessPlayer(new Random(seed));
export const speed = (value) => ({ kind: 'tuning', tuning: 'tag.Pace', field: 'speed', value });
export const withSystem = (run) => ({ ...tag, tick: { ...tag.tick, act: [defineSystem('extra', run)] } });

export async function roomOf(...clients) {
  const room = new SimulatedRoom();

  for (const options of clients) {
    await room.join(options);
    await room.run(0.5);
  }
  await room.run(1.5);
  return [room, ...room.clients];
}

/** All have passed the same checkpoint with the same hash, and none has needed a repair. */
export function expectInStep(...clients) {
  const tick = Math.min(...clients.map(({ session }) => session.checkpoint().tick));

  expect(new Set(clients.map(({ session }) => session.checkpoint(tick).hash)).size).toBe(1);
  expect(clients.flatMap(({ desyncs, reason }) => [...desyncs, ...(reason ? [reason] : [])])).toEqual([]);
  return tick;
}
