// A fenced paddock with two ways in: a door on a sprung hinge, and a gate that a pressure plate raises.

import {
  defineComponent,
  f32,
  type ReadonlyVec3,
  ref,
  type TickContext,
  toTicks,
  u16,
  Vec3,
  type World,
} from 'retake-engine';
import { Enter, Exit, Joint, Motor, spawnJoint } from 'retake-engine/physics';
import { Layer } from '../layers.ts';
import {
  beam,
  block,
  boardPaint,
  corners,
  type Design,
  MOVING_THINGS,
  PAINT,
  type Part,
  repeat,
  rod,
  SIDES,
  spawnDesign,
} from './design.ts';

/** A flat sensor that holds a gate's slider open while something is on it, and for `holdSeconds` after. */
export const Plate = defineComponent('game.Plate', {
  gate: ref(),
  visitors: u16(),
  holdSeconds: f32(2, { min: 0, unit: 's' }),
  openTicks: u16(),
});

export const PLATE_WIDTH = 1.4;

/** Half the paddock's width, and of each opening's. */
const HALF = { paddock: 2.4, door: 0.95, gate: 1.1 };
/** The door is low and its frame high, so that the camera can follow the player through. */
const HEIGHT = { fence: 1.45, door: 1.35, doorFrame: 3, gate: 2.6, gateFrame: 5.4 };
const DOOR = { mass: 25, swing: 1.75, stiffness: 90, damping: 65 };
const GATE = { mass: 60, speed: 3, maxForce: 2200 };
const BOARD_WIDTH = 0.3;
/** From the middle of the paddock, southwards. The door is in its north side, and the gate in its south side. */
const PLATE_Z = 0.7;

interface Fence {
  readonly unseen: Part;
  readonly trim: Part[];
}

function fence(from: ReadonlyVec3, to: ReadonlyVec3): Fence {
  const length = Vec3.distance(from, to);
  const boards = Math.round(length / BOARD_WIDTH);
  const rail = (y: number, width: number, depth: number): Part =>
    beam(Vec3.raised(from, y), Vec3.raised(to, y), width, PAINT.timber, depth);

  const pickets = repeat(boards, (index) => {
    const start = Vec3.mixed(from, to, (index + 0.06) / boards);
    const end = Vec3.mixed(from, to, (index + 0.94) / boards);
    const height = HEIGHT.fence - 0.05 * (index % 3);
    return beam(Vec3.raised(start, height / 2), Vec3.raised(end, height / 2), 0.05, boardPaint(index), height);
  });

  return {
    unseen: rail(HEIGHT.fence / 2, 0.12, HEIGHT.fence),
    trim: [...pickets, rail(0.35, 0.12, 0.12), rail(1.1, 0.12, 0.12)],
  };
}

function paddockDesign(): Design {
  const half = HALF.paddock;
  const post = (x: number, z: number, height: number, paint: string): Part =>
    beam([x, 0, z], [x, height, z], 0.2, paint);
  const fences = SIDES.flatMap((side) => [
    fence([side * half, 0, -half], [side * half, 0, half]),
    fence([side * half, 0, -half], [side * (HALF.door + 0.1), 0, -half]),
    fence([side * half, 0, half], [side * (HALF.gate + 0.1), 0, half]),
  ]);

  return {
    name: 'range.paddock',
    surface: 'wood',
    solid: [
      ...corners((x, z) => post(x * half, z * half, HEIGHT.fence + 0.15, PAINT.timber)),
      ...SIDES.map((side) => post(side * (HALF.door + 0.1), -half, HEIGHT.doorFrame, PAINT.timber)),
      ...SIDES.map((side) => post(side * (HALF.gate + 0.1), half, HEIGHT.gateFrame, PAINT.teal)),
      block([0, HEIGHT.doorFrame, -half], [2 * HALF.door + 0.8, 0.22, 0.28], PAINT.timber),
      block([0, HEIGHT.gateFrame, half], [2 * HALF.gate + 0.7, 0.24, 0.32], PAINT.teal),
    ],
    unseen: fences.map(({ unseen }) => unseen),
    trim: fences.flatMap(({ trim }) => trim),
  };
}

