// A rope bridge of hinged planks between two towers, one of which has stairs.

import { atan2, defineComponent, Quat, type ReadonlyVec3, Vec3, type World } from 'retake-engine';
import { spawnJoint } from 'retake-engine/physics';
import {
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

/** On each hinge of the bridge, so that the ropes can be drawn across it. */
export const Lashing = defineComponent('game.Lashing');

export const TOWER = { height: 3, width: 3 };
/** Where the ropes run, from the middle of a plank. */
export const BRIDGE_ROPES = { halfWidth: 0.8, railHeight: 0.95 };

const BRIDGE = { span: 9, planks: 15, sag: 0.35, plankMass: 14, damping: 25, drag: 1.5 };
const PLANK_PITCH = BRIDGE.span / BRIDGE.planks;
const STAIRS = { steps: 15, run: 5.4, width: 1.8 };
const HALF = TOWER.width / 2;
const LEG = HALF - 0.12;
const RAIL = TOWER.height + 1;

/** Open to the north, and towards the bridge, which is on the side of X that `bridgeSide` gives. */
function towerDesign(name: string, bridgeSide: number): Design {
  const { height, width } = TOWER;
  const [front, back] = [bridgeSide * LEG, -bridgeSide * LEG];
  const postAt = (side: number): ReadonlyVec3 => [bridgeSide * (HALF - 0.05), height, side * BRIDGE_ROPES.halfWidth];

  return {
    name,
    surface: 'wood',
    solid: [
      ...corners((x, z) => beam([x * LEG, 0, z * LEG], [x * LEG, RAIL + 0.15, z * LEG], 0.24, PAINT.timber)),
      ...SIDES.map((side) => rod(postAt(side), Vec3.raised(postAt(side), 1.2), 0.08, PAINT.timber)),
      beam([back, RAIL, -LEG], [back, RAIL, LEG], 0.1, PAINT.wood, 0.14),
      beam([back, RAIL, LEG], [front, RAIL, LEG], 0.1, PAINT.wood, 0.14),
    ],
    unseen: [block([0, height - 0.1, 0], [width, 0.2, width], PAINT.wood)],
    trim: [
      ...repeat(8, (index) =>
        block([((index - 3.5) * width) / 8, height - 0.04, 0], [width / 8 - 0.015, 0.08, width], boardPaint(index)),
      ),
      ...SIDES.flatMap((side) => [
        beam([-HALF, height - 0.2, side * LEG], [HALF, height - 0.2, side * LEG], 0.3, PAINT.timber, 0.22),
        beam([side * LEG, height - 0.22, -LEG], [side * LEG, height - 0.22, LEG], 0.16, PAINT.timber, 0.22),
        beam([side * LEG, 1.9, -LEG], [side * LEG, height - 0.3, -0.5], 0.12, PAINT.wood),
        beam([side * LEG, 1.9, LEG], [side * LEG, height - 0.3, 0.5], 0.12, PAINT.wood),
        beam([side * LEG, 1.9, LEG], [side * 0.5, height - 0.3, LEG], 0.12, PAINT.wood),
        beam([side * LEG, 1.9, -LEG], [side * 0.5, height - 0.3, -LEG], 0.12, PAINT.wood),
        rod(Vec3.raised(postAt(side), 0.86), Vec3.raised(postAt(side), 1.02), 0.105, PAINT.rope),
      ]),
      ...corners((x, z) => block([x * LEG, 0.15, z * LEG], [0.34, 0.3, 0.34], PAINT.ink)),
      beam([back, RAIL - 0.5, -LEG], [back, RAIL - 0.5, LEG], 0.06, PAINT.paleWood, 0.12),
      beam([back, RAIL - 0.5, LEG], [front, RAIL - 0.5, LEG], 0.06, PAINT.paleWood, 0.12),
    ],
  };
}

/** Its top is at the origin's X and Z, and it comes down towards -Z. */
function stairsDesign(): Design {
  const { steps, run, width } = STAIRS;
  const along = (x: number, share: number, lift: number): Vec3 => [x, TOWER.height * share + lift, run * (share - 1)];
  const edge = width / 2;

  return {
    name: 'range.stairs',
    surface: 'wood',
    solid: SIDES.map((side) => beam(along(side * edge, 0.02, 1), along(side * edge, 1, 1), 0.09, PAINT.wood)),
    unseen: [beam(along(0, 0, -0.05), along(0, 1.01, -0.07), width, PAINT.wood, 0.1)],
    trim: [
      ...repeat(steps, (step) => block(along(0, (step + 0.5) / steps, 0), [width, 0.06, 0.38], boardPaint(step))),
      ...SIDES.flatMap((side) => [
        beam(along(side * edge, 0, -0.08), along(side * edge, 1, -0.08), 0.1, PAINT.timber, 0.3),
        ...[0.04, 0.5, 0.97].map((share) =>
          beam(along(side * edge, share, -TOWER.height * share), along(side * edge, share, 1.1), 0.12, PAINT.timber),
        ),
      ]),
    ],
  };
}

function plankDesign(): Design {
  const { halfWidth, railHeight } = BRIDGE_ROPES;
  const width = 2 * halfWidth + 0.16;

  return {
    name: 'range.plank',
    surface: 'wood',
    solid: [],
    unseen: [block([0, -0.04, 0], [PLANK_PITCH, 0.08, width], PAINT.wood)],
    trim: SIDES.flatMap((side) => [
      block(
        [side * PLANK_PITCH * 0.25, -0.03, side * 0.02],
        [PLANK_PITCH * 0.42, 0.06, width],
        side > 0 ? PAINT.wood : PAINT.paleWood,
      ),
      rod([0, 0, side * halfWidth], [0, railHeight, side * halfWidth], 0.013, PAINT.rope),
      rod([-0.04, railHeight, side * halfWidth], [0.04, railHeight, side * halfWidth], 0.045, PAINT.rope),
    ]),
  };
}

export const BRIDGE_DESIGNS = {
  eastTower: towerDesign('range.east-tower', -1),
  westTower: towerDesign('range.west-tower', 1),
  stairs: stairsDesign(),
  plank: plankDesign(),
};

/** `eastTower` is the middle of that tower's foot. The bridge runs west from it. */
export function spawnBridge(world: World, eastTower: ReadonlyVec3): void {
  const { span, planks, sag, plankMass, damping, drag } = BRIDGE;
  const westTower = Vec3.sum(eastTower, [-span - TOWER.width, 0, 0]);

  spawnDesign(world, BRIDGE_DESIGNS.eastTower, eastTower);
  spawnDesign(world, BRIDGE_DESIGNS.westTower, westTower);
  spawnDesign(world, BRIDGE_DESIGNS.stairs, Vec3.sum(westTower, [0, 0, -HALF]));

  // A parabola is near to how it will hang, so it soon settles.
  const hinges = repeat(planks + 1, (index) => {
    const share = index / planks;
    return Vec3.sum(westTower, [HALF + span * share, TOWER.height - 4 * sag * share * (1 - share), 0]);
  });

  const bodies = repeat(planks, (index) => {
    const [from, to] = [hinges[index], hinges[index + 1]];
    const tilt = Quat.euler(0, 0, atan2(to[1] - from[1], to[0] - from[0]));
    const options = { type: 'dynamic', mass: plankMass, damping: drag, collidesWith: MOVING_THINGS } as const;

    return spawnDesign(world, BRIDGE_DESIGNS.plank, Vec3.mixed(from, to, 0.5), options, tilt);
  });

  for (const [index, at] of hinges.entries()) {
    // A hinge at either end has one plank, and the world for its base.
    const [body, base] = [bodies[index], bodies[index - 1]].filter(Boolean);
    const hinge = spawnJoint(world, { kind: 'hinge', body, base, at, axis: [0, 0, 1], damping });
    world.add(hinge, Lashing);
  }
}
