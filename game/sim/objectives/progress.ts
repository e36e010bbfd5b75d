// The `objectives` system: reach each objective in turn, switch it on, and stay near until it is done.

import {
  Appearance,
  defineComponent,
  defineEvent,
  defineSystem,
  type Entity,
  label,
  type Random,
  type ReadonlyVec3,
  type TickContext,
  Transform,
  u32,
  type Values,
  vec3,
  type World,
} from 'retake-engine';
import { type Level, levelOf } from 'retake-engine/level';
import { addBody, Character } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { placeEnemies } from '../enemies/index.ts';
import { Layer } from '../layers.ts';
import { groupOf, objectivesOf } from '../level/markers.ts';
import { Surface } from '../level/scenery.ts';
import { outcomeOf, setOutcome } from '../match.ts';
import { Intent, Player } from '../player/player.ts';
import { standingPlayers } from '../player/team.ts';
import { canUse, currentObjective, distanceTo, hasAlarm, Objective, Stage } from './objective.ts';

const announcement = { kind: label(), name: label(), position: vec3() };
export const ObjectiveStarted = defineEvent('game.ObjectiveStarted', { ...announcement, player: u32() });
export const ObjectiveDone = defineEvent('game.ObjectiveDone', announcement, { confirmed: true });

/** An enemy that an objective brought in. */
const Guard = defineComponent('game.Guard');

/** The sizes of those that are solid. */
const SIZES: Readonly<Record<string, ReadonlyVec3>> = {
  relay: [1.2, 4, 1.2],
  breaker: [1.2, 2, 0.5],
  signal: [0.5, 2.4, 0.5],
};

const DEFAULT_NAMES: Readonly<Record<string, string>> = {
  relay: 'Relay',
  extraction: 'Extraction point',
  breaker: 'Breaker',
  signal: 'Signal',
  train: 'Train',
};

export function spawnObjectives(world: World, level: Level): void {
  for (const [order, { prefab, name, at, rotation, values }] of objectivesOf(level).entries()) {
    const { name: kind } = prefab;
    const { radius = 0, seconds = 0 } = values;
    const size = SIZES[kind];
    const objective = world.spawn();

    world.add(objective, Transform, { position: at, rotation });
    world.add(objective, Objective, { kind, name: name || DEFAULT_NAMES[kind], order, radius, seconds });
    if (hasAlarm(kind)) world.add(objective, Appearance, { model: kind });
    if (!size) continue;

    world.add(objective, Surface, { kind: 'metal' });
    addBody(world, objective, {
      type: 'static',
      colliders: [{ kind: 'box', size, position: [0, size[1] / 2, 0] }],
      layer: Layer.scenery,
    });
  }
}

/** Makes the objective at this place in the list current. Returns false if the list has ended. */
export function beginObjective(world: World, place: number, random: Random): boolean {
  const { order } = world.store(Objective);
  const objective = Array.from(world.query(Objective)).find((entity) => order[entity] === place);
  if (!objective) return false;

  const { guards } = objectivesOf(levelOf(world))[place].values;
  world.set(objective, Objective, { stage: Stage.current, heldSeconds: 0 });
  for (const guard of placeEnemies(world, guards.map(groupOf), random)) world.add(guard, Guard);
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

/** Where `holder` stands becomes everyone's checkpoint. */
export function finishObjective({ world, random, emit }: TickContext, objective: Entity, holder: Entity): void {
  const { stage, order } = world.store(Objective);
  const checkpoint = world.store(Transform).position.get(holder);

  stage[objective] = Stage.done;
  emit(ObjectiveDone, describe(world, objective));
  for (const player of world.query(Player)) world.set(player, Player, { checkpoint });
  if (!beginObjective(world, order[objective] + 1, random)) setOutcome(world, 'won');
}

export const objectives = defineSystem('objectives', (context) => {
  const { world, emit, dt } = context;
  const objective = currentObjective(world);
  if (!objective || outcomeOf(world) !== 'playing') return;

  const { stage, radius, seconds, heldSeconds, occupied } = world.store(Objective);
  const { pressed } = world.store(Intent);
  const standing = standingPlayers(world);
  const within = standing.filter((player) => distanceTo(world, objective, player) <= radius[objective]);
  const user = standing.find((player) => pressed[player] & Actions.use && canUse(world, objective, player));

  occupied[objective] = Number(within.length > 0);
  if (user) {
    stage[objective] = Stage.holding;
    emit(ObjectiveStarted, { ...describe(world, objective), player: user });
  }
  if (stage[objective] !== Stage.holding || !occupied[objective]) return;

  // It ends only with a player on the ground, since that spot becomes everyone's checkpoint.
  const holder = within.find((player) => world.store(Character).grounded[player]);
  heldSeconds[objective] = Math.min(seconds[objective], heldSeconds[objective] + dt);
  if (heldSeconds[objective] >= seconds[objective] && holder) finishObjective(context, objective, holder);
});
