// Things to climb on and push about: a seesaw, a swing on ropes, a raft on springs and a punching bag.

import { Quat, type ReadonlyVec3, Vec3, type World } from 'retake-engine';
import { type JointOptions, PhysicsTuning, spawnJoint } from 'retake-engine/physics';
import {
  ball,
  beam,
  block,
  boardPaint,
  corners,
  type Design,
  MOVING_THINGS,
  PAINT,
  repeat,
  rod,
  SIDES,
  spawnDesign,
} from './design.ts';

const SEESAW = { length: 6, width: 1.1, pivot: 0.7, tilt: 0.215, mass: 60, weightMass: 12, damping: 260 };
/** The bays of one frame, from west to east: the raft's, the swing's and the bag's. */
const FRAME = { height: 3.8, halfLength: 4.2, spread: 1.5, raftX: -2.6, swingX: 0.4, bagX: 2.9 };
const DECK = { half: 0.75, swingHeight: 0.6, raftHeight: 0.72, mass: 45, damping: 0.25, spinDamping: 3 };
const SPRING = { stiffness: 1600, damping: 25 };
const BAG = { height: 1.3, drop: 2.45, radius: 0.28, mass: 30, swing: 1.2, damping: 120 };

const trestle: Design = {
  name: 'range.trestle',
  surface: 'metal',
  solid: corners((x, z) => beam([x * 0.45, 0, z * 0.68], [0, SEESAW.pivot, z * 0.68], 0.1, PAINT.teal)),
  trim: [
    rod([0, SEESAW.pivot, -0.78], [0, SEESAW.pivot, 0.78], 0.075, PAINT.steel),
    ...SIDES.map((side) => block([0, 0.04, side * 0.68], [1.2, 0.08, 0.2], PAINT.teal)),
  ],
};

const seesaw: Design = {
  name: 'range.seesaw',
  surface: 'wood',
  solid: [],
  unseen: [block([0, 0.04, 0], [SEESAW.length, 0.12, SEESAW.width], PAINT.wood)],
  trim: [
    ...repeat(3, (index) => block([0, 0.05, (index - 1) * 0.365], [SEESAW.length, 0.1, 0.355], boardPaint(index))),
    ...SIDES.map((side) => block([side * 2.75, 0.05, 0], [0.52, 0.12, SEESAW.width + 0.02], PAINT.red)),
    ...[-1.4, 0, 1.4].map((x) => block([x, 0.04, 0], [0.14, 0.13, SEESAW.width + 0.03], PAINT.ink)),
  ],
};

const weight: Design = {
  name: 'range.weight',
  surface: 'metal',
  solid: [rod([0, 0, -0.09], [0, 0, 0.09], 0.2, PAINT.ink)],
  trim: [rod([0, 0, -0.12], [0, 0, 0.12], 0.06, PAINT.yellow)],
};

const frame: Design = {
  name: 'range.swing-frame',
  surface: 'wood',
  solid: corners((x, z) =>
    beam(
      [x * FRAME.halfLength, -0.05, z * FRAME.spread],
      [x * FRAME.halfLength, FRAME.height + 0.2, 0],
      0.2,
      PAINT.timber,
    ),
  ),
  trim: [
    block([0, FRAME.height + 0.12, 0], [2 * FRAME.halfLength + 0.7, 0.26, 0.26], PAINT.wood),
    ...SIDES.map((side) => block([side * FRAME.halfLength, 3.1, 0], [0.12, 0.16, 0.8], PAINT.wood)),
    ...[FRAME.raftX, FRAME.swingX].flatMap((x) =>
      SIDES.map((side) =>
        block([x + side * DECK.half, FRAME.height, 0], [0.12, 0.12, 2 * DECK.half + 0.2], PAINT.teal),
      ),
    ),
    block([FRAME.bagX, FRAME.height, 0], [0.2, 0.12, 0.3], PAINT.teal),
  ],
};

