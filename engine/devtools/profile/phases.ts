// The colour of each phase, shared by the graph, the tables and the schedule, and the time that a frame may take.

import type { Client } from '../../client/client.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { FramePhase, TickPhase } from '../../sim/rules/definition.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';

/** Cool for ticks and warm for frames. `other` is what no system accounts for, such as input and recording. */
export const PHASE_COLORS: Readonly<Record<TickPhase | FramePhase | 'other', string>> = {
  intent: '#b197fc',
  move: '#5c9dff',
  act: '#4fd8eb',
  physics: '#3ecf8e',
  resolve: '#b5e061',
  camera: '#ff8fb8',
  extract: '#ffd45e',
  draw: '#ff9152',
  other: '#8590a3',
};

export const COLLECTION_COLOR = '#ff4df0';

export type Phase = keyof typeof PHASE_COLORS;

/** Returns a function that gives the phase of a tick system or frame system in today's schedule. */
export function phaseFinder({ controller, presenter }: EngineHost): (kind: string, name: string) => Phase {
  const ticking = new Map(controller.match.slots.map(({ name, phase }) => [name, phase]));
  const drawing = new Map(presenter.frameSlots.map(({ name, phase }) => [name, phase]));

  return (kind, name) => ((kind === 'tick' ? ticking : drawing).get(name) ?? 'other') as Phase;
}

export function frameBudgetMs({ frameCap }: Client): number {
  return 1000 / (frameCap ?? TICKS_PER_SECOND);
}
