// What a player asks of one tick, in whole numbers, so that a keyboard, a bot and a replay are interchangeable.

/** One tick's input. Every field is an integer. */
export interface Command {
  /** Rightwards, from `-AXIS_MAX` to `AXIS_MAX`. */
  moveX: number;
  /** Forwards, from `-AXIS_MAX` to `AXIS_MAX`. */
  moveY: number;
  /** Absolute heading, 0 to 65535 for a full turn. 0 looks along -Z; positive turns left (anticlockwise about +Y). */
  yaw: number;
  /** Absolute elevation in the unit of `yaw`. Positive is up, and at most `PITCH_MAX` either way. */
  pitch: number;
  /** Unsigned 32-bit mask of the actions that are down as the tick ends, or were pressed during it. */
  held: number;
  /** Unsigned 32-bit mask of the actions that went down during the tick. */
  pressed: number;
  /** @internal The steps of the game's own fields, by name. Copies share it, so it is replaced and never changed. */
  fields?: Readonly<Record<string, number>>;
}

/** What every command has. */
export const COMMAND_PARTS = ['moveX', 'moveY', 'yaw', 'pitch', 'held', 'pressed'] as const;

/** A move axis at full deflection. */
export const AXIS_MAX = 127;

/** Angle units in a full turn. */
const UNITS_PER_TURN = 65536;

/** The steepest pitch, in angle units: just under 80 degrees. */
export const PITCH_MAX = 14563;

const MAX_ACTIONS = 32;
const RADIANS_PER_UNIT = (2 * Math.PI) / UNITS_PER_TURN;

/** A command that stands still, looks along -Z and does nothing. */
export function createCommand(): Command {
  return { moveX: 0, moveY: 0, yaw: 0, pitch: 0, held: 0, pressed: 0 };
}

/** Overwrites `to` with `from`, and returns `to`. */
export function copyCommand(from: Readonly<Command>, to: Command): Command {
  to.moveX = from.moveX;
  to.moveY = from.moveY;
  to.yaw = from.yaw;
  to.pitch = from.pitch;
  to.held = from.held;
  to.pressed = from.pressed;
  if (from.fields || to.fields) to.fields = from.fields;
  return to;
}

/** Lets go of the move axes and the actions. The view angles and the game's own fields stay. */
export function releaseCommand(command: Command): void {
  command.moveX = 0;
  command.moveY = 0;
  command.held = 0;
  command.pressed = 0;
}

/** Cuts every field down to the bits that a recording keeps, so that even a faulty source replays exactly. */
export function trimCommand(command: Command): void {
  command.moveX = (command.moveX << 24) >> 24;
  command.moveY = (command.moveY << 24) >> 24;
  command.yaw &= UNITS_PER_TURN - 1;
  command.pitch = (command.pitch << 16) >> 16;
  command.held >>>= 0;
  command.pressed >>>= 0;
}

/** Turns a deflection from -1 to 1 into a move axis. Anything beyond is clamped. */
export function quantiseAxis(deflection: number): number {
  return roundWithin(deflection * AXIS_MAX, AXIS_MAX);
}

/** Turns any angle in radians into a yaw, wrapping whole turns away. */
export function quantiseYaw(radians: number): number {
  return Math.round(radians / RADIANS_PER_UNIT) & (UNITS_PER_TURN - 1);
}

/** Turns an angle in radians into a pitch, clamped to `PITCH_MAX`. */
export function quantisePitch(radians: number): number {
  return roundWithin(radians / RADIANS_PER_UNIT, PITCH_MAX);
}

/** Turns a command's yaw or pitch into radians. */
export function dequantiseAngle(units: number): number {
  return units * RADIANS_PER_UNIT;
}

/**
 * Gives each action a bit of `held` and `pressed`: `defineActions(['fire', 'aim'])` is `{ fire: 1, aim: 2 }`.
 * Recordings store the bits, so add new actions at the end.
 */
export function defineActions<const Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> {
  if (names.length > MAX_ACTIONS) {
    throw new Error(
      `A command holds at most ${MAX_ACTIONS} actions, but ${names.length} were defined. ` +
        `Remove or merge some; the first that does not fit is "${names[MAX_ACTIONS]}".`,
    );
  }

  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw new Error(`The action "${repeated}" is defined twice. Remove or rename one.`);

  const bits = names.map((name, index) => [name, (1 << index) >>> 0]);
  return Object.freeze(Object.fromEntries(bits));
}

function roundWithin(value: number, limit: number): number {
  // Rounding the magnitude keeps left and right symmetric; `| 0` turns NaN and -0 into 0, which hash alike.
  return (Math.sign(value) * Math.min(Math.round(Math.abs(value)), limit)) | 0;
}
