// Ties the station's mechanisms to a level and to the schedule. Any level can have them, in any scenario.

import {
  defineSystem,
  type Entity,
  labelText,
  type ReadonlyWorld,
  type TickContext,
  Transform,
  type World,
} from 'retake-engine';
import type { Level, LevelObject } from 'retake-engine/level';
import { Noise } from '../damage.ts';
import { setCircuit } from '../dark/index.ts';
import { breaker, objectivesOf, train } from '../level/markers.ts';
import { currentObjective, hasAlarm, Objective, Stage } from '../objectives/objective.ts';
import { nearestOf, standingPlayers } from '../player/team.ts';
import { DOORS, runDoors } from './doors.ts';
import { HINGED, Pivoting, pushHinges } from './hinges.ts';
import { Leaf, moveLeaves } from './leaves.ts';
import { lift, runLiftCars } from './lift.ts';
import { StationTuning } from './pacing.ts';
import { Breaker, isCircuitOn } from './power.ts';
import { toLocal, toWorld } from './space.ts';
import { runTrains, Train } from './train.ts';

/** Those that go in a level's `objects`. */
export const MECHANISMS = [...DOORS, lift, ...HINGED];

/** A train with no `from` starts this many metres along its +X. */
const USUAL_APPROACH = 60;
/** Enemies hear an alarm once in this many ticks. */
const ALARM_TICKS = 75;

function checkCues(level: Level): void {
  const circuits = level.objectsOf(breaker).map(({ values }) => values.restores);
  const cues = [...new Set([...circuits, ...objectivesOf(level).map(({ name }) => name)])].filter(Boolean);

  const check = (object: LevelObject<unknown>, field: string, cue: string): void => {
    if (cue === '' || cues.includes(cue)) return;

    const fix = cues.length > 0 ? `Choose from: ${cues.join(', ')}.` : 'Add a breaker that restores it.';
    throw level.mistake(object, `"${cue}" is neither a breaker's circuit nor an objective's name. ${fix}`, field);
  };

  for (const door of level.objectsOf(...DOORS)) {
    check(door, 'opensWith', door.values.opensWith);
    check(door, 'closesWith', door.values.closesWith);
  }
  for (const car of level.objectsOf(lift)) check(car, 'needs', car.values.needs);
}

/** Throws if a level's mechanisms could not work. */
export function checkMission(level: Level): void {
  const objectives: readonly unknown[] = objectivesOf(level);

  checkCues(level);
  for (const each of level.objectsOf(train)) {
    if (each !== objectives.at(-1))
      throw level.mistake(each, 'a train ends the mission. Give it the last step.', 'step');
  }
}

function entityOf(world: ReadonlyWorld, level: Level, object: unknown): Entity {
  const place = (objectivesOf(level) as readonly unknown[]).indexOf(object);
  return Array.from(world.query(Objective)).find((entity) => world.store(Objective).order[entity] === place) ?? 0;
}

function switchLamps(world: World): void {
  for (const each of world.query(Breaker)) {
    const circuit = labelText(world.store(Breaker).circuit[each]);
    if (circuit) setCircuit(world, circuit, isCircuitOn(world, circuit));
  }
}

/** Call it once the objectives exist. */
export function prepareMission(world: World, level: Level): void {
  for (const each of level.objectsOf(breaker)) {
    world.add(entityOf(world, level, each), Breaker, { circuit: each.values.restores });
  }

  for (const each of level.objectsOf(train)) {
    const { from, cars } = each.values;
    const approach = from ? toLocal(each, from)[0] : USUAL_APPROACH;
    world.add(entityOf(world, level, each), Train, { cars, from: toWorld(each, [approach, 0, 0]) });
  }
  switchLamps(world);
}

/** Whether the match has anything that the station's presentation draws or sounds. */
export function hasMechanisms(world: ReadonlyWorld): boolean {
  const { kind } = world.store(Objective);
  const hasSwitch = Array.from(world.query(Objective)).some((objective) => hasAlarm(labelText(kind[objective])));

  return hasSwitch || [Leaf, Pivoting, Train].some((component) => world.first(component) !== 0);
}

function soundAlarm({ world, emit }: TickContext): void {
  const objective = currentObjective(world);
  const { kind, stage } = world.store(Objective);
  if (world.tick % ALARM_TICKS !== 0 || stage[objective] !== Stage.holding) return;
  if (!hasAlarm(labelText(kind[objective]))) return;

  const position = world.store(Transform).position.get(objective);
  const by = nearestOf(world, standingPlayers(world), position);
  emit(Noise, { position, radius: world.tuning(StationTuning).alarmRadius, by });
}

/** Before the players move, so that the lift and the train carry them in the same tick. */
export const mechanisms = defineSystem('mechanisms', (context) => {
  runDoors(context);
  runLiftCars(context);
  moveLeaves(context);
  runTrains(context);
  pushHinges(context.world);
  soundAlarm(context);
});

/** Follows the objectives: notes when power returns, and lights the areas that it feeds. */
export const power = defineSystem('power', ({ world }) => {
  const { doneAtTick } = world.store(Breaker);
  const { stage } = world.store(Objective);

  for (const each of world.query(Breaker)) {
    if (stage[each] !== Stage.done) doneAtTick[each] = 0;
    else doneAtTick[each] ||= world.tick;
  }
  switchLamps(world);
});
