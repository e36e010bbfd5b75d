// What the infected have in common: a gaunt head, bare limbs, claws and glowing growths.

import { join, type Mesh, place } from '../../kit/mesh.ts';
import { blend, type Paint, paint, tone } from '../../kit/palette.ts';
import { lathe, tube } from '../../kit/shapes.ts';
import { add, mix, type Point, times } from '../../kit/vector.ts';
import { capsule, ellipsoid, type Form, pair } from '../body/forms.ts';
import { onArm, type Proportions } from '../body/rig.ts';
import { fixTo, fixToArm, twinned } from '../body/sculpt.ts';

export const BONE = paint(0xf0e8d0);
const RAW = paint(0x5a2f42);

/** Hands and feet are darker than the trunk. */
export const bruised = (skin: Paint, share = 0.55): Paint => blend(skin, tone(RAW, 1.3), share);

/** A point near the head joint, on a head `size` times a human's. */
const onHead = (build: Proportions, size: number, offset: Point): Point => add(build.head, times(offset, size));

/** A skull with sunken eyes and a hanging jaw. */
export function headForms(build: Proportions, size: number): Form[] {
  const at = (x: number, y: number, z: number): Point => onHead(build, size, [x, y, z]);
  const sized = (x: number, y: number, z: number): Point => times([x, y, z], size);
  const tight = { smoothing: 0.014 * size };
  const hollow = { carve: true, smoothing: 0.008 * size, paint: tone(RAW, 0.45) };

  return [
    ellipsoid('Head', at(0, 0.105, -0.012), sized(0.082, 0.086, 0.102)),
    ellipsoid('Head', at(0, 0.035, -0.066), sized(0.052, 0.045, 0.052), tight),
    ...pair(
      capsule('Head', at(0.008, 0.098, -0.108), 0.017 * size, at(0.058, 0.116, -0.084), 0.018 * size, tight),
      ellipsoid('Head', at(0.054, 0.05, -0.066), sized(0.024, 0.02, 0.034), tight),
      capsule('Jaw', at(0.054, 0.02, -0.005), 0.02 * size, at(0.018, -0.058, -0.085), 0.02 * size, tight),
    ),
    ellipsoid('Jaw', at(0, -0.02, -0.03), sized(0.045, 0.042, 0.05), tight),
    ...pair(ellipsoid('Head', at(0.036, 0.074, -0.108), sized(0.026, 0.02, 0.028), hollow)),
    ellipsoid('Head', at(0, -0.014, -0.095), sized(0.04, 0.025, 0.052), hollow),
  ];
}

/** A point that tapers from a base of `radius`. */
export function spike(from: Point, to: Point, radius: number, surface: Paint, sides = 4): Mesh {
  return tube([from, to], [radius, 0], sides, surface, false);
}

/** A closed point of four faces: the least that can stand for a glow on a stick figure. */
export function spark(from: Point, to: Point, radius: number, surface: Paint): Mesh {
  return tube([from, to], [radius, 0], 3, surface);
}

/** A swelling of eight or more faces. */
export function boil(at: Point, radius: number, surface: Paint, sides = 5): Mesh {
  const profile =
    sides > 4
      ? [
          [0, -1],
          [0.9, -0.45],
          [0.9, 0.45],
          [0, 1],
        ]
      : [
          [0, -1.1],
          [1.1, 0],
          [0, 1.1],
        ];

  return place(
    lathe(
      profile.map(([across, y]) => [across * radius, y * radius]),
      sides,
      surface,
      false,
    ),
    { at, pitch: 50, turn: at[0] * 400 },
  );
}

/** Glowing slits that stand just proud of the sockets. From afar they are drawn larger, or they would vanish. */
export function eyes(build: Proportions, size: number, glow: Paint, boldness = 1): Mesh {
  const eye = place(spike([0, 0, 0], [0, 0, -0.014], 0.019 * boldness, glow), { roll: 45 });
  const at = onHead(build, size, [0.036, 0.075, -0.088 - 0.018 * (boldness - 1)]);

  return twinned(fixTo('Head', place(eye, { scale: [size * 1.15, size * 0.72, size], roll: 16, turn: -18, at })));
}

export function teeth(build: Proportions, size: number): Mesh {
  const tooth = (x: number, y: number, z: number, length: number): Mesh =>
    spike(onHead(build, size, [x, y, z]), onHead(build, size, [x, y + length, z - 0.004]), 0.01 * size, BONE, 3);

  return twinned(
    fixTo('Head', tooth(0.01, 0.014, -0.102, -0.024), tooth(0.029, 0.014, -0.09, -0.032)),
    fixTo('Jaw', tooth(0.02, -0.046, -0.09, 0.028)),
  );
}

