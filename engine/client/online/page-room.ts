// A page's stay in a room: ties a session to a socket, to the frame loop and to what the user sees.

import { roomAddress } from '../../net/address.ts';
import type { Member } from '../../net/protocol.ts';
import { newRoomCode } from '../../net/room-code.ts';
import { Session } from '../../net/session/session.ts';
import type { Desync } from '../../net/session/session-events.ts';
import { isSameStamp } from '../../net/session/setup.ts';
import { RelaySocket } from '../../net/socket.ts';
import { stampOf } from '../../net/stamp.ts';
import type { SimDefinition } from '../../sim/rules/definition.ts';
import type { MatchOptions } from '../../sim/simulation.ts';
import { realTimers } from '../loop/real-timers.ts';
import type { ClientParts } from '../match/client-parts.ts';
import type { Online, OnlineOptions, OnlineStatus } from '../room/online.ts';
import { memberNews } from './member-news.ts';
import { MemberSeats, nameOf } from './member-seats.ts';
import { keepOverReload, recallName, rememberName, takeStay } from './remembered.ts';
import type { RollbackTally } from './rollback-tally.ts';
import { copyText, linkTo, showRoomInAddress } from './room-link.ts';
import { SessionDriver } from './session-driver.ts';
import { StatusSign } from './status-sign.ts';

/** Each holds a replay. */
const KEPT_DESYNCS = 8;
const LEFT = 'The page has left the room.';

export interface RoomSettings extends OnlineOptions {
  readonly relay: string;
  /** Called before the game hears of the end. */
  onEnded(): void;
}

export class PageRoom implements Online {
  readonly room: string;
  readonly link: string;
  readonly session: Session;
  readonly socket: RelaySocket;
  /** The newest last. */
  desyncs: readonly Desync[] = [];

  private readonly parts: ClientParts;
  private readonly seats: MemberSeats;
  private readonly driver: SessionDriver;
  private readonly sign: StatusSign;
  private readonly ending = new AbortController();
  private readonly spectates: boolean;
  private chosenName: string;
  private knownMembers: readonly Member[] = [];
  private hasPlayed = false;
  private newestCode: SimDefinition;

  /** Throws if the room's code or the relay's address is not one. */
  constructor(parts: ClientParts, settings: RoomSettings) {
    const { controller, loader, presenter, page } = parts;
    const { room = newRoomCode(), spectate = false, match = presenter.options } = settings;
    const address = roomAddress(settings.relay, room);
    const stay = takeStay(room);

    this.parts = parts;
    this.room = room;
    this.link = linkTo(room);
    this.spectates = spectate;
    this.chosenName = settings.name ?? stay?.name ?? recallName();
    this.newestCode = loader.game.sim;

    this.session = new Session({
      controller,
      timers: realTimers,
      send: (message) => this.socket.send(message),
      load: (options) => loader.load(options),
      stamp: stampOf(loader.game.sim),
      name: this.chosenName,
      spectates: spectate,
      token: stay?.token,
      match,
    });
    this.socket = this.openSocket(address);
    this.seats = new MemberSeats(this.session, controller);
    this.driver = new SessionDriver(this.session, parts, () => parts.listeners.emit('online'));
    this.sign = new StatusSign(page.container);

    this.listen(settings.onEnded);
    this.sign.showStatus('connecting');
    showRoomInAddress(room, spectate);
    keepOverReload(() => ({ room, token: this.session.token, name: this.chosenName }), this.ending.signal);
  }

  get status(): OnlineStatus {
    const { status } = this.session;

    if (status === 'connecting') return 'joining';
    if (status === 'loading') return this.hasPlayed ? 'waiting' : 'joining';
    return status;
  }

  get isHost(): boolean {
    return this.session.isHost;
  }

  get hostSeat(): number | undefined {
    return this.session.members.find(({ isHost }) => isHost)?.seat ?? undefined;
  }

  get isSpectator(): boolean {
    return this.seat === undefined && (this.spectates || this.hasPlayed);
  }

  get seat(): number | undefined {
    return this.session.seat ?? undefined;
  }

  get shownSeat(): number {
    return this.seats.shownSeat;
  }

  get name(): string {
    const own = this.session.members.find(({ id }) => id === this.session.id);
    return own ? nameOf(own) : this.chosenName;
  }

  get spectators(): readonly string[] {
    return this.session.members.filter(({ seat, isConnected }) => seat === null && isConnected).map(nameOf);
  }

