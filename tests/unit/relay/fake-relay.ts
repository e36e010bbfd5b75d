// A relay on a clock that the test moves, and clients that keep what they are sent.

import { readRelayMessage, writeMessage } from '../../../engine/net/wire.ts';
import { Relay } from '../../../engine/relay/relay.ts';
import { HELLO, SETUP } from './socket-client.ts';

export { HELLO, SETUP };

/** A little over a tick, so that rounding never leaves the clock short of one. */
const TICK_MS = 1000 / 60 + 1e-6;

export const command = ({ move = 0, yaw = 0, held = 0, pressed = 0 } = {}) => [move, move, yaw, 0, held, pressed];

export function fakeRelay(limits = {}) {
  let nowMs = 1234;
  const relay = new Relay({ nowMs: () => nowMs, limits });
  const clients = [];

  function connect(room = 'test', address = undefined) {
    const client = {
      messages: [],
      /** By tick, for the current match. */
      frames: [],
      isClosed: false,
      isAlive: true,
      bufferedBytes: 0,
      /** If set, gives the hash that it reports at each checkpoint. */
      hashAt: undefined,
      hashedTick: 0,

      all: (kind) => client.messages.filter((message) => message.kind === kind),
      last: (kind) => client.all(kind).at(-1),
      me: () => client.last('members').members.find(({ id }) => id === client.last('welcome').id),
      send: (message) => client.link.receive(writeMessage({ match: client.last('match')?.match, ...message })),
      input: (tick, ...commands) => client.send({ kind: 'input', tick, commands }),
      ready: (tick = undefined) => client.send({ kind: 'ready', tick }),
      giveState: (bytes = [1, 2, 3], tick = client.hashedTick) =>
        client.send({ kind: 'state', tick, bytes: Uint8Array.from(bytes) }),
      drop: () => client.link.closed(),

      clock() {
        client.send({ kind: 'ping', sentMs: 0 });
        return client.last('pong').clock;
      },
    };

    function receive(bytes) {
      const message = readRelayMessage(bytes);
      client.messages.push(message);

      if (message.kind === 'match') client.frames = [];
      for (const [index, frame] of message.frames?.entries() ?? []) client.frames[message.tick + index] = frame;
    }

    const close = () => (client.isClosed = true);
    client.link = relay.connect(room, { send: receive, close, bufferedBytes: () => client.bufferedBytes }, address);
    clients.push(client);
    return client;
  }

  /** Says hello, with a setup unless `setup: undefined` is given. */
  function enter({ room, address, ...hello } = {}) {
    const client = connect(room, address);
    client.send({ ...HELLO, setup: SETUP, ...hello });
    return client;
  }

  /** Enters, and is ready. */
  function join({ tick, hashAt, ...hello } = {}) {
    const client = Object.assign(enter(hello), { hashAt });
    client.ready(tick);
    return client;
  }

  function reportHash(client) {
    const tick = client.frames.length - (client.frames.length % 60);
    if (!client.hashAt || tick <= client.hashedTick) return;

    client.hashedTick = tick;
    client.send({ kind: 'hash', tick, hash: client.hashAt(tick) });
  }

  /** Lets so many ticks pass. With 0, only updates. */
  function run(ticks = 0) {
    relay.update();

    for (let tick = 0; tick < ticks; tick++) {
      nowMs += TICK_MS;
      relay.update();

      for (const client of clients) {
        reportHash(client);
        if (client.isAlive) client.link.alive();
      }
    }
  }

  return { relay, connect, enter, join, run, skip: (ms) => (nowMs += ms) };
}

export const tokenOf = (client) => client.last('welcome').token;
