// The input of a run of ticks, each with a checksum of the state that it led to: 18 bytes a tick for one player.

import { NO_CHECKSUM } from '../../ecs/checksum.ts';
import { COMMAND_PARTS, type Command, createCommand } from '../input/command.ts';
import { IDLE_COMMAND, seatsIn, type TickInput } from '../input/seats.ts';
import { TickColumn, type TickColumnStorage } from './tick-column.ts';

/** A game's own fields take 32 bits. */
const PART_STORAGE: Readonly<Record<string, TickColumnStorage>> = {
  moveX: Int8Array,
  moveY: Int8Array,
  yaw: Uint16Array,
  pitch: Int16Array,
  held: Uint32Array,
  pressed: Uint32Array,
} satisfies Record<(typeof COMMAND_PARTS)[number], TickColumnStorage>;

const FIRST_SEAT = 1;

export class InputLog {
  length = 0;
  /** The names of the game's own command fields that have been recorded. */
  readonly fieldNames = new Set<string>();

  /** By seat, then by the name of a part of the command or of a field. */
  private readonly columns: Map<string, TickColumn>[] = [];
  /** With the first seat's bit flipped, so that a match of one player leaves it empty. */
  private readonly takenSeats = new TickColumn(Uint8Array);
  private readonly checksums = new TickColumn(Uint32Array);

  get bytes(): number {
    const columns = [this.takenSeats, this.checksums, ...this.columns.flatMap((ofSeat) => [...ofSeat.values()])];
    return columns.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** A tick that has not been played has no checksum. */
  push({ taken, commands }: TickInput, checksum: number = NO_CHECKSUM): void {
    const index = this.length++;

    this.setTaken(index, taken);
    this.setChecksum(index, checksum);
    for (const seat of seatsIn(taken)) {
      const command = commands[seat] ?? IDLE_COMMAND;

      for (const part of COMMAND_PARTS) this.column(seat, part).set(index, command[part]);
      for (const name in command.fields) this.fieldNames.add(name);
      for (const name of this.fieldNames) this.column(seat, name).set(index, command.fields?.[name] ?? 0);
    }
  }

  append(other: InputLog, start = 0, end = other.length): void {
    for (let index = start; index < end; index++) this.push(other.at(index), other.checksum(index));
  }

  /** A copy of the ticks from `start` up to `end`. */
  slice(start: number, end: number): InputLog {
    const copy = new InputLog();

    copy.append(this, start, end);
    return copy;
  }

  at(index: number): TickInput {
    const taken = this.taken(index);
    const commands: Command[] = [];

    for (const seat of seatsIn(taken)) {
      commands[seat] = createCommand();
      this.read(index, commands[seat], seat);
    }
    return { taken, commands };
  }

  /** The seat must be taken at that tick. */
  read(index: number, command: Command, seat = 0): void {
    for (const part of COMMAND_PARTS) command[part] = this.column(seat, part).get(index);
    if (this.fieldNames.size === 0) return;

    command.fields = Object.fromEntries([...this.fieldNames].map((name) => [name, this.column(seat, name).get(index)]));
  }

  /** One part or field of a seat's commands. What it holds for the ticks when the seat is empty means nothing. */
  column(seat: number, name: string): TickColumn {
    while (this.columns.length <= seat) this.columns.push(new Map());

    let column = this.columns[seat].get(name);
    if (!column) {
      column = new TickColumn(PART_STORAGE[name] ?? Int32Array);
      this.columns[seat].set(name, column);
    }
    return column;
  }

  taken(index: number): number {
    return this.takenSeats.get(index) ^ FIRST_SEAT;
  }

  setTaken(index: number, taken: number): void {
    this.takenSeats.set(index, taken ^ FIRST_SEAT);
  }

  checksum(index: number): number {
    return this.checksums.get(index);
  }

  setChecksum(index: number, checksum: number): void {
    this.checksums.set(index, checksum);
  }
}
