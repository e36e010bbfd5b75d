import fc from 'fast-check';
import { defineSystem, Quat, Transform } from 'retake-engine';
import { Character, overlap, resizeCharacter } from 'retake-engine/physics';
import { describe, expect, test } from 'vitest';
import { box, character, createYard, drive, positionOf, slope } from './yard.ts';

const SPEEDS = [0.5, 2.2, 3, 5.5, 8];
const grounded = (sim, entity) => sim.world.get(entity, Character).grounded;

async function walker(build?, start?, systems?) {
  const sim = await createYard(build, systems);
  return { sim, entity: character(sim.world, start) };
}

describe.each(SPEEDS)('at %s m/s', (speed) => {
  test.each([0, 45])('0.2 m steps climb without slowing, %s° off head-on', async (degrees) => {
    const { sim, entity } = await walker((world) => {
      for (let step = 1; step <= 8; step++) box(world, [0, step * 0.1, -6 - step * 0.3], [30, step * 0.2, 10]);
    });
    const heading = [Math.sin((degrees * Math.PI) / 180), -Math.cos((degrees * Math.PI) / 180)];
    const ticks = Math.ceil((7 / speed) * 60);

    const [x, y, z] = drive(sim, entity, [heading[0] * speed, heading[1] * speed], ticks).at(-1);
    expect(y).toBeCloseTo(1.6, 3);
    expect(Math.hypot(x, z)).toBeGreaterThan(6.9);
  });

  test('a 0.6 m ledge blocks', async () => {
    const { sim, entity } = await walker((world) => box(world, [0, 0.3, -3], [10, 0.6, 4]));
    const path = drive(sim, entity, [0, -speed], 300);

    expect(Math.max(...path.map(([, y]) => y))).toBeLessThan(0.001);
    expect(path.at(-1)[2]).toBeGreaterThan(-0.7);
  });

  test.each([30, 45])('a %s° slope climbs, and is walked down without leaving it', async (degrees) => {
    const { sim, entity } = await walker((world) => slope(world, degrees));
    const ticks = Math.ceil((6 / speed) * 60);

    const [, y, z] = drive(sim, entity, [0, -speed], ticks).at(-1);
    expect(z).toBeLessThan(-5.9);
    expect(y).toBeCloseTo((-2 - z) * Math.tan((degrees * Math.PI) / 180), 2);

    for (let tick = 0; tick < ticks; tick++) {
      drive(sim, entity, [0, speed], 1);
      expect(grounded(sim, entity)).toBe(true);
    }
  });

  test('a 60° slope cannot be climbed, and slides a character off however it pushes', async () => {
    const { sim, entity } = await walker((world) => slope(world, 60), [0, 5.5, -5]);
    const path = drive(sim, entity, [0, -speed], 400);

    expect(Math.max(...path.slice(200).map(([, y]) => y))).toBeLessThan(0.01);
  });
});

test('3,600 ticks along floor and wall have no stalled tick and keep their height', async () => {
  const { sim, entity } = await walker((world) => {
    for (let z = -40; z <= 20; z += 4) box(world, [1, 1.5, z], [1, 3, 4]);
  });

  for (let lap = 0; lap < 10; lap++) {
    const start = positionOf(sim.world, entity);
    const path = [start, ...drive(sim, entity, [2, lap % 2 ? 5 : -5], 360)];

    for (let tick = 1; tick < path.length; tick++) {
      expect(Math.abs(path[tick][2] - path[tick - 1][2])).toBeGreaterThan((0.95 * 5) / 60);
      expect(Math.abs(path[tick][1])).toBeLessThan(0.001);
      if (lap > 0) expect(Math.abs(path[tick][0] - 0.146)).toBeLessThan(0.005);
    }
  }
});

test('a platform that rises, sinks, travels and turns carries its rider', async () => {
  let platform = 0;
  const move = defineSystem('platform', ({ world }) => {
    const time = world.tick / 60;
    const position = [2 * Math.sin(time), 3 - 2 * Math.cos(time * 2), 0];
    world.set(platform, Transform, { position, rotation: Quat.fromAngles(Quat.create(), time / 2) });
  });
  const build = (world) => {
    platform = box(world, [0, 1, 0], [4, 0.4, 4], { type: 'kinematic' });
  };
  const { sim, entity } = await walker(build, [1, 1.2, 0], { before: [move] });

  for (let tick = 0; tick < 600; tick++) {
    const [[x, y, z]] = drive(sim, entity, [0, 0], 1);
    const centre = positionOf(sim.world, platform);

    expect(y).toBeCloseTo(centre[1] + 0.2, 3);
    expect(x - centre[0]).toBeCloseTo(Math.cos(tick / 120), 2);
    expect(z - centre[2]).toBeCloseTo(-Math.sin(tick / 120), 2);
  }
});

