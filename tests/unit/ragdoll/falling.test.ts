import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { Quat, Transform, Vec3 } from 'retake-engine';
import type { RagdollOptions } from 'retake-engine/client';
import { PhysicsTuning } from 'retake-engine/physics';
import { Animator, boxModel } from 'retake-engine/render';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadCharacter } from '../characters/poses.ts';
import { box, put, slope } from '../physics/yard.ts';
import { openFall } from './ragdoll-scene.ts';
import { buildFigure, RIGS } from './rigs.ts';

const figure = buildFigure(RIGS.Mixamo);
const shambler = await loadCharacter('shambler');
const PUSHES: Vec3[] = [
  [0, 0, 0],
  [0, 0, -2],
  [0, 0, 3],
  [3, 0, 0],
  [-5, 6, 4],
];

async function open(...given: Parameters<typeof openFall>) {
  const fall = await openFall(...given);
  onTestFinished(() => fall.close());

  /** A direction (`w` 0) or a point (`w` 1) of the figure at rest, as a bone carries it now. */
  const carried = (place: string, [x, y, z]: Vec3, w: number) => {
    const rows = fall.ragdoll.palette.subarray(figure.places.indexOf(place) * 12);
    return [0, 4, 8].map((at) => rows[at] * x + rows[at + 1] * y + rows[at + 2] * z + rows[at + 3] * w) as Vec3;
  };
  const along = (axis: number) => fall.vertices().map((vertex) => vertex[axis]);

  fall.step(0);
  return {
    fall,
    carried,
    least: (axis: number) => Math.min(...along(axis)),
    most: (axis: number) => Math.max(...along(axis)),
  };
}

/** A square of triangles, ten metres across, in the XZ plane. */
function sheet() {
  const positions = [];
  const indices = [];

  for (let at = 0; at < 21 * 21; at++) {
    positions.push(((at % 21) - 10) / 2, 0, (Math.floor(at / 21) - 10) / 2);
    if (at % 21 < 20 && at < 20 * 21) indices.push(at, at + 21, at + 1, at + 1, at + 21, at + 22);
  }
  return [{ kind: 'mesh', positions: new Float32Array(positions), indices: new Uint32Array(indices) }];
}

describe.each(PUSHES)('pushed by [%i, %i, %i]', (...push) => {
  test('a body soon lies still on the floor, without sinking into it', async () => {
    const { fall, least, most } = await open(shambler, { pose: { clip: 'run', seconds: 0.2 }, push });
    const depths = fall.watch(() => least(1));

    expect(depths.length).toBeLessThan(300);
    expect(Math.min(...depths)).toBeGreaterThan(-0.07);
    expect(Math.abs(least(1))).toBeLessThan(0.025);
    expect(most(1)).toBeLessThan(0.7);
  });

  test('knees fold backwards and elbows forwards, and no joint parts', async () => {
    const { fall, carried } = await open(figure, { push });
    const hinges: [string, string, Vec3, Vec3][] = [
      ['left thigh', 'left shin', [0, -1, 0], [0, 0, -1]],
      ['right thigh', 'right shin', [0, -1, 0], [0, 0, -1]],
      ['left arm', 'left forearm', [1, 0, 0], [0, 0, 1]],
      ['right arm', 'right forearm', [-1, 0, 0], [0, 0, 1]],
    ];

    const frames = fall.watch(() =>
      hinges.map(([upper, lower, straight, folded]) => {
        const toward = (way: Vec3) => Vec3.dot(carried(lower, straight, 0), carried(upper, way, 0));
        const joint = figure.joints[figure.places.indexOf(lower)];

        return {
          degrees: (Math.atan2(toward(folded), toward(straight)) * 180) / Math.PI,
          sideways: Math.abs(toward(Vec3.crossProduct(straight, folded))),
          gap: Vec3.distance(carried(upper, joint, 1), carried(lower, joint, 1)),
        };
      }),
    );
    const all = (key: string) => frames.flat().map((hinge) => hinge[key]);

    expect(Math.min(...all('degrees'))).toBeGreaterThan(-8);
    expect(Math.max(...all('degrees'))).toBeGreaterThan(30);
    expect(Math.max(...all('degrees'))).toBeLessThan(145);
    expect(Math.max(...all('sideways'))).toBeLessThan(0.3);
    expect(Math.max(...all('sideways').slice(-hinges.length))).toBeLessThan(0.03);
    expect(Math.max(...all('gap'))).toBeLessThan(0.001);
  });
});

