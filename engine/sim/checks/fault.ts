// The error for a failure of a game's code within a tick or a frame.

/** A system threw or wrote NaN. The stack of its `cause` leads to the line. */
export class SystemFault extends Error {
  readonly system: string;
  /** The last good tick. */
  readonly tick: number;
  /** The message without the system and the tick. */
  readonly problem: string;

  constructor(system: string, tick: number, cause: unknown) {
    const problem = cause instanceof Error ? cause.message : String(cause);

    super(`The system "${system}" failed at tick ${tick}: ${problem}`, { cause });
    this.system = system;
    this.tick = tick;
    this.problem = problem;
  }
}
