// Circuits and cues. Both follow from the objectives' stages, so a retry puts them back with no more ado.

import { defineComponent, type Entity, label, labelId, type ReadonlyWorld, u32 } from 'retake-engine';
import { Objective, Stage } from '../objectives/objective.ts';

/** On an objective that restores a circuit. */
export const Breaker = defineComponent('game.Breaker', {
  circuit: label(),
  /** When it was done, or 0. */
  doneAtTick: u32(),
});

/** Whether every breaker of this circuit is done. One that has no breaker is always on. */
export function isCircuitOn(world: ReadonlyWorld, name: string): boolean {
  const { circuit } = world.store(Breaker);
  const { stage } = world.store(Objective);

  for (const breaker of world.query(Breaker)) {
    if (circuit[breaker] === labelId(name) && stage[breaker] !== Stage.done) return false;
  }
  return true;
}

/** A cue is the label of a circuit or of an objective's name. It comes once those are done, or if `early`, switched on. */
export function hasCueCome(world: ReadonlyWorld, cue: number, early = false): boolean {
  const { circuit } = world.store(Breaker);
  const { name, stage } = world.store(Objective);
  const holdsItUp = (objective: Entity): boolean =>
    (name[objective] === cue || circuit[objective] === cue) && stage[objective] < (early ? Stage.holding : Stage.done);

  return cue === 0 || !Array.from(world.query(Objective)).some(holdsItUp);
}
