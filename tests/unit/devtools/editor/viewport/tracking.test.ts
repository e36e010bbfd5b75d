import fc from 'fast-check';
import { Vec3 } from 'retake-engine';
import { describe, expect, it } from 'vitest';
import { AXES } from '../../../../../engine/devtools/editor/scene/volumes.ts';
import { snappedChange } from '../../../../../engine/devtools/editor/viewport/geometry/snap.ts';
import {
  alongLine,
  aroundRing,
  onPlane,
  onRing,
  wrapped,
} from '../../../../../engine/devtools/editor/viewport/geometry/tracking.ts';
import { viewOf } from './hand.ts';

const RUNS = { seed: 16, numRuns: 200 };
const ORIGIN = [0, 0, 0];
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const anyPixel = fc.tuple(between(-2000, 3000), between(-2000, 3000));
const anyEye = fc.tuple(between(-20, 20), between(-20, 20), between(-20, 20)).filter((eye) => Vec3.length(eye) > 2);

describe('a view', () => {
  it('shows a point on a ray at that ray’s pixel', () => {
    fc.assert(
      fc.property(anyEye, anyPixel, (eye, pixel) => {
        const view = viewOf(eye, ORIGIN);
        const { origin, direction } = view.rayAt(pixel);

        expect(view.pixelOf(Vec3.moved(origin, direction, 30))).toEqual(pixel.map((part) => expect.closeTo(part, 1)));
      }),
      RUNS,
    );
  });

  it('draws only the part of a line that is ahead', () => {
    const view = viewOf([0, 1, 0], [0, 1, -1]);

    expect(view.lineOf([0, 0, 1], [0, 0, 5])).toEqual([]);
    expect(view.lineOf([0, 0, -10], [0, 0, 10])[1][1]).toBeGreaterThan(720);
  });
});

describe('the pointer', () => {
  it('is at the point of a line that it covers', () => {
    const view = viewOf([6, 9, 12], [2, 0, 1]);

    fc.assert(
      fc.property(fc.constantFrom(...AXES), between(-20, 8), (axis, length) => {
        expect(alongLine(view, ORIGIN, axis, view.pixelOf(Vec3.scaled(axis, length)))).toBeCloseTo(length, 3);
      }),
      RUNS,
    );
  });

  it('takes nothing far away along a line or on a plane, from any view', () => {
    fc.assert(
      fc.property(anyEye, fc.constantFrom(...AXES), fc.tuple(between(0, 1280), between(0, 720)), (eye, axis, pixel) => {
        const view = viewOf(eye, ORIGIN);
        const onIt = onPlane(view.rayAt(pixel), ORIGIN, axis);

        expect(Math.abs(alongLine(view, ORIGIN, axis, pixel))).toBeLessThan(9 * Vec3.length(eye));
        expect(Vec3.length(onIt)).toBeLessThan(7.01 * Vec3.length(eye));
        expect(Vec3.dot(onIt, axis)).toBeCloseTo(0);
      }),
      RUNS,
    );
  });

  it('pulls a line that points at the camera nearer as it goes up', () => {
    expect(alongLine(viewOf([0, 10, 0.1], ORIGIN), ORIGIN, [0, 1, 0], [640, 260])).toBeCloseTo(1.6, 1);
  });

  it('is at the angle of a ring that it covers, from above or below', () => {
    const ring = { center: ORIGIN, first: [0, 0, 1], second: [1, 0, 0], radius: 1 };

    fc.assert(
      fc.property(fc.constantFrom(9, -9), between(-179, 179), (height, degrees) => {
        const view = viewOf([5, height, 7], [1, 0, 0]);
        expect(aroundRing(view, ring, view.pixelOf(onRing(ring, degrees)))).toBeCloseTo(degrees, 2);
      }),
      RUNS,
    );
  });

  it('rolls a ring that is seen edge on by its near side', () => {
    const view = viewOf([0, 0, 10], ORIGIN);
    const ring = { center: ORIGIN, first: [0, 0, 1], second: [1, 0, 0], radius: 1 };

    expect(aroundRing(view, ring, view.pixelOf([Math.PI / 2, 0, 0]))).toBeCloseTo(90);
  });
});

describe('snapping', () => {
  it.each([
    ['goes by whole steps from the grid', 1.3, 2, [], 1],
    ['goes by whole steps if an edge is on the grid', 1.3, 2.5, [2, 3], 1],
    ['brings what is off the grid onto it', 1.3, 2.4, [], 1.6],
    ['leaves alone what has hardly moved', 0.1, 2.4, [], 0],
  ])('%s', (_, change, from, edges, expected) => {
    expect(snappedChange(change, 1, from, edges)).toBeCloseTo(expected);
  });

  it('keeps angles within half a turn either way', () => {
    expect([-180, 180, 270, -450, 720].map(wrapped)).toEqual([180, 180, -90, -90, 0]);
  });
});
