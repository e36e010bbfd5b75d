// The `objectives` system: reach each objective in turn, switch it on, and stay near until it is done.

import {
  defineComponent,
  defineEvent,
  defineSystem,
  type Entity,
  label,
  type Random,
  Transform,
  type Values,
  vec3,
  type World,
} from 'retake-engine';
import { addBody, Character } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { placeEnemies } from '../enemies/index.ts';
import { Layer } from '../layers.ts';
import { CurrentLevel } from '../level/current-level.ts';
import { Surface } from '../level/scenery.ts';
import type { Level } from '../level/schema.ts';
import { outcomeOf, setOutcome } from '../match.ts';
import { Intent, Player } from '../player/player.ts';
import { canUse, currentObjective, distanceTo, Objective, Stage } from './objective.ts';

const announcement = { kind: label(), name: label(), position: vec3() };
export const ObjectiveStarted = defineEvent('game.ObjectiveStarted', announcement);
export const ObjectiveDone = defineEvent('game.ObjectiveDone', announcement);

/** An enemy that an objective brought in. */
const Guard = defineComponent('game.Guard');

const RELAY_MAST = { kind: 'box', size: [1.2, 4, 1.2], position: [0, 2, 0] } as const;

export function spawnObjectives(world: World, { objectives }: Level): void {
  for (const [order, { kind, name, at, radius, seconds }] of objectives.entries()) {
    const objective = world.spawn();
    world.add(objective, Transform, { position: at });
    world.add(objective, Objective, { kind, name, order, radius, seconds });
    if (kind !== 'relay') continue;

    world.add(objective, Surface, { kind: 'metal' });
    addBody(world, objective, { type: 'static', colliders: [RELAY_MAST], layer: Layer.scenery });
  }
}

/** Makes the objective at this place in the list current. Returns false if the list has ended. */
export function beginObjective(world: World, place: number, random: Random): boolean {
  const { order } = world.store(Objective);
  const objective = Array.from(world.query(Objective)).find((entity) => order[entity] === place);
  if (!objective) return false;

  const { guards } = world.resource(CurrentLevel).level.objectives[place];
  world.set(objective, Objective, { stage: Stage.current, heldSeconds: 0 });
  for (const guard of placeEnemies(world, guards, random)) world.add(guard, Guard);
  return true;
}

/** Puts the current objective back as the checkpoint had it: switched off, with its guards at their posts. */
export function resetObjective(world: World, random: Random): void {
  const objective = currentObjective(world);
  if (!objective) return;

  for (const guard of world.query(Guard)) world.despawn(guard);
  beginObjective(world, world.store(Objective).order[objective], random);
}

function describe(world: World, objective: Entity): Values<typeof ObjectiveDone.schema> {
  const { kind, name } = world.get(objective, Objective);
  return { kind, name, position: world.store(Transform).position.get(objective) };
}

export const objectives = defineSystem('objectives', ({ world, random, emit, dt }) => {
  const objective = currentObjective(world);
  if (!objective || outcomeOf(world) !== 'playing') return;

  const player = world.first(Player);
  const { stage, order, radius, seconds, heldSeconds, occupied } = world.store(Objective);

  occupied[objective] = Number(distanceTo(world, objective) <= radius[objective]);
  if (world.store(Intent).pressed[player] & Actions.use && canUse(world, objective)) {
    stage[objective] = Stage.holding;
    emit(ObjectiveStarted, describe(world, objective));
  }
  if (stage[objective] !== Stage.holding || !occupied[objective]) return;

  // It ends only with the player on the ground, since that spot becomes the checkpoint.
  heldSeconds[objective] = Math.min(seconds[objective], heldSeconds[objective] + dt);
  if (heldSeconds[objective] < seconds[objective] || !world.store(Character).grounded[player]) return;

  stage[objective] = Stage.done;
  emit(ObjectiveDone, describe(world, objective));
  world.store(Player).checkpoint.set(player, world.store(Transform).position.get(player));
  if (!beginObjective(world, order[objective] + 1, random)) setOutcome(world, 'won');
});
