// Puts whatever a command threw into one message.

import { getSystemErrorMap } from 'node:util';
import { SystemFault } from '../sim/checks/fault.ts';

/** A stack's first frame outside the engine and its libraries. */
const GAME_FRAME = /^\s+at (?:.*\()?(?!.*(?:[\\/](?:engine|node_modules)[\\/]|node:))(.+:\d+):\d+\)?$/m;

const NOT_ALLOWED = 'you may not use it. Check its permissions, or choose another path';
const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOTDIR: 'a part of this path is a file, where a folder is needed. Choose another path',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
};

/** The file and line in brackets, after a space; or nothing. */
export function gameSourceLine(stack = ''): string {
  const place = GAME_FRAME.exec(stack)?.[1];
  return place ? ` (${place})` : '';
}

export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);

  const { path, code = '', errno = 0 } = error as NodeJS.ErrnoException;
  const problem = FILE_PROBLEMS[code] ?? getSystemErrorMap().get(errno)?.[1];
  if (path && problem) return `${path}: ${problem}.`;

  return (
    error.message + (error instanceof SystemFault ? gameSourceLine((error.cause as Error | undefined)?.stack) : '')
  );
}
