// A client's stay in a room: joining and returning, who is there, and which match is played. It has no socket of its own.

import { Listeners } from '../../match/listeners.ts';
import type { MatchController } from '../../match/match-controller.ts';
import type { SharedMatch } from '../../match/shared-match.ts';
import type { Timers } from '../../match/timers.ts';
import type { Change } from '../../sim/changes/change.ts';
import type { Outcome } from '../../sim/rules/definition.ts';
import type { Match, MatchOptions } from '../../sim/simulation.ts';
import {
  type ClientMessage,
  type Member,
  type Order,
  PROTOCOL_VERSION,
  type RelayMessage,
  type Setup,
  type Stamp,
} from '../protocol.ts';
import { CODE_WAIT_MS, CodeOffers, NO_CODE } from './code-offers.ts';
import { MatchBuilder } from './match-builder.ts';
import type { LocalPlayer } from './own-input.ts';
import { Pacer } from './pacer.ts';
import { type RoomContext, RoomMatch } from './room-match.ts';
import { createMeters, type SessionEvents, type SessionMeters, type SessionStatus } from './session-events.ts';
import { withStamp } from './setup.ts';

/** With this, an order always fits the relay's limit for a message. */
const LONGEST_CHANGE = 4000;

export interface SessionOptions {
  readonly controller: MatchController;
  readonly timers: Timers;
  /** Called only between `connected` and `disconnected`. */
  send(message: ClientMessage): void;
  /** Builds a match with all that it needs to be shown. */
  load(options: MatchOptions): Promise<Match>;
  readonly stamp: Stamp;
  readonly name: string;
  readonly spectates: boolean;
  /** From an earlier stay in this room. */
  readonly token?: string;
  /** What to open the room with if there is none. Without it, such a room is refused. */
  readonly match?: MatchOptions;
  /** No tick is run beyond this one. */
  readonly lastTick?: number;
}

export class Session implements SharedMatch {
  status: SessionStatus = 'connecting';
  members: readonly Member[] = [];
  /** A bit for each seat that the bot has. */
  bots = 0;
  /** This client's among the members. */
  id: number | undefined;
  token: string | undefined;
  readonly meters: SessionMeters = createMeters();

  private readonly options: SessionOptions;
  private readonly listeners = new Listeners<SessionEvents>();
  private readonly pacer = new Pacer();
  private readonly code: CodeOffers;
  private readonly builder: MatchBuilder;
  private readonly context: RoomContext;
  private readonly stopListening: () => void;
  private name: string;
  private link: 'down' | 'opening' | 'up' = 'down';
  /** Settles with what a `hello` opens the room with. */
  private setup: Promise<Setup | undefined>;
  /** The match that the controller holds. */
  private current: RoomMatch | undefined;
  /** Set while the room has gone on to another. */
  private isOutdated = true;
  private loading: Match | undefined;

  constructor(options: SessionOptions) {
    const { controller, timers, stamp, match, lastTick = Number.POSITIVE_INFINITY } = options;
    const { listeners, meters, pacer } = this;

    this.options = options;
    this.name = options.name;
    this.token = options.token;
    this.code = new CodeOffers(stamp, timers);
    this.builder = new MatchBuilder(options.load, this.code);
    this.context = {
      controller,
      timers,
      listeners,
      meters,
      pacer,
      lastTick,
      code: this.code,
      seat: () => this.seat,
      send: (message) => this.send(message),
    };

    this.setup = match ? this.builder.propose(match) : Promise.resolve(undefined);
    this.endOnFailure(this.setup);
    // Another match, such as an opened replay, takes the page out of the room.
    this.stopListening = controller.on('match', () => controller.match === this.loading || this.leave());
  }

  get seat(): number | null {
    return this.self?.seat ?? null;
  }

  get isHost(): boolean {
    return this.self?.isHost ?? false;
  }

  /** Whether the controller holds a match of the room. Until then it goes on with the one that it had. */
  get hasMatch(): boolean {
    return this.current !== undefined;
  }

  get confirmedTick(): number {
    return this.current?.confirmedTick ?? 0;
  }

  get outcome(): Outcome {
    return this.current?.outcome ?? 'playing';
  }

  get alpha(): number {
    return this.current?.alpha ?? 1;
  }

  /** The hash at one of the last few confirmed checkpoints; at the newest unless a tick is given. */
  checkpoint(tick?: number): { readonly tick: number; readonly hash: string } | undefined {
    const found = tick === undefined ? this.current?.checkpoints.newest : this.current?.checkpoints.at(tick);
    return found && { tick: found.tick, hash: found.hash };
  }

  on<Name extends keyof SessionEvents>(name: Name, listener: (...values: SessionEvents[Name]) => void): () => void {
    return this.listeners.on(name, listener);
  }

  /** The socket has opened, for the first time or again. */
  connected(): void {
    this.link = 'opening';
    this.endOnFailure(this.setup.then((setup) => this.sayHello(setup)));
  }

  disconnected(): void {
    this.link = 'down';
    this.current?.dropIncomingState();
    this.updateStatus();
  }

  receive(message: RelayMessage): void {
    if (this.status === 'ended') return;

    try {
      this.handle(message);
    } catch (error) {
      this.end((error as Error).message);
    }
  }

  /** Call once a frame. With no player, the seat stands idle. */
  advance(player?: LocalPlayer): void {
    this.pacer.advance(this.options.timers.nowMs());
    this.current?.advance(player);
    this.afterRun();
  }

  /** Call after each message in place of `advance`, while there are no frames, as in a hidden tab. */
  catchUp(): void {
    this.current?.catchUp();
    this.afterRun();
  }

