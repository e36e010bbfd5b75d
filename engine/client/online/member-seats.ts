// A room's members and bots as a page's seats, and which of them the page shows.

import type { MatchController } from '../../match/match-controller.ts';
import type { Member } from '../../net/protocol.ts';
import type { Session } from '../../net/session/session.ts';
import { freeSeat, seatsIn } from '../../sim/input/seats.ts';
import { seatCount } from '../../sim/rules/seating.ts';
import type { RoomSeats } from '../seats/seating.ts';
import type { SeatHolder } from '../seats/seats.ts';

export function nameOf({ name, seat }: Member): string {
  return name || (seat === null ? 'A guest' : `Player ${seat + 1}`);
}

export class MemberSeats implements RoomSeats {
  list: readonly SeatHolder[] = [];

  private readonly session: Session;
  private readonly controller: MatchController;
  private watched = 0;
  /** A bit for each seat that the bot was asked to take, until the relay says who has it. */
  private asked = 0;

  constructor(session: Session, controller: MatchController) {
    this.session = session;
    this.controller = controller;
    session.on('members', () => this.followMembers());
  }

  /** A seat is the room's some ticks before it is in the match. Until then, another is shown. */
  get shownSeat(): number {
    const { taken } = this.controller.match.input;
    const wanted = this.session.seat ?? this.watched;

    return taken & (1 << wanted) ? wanted : (seatsIn(taken)[0] ?? 0);
  }

  watch(seat: number | undefined): void {
    const taken = seatsIn(this.controller.match.input.taken);

    if (seat !== undefined && !taken.includes(seat)) throw new Error(`Seat ${seat} is empty. Watch a taken one.`);
    this.watched = seat ?? taken.find((each) => each > this.shownSeat) ?? taken[0] ?? 0;
  }

  addBot(): void {
    const seat = freeSeat(this.held | this.asked, seatCount(this.controller.timeline.today));
    if (seat === undefined) return;

    this.session.setBot(seat, true);
    this.asked |= 1 << seat;
  }

  remove(seat: number): void {
    this.session.setBot(seat, false);
    this.asked &= ~(1 << seat);
  }

  private get held(): number {
    return this.list.reduce((bits, { seat }) => bits | (1 << seat), 0);
  }

  private followMembers(): void {
    const { members, bots, id } = this.session;
    const players = members.flatMap((member): SeatHolder[] => {
      const { seat, isConnected } = member;
      const kind = member.id === id ? 'local' : 'remote';
      return seat === null ? [] : [{ seat, kind, name: nameOf(member), isConnected }];
    });
    const others = seatsIn(bots).map(
      (seat): SeatHolder => ({ seat, kind: 'bot', name: `Bot ${seat + 1}`, isConnected: true }),
    );

    this.list = [...players, ...others].sort((first, second) => first.seat - second.seat);
    this.asked &= ~this.held;
  }
}
