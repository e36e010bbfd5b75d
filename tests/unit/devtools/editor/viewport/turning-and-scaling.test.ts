import fc from 'fast-check';
import { Quat, Vec3 } from 'retake-engine';
import { describe, expect, it } from 'vitest';
import { AXES } from '../../../../../engine/devtools/editor/scene/volumes.ts';
import { rotationAbout, turned } from '../../../../../engine/devtools/editor/viewport/geometry/transforms.ts';
import { rotationOf } from '../../../../../engine/level/reading/make-object.ts';
import { handOn } from './hand.ts';

const [FIRST, SECOND] = ['objects[1]', 'objects[2]'];
const cube = (at, more = {}) => ({ prefab: 'block', at, ...more });
const GATE = { at: [0, 1, 0], guards: [{ kind: 'guard', at: [3, 0, 0] }] };

describe('a turn', () => {
  it('about any axis gives angles that stand for that rotation', () => {
    const angle = fc.integer({ min: -12, max: 12 }).map((steps) => steps * 15);

    fc.assert(
      fc.property(angle, angle, angle, fc.constantFrom(...AXES), angle, (turn, pitch, roll, axis, degrees) => {
        const object = { prefab: {}, turn, pitch, roll, rotation: rotationOf({ turn, pitch, roll }) };
        const wanted = Quat.product(rotationAbout(axis, degrees), object.rotation);
        const given = rotationOf(turned(object, axis, degrees));

        for (const way of AXES)
          expect(Vec3.distance(Vec3.rotated(way, given), Vec3.rotated(way, wanted))).toBeCloseTo(0, 4);
      }),
      { seed: 16, numRuns: 400 },
    );
  });

  it('lands on the snapping’s angle, and leaves a platform’s path', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0], { turn: 4, move: { to: [5, 0, 0], seconds: 2 } })] });
    hand.choose('turn', FIRST);

    hand.drag([0, 0, 3], [3, 0, 0], 'turn');
    expect(hand.document.find(FIRST)).toMatchObject({ at: [0, 0, 0], turn: 90, move: { to: [5, 0, 0] } });
  });

  it('changes only the angle of the ring that is held', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0], { turn: 90, roll: 10 })] });
    hand.choose('turn', FIRST);

    hand.drag([0, 2, 0], [2, 2, 0], 'pitch');
    expect(hand.document.find(FIRST)).toMatchObject({ turn: 90, pitch: 45, roll: 10 });
  });

  it('swings many objects about their middle', async () => {
    const hand = await handOn({ objects: [cube([-2, 0, 0]), cube([2, 0, 0])] });
    hand.choose('turn', FIRST, SECOND);

    hand.drag([0, 0, 3], [3, 0, 0], 'turn');
    expect(hand.document.selected).toMatchObject([
      { at: [0, 0, 2], turn: 90 },
      { at: [0, 0, -2], turn: 90 },
    ]);
  });

  it('of a marker is only upright, and takes its children round', async () => {
    const hand = await handOn({ gates: [GATE] });
    hand.choose('turn', 'gates[0]');
    expect(hand.handles()).toEqual(['turn']);

    hand.drag([0, 1, 3], [3, 1, 0], 'turn');
    expect(hand.document.find('gates[0].guards[0]')).toMatchObject({ at: [0, 0, -3], turn: 90 });
  });
});

describe('a face', () => {
  it.each([0, 90, 30])('moves while the opposite one stays, turned by %d degrees', async (turn) => {
    for (const [axis, name] of ['x', 'y', 'z'].entries()) {
      for (const side of [1, -1]) {
        const hand = await handOn({ objects: [cube([0, 0, 0], { turn, scale: [4, 4, 4] })] });
        const outwards = Vec3.rotated(Vec3.scaled(AXES[axis], side), rotationOf({ turn }));
        hand.choose('scale', FIRST);

        hand.pull(`face${side > 0 ? '+' : '-'}${name}`, Vec3.moved([0, 2, 0], outwards, 2), Vec3.scaled(outwards, 2.1));
        const { at, scale } = hand.document.find(FIRST);
        expect(scale).toEqual(Vec3.moved([4, 4, 4], AXES[axis], 2));
        expect(Vec3.distance(Vec3.raised(at, scale[1] / 2), Vec3.sum([0, 2, 0], outwards))).toBeCloseTo(0);
      }
    }
  });

  it('stops one step short of the opposite one', async () => {
    const hand = await handOn({ objects: [cube([0, 0, 0], { scale: [4, 4, 4] })] });
    hand.choose('scale', FIRST);

    hand.pull('face+x', [2, 2, 0], [-9, 0, 0]);
    expect(hand.document.find(FIRST)).toMatchObject({ at: [-1.75, 0, 0], scale: [0.5, 4, 4] });
  });

  it('of a marker changes its size, and leaves its children', async () => {
    const hand = await handOn({ gates: [GATE] });
    hand.choose('scale', 'gates[0]');

    hand.pull('face+x', [1, 1, 0], [3, 0, 0]);
    expect(hand.document.find('gates[0]')).toMatchObject({ at: [1.5, 1, 0], values: { size: [5, 2, 2] } });
    expect(hand.document.find('gates[0].guards[0]').at).toEqual([3, 0, 0]);
  });

  it('of many stretches them and their gaps, each along its own axis', async () => {
    const hand = await handOn({ objects: [cube([-1.5, 0, 0]), cube([1.5, 0, 0], { turn: 90 })] });
    hand.choose('scale', FIRST, SECOND);

    hand.pull('face+x', [2, 0.5, 0], [4, 0, 0]);
    expect(hand.document.selected).toMatchObject([
      { at: [-1, 0, 0], scale: [2, 1, 1] },
      { at: [5, 0, 0], scale: [1, 1, 2] },
    ]);
  });
});

describe('scaling', () => {
  it('evenly keeps the base in place', async () => {
    const hand = await handOn({ objects: [cube([1, 0, 1], { scale: [2, 1, 4] })] });
    hand.choose('scale', FIRST);

    const [x, y] = hand.handle('scale').grip;
    hand.drag([x, y], [x + 85, y - 85], 'scale');
    expect(hand.document.find(FIRST)).toMatchObject({ at: [1, 0, 1], scale: [4, 2, 8] });
  });

  it('changes a radius within its limits', async () => {
    const hand = await handOn({ lights: [{ kind: 'light', at: [0, 2, 0], range: 3 }] });
    const right = (length) => hand.view.direction([length, 0, 0]);
    hand.choose('scale', 'lights[0]');
    expect(hand.handles()).toEqual(['value-range']);

    hand.pull('value-range', [0, 2, 0], right(2));
    expect(hand.document.find('lights[0]').values.range).toBe(5);
    hand.pull('value-range', [0, 2, 0], right(-9));
    expect(hand.document.find('lights[0]').values.range).toBe(0.01);
  });

  it('changes a solid’s size value about the solid, which stays as it is', async () => {
    const hand = await handOn({ objects: [{ prefab: 'pad', zone: [4, 2, 4] }] });
    hand.choose('scale', FIRST);

    hand.pull('value-zone.x', [2, 0, 0], [1, 0, 0]);
    expect(hand.document.find(FIRST)).toMatchObject({ at: [0, 0, 0], scale: [1, 1, 1], values: { zone: [6, 2, 4] } });
  });
});