  /** Begins another match for the whole room, with the newest code. */
  async start(options: MatchOptions): Promise<void> {
    this.checkHost('start a match');
    this.code.takeNewest();
    this.send({ kind: 'start', setup: await this.builder.propose(options) });
  }

  change(change: Change): void {
    this.checkHost('change the match');

    const text = JSON.stringify(change);
    if (text.length > LONGEST_CHANGE) throw new Error(`Online, a change has at most ${LONGEST_CHANGE} characters.`);
    this.order({ change: text });
  }

  setBot(seat: number, plays: boolean): void {
    this.checkHost('add and remove bots');
    this.send({ kind: 'bot', seat, plays });
  }

  /** Every client offers the code that reaches it. `swap` is called at the tick where the host's order lands. */
  offerCode(stamp: Stamp, swap: () => void): void {
    this.code.add(stamp, swap);
    if (this.isHost) this.order({ code: stamp });

    // A failed tick holds every client at the same place, and no later order could be reached.
    if (!this.current || this.options.controller.fault) this.code.takeNewest();
  }

  rename(name: string): void {
    this.name = name;
    this.send({ kind: 'rename', name });
  }

  leave(): void {
    this.end(undefined);
  }

  /** Leaves, with a sentence that says why this client cannot stay. */
  end(reason: string | undefined): void {
    const { controller } = this.options;
    if (this.status === 'ended') return;

    this.send({ kind: 'leave' });
    this.link = 'down';
    this.stopListening();
    this.builder.dispose();
    this.current?.close();
    this.current = undefined;
    if (controller.shared === this) controller.shared = undefined;

    this.code.takeNewest();
    this.setStatus('ended');
    this.listeners.emit('ended', reason);
  }

  private get self(): Member | undefined {
    return this.members.find(({ id }) => id === this.id);
  }

  private send(message: ClientMessage): void {
    if (this.link === 'up') this.options.send(message);
  }

  private order(order: Order): void {
    if (this.current) this.send({ kind: 'order', match: this.current.number, order });
  }

  /** The order for it was lost with the connection, or the client that was host then never gave one. */
  private orderSavedCode(): void {
    const { unordered } = this.code;
    if (unordered && this.isHost && !this.isOutdated) this.order({ code: unordered });
  }

  private checkHost(action: string): void {
    if (!this.isHost) throw new Error(`Only the host can ${action}.`);
    if (this.link !== 'up') throw new Error(`Cannot ${action} until the connection is back.`);
  }

  private sayHello(known: Setup | undefined): void {
    const { name, token, options } = this;
    const setup = known && withStamp(known, this.code.stamp);
    if (this.link !== 'opening' || this.status === 'ended') return;

    this.link = 'up';
    this.send({ kind: 'hello', protocol: PROTOCOL_VERSION, name, spectates: options.spectates, token, setup });
  }

  private handle(message: RelayMessage): void {
    const current = this.isOutdated ? undefined : this.current;

    switch (message.kind) {
      case 'welcome':
        // The relay has forgotten this client, and perhaps the room, whose numbers would then mean other matches.
        if (message.token !== this.token) this.isOutdated = true;
        this.id = message.id;
        this.token = message.token;
        break;
      case 'match':
        this.endOnFailure(this.enter(message.match, message.setup));
        break;
      case 'members':
        this.members = message.members;
        this.bots = message.bots;
        this.orderSavedCode();
        this.listeners.emit('members');
        break;
      case 'frames':
        current?.receiveFrames(message.tick, message.frames);
        break;
      case 'pong':
        if (current) this.pacer.notePong(message.sentMs, message.clock, this.options.timers.nowMs());
        break;
      case 'stateWanted':
        current?.giveState().catch((error) => this.listeners.emit('notice', `Nobody can join late. ${error.message}`));
        break;
      case 'state':
        if (current) this.endOnFailure(current.receiveState(message));
        break;
      case 'refused':
        this.end(message.text);
    }
  }

  private async enter(number: number, setup: Setup): Promise<void> {
    this.setup = Promise.resolve(setup);
    this.code.noteRoomStamp(setup.stamp);
    this.isOutdated ||= number !== this.current?.number;

    if (this.isOutdated) {
      const match = await this.builder.build(setup, this.hasMatch);
      if (!match) return;
      this.play(number, match);
    }

    this.current?.sayReady();
    this.orderSavedCode();
    this.afterRun();
  }

  private play(number: number, match: Match): void {
    const { controller } = this.options;

    this.current?.close();
    this.current = undefined;
    this.loading = match;
    controller.shared = this;
    controller.load(match);

    // A listener of the controller may have left the room.
    if (this.status === 'ended') return;
    this.current = new RoomMatch(number, this.context);
    this.isOutdated = false;
  }

  private afterRun(): void {
    const { pacer, meters, current } = this;
    const nowMs = this.options.timers.nowMs();

    if (pacer.takePing(nowMs)) this.send({ kind: 'ping', sentMs: nowMs });
    if (nowMs - (current?.awaitsCodeSinceMs ?? nowMs) > CODE_WAIT_MS) this.end(NO_CODE);
    meters.pingMs = pacer.pingMs;
    meters.inputDelayTicks = pacer.delayTicks;
    this.updateStatus();
  }

  private updateStatus(): void {
    const { current, link, id, isOutdated } = this;

    if (id === undefined) this.setStatus('connecting');
    else if (link !== 'up') this.setStatus('reconnecting');
    else this.setStatus(current && !isOutdated ? current.status : 'loading');
  }

  private setStatus(status: SessionStatus): void {
    if (status === this.status || this.status === 'ended') return;

    this.status = status;
    this.listeners.emit('status', status);
  }

  private endOnFailure(work: Promise<unknown>): void {
    work.catch((error: Error) => this.end(error.message));
  }
}
