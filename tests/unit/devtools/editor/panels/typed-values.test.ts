import { expect, test } from 'vitest';
import { parseAmount, parseColor } from '../../../../../engine/devtools/editor/panels/typed-values.ts';

test.each([
  ['2.5', 2.5],
  ['2,5', 2.5],
  [' ,5 ', 0.5],
  ['−3', -3],
  ['+4', 4],
  ['2,5 m', 2.5],
  ['7m', 7],
])('"%s" is the amount %d', (text, amount) => {
  expect(parseAmount('Place x', text, 'm')).toBe(amount);
});

test.each(['', 'm', '2 cm', '1.2.3', 'Infinity'])(
  '"%s" is refused as an amount, in the words that were typed',
  (text) => {
    expect(() => parseAmount('Place x', text, 'm')).toThrow(`Place x cannot be "${text}". Type a number.`);
  },
);

test.each(['#ff8800', 'FF8800', ' #F80 ', 'f80'])('"%s" is a colour', (text) => {
  expect(parseColor('Tint', text)).toBe('#ff8800');
});

test('a colour by name is refused with an example', () => {
  expect(() => parseColor('Tint', 'red')).toThrow('Tint cannot be "red". Type a colour such as #ff8800.');
});