/** Hinged at its -X edge. */
const door: Design = {
  name: 'range.door',
  surface: 'wood',
  solid: [],
  unseen: [block([0, 0.1 + HEIGHT.door / 2, 0], [2 * HALF.door - 0.04, HEIGHT.door, 0.1], PAINT.red)],
  trim: [
    ...repeat(7, (index) =>
      block([(index - 3) * 0.266, 0.1 + HEIGHT.door / 2, 0], [0.26, HEIGHT.door, 0.06], PAINT.red),
    ),
    ...[0.3, 1.25].flatMap((y) => [
      block([0, y, 0], [2 * HALF.door - 0.06, 0.16, 0.11], PAINT.chalk),
      block([0.22 - HALF.door, y, 0], [0.44, 0.07, 0.13], PAINT.ink),
      rod([-HALF.door, y - 0.12, 0], [-HALF.door, y + 0.12, 0], 0.06, PAINT.ink),
    ]),
    beam([-0.8, 0.33, 0], [0.8, 1.22, 0], 0.1, PAINT.chalk, 0.14),
    block([0.78, 0.85, 0], [0.12, 0.26, 0.1], PAINT.yellow),
  ],
};

const gate: Design = {
  name: 'range.gate',
  surface: 'metal',
  solid: [],
  unseen: [block([0, HEIGHT.gate / 2, 0], [2 * HALF.gate, HEIGHT.gate, 0.1], PAINT.ink)],
  trim: [
    ...repeat(9, (bar) => rod([(bar - 4) * 0.25, 0, 0], [(bar - 4) * 0.25, HEIGHT.gate, 0], 0.03, PAINT.steel)),
    ...[0.25, 1.35, 2.45].map((y) => block([0, y, 0], [2 * HALF.gate, 0.12, 0.1], PAINT.yellow)),
  ],
};

const plate: Design = {
  name: 'range.plate',
  surface: 'metal',
  solid: [block([0, 0.02, 0], [PLATE_WIDTH, 0.06, PLATE_WIDTH], PAINT.ink)],
  trim: corners((x, z) => block([x * 0.28, 0.05, z * 0.28], [0.5, 0.04, 0.5], x === z ? PAINT.yellow : PAINT.steel)),
};

export const PADDOCK_DESIGNS = { paddock: paddockDesign(), door, gate, plate };

function spawnDoor(world: World, at: ReadonlyVec3): void {
  const { mass, swing, stiffness, damping } = DOOR;
  const body = spawnDesign(world, door, at, { type: 'dynamic', mass, collidesWith: MOVING_THINGS });
  const hinge = Vec3.sum(at, [-HALF.door, HEIGHT.door / 2, 0]);

  spawnJoint(world, { kind: 'hinge', body, at: hinge, limits: [-swing, swing], stiffness, damping });
}

export function spawnPaddock(world: World, center: ReadonlyVec3): void {
  const along = (z: number): Vec3 => Vec3.sum(center, [0, 0, z]);
  const { mass, speed, maxForce } = GATE;

  spawnDesign(world, PADDOCK_DESIGNS.paddock, center);
  spawnDoor(world, along(-HALF.paddock));

  const slider = spawnJoint(world, {
    kind: 'slider',
    body: spawnDesign(world, gate, along(HALF.paddock), { type: 'dynamic', mass, collidesWith: MOVING_THINGS }),
    limits: [0, HEIGHT.gate],
    motor: { speed, target: 0, maxForce },
  });

  const sensor = spawnDesign(world, plate, along(PLATE_Z), {
    sensor: true,
    layer: Layer.prop,
    collidesWith: MOVING_THINGS,
  });
  world.add(sensor, Plate, { gate: world.ref(slider) });
}

export function pressPlates({ world, events }: TickContext): void {
  const { gate, visitors, holdSeconds, openTicks } = world.store(Plate);

  for (const { a } of events(Enter)) if (a && world.has(a, Plate)) visitors[a]++;
  for (const { a } of events(Exit)) if (visitors[a] > 0) visitors[a]--;

  for (const sensor of world.query(Plate)) {
    if (visitors[sensor] > 0) openTicks[sensor] = toTicks(holdSeconds[sensor]) + 1;
    else if (openTicks[sensor] > 0) openTicks[sensor]--;

    const slider = world.resolve(gate[sensor]);
    if (!slider) continue;

    const { min, max } = world.store(Joint);
    world.store(Motor).target[slider] = openTicks[sensor] > 0 ? max[slider] : min[slider];
  }
}
