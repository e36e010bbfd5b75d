// Settles each tick's frame from the seats' input and the host's orders.

import type { Frame, Order, WireCommand } from '../net/protocol.ts';
import { MAX_RELAY_LIST } from '../net/wire.ts';
import { Refusal } from './connection.ts';
import { InputQueue } from './input-queue.ts';
import type { Limits } from './limits.ts';
import type { RoomMember, Roster } from './roster.ts';

/** The longest that a frame waits for input. */
export const WAIT_TICKS = 8;

export class Sequencer {
  /** The first frame that has not gone out. */
  nextTick = 0;

  private readonly roster: Roster;
  private readonly limits: Limits;
  private readonly queues = new WeakMap<RoomMember, InputQueue>();
  /** The occupants of the last frame. */
  private readonly lastOccupants: Roster['occupants'] = [];
  private orders: Order[] = [];
  private orderBytes = 0;

  constructor(roster: Roster, limits: Limits) {
    this.roster = roster;
    this.limits = limits;
  }

  addInput(member: RoomMember, firstTick: number, commands: readonly WireCommand[], clock: number): void {
    if (member.seat === null) return;

    const queue = this.queueOf(member);
    const lastTick = Math.min(firstTick + commands.length - 1, clock + this.limits.aheadTicks);
    for (let tick = firstTick; tick <= lastTick; tick++) queue.add(tick, commands[tick - firstTick], this.nextTick);
  }

  addOrder(order: Order, bytes: number): void {
    if (this.orders.length >= MAX_RELAY_LIST || this.orderBytes + bytes > this.limits.orderBytes) {
      throw new Refusal('The host made more changes at once than the relay allows.');
    }

    this.orders.push(order);
    this.orderBytes += bytes;
  }

  stopAwaiting(member: RoomMember): void {
    this.queues.get(member)?.stopAwaiting();
  }

  /** The next frame, if it can go out by this time. */
  next(clock: number): Frame | undefined {
    if (clock < this.nextTick) return undefined;
    if (clock < this.nextTick + WAIT_TICKS && this.isHeldUp()) return undefined;

    const frame = this.takeInput(this.nextTick++);
    const { orders } = this;
    if (orders.length === 0) return frame;

    this.orders = [];
    this.orderBytes = 0;
    return { ...frame, orders };
  }

  private isHeldUp(): boolean {
    return this.roster.occupants.some(
      (occupant) => typeof occupant === 'object' && this.queueOf(occupant).holdsUp(this.nextTick),
    );
  }

  private takeInput(tick: number): Frame {
    const commands: (WireCommand | null)[] = [];
    let taken = 0;
    let bots = 0;

    for (const [seat, wanted] of this.roster.occupants.entries()) {
      // A seat is empty for a frame between two occupants, so that the rules see one leave and the other join.
      const last = this.lastOccupants[seat];
      const occupant = last && last !== wanted ? undefined : wanted;
      this.lastOccupants[seat] = occupant;

      if (occupant) taken |= 1 << seat;
      if (occupant === 'bot') bots |= 1 << seat;
      if (typeof last === 'object' && !occupant) this.queues.delete(last);

      const isPlayer = typeof occupant === 'object';
      commands.push(isPlayer ? this.queueOf(occupant).take(tick, occupant.connection !== undefined) : null);
    }

    while (commands.at(-1) === null) commands.pop();
    return { taken, bots, commands };
  }

  private queueOf(member: RoomMember): InputQueue {
    let queue = this.queues.get(member);
    if (!queue) {
      queue = new InputQueue();
      this.queues.set(member, queue);
    }
    return queue;
  }
}
