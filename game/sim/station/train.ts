// The train: it rolls in as the hold before it ends, opens its doors, and leaves with those who have boarded.

import {
  Appearance,
  clamp,
  defineComponent,
  defineEnum,
  defineEvent,
  defineTuning,
  type Entity,
  f32,
  oneOf,
  type ReadonlyVec3,
  type ReadonlyWorld,
  ref,
  type TickContext,
  Transform,
  u8,
  Vec3,
  vec3,
  type World,
} from 'retake-engine';
import { NavObstacle } from 'retake-engine/nav';
import { addBody, type Collider } from 'retake-engine/physics';
import { Damage } from '../damage.ts';
import { Mind } from '../enemies/mind.ts';
import { Layer } from '../layers.ts';
import { Surface } from '../level/scenery.ts';
import { outcomeOf } from '../match.ts';
import { currentObjective, Objective, Stage } from '../objectives/objective.ts';
import { finishObjective } from '../objectives/progress.ts';
import { Player } from '../player/player.ts';
import { standingPlayers } from '../player/team.ts';
import { type Frame, frameOf, standsWithin, toLocal, toWorld } from './space.ts';

export const Journey = defineEnum(['away', 'arriving', 'standing', 'boarding', 'closing', 'leaving']);

/** On an objective. Its `Transform` is the middle of the train's floor at the stop. */
export const Train = defineComponent('game.Train', {
  from: vec3(),
  cars: u8(),
  journey: oneOf(Journey, Journey.away),
  /** The share of the time that it takes from `from` to the stop. */
  share: f32(),
  /** How far its doors are open, from 0 to 1. */
  doors: f32(),
  /** How long someone has been aboard. */
  waitedSeconds: f32(0, { unit: 's' }),
});

/** A car, a leaf of a door, or the obstacle that keeps walkers off its track. */
export const TrainPart = defineComponent('game.TrainPart', {
  train: ref(),
  offset: vec3(),
  /** How far it slides along the train as the doors open. */
  slide: f32(0, { unit: 'm' }),
});

export const JourneyChanged = defineEvent('game.JourneyChanged', { journey: oneOf(Journey), position: vec3() });

export const TrainTuning = defineTuning('game.Train', {
  arriveSeconds: f32(12, { min: 1, max: 60, unit: 's' }),
  doorSeconds: f32(1.2, { min: 0.1, max: 10, unit: 's' }),
  /** With one player aboard, it waits this long for the rest. */
  patientSeconds: f32(20, { min: 0, max: 600, unit: 's' }),
  /** To whoever is on the track in front of it. */
  damage: f32(2000, { min: 0, max: 10_000 }),
});

/** They are spawned only as it sets off. */
export const TRAIN_MODELS = ['train-car', 'train-door'] as const;

/** Lengths are in metres. A car lies along X, and has two doorways in its -Z wall. */
export const TRAIN_CAR = { length: 12, width: 3, height: 2.6, wall: 0.1, chassis: 0.8 };
const DOORWAY = { width: 1.8, height: 2.2, fromMiddle: 3 };
const SIDES = [-1, 1];
const WALL_Z = (TRAIN_CAR.width - TRAIN_CAR.wall) / 2;
/** Leaves slide outside the wall. */
const LEAF = { size: [DOORWAY.width / 2, DOORWAY.height, 0.06], z: -TRAIN_CAR.width / 2 - 0.02 } as const;
/** A player this far inside the wall is clear of the doors. */
const CLEAR = 0.4;
/** It hurts nobody in the last of its braking. */
const HARMLESS_SHARE = 0.9;
const DEEPEST_TRACK = 2;
const DOORSTEP = 1;

function standingBox(size: ReadonlyVec3, [x, y, z]: ReadonlyVec3): Collider {
  return { kind: 'box', size, position: [x, y + size[1] / 2, z] };
}

function carColliders(): Collider[] {
  const { length, width, height, wall, chassis } = TRAIN_CAR;
  const inner = DOORWAY.fromMiddle - DOORWAY.width / 2;
  const outer = length / 2 - DOORWAY.fromMiddle - DOORWAY.width / 2;

  return [
    standingBox([length, chassis, width], [0, -chassis, 0]),
    standingBox([length, wall, width], [0, height, 0]),
    standingBox([length, height, wall], [0, 0, WALL_Z]),
    standingBox([2 * inner, height, wall], [0, 0, -WALL_Z]),
    ...SIDES.flatMap((side) => [
      standingBox([wall, height, width], [(side * (length - wall)) / 2, 0, 0]),
      standingBox([outer, height, wall], [(side * (length - outer)) / 2, 0, -WALL_Z]),
      standingBox([DOORWAY.width, height - DOORWAY.height, wall], [side * DOORWAY.fromMiddle, DOORWAY.height, -WALL_Z]),
    ]),
  ];
}

