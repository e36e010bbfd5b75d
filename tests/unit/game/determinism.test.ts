import { createSimulation } from 'retake-engine';
import { afterEach, expect, test, vi } from 'vitest';
import { sim } from '../../../game/overrun.ts';
import { Match } from '../../../game/sim/match.ts';

const UNPORTABLE =
  'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow cbrt hypot random';

afterEach(() => vi.restoreAllMocks());

test('two interleaved worlds give the hashes that each gives alone, with unportable maths made to throw', async () => {
  const open = () => Promise.all([1, 2].map((seed) => createSimulation(sim, { seed })));
  const [alone, interleaved] = [await open(), await open()];

  for (const match of alone) for (let tick = 0; tick < 1800; tick++) match.step(sim.bot);

  for (const name of UNPORTABLE.split(' ')) {
    vi.spyOn(Math, name).mockImplementation(() => {
      throw new Error(`The simulation called Math.${name}.`);
    });
  }
  for (let tick = 0; tick < 1800; tick++) for (const match of interleaved) match.step(sim.bot);
  vi.restoreAllMocks();

  const hashes = alone.map((match) => match.hash());
  expect(interleaved.map((match) => match.hash())).toEqual(hashes);
  expect(hashes[0]).not.toBe(hashes[1]);
  for (const { world } of alone) expect(world.get(world.first(Match), Match).kills).toBeGreaterThan(0);
});
