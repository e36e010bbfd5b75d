// Every replay depends on the last bit of these results.

import { expect, test } from 'vitest';
import { atan2, cos, hypot, Random, sin, wrapAngle } from '../../../engine/index.ts';
import { readFrozen } from './frozen.ts';

const { random, ...functions } = JSON.parse(readFrozen('math.json'));

test.each(Object.entries({ sin, cos, atan2, wrapAngle, hypot }))("%s gives the release's results", (name, today) => {
  expect(functions[name].map(([operands]) => [operands, today(...operands)])).toEqual(functions[name]);
});

test.each(random)("Random gives the release's stream for %j", ([seed, ...stream], drawn) => {
  const numbers = new Random(seed);
  if (stream.length > 0) numbers.reseed(seed, ...stream);

  const fractions = [numbers.next(), numbers.next(), numbers.next()];
  expect([...fractions, numbers.between(-3, 8), numbers.below(1000), numbers.below(7)]).toEqual(drawn);
});
