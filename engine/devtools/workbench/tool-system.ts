// Lets a part of the workbench draw into the game's picture.

import type { FrameContext } from '../../client/presentation/view.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import type { Slot } from '../../ecs/schedule.ts';
import type { FramePhase } from '../../sim/rules/definition.ts';

/** Adds a frame system at the end of a phase. It can be switched off through the slot that is returned. */
export function addToolSystem(
  { presenter }: EngineHost,
  name: string,
  phase: FramePhase,
  run: (context: FrameContext) => void,
): Slot<FrameContext> {
  const slot = { name, phase, system: { name, run }, enabled: true };

  presenter.toolSystems.push(slot);
  return slot;
}
