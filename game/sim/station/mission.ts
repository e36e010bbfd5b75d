// Ties the station's mechanisms to a level and to the schedule. Any level can have them, in any scenario.

import {
  defineSystem,
  type Entity,
  labelText,
  type ReadonlyVec3,
  type ReadonlyWorld,
  type TickContext,
  Transform,
  type World,
} from 'retake-engine';
import type { Level, LevelObject } from 'retake-engine/level';
import { Noise } from '../damage.ts';
import { setCircuit } from '../dark/index.ts';
import { lit } from '../dark/markers.ts';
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
import { runTrains, TRAIN_CAR, Train } from './train.ts';

/** Those that go in a level's `objects`. */
export const MECHANISMS = [...DOORS, lift, ...HINGED];

/** A train with no `from` starts this many metres along its +X. */
const USUAL_APPROACH = 60;
/** Enemies hear an alarm once in this many ticks. */
const ALARM_TICKS = 75;

function circuitsOf(level: Level): string[] {
  return [...new Set(level.objectsOf(breaker).map(({ values }) => values.restores))].filter(Boolean);
}

/** How far along its own X a train starts, in metres. */
function approachOf(each: LevelObject<{ from?: ReadonlyVec3 }>): number {
  return each.values.from ? toLocal(each, each.values.from)[0] : USUAL_APPROACH;
}

/** Nothing draws a lit area, so one that is always on by mistake would go unseen. Without breakers, code switches them. */
function checkLitAreas(level: Level): void {
  const circuits = circuitsOf(level);
  if (circuits.length === 0) return;

  for (const area of level.objectsOf(lit)) {
    const { poweredBy } = area.values;
    if (poweredBy === '' || circuits.includes(poweredBy)) continue;

    const fix = `Choose from: ${circuits.join(', ')}. With none, it is always lit.`;
    throw level.mistake(area, `no breaker restores "${poweredBy}". ${fix}`, 'poweredBy');
  }
}

function checkCues(level: Level): void {
  const cues = [...new Set([...circuitsOf(level), ...objectivesOf(level).map(({ name }) => name)])].filter(Boolean);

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
  checkLitAreas(level);
  for (const each of level.objectsOf(train)) {
    if (each !== objectives.at(-1))
      throw level.mistake(each, 'a train ends the mission. Give it the last step.', 'step');

    if (Math.abs(approachOf(each)) < TRAIN_CAR.length / 2) {
      const fix = `Turn it, or put "from" at least ${TRAIN_CAR.length / 2} m along its track.`;
      throw level.mistake(each, `a train runs along its own X. ${fix}`, 'from');
    }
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
    const from = toWorld(each, [approachOf(each), 0, 0]);
    world.add(entityOf(world, level, each), Train, { cars: each.values.cars, from });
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