const deck: Design = {
  name: 'range.deck',
  surface: 'wood',
  solid: [],
  unseen: [block([0, -0.06, 0], [2 * DECK.half + 0.16, 0.12, 2 * DECK.half + 0.16], PAINT.wood)],
  trim: [
    ...repeat(5, (index) => block([0, -0.035, (index - 2) * 0.33], [2 * DECK.half, 0.07, 0.315], boardPaint(index))),
    ...SIDES.map((side) => block([side * DECK.half, -0.05, 0], [0.16, 0.14, 2 * DECK.half + 0.2], PAINT.teal)),
    ...corners((x, z) => ball([x * DECK.half, 0.03, z * DECK.half], 0.06, PAINT.steel)),
  ],
};

const bag: Design = {
  name: 'range.bag',
  surface: 'wood',
  solid: [rod([0, -BAG.height / 2, 0], [0, BAG.height / 2, 0], BAG.radius, PAINT.red)],
  trim: [
    ...[-0.6, 0.6].map((y) => rod([0, y - 0.07, 0], [0, y + 0.07, 0], BAG.radius + 0.012, PAINT.ink)),
    rod([0, 0.1, 0], [0, 0.3, 0], BAG.radius + 0.006, PAINT.chalk),
    ...corners((x, z) => rod([x * 0.18, BAG.height / 2, z * 0.18], [0, 1.1, 0], 0.012, PAINT.steel)),
    rod([0, 1.08, 0], [0, BAG.drop, 0], 0.022, PAINT.steel),
    ball([0, BAG.drop - 0.06, 0], 0.09, PAINT.yellow),
  ],
};

export const PLAYGROUND_DESIGNS = { trestle, seesaw, weight, frame, deck, bag };

/** It lies along X. A weight on a fixed joint brings its east end down again. */
export function spawnSeesaw(world: World, at: ReadonlyVec3): void {
  const { tilt, mass, weightMass, damping } = SEESAW;
  const pivot = Vec3.raised(at, SEESAW.pivot);
  const loose = { type: 'dynamic', collidesWith: MOVING_THINGS } as const;
  const lean = Quat.euler(0, 0, -tilt);

  spawnDesign(world, trestle, at);
  const board = spawnDesign(world, seesaw, pivot, { ...loose, mass }, lean);
  spawnJoint(world, { kind: 'hinge', body: board, axis: [0, 0, 1], limits: [0, 2 * tilt], damping });

  const beside = Vec3.sum(pivot, Vec3.rotated([2, 0.05, SEESAW.width / 2 + 0.1], lean));
  spawnJoint(world, {
    kind: 'fixed',
    body: spawnDesign(world, weight, beside, { ...loose, mass: weightMass }),
    base: board,
  });
}

function hangDeck(world: World, at: ReadonlyVec3, top: number, ties: Omit<JointOptions, 'body'>): void {
  const { mass, damping, spinDamping } = DECK;
  const body = spawnDesign(world, deck, at, { type: 'dynamic', mass, damping, spinDamping });

  for (const corner of corners((x, z) => Vec3.sum(at, [x * DECK.half, 0, z * DECK.half]))) {
    spawnJoint(world, { ...ties, body, at: corner, baseAt: [corner[0], top, corner[2]] });
  }
}

export function spawnSwings(world: World, at: ReadonlyVec3): void {
  const place = (x: number, y: number): Vec3 => Vec3.sum(at, [x, y, 0]);
  const top = at[1] + FRAME.height;

  spawnDesign(world, frame, at);
  hangDeck(world, place(FRAME.swingX, DECK.swingHeight), top, { kind: 'rope' });

  // The springs start stretched by the deck's weight, so that it hangs still.
  const stretch = (DECK.mass * world.tuning(PhysicsTuning).gravity) / (4 * SPRING.stiffness);
  const length = FRAME.height - DECK.raftHeight - stretch;
  hangDeck(world, place(FRAME.raftX, DECK.raftHeight), top, { kind: 'spring', ...SPRING, length });

  const { mass, swing, damping } = BAG;
  const body = spawnDesign(world, bag, place(FRAME.bagX, FRAME.height - BAG.drop), { type: 'dynamic', mass });
  spawnJoint(world, { kind: 'ball', body, at: place(FRAME.bagX, FRAME.height), swing, damping });
}