/** Along the train, from its middle. */
function carMiddles(cars: number): number[] {
  return Array.from({ length: cars }, (_, car) => (car - (cars - 1) / 2) * TRAIN_CAR.length);
}

/** Where its doorways are along the train, from its middle. */
export function doorwaysOf(world: ReadonlyWorld, train: Entity): number[] {
  return carMiddles(world.store(Train).cars[train]).flatMap((x) => SIDES.map((side) => x + side * DOORWAY.fromMiddle));
}

/** The place on the platform before the doorway that is nearest to a point. */
export function doorstepNear(world: ReadonlyWorld, train: Entity, point: ReadonlyVec3): Vec3 {
  const stop = frameOf(world, train);
  const [along] = toLocal(stop, point);
  const [nearest] = doorwaysOf(world, train).sort(
    (first, second) => Math.abs(first - along) - Math.abs(second - along),
  );

  return toWorld(stop, [nearest, 0, -TRAIN_CAR.width / 2 - DOORSTEP]);
}

export function lengthOf(world: ReadonlyWorld, train: Entity): number {
  return world.store(Train).cars[train] * TRAIN_CAR.length;
}

/** The middle of its floor, as it is now. It brakes evenly all the way. */
export function whereIs(world: ReadonlyWorld, train: Entity): Frame {
  const { from, share } = world.get(train, Train);
  const { at, rotation } = frameOf(world, train);

  return { at: Vec3.mixed(at, from, (1 - share) * (1 - share)), rotation };
}

export function isAboard(world: ReadonlyWorld, train: Entity, player: Entity): boolean {
  const inside: Vec3 = [lengthOf(world, train), TRAIN_CAR.height, TRAIN_CAR.width - 2 * CLEAR];
  return standsWithin(whereIs(world, train), inside, world.store(Transform).position.get(player));
}

function partsOf(world: ReadonlyWorld, train: Entity): Entity[] {
  const owner = world.store(TrainPart).train;
  return Array.from(world.query(TrainPart)).filter((part) => world.resolve(owner[part]) === train);
}

function spawnPart(world: World, train: Entity, offset: ReadonlyVec3, slide = 0): Entity {
  const part = world.spawn();
  const frame = whereIs(world, train);

  world.add(part, Transform, { position: toWorld(frame, offset), rotation: frame.rotation });
  world.add(part, TrainPart, { train: world.ref(train), offset, slide });
  return part;
}

function makeSolid(world: World, part: Entity, model: string, colliders: Collider[]): void {
  world.add(part, Appearance, { model });
  world.add(part, Surface, { kind: 'metal' });
  addBody(world, part, { type: 'kinematic', colliders, layer: Layer.platform });
}

function spawnCars(world: World, train: Entity): void {
  for (const x of carMiddles(world.store(Train).cars[train])) {
    makeSolid(world, spawnPart(world, train, [x, 0, 0]), 'train-car', carColliders());
  }

  for (const x of doorwaysOf(world, train)) {
    for (const side of SIDES) {
      const leaf = spawnPart(world, train, [x + (side * LEAF.size[0]) / 2, 0, LEAF.z], side * LEAF.size[0]);
      makeSolid(world, leaf, 'train-door', [standingBox(LEAF.size, [0, 0, 0])]);
    }
  }
}

function blockTrack(world: World, train: Entity): void {
  const size: Vec3 = [lengthOf(world, train), 2 * DEEPEST_TRACK, TRAIN_CAR.width - 2 * TRAIN_CAR.wall];
  world.add(spawnPart(world, train, [0, 0, 0]), NavObstacle, { size });
}

/** It sets off in time to stop as the objective before it is done. */
function isCalled(world: ReadonlyWorld, train: Entity): boolean {
  const { stage, order, seconds, heldSeconds } = world.store(Objective);
  if (stage[train] !== Stage.waiting) return true;

  const hold = currentObjective(world);
  const isLastHold = stage[hold] === Stage.holding && order[hold] + 1 === order[train];
  return isLastHold && seconds[hold] - heldSeconds[hold] <= world.tuning(TrainTuning).arriveSeconds;
}

/** From the deepest track up. */
function sweptSize(world: ReadonlyWorld, train: Entity): Vec3 {
  return [lengthOf(world, train) + 1, DEEPEST_TRACK + 1, TRAIN_CAR.width];
}