/** A bare right arm whose muscles are `girth` times those of a thin man. */
export function armForms(build: Proportions, girth: number, skin: Paint): Form[] {
  const { upperArm, forearm } = build;
  const wrist = upperArm + forearm;
  const at = (along: number, out = 0, back = 0): Point => onArm(build, along, out * girth, back * girth);
  const hand = { paint: bruised(skin), smoothing: 0.02 };

  return [
    capsule('RightArm', at(0.01, 0.005), 0.058 * girth, at(upperArm * 0.35, 0.004), 0.047 * girth),
    capsule('RightArm', at(upperArm * 0.4, 0, -0.006), 0.046 * girth, at(upperArm * 0.9), 0.032 * girth),
    capsule('RightForearm', at(upperArm, 0, 0.014), 0.032 * girth, at(upperArm + forearm * 0.28), 0.045 * girth, {
      smoothing: 0.015,
    }),
    capsule('RightForearm', at(upperArm + forearm * 0.35), 0.042 * girth, at(wrist - 0.02), 0.026 * girth, {
      paint: bruised(skin, 0.25),
    }),
    capsule('RightHand', at(wrist + 0.02), 0.025 * girth, at(wrist + 0.085, 0.004, -0.026), 0.021 * girth, hand),
    capsule('RightHand', at(wrist + 0.02), 0.025 * girth, at(wrist + 0.085, 0.004, 0.026), 0.021 * girth, hand),
  ];
}

/** Hooked fingers for the right hand. Without `knuckles` each is one straight point. */
export function claws(build: Proportions, length: number, skin: Paint, knuckles: boolean): Mesh {
  const finger = (root: Point, bend: Point, tip: Point): Mesh =>
    knuckles
      ? tube([root, bend, tip], [0.016, 0.015, 0], 3, (band) => bruised(skin, band === 0 ? 0.7 : 1), false)
      : spike(root, mix(bend, tip, 0.8), 0.02, bruised(skin, 0.85), 3);

  return fixToArm(
    build,
    'Hand',
    [-0.03, 0, 0.03].map((z) =>
      finger([0.004, -0.085, z], [0.004, -0.09 - length * 0.5, z * 1.55], [-length * 0.42, -0.09 - length, z * 1.75]),
    ),
    finger([-0.004, -0.035, -0.02], [-0.022, -0.07, -0.066], [-0.055, -0.07 - length * 0.5, -0.075]),
  );
}

/** A bare right calf and foot. */
export function shinForms(build: Proportions, girth: number, skin: Paint): Form[] {
  const { hip, kneeHeight, ankleHeight, ball, heel } = build;
  const at = (y: number, z: number, x = 0): Point => [hip[0] + x, y, hip[2] + z];
  const foot = { paint: bruised(skin), smoothing: 0.02 * girth };

  return [
    capsule(
      'RightShin',
      at(kneeHeight - 0.025, -0.008),
      0.045 * girth,
      at(kneeHeight * 0.72, 0.016 * girth),
      0.054 * girth,
    ),
    capsule('RightShin', at(kneeHeight * 0.68, 0.012 * girth), 0.048 * girth, at(ankleHeight * 1.3, 0), 0.03 * girth, {
      paint: bruised(skin, 0.25),
    }),
    capsule(
      'RightFoot',
      at(0.036 * girth, heel - 0.036 * girth),
      0.036 * girth,
      at(ankleHeight * 0.75, -0.02),
      0.036 * girth,
      foot,
    ),
    ellipsoid('RightFoot', at(0.034 * girth, -ball * 0.55), [0.046 * girth, 0.036 * girth, ball * 0.62], foot),
    ellipsoid('RightToe', at(0.022 * girth, -ball * 1.15), [0.052 * girth, 0.024 * girth, ball * 0.45], foot),
  ];
}

/** A row of points along the spine, from `from` to `to`, that lean the way of `lean`. */
export function ridge(
  joint: string,
  from: Point,
  to: Point,
  lean: Point,
  radius: number,
  surface: Paint,
  count = 3,
): Mesh {
  const roots = Array.from({ length: count }, (_, index) => mix(from, to, index / (count - 1)));

  return fixTo(joint, join(roots.map((root) => spike(root, add(root, lean), radius, surface))));
}
