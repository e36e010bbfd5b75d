// Brings the tuning, the players' places and the view from one match into the next, on a changed level.

import type { Entity } from '../../ecs/component.ts';
import { type Change, tuningAsChanges } from '../../sim/changes/change.ts';
import { Transform } from '../../sim/components/transform.ts';
import type { Command } from '../../sim/input/command.ts';
import type { Match } from '../../sim/simulation.ts';
import { adoptView } from '../input/local-player.ts';
import type { EngineHost } from '../tools/engine-host.ts';

export type ViewAngles = Pick<Command, 'yaw' | 'pitch'>;

export function tuningOf({ world }: Match): Change[] {
  return tuningAsChanges(world.tuningTable.changes);
}

export function transformChange(entity: Entity, field: 'position' | 'rotation', value: readonly number[]): Change {
  return { kind: 'field', entity, component: Transform.name, field, value };
}

/** Call once the new match is there. A rewind to its start keeps the changes. */
export function carryOver({ client, controller }: EngineHost, changes: readonly Change[], view?: ViewAngles): void {
  for (const change of changes) controller.change(change);
  controller.timeline.keepChanges();
  if (view) adoptView(client.input, view);
}
