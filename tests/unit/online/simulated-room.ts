// A real relay and real sessions, joined by links whose delay, stalls and cuts run on a clock in the test's hands.

import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { Random } from 'retake-engine';
import { MatchController } from '../../../engine/match/match-controller.ts';
import { playFrame } from '../../../engine/net/session/play-frame.ts';
import { Session } from '../../../engine/net/session/session.ts';
import { readRelayMessage, writeMessage } from '../../../engine/net/wire.ts';
import { Relay } from '../../../engine/relay/relay.ts';
import { applyChange } from '../../../engine/sim/changes/apply-change.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { tag } from './tag-game.ts';

const STEP_MS = 2;

/** One direction of a TCP connection: late, but whole and in order. */
class Pipe {
  queue = [];

  push(item, arrivalMs) {
    this.queue.push({ item, arrivalMs: Math.max(arrivalMs, this.queue.at(-1)?.arrivalMs ?? 0) });
  }

  *due(nowMs) {
    while (this.queue[0]?.arrivalMs <= nowMs) yield this.queue.shift().item;
  }
}

class SimulatedClient {
  /** The events that its frames were given. */
  heard = [];
  notices = [];
  desyncs = [];
  hidden = false;
  stalledUntilMs = 0;
  nextFrameMs = 0;
  mostRollbackTicks = 0;
  /** Lets a test damage what arrives. */
  tamper = (message) => message;

  constructor(room, controller, options) {
    const { game, pingMs = 0, jitterMs = 0, drift = 0, frameMs = 1000 / 60, player, ...rest } = options;
    const startMs = room.random.between(0, 1e5);

    Object.assign(this, { room, controller, game, pingMs, jitterMs, frameMs, player });
    this.session = new Session({
      controller,
      timers: { nowMs: () => startMs + room.nowMs * (1 + drift), after: (delayMs, work) => room.after(delayMs, work) },
      send: (message) => this.send(message),
      load: (match) => this.load(match),
      stamp: { code: 'first' },
      name: `Player ${room.clients.length}`,
      spectates: false,
      match: {},
      lastTick: room.lastTick,
      ...rest,
    });

    controller.on('match', () => {
      this.nextEvent = controller.match.events.cursor();
    });
    controller.on('jump', () => {
      this.isBusy = false;
    });
    this.session.on('notice', (text) => this.notices.push(text));
    this.session.on('desync', (desync) => this.desyncs.push(desync));
    this.session.on('ended', (reason) => Object.assign(this, { reason, isBusy: false }));
  }

  get world() {
    return this.controller.match.world;
  }

  heardOf(type, seat) {
    return this.heard.filter(({ name, values }) => name === type.name && values.seat === seat).length;
  }

  async load(options) {
    this.room.loads++;
    try {
      return await Match.create(this.game, options);
    } finally {
      this.room.loads--;
    }
  }

  connect() {
    const [up, down] = [new Pipe(), new Pipe()];
    const socket = this.room.relay.connect('room', {
      send: (bytes) => down.push(this.room.overhear(readRelayMessage(bytes)), this.arrivalMs()),
      close() {},
    });

    this.link = { up, down, socket };
    this.session.connected();
  }

  /** Whatever is on its way is lost. */
  cut() {
    this.link?.socket.closed();
    this.link = undefined;
    this.session.disconnected();
  }

  send(message) {
    if (['state', 'stateRefused'].includes(message.kind)) this.isBusy = false;
    this.link?.up.push(writeMessage(message), this.arrivalMs());
  }

  arrivalMs() {
    const { nowMs, random } = this.room;
    return Math.max(nowMs, this.stalledUntilMs) + this.pingMs / 2 + random.between(0, this.jitterMs);
  }

  async step() {
    const { session, link, room } = this;

    for (const bytes of link?.up.due(room.nowMs) ?? []) link.socket.receive(bytes);
    for (const message of link?.down.due(room.nowMs) ?? []) await this.receive(this.tamper(message));
    if (this.hidden || room.nowMs < this.nextFrameMs) return;

    const { rollbacks } = session.meters;
    this.nextFrameMs = Math.max(this.nextFrameMs + this.frameMs, room.nowMs);
    session.advance(this.player);
    if (session.meters.rollbacks > rollbacks + 1) throw new Error('It rolled back twice in one frame.');

    this.mostRollbackTicks = Math.max(this.mostRollbackTicks, session.meters.rollbackTicks);
    for (let event = this.nextEvent?.(); event; event = this.nextEvent()) this.heard.push(event);
  }

  /** Packing and unpacking a state take real time, during which the simulated clock stands still. */
  async receive(message) {
    const { session } = this;
    const hasWork = message.kind === 'state' || (message.kind === 'stateWanted' && session.checkpoint() !== undefined);

    this.isBusy = hasWork && session.status !== 'ended';
    session.receive(message);
    if (message.kind === 'match') await this.room.loaded();
    while (this.isBusy) await yieldToEvents();
    if (this.hidden) session.catchUp();
  }
}

export class SimulatedRoom {
  nowMs = 0;
  clients = [];
  /** By tick, all that the relay has settled of the current match. */
  frames = [];
  timeouts = new Set();
  loads = 0;

  constructor({ seed = 1, game = tag, lastTick = undefined } = {}) {
    Object.assign(this, { game, lastTick, random: new Random(seed) });
    this.relay = new Relay({ nowMs: () => this.nowMs });
  }

  async join(options = {}) {
    const { game = this.game } = options;
    const timers = { nowMs: () => 0, after: () => () => {} };
    const client = new SimulatedClient(this, new MatchController(await Match.create(game), timers), {
      ...options,
      game,
    });

    this.clients.push(client);
    client.connect();
    await this.loaded();
    return client;
  }

  async loaded() {
    do await yieldToEvents();
    while (this.loads > 0);
  }

  after(delayMs, work) {
    const timeout = { dueMs: this.nowMs + delayMs, work };

    this.timeouts.add(timeout);
    return () => this.timeouts.delete(timeout);
  }

  overhear(message) {
    if (message.kind === 'match') this.options = JSON.parse(message.setup.options);
    if (message.kind === 'frames') {
      for (const [index, frame] of message.frames.entries()) this.frames[message.tick + index] = frame;
    }
    return message;
  }

  async run(seconds) {
    for (const endMs = this.nowMs + seconds * 1000; this.nowMs < endMs; this.nowMs += STEP_MS) {
      for (const timeout of this.timeouts) {
        if (timeout.dueMs > this.nowMs) continue;
        this.timeouts.delete(timeout);
        timeout.work();
        await this.loaded();
      }

      this.relay.update();
      for (const client of this.clients) await client.step();
    }
  }

  /** The hash that the relay's frames give with no network, no prediction and no peer's state. */
  async offlineHash(tick) {
    const timeline = new Timeline(await Match.create(this.game, this.options), 0);

    for (const frame of this.frames.slice(0, tick)) {
      for (const { change } of frame.orders ?? []) applyChange(timeline.match, JSON.parse(change));
      playFrame(timeline, frame);
    }
    return timeline.match.hash();
  }
}
