// What an objective is, and the questions that other systems ask about it.

import {
  bool,
  defineComponent,
  defineEnum,
  defineTuning,
  type Entity,
  f32,
  label,
  labelId,
  oneOf,
  type ReadonlyWorld,
  Transform,
  u8,
  Vec3,
} from 'retake-engine';
import { isAlive } from '../damage.ts';
import { downedInReach } from '../player/downed.ts';
import { Player } from '../player/player.ts';

/** `current` waits to be switched on; `holding` is counting. */
export const Stage = defineEnum(['waiting', 'current', 'holding', 'done']);

export const Objective = defineComponent('game.Objective', {
  /** `relay`, `extraction`, `breaker`, `signal` or `train`. */
  kind: label(),
  name: label(),
  /** Its place in the level's list. */
  order: u8(),
  stage: oneOf(Stage, Stage.waiting),
  radius: f32(0, { unit: 'm' }),
  seconds: f32(0, { unit: 's' }),
  heldSeconds: f32(0, { unit: 's' }),
  /** A standing player is within the radius. */
  occupied: bool(),
});

export const ObjectiveTuning = defineTuning('game.Objective', {
  useReach: f32(3, { min: 1, max: 20, unit: 'm' }),
  /** A player further above or below than this is on another floor. */
  floorHeight: f32(3, { min: 0.5, max: 50, unit: 'm' }),
});

/** The objective being played, or 0 if there is none. */
export function currentObjective(world: ReadonlyWorld): Entity {
  const { stage } = world.store(Objective);

  for (const objective of world.query(Objective)) {
    if (stage[objective] === Stage.current || stage[objective] === Stage.holding) return objective;
  }
  return 0;
}

/** Those of the station, which are heard from afar while they are held. */
export function hasAlarm(kind: string): boolean {
  return kind === 'breaker' || kind === 'signal';
}

/** A train is boarded, and neither switched on nor held. */
export function isTrain(world: ReadonlyWorld, objective: Entity): boolean {
  return world.store(Objective).kind[objective] === labelId('train');
}

/** A player's horizontal distance from an objective; Infinity from another floor. */
export function distanceTo(world: ReadonlyWorld, objective: Entity, player: Entity = world.first(Player)): number {
  const { position } = world.store(Transform);

  if (Math.abs(position.y(player) - position.y(objective)) > world.tuning(ObjectiveTuning).floorHeight) return Infinity;
  return Vec3.distanceXZ(position.get(player), position.get(objective));
}

/** Whether a player's pressing "use" would switch the objective on. A revive comes first. */
export function canUse(world: ReadonlyWorld, objective: Entity, player: Entity = world.first(Player)): boolean {
  const waitsForUse = world.store(Objective).stage[objective] === Stage.current && !isTrain(world, objective);
  return (
    waitsForUse &&
    isAlive(world, player) &&
    distanceTo(world, objective, player) <= world.tuning(ObjectiveTuning).useReach &&
    !downedInReach(world, player)
  );
}
