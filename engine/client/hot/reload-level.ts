// Starts a match again on a changed level, with the tuning as it was and the player where they stood.

import { readField } from '../../ecs/fields.ts';
import type { WorldSnapshot } from '../../ecs/world-state.ts';
import { type Change, tuningAsChanges } from '../../sim/changes/change.ts';
import { diffStates } from '../../sim/checks/state-diff.ts';
import { heroOf } from '../../sim/components/hero.ts';
import { Transform } from '../../sim/components/transform.ts';
import { dequantiseAngle } from '../../sim/input/command.ts';
import { carryRules } from '../../sim/rules/rules.ts';
import { Match } from '../../sim/simulation.ts';
import type { Session } from '../session.ts';

function placeIn({ stores }: WorldSnapshot, entity: number): number[] | undefined {
  const store = stores.find(({ component }) => component.name === Transform.name);
  const row = store?.members.indexOf(entity) ?? -1;

  return store && row >= 0
    ? (readField(Transform.schema.position, store.columns.position, row) as number[])
    : undefined;
}

function layoutOf(world: WorldSnapshot): WorldSnapshot {
  return { ...world, tuning: {}, stores: world.stores.filter(({ component }) => component.name === Transform.name) };
}

/** Whether today's code would begin the match with anything in another place. */
export async function layoutChanged({ game, playthrough: { match, timeline } }: Session): Promise<boolean> {
  if (timeline.firstTick > 0) return false;

  const { mods, systems } = carryRules(timeline.start.rules, game.sim);
  const trial = await Match.create(game.sim, { ...match.startedWith, mods, systems });
  const difference = diffStates(layoutOf(timeline.start.world), layoutOf(trial.world.snapshot(false)));

  trial.dispose();
  return difference !== undefined;
}

export async function reloadLevel(session: Session): Promise<void> {
  session.transport.driver?.stop();

  const { match, timeline } = session.playthrough;
  const hero = heroOf(match);
  const oldStart = placeIn(timeline.start.world, hero);
  const stood = match.outcome === 'playing' ? placeIn(match.world.snapshot(false), hero) : undefined;
  const tuning = tuningAsChanges(match.world.tuningTable.changes);
  const { yaw, pitch } = match.command;

  await session.start(session.options);

  const entity = heroOf(session.playthrough.match);
  const newStart = placeIn(session.playthrough.timeline.start.world, entity);
  const changes: Change[] = tuning;

  // Somebody who has just moved the start wants to see it.
  if (stood && newStart && String(newStart) === String(oldStart)) {
    changes.push({ kind: 'field', entity, component: Transform.name, field: 'position', value: stood });
    session.input.setView(dequantiseAngle(yaw), dequantiseAngle(pitch));
  }
  for (const change of changes) session.editor.change(change);
  session.playthrough.timeline.keepChanges();
  session.notify('The level was reloaded.');
}
