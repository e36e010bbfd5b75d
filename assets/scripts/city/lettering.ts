// The city's sign lettering: condensed capitals with cut corners, drawn as flat strokes.

import { face, join, type Mesh, place } from '../kit/mesh.ts';
import type { Paint } from '../kit/palette.ts';
import { add, cross, dot, normalize, type Point, subtract, times } from '../kit/vector.ts';

/** Each word is a stroke through points on a grid 4 wide and 8 tall, one digit for x and one for y. */
const GLYPHS: Record<string, string> = {
  A: '000718384740 0343',
  B: '000838474534 344341300008 0434',
  C: '4130100107183847',
  D: '00083847413000',
  E: '40000848 0434',
  F: '000848 0434',
  G: '473818070110304144 2444',
  H: '0008 4048 0444',
  I: '2028 1030 1838',
  J: '4841301001',
  K: '0008 482440 0424',
  L: '080040',
  M: '0008 082448 4840',
  N: '0008 0840 4048',
  O: '100107183847413010',
  P: '00083847443303',
  Q: '100107183847413010 2240',
  R: '00083847453404 2440',
  S: '011030414334140507183847',
  T: '2028 0848',
  U: '080110304148',
  V: '0820 2048',
  W: '0800 002440 4048',
  X: '0048 0840',
  Y: '082448 2420',
  Z: '0848 4800 0040',
  0: '100107183847413010',
  1: '172820',
  2: '0718384745010040',
  3: '071838474534 344341301001 1434',
  4: '080343 4840',
  5: '480805354441301001',
  6: '4738180701103041443505',
  7: '084810',
  8: '140507183847453414 1403011030414334',
  9: '0110304147381807051444',
  ':': '2122 2526',
  '+': '0444 2226',
  '-': '1434',
  '>': '164412',
  '<': '360432',
  ' ': '',
};

const GRID_HEIGHT = 8;
const ADVANCE = 6.4;
const HALF_STROKE = 0.72;

function stroke(digits: string, left: number, paint: Paint): Mesh {
  const pairs = (digits.match(/../g) ?? []).filter((pair, index, all) => pair !== all[index - 1]);
  const points = pairs.map((pair): Point => [left + Number(pair[0]), Number(pair[1]) - GRID_HEIGHT / 2, 0]);
  const headings = points.slice(1).map((point, index) => normalize(subtract(point, points[index])));

  const edges = points.map((point, index) => {
    const [before, after] = [headings[index - 1], headings[index]];
    const heading = normalize(add(before ?? after, after ?? before));
    const mitre = times(cross([0, 0, 1], heading), HALF_STROKE / Math.max(0.6, dot(heading, before ?? after)));
    // Ends run on by half a stroke, so that strokes that meet leave no notch.
    const overrun = (before ? 0 : -HALF_STROKE) + (after ? 0 : HALF_STROKE);
    const center = add(point, times(heading, overrun * (heading[0] * heading[1] === 0 ? 1 : 0.5)));

    return [subtract(center, mitre), add(center, mitre)];
  });

  return headings.map((_, index) =>
    face([edges[index][0], edges[index + 1][0], edges[index + 1][1], edges[index][1]], paint),
  );
}

/** One line centred on `at` and facing +Z, squeezed if it would be wider than `maxWidth`. */
export function lettering(
  text: string,
  at: Point,
  height: number,
  paint: Paint,
  maxWidth = Number.POSITIVE_INFINITY,
): Mesh {
  const width = (text.length - 1) * ADVANCE + 4;
  const strokes = [...text].map((letter, index) => {
    if (!(letter in GLYPHS)) throw new Error(`The sign "${text}" needs "${letter}". Add it to GLYPHS in lettering.ts.`);

    return GLYPHS[letter].split(' ').map((digits) => stroke(digits, index * ADVANCE - width / 2, paint));
  });
  const scale = height / (GRID_HEIGHT + 2 * HALF_STROKE);

  return place(join(strokes), { at, scale: [Math.min(scale, maxWidth / width), scale, 1] });
}
