// Notices when a tick system calls something that gives other results on another machine, or in another run.

import type { Match } from '../simulation.ts';

/** The language leaves the last bits of these to each JavaScript engine. */
const INEXACT =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh';
const PORTABLE = ['sin', 'cos', 'atan2', 'hypot'];

export interface UnportableCall {
  readonly message: string;
  /** It leads to the line of the call. */
  readonly stack: string;
}

function problemWith(name: string): string {
  if (name === 'random') return "which cannot be replayed. Use the system's own random stream";

  const fix = PORTABLE.includes(name)
    ? `Import ${name} from retake-engine`
    : "Use arithmetic, Math.sqrt and retake-engine's sin, cos, atan2 and hypot";
  return `whose results differ between browsers, and so would replays. ${fix}`;
}

/**
 * Wraps those functions of `math`, so call it before the game's code loads, and only in development. Each is reported
 * once for each version of a system, since a stack is too costly to take at every call.
 */
export function watchMath(
  math: object,
  current: () => Match | undefined,
  report: (call: UnportableCall) => void,
): void {
  const functions = math as Record<string, (...operands: number[]) => number>;

  for (const name of [...INEXACT.split(' '), 'random']) {
    const native = functions[name];
    const reported = new WeakSet<object>();

    functions[name] = (...operands) => {
      const system = current()?.activeSystem;

      if (system && !reported.has(system)) {
        const message = `The system "${system.name}" calls Math.${name}, ${problemWith(name)}.`;
        reported.add(system);
        report({ message, stack: new Error(message).stack ?? '' });
      }
      return native(...operands);
    };
  }
}