test('a light prop is pushed along, and a heavy one is not', async () => {
  const pushed = async (mass) => {
    const { sim, entity } = await walker();
    const prop = box(sim.world, [0, 0.5, -2], [1, 1, 1], { type: 'dynamic', mass });
    drive(sim, entity, [0, -3], 120);
    return -2 - positionOf(sim.world, prop)[2];
  };

  expect(await pushed(20)).toBeGreaterThan(3);
  expect(await pushed(2000)).toBeLessThan(0.05);
});

test('a prop that is too heavy to push takes away the speed towards it, as a wall does', async () => {
  const { sim, entity } = await walker();
  box(sim.world, [0, 0.5, -2], [8, 1, 1], { type: 'dynamic', mass: 2000 });
  drive(sim, entity, [1, -3], 60);

  expect(sim.world.get(entity, Character).velocity).toEqual([1, 0, 0].map((part) => expect.closeTo(part, 1)));
});

test('a jump reaches the height that its speed gives, and a ceiling cuts it short', async () => {
  const apex = async (build?) => {
    const { sim, entity } = await walker(build);
    drive(sim, entity, [0, 0], 2);
    sim.world.set(entity, Character, { velocity: [0, 6, 0] });
    const path = drive(sim, entity, [0, 0], 60);

    expect(grounded(sim, entity)).toBe(true);
    return Math.max(...path.map(([, y]) => y));
  };

  expect(await apex()).toBeCloseTo(1, 2);
  expect(await apex((world) => box(world, [0, 2.7, 0], [4, 1, 4]))).toBeCloseTo(0.39, 1);
});

test('a character that starts inside a wall leaves it', async () => {
  const { sim, entity } = await walker((world) => box(world, [0.6, 1.5, 0], [1, 3, 8]));
  expect(drive(sim, entity, [0, 0], 2).at(-1)[0]).toBeLessThan(-0.25);
});

test('a character wedged between steep faces counts as standing, so it can jump out', async () => {
  const { sim, entity } = await walker(
    (world) => {
      for (const side of [-1, 1]) {
        box(world, [side * 1.5, 5, 0], [0.2, 8, 8], {}, Quat.fromAngles(Quat.create(), 0, 0, -side * 0.4));
      }
    },
    [0.2, 6, 0],
  );
  drive(sim, entity, [0, 0], 120);

  for (const [, y] of drive(sim, entity, [0, 0], 10)) expect(y).toBeGreaterThan(1);
  expect(grounded(sim, entity)).toBe(true);
});

test('a crouched character stands up only where there is room', async () => {
  const { sim, entity } = await walker((world) => box(world, [0, 1.8, -4], [4, 1, 4]));

  expect(resizeCharacter(sim.world, entity, 1.2)).toBe(true);
  expect(drive(sim, entity, [0, -4], 60).at(-1)[2]).toBeCloseTo(-4, 1);
  expect(resizeCharacter(sim.world, entity, 1.8)).toBe(false);
  drive(sim, entity, [0, -4], 60);
  expect(resizeCharacter(sim.world, entity, 1.8)).toBe(true);
});

test('no way of running and jumping among turned blocks ends inside one or under the floor', async () => {
  const float = (min, max) => fc.double({ min, max, noNaN: true });
  const blocks = fc.array(fc.tuple(float(-5, 5), float(-5, 5), float(0.2, 3), float(0, 3)), { minLength: 8 });
  const moves = fc.array(fc.tuple(float(-8, 8), float(-8, 8), fc.boolean()), { minLength: 10, maxLength: 10 });

  const property = fc.asyncProperty(blocks, moves, async (placed, steps) => {
    const build = (world) => {
      for (const side of [-6, 6]) {
        box(world, [side, 10, 0], [1, 20, 13]);
        box(world, [0, 10, side], [13, 20, 1]);
      }
      for (const [x, z, height, yaw] of placed) {
        box(world, [x, height / 2, z], [2, height, 1], {}, Quat.fromAngles(Quat.create(), yaw));
      }
    };
    const { sim, entity } = await walker(build, [0, 4, 0]);

    for (const [x, z, jump] of steps) {
      if (jump && grounded(sim, entity)) sim.world.set(entity, Character, { velocity: [0, 6.5, 0] });
      for (const [px, py, pz] of drive(sim, entity, [x, z], 30)) {
        const core = { kind: 'capsule', radius: 0.25, height: 1.2 } as const;
        expect(overlap(sim.world, core, [px, py + 1.1, pz], { ignore: entity })).toEqual([]);
        expect(py).toBeGreaterThan(-0.001);
      }
    }
    sim.dispose();
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
});
