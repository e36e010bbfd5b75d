// The joints' parts of the `physics` system.

import type { TickContext } from '../../sim/rules/definition.ts';

export function pushJoints(_context: TickContext): void {}

export function pullJoints(_context: TickContext): void {}
