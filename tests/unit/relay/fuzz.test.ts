import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientMessage, damaged, hello } from '../net/arbitrary-messages.ts';
import { fakeRelay, SETUP, tokenOf } from './fake-relay.ts';

const who = fc.nat(3);
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ who, message: clientMessage }) },
  { weight: 2, arbitrary: fc.record({ who, bytes: damaged(clientMessage) }) },
  { weight: 3, arbitrary: fc.record({ who, hello, returns: fc.boolean() }) },
  { weight: 4, arbitrary: fc.record({ who, act: fc.constantFrom('ready', 'giveState', 'giveState', 'drop') }) },
  { weight: 4, arbitrary: fc.record({ ticks: fc.constantFrom(0, 1, 9, 61, 310) }) },
);

/** Frames follow on from the last, a state, or tick 0. */
function expectNoGap({ messages }) {
  let nextTick = 0;

  for (const { kind, tick, frames } of messages) {
    if (kind === 'match') nextTick = 0;
    if (kind === 'state') nextTick = tick;
    if (kind !== 'frames') continue;

    if (tick !== nextTick && tick !== 0) expect.fail(`Frame ${tick} came where ${nextTick} was due.`);
    nextTick = tick + frames.length;
  }
}

function expectSoundMembers({ members, bots }) {
  const seats = members.flatMap(({ seat }) => seat ?? []);

  expect(new Set(seats).size).toBe(seats.length);
  expect(seats.filter((seat) => bots & (1 << seat))).toEqual([]);
  expect(members.filter(({ isHost }) => isHost)).toEqual([expect.objectContaining({ isConnected: true })]);
}

// Every client here reads all that it is sent with the real reader, which throws at anything amiss.
test('whatever others send, an honest member stays, gets the same frames as they do, and the relay ends empty', () => {
  const causes = new Set();

  function play(steps) {
    const { relay, join, enter, run, skip } = fakeRelay({ storedTicks: 600 });
    const others = [0, 1, 2, 3].map((index) => join({ hashAt: () => (index === 3 ? 'odd' : 'same') }));
    const honest = join({ hashAt: () => 'same' });
    let [built, answered] = [1, 0];

    for (const { who, message, bytes, hello, returns, act, ticks } of steps) {
      if (message) others[who].send(message);
      if (bytes) others[who].link.receive(bytes);
      if (act) others[who][act]();
      if (ticks !== undefined) run(ticks);
      if (hello) {
        const token = returns && others[who].last('welcome') ? tokenOf(others[who]) : hello.token;
        others[who] = enter({ ...hello, setup: SETUP, token });
        others[who].ready();
      }

      for (; answered < honest.all('stateWanted').length; answered++) honest.giveState();
      if (honest.last('match').match !== built) honest.ready();
      built = honest.last('match').match;
    }
    run(1);

    expect(honest.isClosed).toBe(false);
    expectNoGap(honest);
    for (const members of honest.all('members')) expectSoundMembers(members);

    for (const other of others) {
      for (const { cause } of other.all('state')) causes.add(cause);
      if (other.last('match')?.match !== built) continue;
      const differs = (frame, tick) => JSON.stringify(frame) !== JSON.stringify(honest.frames[tick]);
      expect(other.frames.filter(differs)).toEqual([]);
    }

    for (let wait = 0; wait < 2; wait++) {
      skip(61_000);
      run();
    }
    expect(relay.isIdle).toBe(true);
  }

  fc.assert(fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), play), { seed: 3, numRuns: 60 });
  expect([...causes].sort()).toEqual(['desync', 'join']);
});
