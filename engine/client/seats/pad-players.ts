// The gamepads that have seats of their own: what takes one, and what gives it up.

import type { Command } from '../../sim/input/command.ts';
import { TICK_SECONDS } from '../../sim/time/rate.ts';
import type { Control } from '../input/controls.ts';
import type { Input } from '../input/input.ts';

/** Long enough for a loose cable. The game can be paused for a change of batteries. */
const KEPT_TICKS = 10 / TICK_SECONDS;
/** Longer than a jump, so that one who changes from the keyboard to a pad stays alone. */
const HOLD_TICKS = 1 / TICK_SECONDS;
/** Stands for the keyboard, the mouse and touch among the indices of pads. */
const KEYBOARD = -1;

export interface PadPlayer {
  readonly seat: number;
  readonly input: Input;
  /** How long the pad has been unplugged, in ticks played. */
  unpluggedTicks?: number;
}

export interface PadSeating {
  /** The seat for a pad that joins now, if one may. */
  seatForPad(): number | undefined;
  notify(text: string): void;
  onChange(): void;
}

export class PadPlayers {
  /** In order of seat. */
  list: readonly PadPlayer[] = [];

  private readonly input: Input;
  private readonly seating: PadSeating;
  /** What has played the first player. One of them must stay with that seat. */
  private readonly devices = new Set<number>();
  /** For each pad without a seat that is holding A, the ticks since the press. */
  private readonly holds = new Map<number, number>();
  private hasHinted = false;

  constructor(input: Input, seating: PadSeating) {
    this.input = input;
    this.seating = seating;

    input.watchPads({
      pressed: (pad, control) => this.press(pad, control),
      moved: (pad) => this.holds.delete(pad),
      unplugged: (pad) => this.unplug(pad),
    });
  }

  /** A bit for each. */
  get seats(): number {
    return this.list.reduce((seats, { seat }) => seats | (1 << seat), 0);
  }

  at(seat: number): PadPlayer | undefined {
    return this.list.find((player) => player.seat === seat);
  }

  /** Call with each command that a player at this page has made. */
  noteCommand(seat: number, command: Command): void {
    const player = this.at(seat);

    if (!isPlaying(command)) return;
    if (player) this.reconnect(player);
    else this.devices.add(this.input.device === 'pad' ? this.input.sharedPadIndex : KEYBOARD);
  }

  /** Call before each live tick. */
  countTick(): void {
    for (const [pad, ticks] of this.holds) {
      this.holds.set(pad, ticks + 1);
      if (ticks === HOLD_TICKS) this.join(pad);
    }
    for (const player of this.list) {
      if (player.unpluggedTicks !== undefined && ++player.unpluggedTicks > KEPT_TICKS) this.remove(player.seat);
    }
  }

  remove(seat: number): void {
    const player = this.at(seat);
    if (!player) return;

    player.input.dispose();
    this.list = this.list.filter((other) => other !== player);
    this.seating.notify(`Player ${seat + 1} has left.`);
    this.seating.onChange();
  }

  private press(pad: number, control: Control): void {
    const { enabled } = this.input;
    const player = this.playerWith(pad);

    if (player) {
      if (control === 'PadBack' && !enabled) this.remove(player.seat);
      else this.reconnect(player);
      return;
    }

    this.devices.add(pad);
    if (!enabled || this.seatFor(pad) === undefined) return;

    if (control === 'PadA') this.holds.set(pad, 1);
    if (!this.hasHinted) this.seating.notify('Hold A to join as another player.');
    this.hasHinted = true;
  }

  /** A pad that is plugged in again may have another index, so a kept seat goes to the next that joins. */
  private seatFor(pad: number): number | undefined {
    const isFurther = [...this.devices].some((device) => device !== pad && !this.playerWith(device));
    const kept = this.list.find(({ unpluggedTicks }) => unpluggedTicks !== undefined);

    return isFurther ? (kept?.seat ?? this.seating.seatForPad()) : undefined;
  }

  private join(pad: number): void {
    const seat = this.seatFor(pad);
    if (seat === undefined) return;

    const kept = this.at(seat);
    const others = this.list.filter((other) => other !== kept);
    kept?.input.dispose();
    this.list = [...others, { seat, input: this.input.claimPad(pad) }].sort((a, b) => a.seat - b.seat);
    this.seating.notify(`Player ${seat + 1} has joined. To leave, pause and press Back.`);
    this.seating.onChange();
  }

  private unplug(pad: number): void {
    const player = this.playerWith(pad);

    this.devices.delete(pad);
    this.holds.delete(pad);
    if (!player) return;

    player.unpluggedTicks = 0;
    this.seating.notify(`The gamepad of player ${player.seat + 1} was unplugged.`);
    this.seating.onChange();
  }

  private reconnect(player: PadPlayer): void {
    if (player.unpluggedTicks === undefined) return;

    player.unpluggedTicks = undefined;
    this.seating.onChange();
  }

  private playerWith(pad: number): PadPlayer | undefined {
    return this.list.find(({ input }) => input.padIndex === pad);
  }
}

function isPlaying({ pressed, moveX, moveY }: Command): boolean {
  return pressed !== 0 || moveX !== 0 || moveY !== 0;
}
