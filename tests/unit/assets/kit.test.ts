import { expect, test } from 'vitest';
import { lettering } from '../../../assets/scripts/city/lettering.ts';
import { light, put, solid } from '../../../assets/scripts/city/piece.ts';
import { type Mesh, move, place } from '../../../assets/scripts/kit/mesh.ts';
import { bakeOcclusion } from '../../../assets/scripts/kit/occlusion.ts';
import { PALETTE } from '../../../assets/scripts/kit/palette.ts';
import { box, extrude, lathe, slab, tube } from '../../../assets/scripts/kit/shapes.ts';
import { centerOf, cross, dot } from '../../../assets/scripts/kit/vector.ts';

const { chalk } = PALETTE;
const cornersOf = (mesh: Mesh) => mesh.flatMap((face) => face.corners);

/** Right only for a closed mesh whose faces all look outwards. */
function volumeOf(mesh: Mesh) {
  const fans = mesh.flatMap(({ corners: [first, ...rest] }) =>
    rest.slice(1).map((last, index) => dot(first.position, cross(rest[index].position, last.position)) / 6),
  );
  return fans.reduce((sum, part) => sum + part);
}

test.each([
  ['box', box([1, 2, 3], chalk), 6],
  ['bevelled box', box([1, 1, 1], chalk, 0.1), 1 - 12 * 0.005 * 0.8 - 8 * 0.001 * (5 / 6)],
  [
    'concave extrusion',
    extrude(
      [
        [0, 0],
        [0, 2],
        [1, 2],
        [1, 1],
        [2, 1],
        [2, 0],
      ],
      2,
      chalk,
    ),
    6,
  ],
  [
    'pyramid',
    lathe(
      [
        [Math.SQRT2, 0],
        [0, 3],
      ],
      4,
      chalk,
    ),
    4,
  ],
  [
    'tube',
    tube(
      [
        [0, 0, 0],
        [3, 4, 0],
      ],
      Math.SQRT1_2,
      4,
      chalk,
    ),
    5,
  ],
])('a %s is closed and faces outwards, also when mirrored', (_, mesh, volume) => {
  expect(volumeOf(move(mesh, 3, 4, 5))).toBeCloseTo(volume, 6);
  expect(volumeOf(place(mesh, { at: [3, 4, 5], turn: 20, scale: [-1, 1, 1] }))).toBeCloseTo(volume, 6);
});

test('baked occlusion darkens the foot of a wall and leaves its top alone', () => {
  const corners = cornersOf(bakeOcclusion(slab([0, 0, 0], [1, 2, 1], chalk)));
  const upright = corners.filter(({ normal }) => normal[1] === 0);

  expect(new Set(upright.map(({ position }) => position[1] === 0))).toEqual(new Set([true, false]));
  for (const { position, shade } of upright) expect(shade < 0.9).toBe(position[1] === 0);
});

test('colliders and lights stay with the mesh when a piece is turned and moved', () => {
  const parts = [
    slab([1, 0, 2], [2, 1, 5], chalk),
    solid([1, 0, 2], [2, 1, 5]),
    light([1.5, 0.5, 3.5], '#ffffff', 1, 1),
  ];
  const { mesh, colliders, lights } = put(put(parts, [4, 0, 0], 30), [0, 1, 2], 90);
  const centre = centerOf(cornersOf(mesh).map(({ position }) => position)).map((value) => expect.closeTo(value, 6));

  expect(colliders[0]).toMatchObject({ at: centre, turn: 120, size: [1, 1, 3] });
  expect(lights[0].at).toEqual(centre);
});

test('a sign with a letter that the font lacks says which', () => {
  expect(() => lettering('CAFÉ', [0, 0, 0], 1, chalk)).toThrow('The sign "CAFÉ" needs "É"');
});