  get rollbacks(): RollbackTally {
    return this.driver.rollbacks;
  }

  watch(seat?: number): void {
    this.seats.watch(seat);
  }

  rename(name: string): void {
    this.chosenName = name;
    rememberName(name);
    this.session.rename(name);
  }

  copyLink(): Promise<boolean> {
    return copyText(this.link);
  }

  leave(): void {
    this.session.leave();
  }

  /** Settles once the room's match runs here, or rejects with the reason why it never will. */
  joined(): Promise<void> {
    return this.until(() => this.status === 'playing');
  }

  /** The host's call settles once the new match is on show. A guest gets that match unasked. */
  async start(options: MatchOptions): Promise<void> {
    if (!this.isHost) return;

    const { controller } = this.parts;
    await this.session.start(options);

    // The relay ignores one who is no longer the host, and a drop may have lost the message.
    const { match } = controller;
    await this.until(() => controller.match !== match || !this.isHost || this.status === 'reconnecting');
    if (controller.match === match) throw new Error('The room has not started the match. Try again.');
  }

  /** Calls `swap` at the tick where the whole room takes this code, or at once if the rules are as they were. */
  offerCode(sim: SimDefinition, swap: () => void): void {
    const stamp = stampOf(sim);
    const isSame = (other: SimDefinition): boolean => isSameStamp(stamp, stampOf(other));
    const changesNoRule = isSame(this.newestCode) && isSame(this.parts.loader.game.sim);

    this.newestCode = sim;
    if (changesNoRule) swap();
    else this.session.offerCode(stamp, swap);
  }

  private openSocket(address: string): RelaySocket {
    return new RelaySocket(address, this.session, {
      timers: realTimers,
      afterMessage: () => this.driver.keepUp(),

      onBeat: (): void => {
        this.driver.keepUp();
        this.rollbacks.publish();
      },
    });
  }

  /** Asks at each `online` event, and rejects with the reason if the stay ends first. */
  private until(isDone: () => boolean): Promise<void> {
    const { signal } = this.ending;

    return new Promise((resolve, reject) => {
      const stop = this.parts.listeners.on('online', () => {
        if (!signal.aborted && !isDone()) return;

        stop();
        if (signal.aborted) reject(signal.reason);
        else resolve();
      });

      signal.throwIfAborted();
    });
  }

  private listen(onEnded: () => void): void {
    const { session } = this;
    const { controller, shell } = this.parts;
    const stopFollowing = controller.on('match', () => controller.shared === session && this.onMatch());

    session.on('status', () => this.onStatus());
    session.on('members', () => this.onMembers());
    session.on('notice', (text) => shell.notify(text));
    session.on('desync', (desync) => {
      this.desyncs = [...this.desyncs, desync].slice(-KEPT_DESYNCS);
      console.warn(`The match differed from the room's in ${desync.field} at tick ${desync.tick}, and was repaired.`);
    });
    session.on('ended', (reason) => {
      stopFollowing();
      this.onEnded(reason, onEnded);
    });
  }

  private onMatch(): void {
    const { seating, matchLoop, listeners } = this.parts;

    this.driver.isSeated = false;
    seating.room = this.seats;
    matchLoop.room = this.driver;
    listeners.emit('seats');
    listeners.emit('online');
  }

  private onStatus(): void {
    const { shell, listeners } = this.parts;
    const isFirstPlay = !this.hasPlayed && this.session.status === 'playing';
    if (this.status === 'ended') return;

    this.hasPlayed ||= isFirstPlay;
    if (isFirstPlay && this.isSpectator && !this.spectates) shell.notify('Every seat is taken, so you are watching.');
    this.sign.showStatus(this.session.status);
    listeners.emit('online');
  }

  private onMembers(): void {
    const { members, id } = this.session;
    const { shell, listeners } = this.parts;

    for (const text of memberNews(this.knownMembers, members, id)) shell.notify(text);
    this.knownMembers = members;
    listeners.emit('seats');
    listeners.emit('online');
  }

  private onEnded(reason: string | undefined, tellClient: () => void): void {
    const { listeners } = this.parts;

    this.socket.close();
    this.ending.abort(new Error(reason ?? LEFT));
    this.sign.showStatus('ended');
    if (reason) this.sign.showReason(reason);
    else showRoomInAddress(undefined);

    tellClient();
    listeners.emit('offline', reason);
    listeners.emit('online');
  }
}
