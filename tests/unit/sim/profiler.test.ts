// The profiler, on injected clocks.

import { expect, test } from 'vitest';
import { profiledMatch } from '../../support/profiled-match.ts';

const errorOf = (measured: number, planted: number) => Math.abs(measured / planted - 1);

test('a planted cost is reported within 20%, under its own name, on a 5 µs clock that takes time to read', async () => {
  const { profiler, frames } = await profiledMatch(
    { light: (spend) => spend(0.02), planted: (spend) => spend(0.5), idle() {} },
    { stepMs: 0.005, readingMs: 0.0002 },
  );
  frames(100);

  const { meanMs, p95Ms, maxMs, calls } = profiler.cost('planted');
  for (const figure of [meanMs, p95Ms, maxMs]) expect(errorOf(figure, 0.5)).toBeLessThan(0.2);
  expect(calls).toBe(100);
  expect(errorOf(profiler.cost('light').meanMs, 0.02)).toBeLessThan(0.2);
  expect(profiler.cost('idle').meanMs).toBeLessThan(0.001);
});

test('30 µs systems under a 100 µs clock each average within 20%', async () => {
  const names = ['first', 'second', 'third', 'fourth'];
  const systems = Object.fromEntries(names.map((name) => [name, (spend) => spend(0.03)]));
  const { profiler, frames } = await profiledMatch(systems, { stepMs: 0.1 });
  frames(600);

  for (const name of names) {
    expect(profiler.cost(name).maxMs).toBeCloseTo(0.1);
    expect(errorOf(profiler.cost(name).meanMs, 0.03)).toBeLessThan(0.2);
  }
});

test('a rare spike shows in the maximum and not in p95, and is forgotten after the kept calls', async () => {
  const { profiler, frames } = await profiledMatch({ spiky: (spend, { world }) => spend(world.tick === 10 ? 40 : 1) });

  frames(100);
  expect(profiler.cost('spiky')).toMatchObject({ p95Ms: expect.closeTo(1), maxMs: expect.closeTo(40) });
  frames(600);
  expect(profiler.cost('spiky')).toMatchObject({ maxMs: expect.closeTo(1), calls: 700 });
  expect(profiler.meanCosts()).toEqual([{ name: 'spiky', meanMs: expect.closeTo(739 / 700, 3) }]);
});

const nested = {
  think(spend, { span }) {
    spend(1);
    span('paths', () => {
      spend(2);
      span('search', () => spend(4));
    });
    span('sight', () => spend(8));
  },
  walk: (spend) => spend(16),
};

test('a tick reads the clock once, and once more for each system; sections run untimed until asked for', async () => {
  const { match, profiler, clock } = await profiledMatch(nested);
  match.step();

  expect(clock.readings).toBe(3);
  expect(profiler.costTree('think')).toMatchObject({ meanMs: expect.closeTo(15), inner: [] });
});

test('sections nest within their system and take nothing from it or the next', async () => {
  const { profiler, frames } = await profiledMatch(nested);
  profiler.timesSections = true;
  frames(3);

  expect(profiler.cost('walk').meanMs).toBeCloseTo(16);
  expect(profiler.costTree('think')).toMatchObject({
    meanMs: expect.closeTo(15),
    inner: [
      { name: 'paths', meanMs: expect.closeTo(6), inner: [{ name: 'search', meanMs: expect.closeTo(4), calls: 3 }] },
      { name: 'sight', meanMs: expect.closeTo(8) },
    ],
  });
});

test('a swapped system starts its figures afresh, and the others keep theirs', async () => {
  const { match, profiler, frames } = await profiledMatch(nested);
  profiler.follow(match.slots);
  frames(3);

  const [think, walk] = match.slots;
  profiler.follow([think, { ...walk, system: { name: 'glide', run() {} } }]);
  expect([profiler.cost('think').calls, profiler.cost('walk').calls]).toEqual([3, 0]);
});