describe('the start', () => {
  test("is the animator's pose, where the entity stands and at its size", async () => {
    const animator = new Animator(shambler);
    const place = { position: [3, 1, -2] as Vec3, rotation: Quat.euler(1), scale: [1.2, 0.9, 1.2] as Vec3 };
    animator.play('attack', { fade: 0 });
    animator.update(0.4);

    const { fall } = await open(shambler, { pose: animator }, (world, entity) => world.set(entity, Transform, place));
    const drawn = fall.vertices();
    fall.ragdoll = { ...animator, position: [0, 0, 0], moving: true };

    const errors = fall.vertices().map((vertex, index) => {
      const scaled = vertex.map((value, axis) => value * place.scale[axis]);
      return Vec3.distance(Vec3.sum(Vec3.rotated(scaled, place.rotation), place.position), drawn[index]);
    });
    expect(Math.max(...errors)).toBeLessThan(0.001);
  });

  test('a blow to the head tips the body away, and one to the shins sweeps them from under it', async () => {
    const lean = async (point: Vec3) => {
      const { fall, carried } = await open(figure, { position: [0, 1, 0], push: [2, 0, 0], point });
      fall.step(12);
      return carried('hips', [0, 1, 0], 0)[0];
    };

    expect(await lean([0, 2.7, 0])).toBeGreaterThan(0.2);
    expect(await lean([0, 1.2, 0])).toBeLessThan(-0.2);
  });

  test("its own velocity and the push add up, under the match's gravity", async () => {
    const options: RagdollOptions = { position: [0, 20, 0], velocity: [3, 0, 0], push: [2, 0, 0] };
    const { fall } = await open(figure, options, (world) => world.tune(PhysicsTuning, 'gravity', 4));
    const [x, y] = fall.step(60).position;

    expect(x).toBeCloseTo(5, 0);
    expect(y).toBeCloseTo(21 - 2, 0);
  });

  test.each<[RagdollOptions, RegExp]>([
    [{ push: [0, Number.NaN, 0] }, /ragdoll of "figure" has a push of \[0,NaN,0\]\. Give 3 finite numbers/],
    [{ scale: [1, 0, 1] }, /a scale of \[1,0,1\]\. Give numbers above 0/],
    [{ rotation: [0, 0, 0, 0] }, /Give a quaternion of length 1/],
    [{ secondsAgo: -1 }, /a secondsAgo of -1/],
    [{ pose: new Animator(shambler) }, /has the pose of another model/],
    [{ pose: { clip: 'Die', seconds: 0 } }, /has no clip "Die"/],
  ])('a bad option is refused (%#)', async (options, message) => {
    await expect(open(figure, options)).rejects.toThrow(message);
  });

  test('a model that is no humanoid is refused', async () => {
    await expect(open(boxModel())).rejects.toThrow(/is no humanoid/);
  });
});

