// The fixed rate of the simulation.

/** The fixed rate of every simulation. */
export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS: number = 1 / TICKS_PER_SECOND;

/** The whole number of ticks nearest to a duration. */
export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
