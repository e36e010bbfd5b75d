// A roundabout: a kinematic floor whose children are its benches and a vane that turns on its own.

import {
  attach,
  defineComponent,
  type Entity,
  f32,
  LocalTransform,
  Quat,
  type ReadonlyVec3,
  Transform,
  Vec3,
  type World,
  wrapAngle,
} from 'retake-engine';
import { ball, beam, block, boardPaint, type Design, PAINT, repeat, rod, SIDES, spawnDesign } from './design.ts';

/** Turns about its upright: in its parent's space if it has one. */
export const Spinner = defineComponent('game.Spinner', {
  speed: f32(0, { unit: 'rad/s' }),
  angle: f32(0, { unit: 'rad' }),
});

const FLOOR = { radius: 2.6, height: 0.22, speed: 0.6 };
const VANE = { height: 3.1, speed: -2.4 };
const BENCHES = { count: 3, radius: 2 };
const SPOKES = 12;

const outwards = (turns: number, radius: number, height: number): Vec3 =>
  Vec3.raised(Vec3.scaled(Vec3.forward(2 * Math.PI * turns), radius), height);

const floor: Design = {
  name: 'range.roundabout',
  surface: 'metal',
  solid: [
    rod([0, 0.02, 0], [0, FLOOR.height, 0], FLOOR.radius, PAINT.teal),
    rod([0, FLOOR.height, 0], [0, VANE.height, 0], 0.08, PAINT.chalk),
  ],
  trim: [
    rod([0, 0.06, 0], [0, FLOOR.height - 0.05, 0], FLOOR.radius + 0.04, PAINT.yellow),
    rod([0, FLOOR.height, 0], [0, FLOOR.height + 0.04, 0], 0.55, PAINT.red),
    ...repeat(5, (band) => rod([0, 0.5 + band * 0.5, 0], [0, 0.75 + band * 0.5, 0], 0.086, PAINT.red)),
    ...repeat(SPOKES, (spoke) =>
      beam(
        outwards(spoke / SPOKES, 0.5, FLOOR.height),
        outwards(spoke / SPOKES, 2.5, FLOOR.height),
        0.12,
        PAINT.chalk,
        0.02,
      ),
    ),
  ],
};

/** Its back is towards -Z. */
const bench: Design = {
  name: 'range.bench',
  surface: 'wood',
  solid: [],
  unseen: [block([0, 0.25, 0], [1.3, 0.5, 0.5], PAINT.wood)],
  trim: [
    ...repeat(3, (slat) => block([0, 0.47, (slat - 1) * 0.17], [1.3, 0.06, 0.15], boardPaint(slat))),
    ...repeat(2, (slat) => block([0, 0.68 + slat * 0.18, -0.25], [1.3, 0.15, 0.05], boardPaint(slat))),
    ...SIDES.flatMap((side) => [
      block([side * 0.52, 0.22, 0], [0.08, 0.44, 0.44], PAINT.red),
      block([side * 0.52, 0.48, -0.29], [0.08, 0.96, 0.06], PAINT.red),
    ]),
  ],
};

const vane: Design = {
  name: 'range.vane',
  surface: 'metal',
  solid: [ball([0, 0, 0], 0.16, PAINT.yellow)],
  trim: repeat(4, (arm) => [
    rod([0, 0, 0], outwards(arm / 4, 0.6, 0), 0.02, PAINT.steel),
    beam(outwards(arm / 4, 0.45, 0), outwards(arm / 4, 0.95, 0), 0.03, arm % 2 ? PAINT.red : PAINT.chalk, 0.34),
  ]).flat(),
};

export const ROUNDABOUT_DESIGNS = { floor, bench, vane };

export function spawnRoundabout(world: World, at: ReadonlyVec3): void {
  const spawnPart = (design: Design): Entity => spawnDesign(world, design, at, { type: 'kinematic' });
  const parent = spawnPart(floor);
  world.add(parent, Spinner, { speed: FLOOR.speed });

  for (const turns of repeat(BENCHES.count, (index) => index / BENCHES.count)) {
    const position = outwards(turns, BENCHES.radius, FLOOR.height);
    attach(world, spawnPart(bench), parent, { position, rotation: Quat.euler(2 * Math.PI * turns) });
  }

  const top = spawnPart(vane);
  attach(world, top, parent, { position: [0, VANE.height, 0] });
  world.add(top, Spinner, { speed: VANE.speed });
}

export function turnSpinners(world: World, seconds: number): void {
  const { speed, angle } = world.store(Spinner);

  for (const spinner of world.query(Spinner)) {
    const { rotation } = world.has(spinner, LocalTransform) ? world.store(LocalTransform) : world.store(Transform);

    angle[spinner] = wrapAngle(angle[spinner] + speed[spinner] * seconds);
    rotation.set(spinner, Quat.euler(angle[spinner]));
  }
}
