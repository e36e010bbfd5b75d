// The lift: a car between two gates. With power, it comes for whoever waits and leaves when all are in.

import {
  Appearance,
  bool,
  cos,
  defineComponent,
  defineEvent,
  defineTuning,
  type Entity,
  f32,
  label,
  Quat,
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
import { definePrefab, Value } from 'retake-engine/level';
import { NavLink, NavObstacle } from 'retake-engine/nav';
import { Enemy, EnemyState } from '../enemies/enemy.ts';
import { Passage } from '../enemies/mind.ts';
import { Driven, Platform, Surface } from '../level/scenery.ts';
import { Player } from '../player/player.ts';
import { standingPlayers } from '../player/team.ts';
import { addLeaf, Leaf } from './leaves.ts';
import { hasCueCome } from './power.ts';
import { type Frame, frameOf, standsWithin, toWorld } from './space.ts';

/** On the car. Its stops, 0 and 1, are its `Platform`'s ends, and its landings are its `NavLink`'s. */
export const LiftCar = defineComponent('game.LiftCar', {
  needs: label(),
  firstGate: ref(),
  secondGate: ref(),
  /** The stop that it is at, or bound for. */
  stop: u8(),
  /** How far it is from stop 0 to stop 1. */
  share: f32(),
  /** Its gate is shutting, and it will go. */
  leaving: bool(),
  /** It has brought players who are still in it. */
  delivered: bool(),
  /** How long it has had a reason to go. */
  waitedSeconds: f32(0, { unit: 's' }),
});

export const LiftArrived = defineEvent('game.LiftArrived', { position: vec3() });

const seconds = (initial: number) => f32(initial, { min: 0, max: 60, unit: 's' });

export const LiftTuning = defineTuning('game.LiftCar', {
  speed: f32(1.3, { min: 0.2, max: 10, unit: 'm/s' }),
  /** It goes this long after the last player is in, or after a call. */
  promptSeconds: seconds(0.7),
  /** How long it waits for a teammate, or for those whom it has brought to step out. */
  patientSeconds: seconds(8),
  /** How long it takes to answer enemies. */
  enemySeconds: seconds(3),
});

/** The kind of its `NavLink`. */
export const LIFT_LINK = 'car';

/** Lengths are in metres. */
const CAR = { width: 3, height: 2.8, slab: 0.2, wall: 0.1 };
const SHAFT = 3.2;
const GATE = { size: [CAR.width, CAR.height, 0.1], rolls: true, seconds: 0.7 } as const;
const GATE_FROM_MIDDLE = 1.56;
const LANDING_FROM_MIDDLE = 2.4;
/** Whoever is this near to a landing is waiting there. */
const CALLING_REACH = 2.2;
/** The gate begins to open this far before the stop, where enemies begin to step off. */
const ARRIVING = 0.4;
/** Walkers go this much further to take the stairs. */
const WAITING_COST = 15;
const STOREY = 2;

function spawnGate(world: World, stop: Frame): Entity {
  const gate = world.spawn();

  world.add(gate, Transform, { position: toWorld(stop, [0, 0, -GATE_FROM_MIDDLE]), rotation: stop.rotation });
  world.add(gate, Appearance, { model: 'lift-gate' });
  addLeaf(world, gate, GATE, false);
  return gate;
}

/** Keeps walkers out of the pit. */
function fenceShaft(world: World, { at, rotation }: Frame): void {
  const fence = world.spawn();

  world.add(fence, Transform, { position: Vec3.raised(at, CAR.height / 2 - 1), rotation });
  world.add(fence, NavObstacle, { size: [SHAFT, CAR.height + 1, SHAFT] });
}

export const lift = definePrefab('lift', {
  about: 'A car that carries players and enemies to another storey, once it has power',
  model: 'lift-car',
  body: { type: 'kinematic' },
  colliders: [
    ...[-CAR.slab / 2, CAR.height + CAR.slab / 2].map((y) => ({
      shape: 'box' as const,
      size: [CAR.width, CAR.slab, CAR.width] as const,
      at: [0, y, 0] as const,
    })),
    ...[-1, 1].map((side) => ({
      shape: 'box' as const,
      size: [CAR.wall, CAR.height, CAR.width] as const,
      at: [(side * (CAR.width - CAR.wall)) / 2, CAR.height / 2, 0] as const,
    })),
  ],
  values: {
    /** The other stop, straight above or below. */
    to: Value.point(),
    /** A circuit, or an objective's name. */
    needs: Value.text(),
    /** At `to` it is left by the back. */
    through: Value.flag(),
  },

  spawn({ world, entity, object: { at, rotation }, values: { to, needs, through } }): void {
    if (!to || Math.abs(to[1] - at[1]) < CAR.height) {
      throw new Error(`a lift needs "to", a stop at least ${CAR.height} m above or below it.`);
    }

    const first: Frame = { at, rotation };
    const second: Frame = {
      at: [at[0], to[1], at[2]],
      rotation: through ? Quat.product(rotation, Quat.euler(Math.PI)) : rotation,
    };
    const [from, landing] = [first, second].map((stop) => toWorld(stop, [0, 0, -LANDING_FROM_MIDDLE]));
    const [firstGate, secondGate] = [first, second].map((stop) => world.ref(spawnGate(world, stop)));

    world.add(entity, LiftCar, { needs, firstGate, secondGate });
    world.add(entity, Platform, { from: first.at, to: second.at });
    world.add(entity, Driven);
    world.add(entity, Surface, { kind: 'metal' });
    world.add(entity, NavLink, { kind: LIFT_LINK, from, to: landing, twoWay: true, cost: WAITING_COST, open: !needs });
    fenceShaft(world, to[1] < at[1] ? second : first);
  },
});

export function landingOf(world: ReadonlyWorld, car: Entity, stop: number): Vec3 {
  const { from, to } = world.store(NavLink);
  return (stop ? to : from).get(car);
}

function gateOf(world: ReadonlyWorld, car: Entity, stop: number): Entity {
  const { firstGate, secondGate } = world.store(LiftCar);
  return world.resolve((stop ? secondGate : firstGate)[car]);
}

export function isMoving(world: ReadonlyWorld, car: Entity): boolean {
  const { stop, share } = world.store(LiftCar);
  return share[car] !== stop[car];
}

/** Whether it stands at this stop, with room to walk under the gate. */
export function isOpenAt(world: ReadonlyWorld, car: Entity, stop: number): boolean {
  return world.store(LiftCar).share[car] === stop && world.store(Leaf).open[gateOf(world, car, stop)] > 0.75;
}

export function isInCar(world: ReadonlyWorld, car: Entity, player: Entity): boolean {
  return standsWithin(
    frameOf(world, car),
    [CAR.width, CAR.height, CAR.width],
    world.store(Transform).position.get(player),
  );
}

function isWaitingAt(world: ReadonlyWorld, car: Entity, stop: number, entity: Entity): boolean {
  return Vec3.distance(world.store(Transform).position.get(entity), landingOf(world, car, stop)) < CALLING_REACH;
}

function isWantedByEnemies(world: ReadonlyWorld, car: Entity, otherStop: number): boolean {
  const { lift: ridden } = world.store(Passage);
  const { state } = world.store(Enemy);

  return Array.from(world.query(Enemy)).some(
    (enemy) =>
      state[enemy] === EnemyState.chase &&
      (world.resolve(ridden[enemy]) === car || isWaitingAt(world, car, otherStop, enemy)),
  );
}

/** How long it stands before it goes, as things are. Infinity if nobody wants it to. */
function secondsToWait(world: ReadonlyWorld, car: Entity): number {
  const { promptSeconds, patientSeconds, enemySeconds } = world.tuning(LiftTuning);
  const { stop, delivered } = world.get(car, LiftCar);
  const { position } = world.store(Transform);
  const standing = standingPlayers(world);
  const outside = standing.filter((player) => !isInCar(world, car, player));

  if (outside.length < standing.length) {
    const expectsMore = outside.some((player) => Math.abs(position.y(player) - position.y(car)) < STOREY);
    return delivered || expectsMore ? patientSeconds : promptSeconds;
  }

  const isWantedHere = outside.some((player) => isWaitingAt(world, car, stop, player));
  if (outside.some((player) => isWaitingAt(world, car, 1 - stop, player))) {
    return isWantedHere ? patientSeconds : promptSeconds;
  }
  return !isWantedHere && isWantedByEnemies(world, car, 1 - stop) ? enemySeconds : Infinity;
}

function stand({ world, dt }: TickContext, car: Entity): void {
  const { stop, leaving, delivered, waitedSeconds } = world.store(LiftCar);
  const gate = gateOf(world, car, stop[car]);
  const wait = secondsToWait(world, car);

  if (!standingPlayers(world).some((player) => isInCar(world, car, player))) delivered[car] = 0;
  waitedSeconds[car] = wait === Infinity ? 0 : waitedSeconds[car] + dt;
  leaving[car] = Number(waitedSeconds[car] >= wait);
  world.store(Leaf).wanted[gate] = 1 - leaving[car];
  if (!leaving[car] || world.store(Leaf).open[gate] > 0) return;

  world.set(car, LiftCar, { stop: 1 - stop[car], leaving: false, waitedSeconds: 0 });
}

function travel({ world, dt, emit }: TickContext, car: Entity): void {
  const { stop, share, delivered } = world.store(LiftCar);
  const { from, to } = world.get(car, Platform);
  const step = (world.tuning(LiftTuning).speed * dt) / Vec3.distance(from, to);

  share[car] = stop[car] ? Math.min(1, share[car] + step) : Math.max(0, share[car] - step);
  const position = Vec3.mixed(from, to, (1 - cos(Math.PI * share[car])) / 2);
  world.store(Transform).position.set(car, position);
  if (Vec3.distance(position, stop[car] ? to : from) < ARRIVING) {
    world.store(Leaf).wanted[gateOf(world, car, stop[car])] = 1;
  }
  if (isMoving(world, car)) return;

  delivered[car] = 1;
  emit(LiftArrived, { position });
}

function isInShaft(world: ReadonlyWorld, car: Entity, place: ReadonlyVec3): boolean {
  const { from, to } = world.get(car, Platform);
  const pit = { ...frameOf(world, car), at: from[1] < to[1] ? from : to };
  const width = 2 * GATE_FROM_MIDDLE + 1;

  return standsWithin(pit, [SHAFT, Vec3.distance(from, to) + STOREY, width], place);
}

/** The car may be elsewhere at a retry. */
function keepCheckpointsOut(world: World, car: Entity): void {
  const { checkpoint } = world.store(Player);

  for (const player of world.query(Player)) {
    const place = checkpoint.get(player);
    if (!isInShaft(world, car, place)) continue;

    const [first, second] = [0, 1].map((stop) => landingOf(world, car, stop));
    checkpoint.set(player, Vec3.distance(first, place) < Vec3.distance(second, place) ? first : second);
  }
}

export function runLiftCars(context: TickContext): void {
  const { world } = context;
  const { needs } = world.store(LiftCar);

  for (const car of world.query(LiftCar, Platform, NavLink)) {
    const hasPower = hasCueCome(world, needs[car]);

    world.store(NavLink).open[car] = Number(hasPower);
    keepCheckpointsOut(world, car);
    if (isMoving(world, car)) travel(context, car);
    else if (hasPower) stand(context, car);
  }
}
