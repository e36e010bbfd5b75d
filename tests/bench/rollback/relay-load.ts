// One relay process under 100 rooms of four, over loopback sockets, with a mouse that moves in every tick on every seat.

import { once } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { roomAddress } from '../../../engine/net/address.ts';
import { CHECKPOINT_TICKS, type ClientMessage, PROTOCOL_VERSION } from '../../../engine/net/protocol.ts';
import { newRoomCode } from '../../../engine/net/room-code.ts';
import { readRelayMessage, writeMessage } from '../../../engine/net/wire.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time/rate.ts';
import { freePort } from '../../support/free-port.ts';
import { atMost, type Measurement } from '../benchmark.ts';
import { measureInSubprocess } from '../subprocess.ts';

const ROOMS = 100;
const SEATS = 4;
const WARM_MS = 3000;
const MEASURED_MS = 8000;
const START_TIMEOUT_MS = 60_000;
/** How far ahead of the relay's clock a player sends: far, so that a pause of this process makes no input late. */
const LEAD_TICKS = 60;
/** A run counts only if the relay passed on this share of the commands, in this share of a message a tick. */
const WHOLE_LOAD = 0.9;
const PING_EVERY_TICKS = 15;
const TARGET_BYTES_PER_SECOND = 10_000;
const SETUP = { seats: SEATS, stamp: { code: 'load' }, options: '{}' };

/** A player that sends what a session does, and simulates nothing. */
class Player {
  readonly socket: WebSocket;
  stream?: Socket;
  /** When the relay's clock was at 0. */
  startMs = Number.POSITIVE_INFINITY;
  messages = 0;
  frames = 0;
  commands = 0;
  private nextTick = 0;

  constructor(address: string) {
    this.socket = new WebSocket(address);
    this.socket.on('upgrade', ({ socket }) => (this.stream = socket));
    this.socket.on('message', (bytes: Buffer) => this.receive(bytes));
  }

  async join() {
    await once(this.socket, 'open');
    this.send({ kind: 'hello', protocol: PROTOCOL_VERSION, name: 'Player', spectates: false, setup: SETUP });
    this.send({ kind: 'ready', match: 1 });
  }

  play(nowMs: number) {
    const lastTick = ((nowMs - this.startMs) * TICKS_PER_SECOND) / 1000 + LEAD_TICKS;

    for (; this.nextTick <= lastTick; this.nextTick++) {
      const tick = this.nextTick;
      // Each number takes as many bytes as it can in Overrun: walking aslant, turning, and holding several actions.
      const command = [-90, -90, 20_000 + ((tick * 37) % 20_000), -3000 + (tick % 500), 0x301, tick % 20 ? 0 : 0x100];

      this.send({ kind: 'input', match: 1, tick, commands: [command] });
      if (tick % PING_EVERY_TICKS === 0) this.send({ kind: 'ping', sentMs: nowMs });
    }
  }

  private receive(bytes: Buffer) {
    const message = readRelayMessage(bytes);
    if (message.kind === 'refused') throw new Error(message.text);
    if (message.kind !== 'frames') return;

    const endTick = message.tick + message.frames.length;
    this.startMs = Math.min(this.startMs, performance.now() - ((endTick - 1) * 1000) / TICKS_PER_SECOND);
    this.messages++;
    this.frames += message.frames.length;
    for (const { commands } of message.frames) this.commands += commands.filter(Boolean).length;

    const tick = endTick - (endTick % CHECKPOINT_TICKS);
    if (tick > message.tick) this.send({ kind: 'hash', match: 1, tick, hash: String(tick).padStart(16, 'f') });
  }

  private send(message: ClientMessage) {
    this.socket.send(writeMessage(message));
  }
}

async function readMeters(url: string, players: readonly Player[]) {
  const relay = (await (await fetch(url)).json()) as Record<'cpuMs' | 'kernelMs' | 'nowMs' | 'rssBytes', number>;
  const mean = (read: (player: Player) => number) => players.reduce((sum, one) => sum + read(one), 0) / players.length;

  return {
    ...relay,
    sent: mean(({ stream }) => stream?.bytesWritten ?? 0),
    received: mean(({ stream }) => stream?.bytesRead ?? 0),
    messages: mean(({ messages }) => messages),
    frames: mean(({ frames }) => frames),
    commands: mean(({ commands }) => commands),
  };
}

async function awaitServer(url: string) {
  for (const endMs = performance.now() + START_TIMEOUT_MS; performance.now() < endMs; await sleep(100)) {
    if (await fetch(url).catch(() => false)) return;
  }
  throw new Error('The relay did not start.');
}

/** The meters before and after the measured time. */
async function load(url: string) {
  const players: Player[] = [];
  const timer = setInterval(() => {
    for (const player of players) player.play(performance.now());
  }, 1);

  try {
    // One room after another, so that their ticks do not fall together.
    for (let room = 0; room < ROOMS; room++) {
      const address = roomAddress(url, newRoomCode());
      const seated = Array.from({ length: SEATS }, () => new Player(address));
      players.push(...seated);
      await Promise.all(seated.map((player) => player.join()));
    }

    await sleep(WARM_MS);
    const before = await readMeters(url, players);
    await sleep(MEASURED_MS);
    return { before, after: await readMeters(url, players) };
  } finally {
    clearInterval(timer);
    for (const { socket } of players) socket.terminate();
    await fetch(`${url}stop`);
  }
}

export async function measureRelayLoad(): Promise<Measurement[]> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const [{ before, after }] = await Promise.all([
    awaitServer(url).then(() => load(url)),
    measureInSubprocess(new URL('./relay-process.ts', import.meta.url), String(port)),
  ]);

  const grown = (meter: keyof typeof after) => after[meter] - before[meter];
  const perSecond = (meter: keyof typeof after) => (grown(meter) * 1000) / grown('nowMs');
  const work = {
    framesPerSecond: perSecond('frames'),
    frameMessagesPerSecond: perSecond('messages'),
    commandsPerFrame: grown('commands') / grown('frames'),
  };

  // A relay that is kept from the CPU sends several frames at once, which would flatter both figures.
  const share = Math.min(work.commandsPerFrame / SEATS, work.frameMessagesPerSecond / TICKS_PER_SECOND);
  const ifWhole = (measurement: Measurement): Measurement =>
    share >= WHOLE_LOAD
      ? measurement
      : { ...measurement, met: false, description: `${measurement.description} (void: the machine was too busy)` };

  return [
    atMost({
      name: 'relay load',
      ratio: grown('cpuMs') / grown('nowMs'),
      target: 1,
      description: `CPU time of one relay process with ${ROOMS} rooms of ${SEATS} / the time that passed`,
      details: {
        cpuMsPerSecond: perSecond('cpuMs'),
        kernelMsPerSecond: perSecond('kernelMs'),
        memoryMB: after.rssBytes / 1e6,
        ...work,
      },
    }),
    atMost({
      name: 'traffic',
      ratio: (perSecond('sent') + perSecond('received')) / TARGET_BYTES_PER_SECOND,
      target: 1,
      description: `bytes that one of ${SEATS} players sends and receives, with WebSocket framing / 10 kB a second`,
      details: { sentBytesPerSecond: perSecond('sent'), receivedBytesPerSecond: perSecond('received'), ...work },
    }),
  ].map(ifWhole);
}
