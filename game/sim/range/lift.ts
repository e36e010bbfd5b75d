// A lift: a car on a slider, whose motor seeks each stop in turn.

import { defineComponent, f32, type ReadonlyVec3, toTicks, u16, type World } from 'retake-engine';
import { Body, Joint, Motor, spawnJoint } from 'retake-engine/physics';
import { Layer } from '../layers.ts';
import { beam, block, corners, type Design, MOVING_THINGS, PAINT, repeat, rod, SIDES, spawnDesign } from './design.ts';

/** On the lift's slider. Its stops are that joint's limits. */
export const Lift = defineComponent('game.Lift', { waitSeconds: f32(2.5, { min: 0, unit: 's' }), waitedTicks: u16() });

export const LIFT_WIDTH = 2.2;

const CAR = { floor: 0.14, mass: 250, speed: 1.4, maxForce: 12_000 };
const MAST = { x: LIFT_WIDTH / 2 + 0.2, height: 5.4 };
const EDGE = LIFT_WIDTH / 2 - 0.05;
/** In m/s. */
const STILL_SPEED = 0.2;

const car: Design = {
  name: 'range.lift',
  surface: 'metal',
  solid: [block([0, CAR.floor / 2, 0], [LIFT_WIDTH, CAR.floor, LIFT_WIDTH], PAINT.steel)],
  trim: [
    ...corners((x, z) => rod([x * EDGE, 0.1, z * EDGE], [x * EDGE, 1.15, z * EDGE], 0.035, PAINT.yellow)),
    ...SIDES.flatMap((side) => [
      ...[0.65, 1.15].map((y) =>
        beam([side * EDGE, y, -EDGE - 0.04], [side * EDGE, y, EDGE + 0.04], 0.07, PAINT.yellow),
      ),
      block([side * (MAST.x - 0.04), 0.6, 0], [0.3, 1.15, 0.42], PAINT.yellow),
      ...repeat(8, (stripe) =>
        block(
          [(stripe - 3.5) * 0.25, CAR.floor, side * 0.95],
          [0.25, 0.02, 0.2],
          stripe % 2 ? PAINT.ink : PAINT.yellow,
        ),
      ),
    ]),
  ],
};

const mast: Design = {
  name: 'range.lift-mast',
  surface: 'metal',
  solid: SIDES.map((side) => beam([side * MAST.x, 0, 0], [side * MAST.x, MAST.height, 0], 0.18, PAINT.teal, 0.26)),
  trim: [
    block([0, MAST.height, 0], [2 * MAST.x + 0.5, 0.26, 0.34], PAINT.teal),
    rod([-0.4, MAST.height + 0.35, 0], [0.4, MAST.height + 0.35, 0], 0.24, PAINT.ink),
    ...SIDES.flatMap((side) => [
      rod([side * 0.4, MAST.height + 0.35, 0], [side * 0.46, MAST.height + 0.35, 0], 0.32, PAINT.yellow),
      beam([side * MAST.x, MAST.height - 0.6, 0], [side * (MAST.x - 0.5), MAST.height, 0], 0.1, PAINT.teal),
      ...repeat(16, (tooth) => block([side * (MAST.x - 0.1), 0.3 + tooth * 0.28, 0], [0.06, 0.1, 0.14], PAINT.ink)),
    ]),
  ],
};

export const LIFT_DESIGNS = { car, mast };

/** Its floor rises from the ground at `at` to `height`. */
export function spawnLift(world: World, at: ReadonlyVec3, height: number): void {
  const { mass, speed, maxForce } = CAR;
  const options = { type: 'dynamic', mass, layer: Layer.platform, collidesWith: MOVING_THINGS } as const;
  const body = spawnDesign(world, car, at, options);

  spawnDesign(world, mast, at);
  const slider = spawnJoint(world, {
    kind: 'slider',
    body,
    limits: [0, height - CAR.floor],
    motor: { speed, target: 0, maxForce },
  });
  world.add(slider, Lift);
}

/** A car that is held up, as by someone beneath it, waits there as at a stop and goes back. */
export function runLifts(world: World): void {
  const { waitSeconds, waitedTicks } = world.store(Lift);
  const { body, min, max } = world.store(Joint);
  const { target } = world.store(Motor);
  const { velocity } = world.store(Body);

  for (const lift of world.query(Lift, Joint, Motor)) {
    const isStill = Math.abs(velocity.y(world.resolve(body[lift]))) < STILL_SPEED;
    if (!isStill || ++waitedTicks[lift] < toTicks(waitSeconds[lift])) continue;

    waitedTicks[lift] = 0;
    target[lift] = target[lift] === min[lift] ? max[lift] : min[lift];
  }
}