describe('the level', () => {
  test('a body tumbles down stairs and stays on top of them', async () => {
    const heightAt = (z: number) => Math.min(Math.max(Math.ceil(-z / 0.3), 0), 10) * 0.2;
    const { fall } = await open(figure, { position: [0, 2, -2.85], push: [0, 0, 2.5] }, (world) => {
      for (let step = 0; step < 10; step++) box(world, [0, step * 0.2 + 0.1, -step * 0.3 - 2], [8, 0.2, 4]);
    });
    const depths = fall.watch(() => Math.max(...fall.vertices().map(([, y, z]) => heightAt(z + 0.06) - y)));

    expect(Math.max(...depths)).toBeLessThan(0.06);
    expect(fall.ragdoll.position[1]).toBeLessThan(1.2);
  });

  test('it slides off a steep ramp, and stays on a gentle one', async () => {
    const heightOn = async (degrees: number) => {
      const position: Vec3 = [0, 6 * Math.tan((degrees * Math.PI) / 180) + 0.2, -8];
      const { fall } = await open(figure, { position }, (world) => slope(world, degrees));
      return fall.step(600).position[1];
    };

    expect(await heightOn(15)).toBeGreaterThan(1);
    expect(await heightOn(50)).toBeLessThan(0.5);
  });

  test.each<[string, number, number]>([
    ['standing', 5, 0],
    ['at 40 m/s', 15, -40],
    ['with its ankles through it', 4.88, 0],
  ])('a mesh holds every limb of a body that meets it %s', async (_, height, speed) => {
    const { fall, least } = await open(shambler, {}, (world) => put(world, [0, 5, 0], sheet()));

    for (let turn = 0; turn < 4; turn++) {
      fall.options = { position: [turn * 0.13, height, 0], velocity: [0, speed, 0], push: Vec3.forward(turn) };
      fall.presentation.cut();
      fall.step(0);

      expect(fall.step(300).moving).toBe(false);
      expect(least(1)).toBeCloseTo(5, 1);
    }
  });

  test('a thin wall far from the start stops it, unless it is on another layer', async () => {
    const farthest = async (layers: number) => {
      const { fall, most } = await open(figure, { velocity: [25, 6, 0], layers }, (world) =>
        box(world, [10, 5, 0], [0.05, 10, 10], { layer: 2 }),
      );
      return Math.max(...fall.watch(() => most(0)));
    };

    expect(await farthest(1 | 2)).toBeCloseTo(10, 0);
    expect(await farthest(1)).toBeGreaterThan(15);
  });

  test('one that falls off the world stops after ten seconds', async () => {
    const { fall } = await open(figure, { position: [100, 0, 0], push: [1e30, 0, 0] });

    expect(fall.step(599).moving).toBe(true);
    expect(fall.step(1).moving).toBe(false);
    expect(fall.ragdoll.palette.every(Number.isFinite)).toBe(true);
  });
});

describe('time', () => {
  const options: RagdollOptions = { push: [1, 2, -3] };
  const shown = ({ position, palette }) => [...position, ...palette];

  test('the fall is the same at any frame rate, and when it is first seen late', async () => {
    const [{ fall: smooth }, { fall: coarse }] = [await open(figure, options), await open(figure, options)];
    const { fall: late } = await open(figure, { ...options, secondsAgo: 0.5 });
    const closeTo = (ragdoll) => shown(ragdoll).map((value) => expect.closeTo(value, 4));

    for (let tick = 0; tick < 30; tick++) {
      smooth.step(1, 0.3);
      smooth.step(0, 1);
    }
    expect(shown(coarse.step(30))).toEqual(closeTo(smooth.ragdoll));
    expect(shown(late.ragdoll)).toEqual(closeTo(smooth.ragdoll));
  });

  test('it holds still in a pause, and moves between ticks in slow motion', async () => {
    const { fall } = await open(figure, options);
    const paused = shown(fall.step(5));
    expect(shown(fall.step(0))).toEqual(paused);

    const [half, whole] = [fall.step(1, 0.5).position[2], fall.step(0, 1).position[2]];
    expect(whole).toBeLessThan(paused[2] - 0.02);
    expect(half).toBeCloseTo((paused[2] + whole) / 2, 4);
  });

  type Fall = Awaited<ReturnType<typeof openFall>>;

  test.each<[string, (fall: Fall) => void]>([
    ['comes to rest', (fall) => fall.step(300)],
    ['is not asked for in a frame', (fall) => Object.assign(fall, { isLimp: false }).step()],
    ['meets a jump in time', (fall) => fall.presentation.cut()],
    ['meets a swap of code', (fall) => fall.presentation.forgetStates()],
  ])('its physics world is freed when it %s', async (_, end) => {
    const { fall } = await open(figure, options);
    const free = vi.spyOn(RAPIER.World.prototype, 'free');
    onTestFinished(() => free.mockRestore());

    fall.step(5);
    expect(free).not.toHaveBeenCalled();
    end(fall);
    expect(free).toHaveBeenCalledOnce();
  });

  test('an entity that gets up falls afresh the next time', async () => {
    const { fall } = await open(figure, options);
    const standing = shown(fall.ragdoll);

    fall.step(60);
    Object.assign(fall, { isLimp: false }).step();
    expect(shown(Object.assign(fall, { isLimp: true }).step())).toEqual(standing);
  });
});