function runOver({ world, emit }: TickContext, train: Entity): void {
  const { position } = world.store(Transform);
  const { at, rotation } = whereIs(world, train);
  const track = { at: Vec3.raised(at, -DEEPEST_TRACK), rotation };
  const swept = sweptSize(world, train);
  const direction = Vec3.normalized(Vec3.difference(position.get(train), world.store(Train).from.get(train)));
  const { damage: amount } = world.tuning(TrainTuning);

  for (const target of [...world.query(Mind), ...standingPlayers(world)]) {
    const point = position.get(target);
    if (standsWithin(track, swept, point))
      emit(Damage, { target, amount, point, direction, knockback: 8, cause: 'train' });
  }
}

/** A hold that is shorter than the approach can end with its holder on the track. */
function keepCheckpointsOffTrack(world: World, train: Entity): void {
  const { checkpoint } = world.store(Player);
  const { at, rotation } = frameOf(world, train);
  const from = world.store(Train).from.get(train);
  const track = { at: Vec3.raised(Vec3.mixed(at, from, 0.5), -DEEPEST_TRACK), rotation };
  const [length, height, width] = sweptSize(world, train);

  for (const player of world.query(Player)) {
    const place = checkpoint.get(player);
    if (standsWithin(track, [length + Vec3.distance(at, from), height, width + 2 * CLEAR], place)) {
      checkpoint.set(player, doorstepNear(world, train, place));
    }
  }
}

function isReadyToGo(world: ReadonlyWorld, train: Entity): boolean {
  const standing = standingPlayers(world);
  const aboard = standing.filter((player) => isAboard(world, train, player)).length;
  const hasWaited = world.store(Train).waitedSeconds[train] >= world.tuning(TrainTuning).patientSeconds;

  return aboard > 0 && (aboard === standing.length || hasWaited);
}

function nextJourney(world: ReadonlyWorld, train: Entity): number {
  const { journey, share, doors } = world.get(train, Train);
  const stage = world.store(Objective).stage[train];

  if (!isCalled(world, train)) return Journey.away;
  if (share < 1 && journey !== Journey.leaving) return Journey.arriving;
  if (stage === Stage.waiting) return Journey.standing;
  if (stage === Stage.done) return Journey.leaving;
  return isReadyToGo(world, train) && (doors > 0 || journey === Journey.closing) ? Journey.closing : Journey.boarding;
}

function beginJourney({ world, emit }: TickContext, train: Entity, next: number): void {
  const last = world.store(Train).journey[train];

  if (last === Journey.away) spawnCars(world, train);
  if (last === Journey.arriving && next !== Journey.away) blockTrack(world, train);
  for (const part of partsOf(world, train)) {
    if (next === Journey.away || (next === Journey.leaving && world.has(part, NavObstacle))) world.despawn(part);
  }
  if (next === Journey.away) world.set(train, Train, { share: 0, doors: 0 });

  world.set(train, Train, { journey: next });
  emit(JourneyChanged, { journey: next, position: whereIs(world, train).at });
}

function moveParts(world: World, train: Entity): void {
  const { offset, slide } = world.store(TrainPart);
  const frame = whereIs(world, train);
  const doors = world.store(Train).doors[train];

  for (const part of partsOf(world, train)) {
    world.store(Transform).position.set(part, toWorld(frame, Vec3.moved(offset.get(part), [slide[part], 0, 0], doors)));
  }
}

function runTrain(context: TickContext, train: Entity): void {
  const { world, dt } = context;
  const { journey, share, doors, waitedSeconds } = world.store(Train);
  const { arriveSeconds, doorSeconds } = world.tuning(TrainTuning);
  const next = nextJourney(world, train);

  if (next !== journey[train]) beginJourney(context, train, next);
  if (next === Journey.away) return;

  const passenger = standingPlayers(world).find((player) => isAboard(world, train, player));
  waitedSeconds[train] = passenger ? waitedSeconds[train] + dt : 0;
  share[train] = clamp(share[train] + (next === Journey.leaving ? -dt : dt) / arriveSeconds, 0, 1);
  doors[train] = clamp(doors[train] + (next === Journey.boarding ? dt : -dt) / doorSeconds, 0, 1);
  moveParts(world, train);
  keepCheckpointsOffTrack(world, train);

  if (next === Journey.arriving && share[train] < HARMLESS_SHARE) runOver(context, train);
  if (passenger && next === Journey.closing && doors[train] === 0 && outcomeOf(world) === 'playing') {
    finishObjective(context, train, passenger);
  }
}

export function runTrains(context: TickContext): void {
  const { world } = context;
  for (const train of world.query(Train, Objective)) runTrain(context, train);
}
