// The vehicles' parts of the `physics` system.

import type { TickContext } from '../../sim/rules/definition.ts';

export function pushVehicles(_context: TickContext): void {}

export function pullVehicles(_context: TickContext): void {}
