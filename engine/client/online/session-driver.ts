// Runs a session from the page's frames, or from its messages while there are no frames.

import type { LocalPlayer } from '../../net/session/own-input.ts';
import type { Session } from '../../net/session/session.ts';
import { SystemFault } from '../../sim/checks/fault.ts';
import type { ClientParts } from '../match/client-parts.ts';
import type { RoomDriver, RoomPlayer } from '../match/room-driver.ts';
import { RollbackTally } from './rollback-tally.ts';

/** A page that is not hidden can lack frames too: when it is scrolled out of sight, or its GPU is far behind. */
const FRAMELESS_MS = 250;

export class SessionDriver implements RoomDriver {
  isSeated = false;
  readonly rollbacks = new RollbackTally();

  private readonly session: Session;
  private readonly parts: ClientParts;
  private readonly onShownSeat: () => void;
  private shownSeat = 0;
  private lastFrameMs = Number.NEGATIVE_INFINITY;

  constructor(session: Session, parts: ClientParts, onShownSeat: () => void) {
    const { presenter, seating } = parts;

    this.session = session;
    this.parts = parts;
    this.onShownSeat = onShownSeat;

    session.on('beforeTick', () => presenter.presentation.beforeTick());
    session.on('beforeRollback', () => presenter.presentation.beforeRollback());
    session.on('afterRollback', () => presenter.presentation.afterRollback());
    session.on('seated', () => {
      seating.discardInput();
      seating.lookWithMatch();
      this.isSeated = true;
    });
  }

  get alpha(): number {
    return this.session.alpha;
  }

  advance(player: RoomPlayer): void {
    const { session, parts } = this;
    if (session.status === 'ended') return;

    // Input that no command takes must not land in a later one.
    if (player !== 'user' || !this.isSeated) parts.seating.discardInput();

    this.lastFrameMs = performance.now();
    session.advance({ user: this.user, bot: this.bot, idle: undefined }[player]);
    this.rollbacks.follow(session.meters);
    this.followShownSeat();
  }

  /** Call after each message, since a hidden page's timers are throttled and its messages are not. */
  keepUp(): void {
    if (document.hidden || performance.now() - this.lastFrameMs > FRAMELESS_MS) this.session.catchUp();
  }

  private readonly user: LocalPlayer = (command, windowEndMs) => this.parts.page.input.fill(command, windowEndMs);

  private readonly bot: LocalPlayer = (command) => {
    const { controller } = this.parts;
    const { world } = controller.match;

    try {
      controller.timeline.today.bot?.(command, world, this.session.seat ?? 0);
    } catch (error) {
      controller.halt(new SystemFault('bot', world.tick, error));
    }
  };

  /** The camera cuts to another player, and does not fly there. */
  private followShownSeat(): void {
    const { seating, presenter } = this.parts;
    if (seating.shownSeat === this.shownSeat) return;

    this.shownSeat = seating.shownSeat;
    presenter.presentation.cut();
    this.onShownSeat();
  }
}
