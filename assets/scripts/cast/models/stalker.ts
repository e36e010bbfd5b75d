// The stalker: spindly and low, with a broad, flat skull full of eyes, and two bony scythes that rise from its back.

import { join, type Mesh, place } from '../../kit/mesh.ts';
import { glowing, paint, tone } from '../../kit/palette.ts';
import { tube } from '../../kit/shapes.ts';
import { add, type Point } from '../../kit/vector.ts';
import { capsule, ellipsoid, pair } from '../body/forms.ts';
import type { Proportions } from '../body/rig.ts';
import { type Figure, fixTo, fixToArm, twinned } from '../body/sculpt.ts';
import { armForms, BONE, boil, bruised, claws, headForms, ridge, shinForms, spark, spike, teeth } from './anatomy.ts';

export const STALKER: Proportions = {
  hips: [0, 0.97, 0],
  spine: [0, 1.08, 0.01],
  chest: [0, 1.23, 0.015],
  neck: [0, 1.45, 0],
  head: [0, 1.56, -0.04],
  jaw: [0, 1.59, -0.04],
  load: [0, 1.36, 0.09],
  shoulder: [0.19, 1.41, 0],
  upperArm: 0.37,
  forearm: 0.4,
  hip: [0.09, 0.94, 0],
  kneeHeight: 0.52,
  ankleHeight: 0.08,
  ball: 0.15,
  heel: 0.05,
};

const SKIN = paint(0x9a8fc4);
const HIDE = tone(paint(0x3c3260), 0.9);
const GLOW = glowing(paint(0xb058ff), 9);
const HEAD_SIZE = 1.15;

const onHead = (offset: Point): Point => add(STALKER.head, offset);

/** Three a side along the brow, largest in the middle. They are all of it that shows in the dark. */
function eyes(count: number, boldness: number): Mesh {
  const places: [at: Point, radius: number][] = [
    [[0.056, 0.1, -0.13], 0.037],
    [[0.134, 0.128, -0.102], 0.029],
    [[0.2, 0.16, -0.06], 0.022],
  ];
  const eye = ([at, radius]: (typeof places)[number]): Mesh =>
    place(boil([0, 0, 0], radius * boldness, GLOW, 4), { scale: [1.25, 0.85, 1], roll: 20, at: onHead(at) });

  return twinned(fixTo('Head', places.slice(0, count).map(eye)));
}

/** It stoops so far that what points backwards here stands up in play. */
function scythes(sides: number): Mesh {
  const path: Point[] = [
    [0.07, 1.32, 0.07],
    [0.2, 1.3, 0.34],
    [0.3, 1.46, 0.56],
    [0.29, 1.66, 0.64],
    [0.22, 1.88, 0.58],
  ];
  const paints = [HIDE, BONE, BONE, GLOW];

  return twinned(
    fixTo(
      'Load',
      tube(path, [0.04, 0.03, 0.042, 0.022, 0], sides, (band) => paints[band], false),
    ),
  );
}

export function stalkerFigure(): Figure {
  const flesh = [
    ellipsoid('Hips', [0, 0.98, 0.005], [0.115, 0.08, 0.075], { paint: HIDE }),
    capsule('Spine', [0, 1.04, 0.012], 0.052, [0, 1.18, 0.015], 0.058, { paint: bruised(SKIN, 0.5) }),
    ellipsoid('Chest', [0, 1.32, -0.01], [0.135, 0.14, 0.115]),
    ellipsoid('Chest', [0, 1.33, 0.065], [0.12, 0.13, 0.07], { paint: HIDE, smoothing: 0.012 }),
    ...pair(capsule('Chest', [0.02, 1.43, -0.01], 0.04, [0.17, 1.425, 0], 0.036)),
    capsule('Neck', [0, 1.43, 0], 0.048, [0, 1.58, -0.03], 0.036),
    ...pair(...armForms(STALKER, 0.9, SKIN)),
  ];
  const legs = pair(
    capsule('RightThigh', [0.09, 0.91, 0], 0.072, [0.09, 0.56, -0.005], 0.042),
    ...shinForms(STALKER, 0.9, SKIN),
  );
  const skull = [
    ...headForms(STALKER, HEAD_SIZE),
    ...pair(
      capsule('Head', onHead([0.03, 0.125, -0.065]), 0.062, onHead([0.2, 0.17, -0.015]), 0.036, { paint: HIDE }),
      capsule('Head', onHead([0.2, 0.17, -0.015]), 0.034, onHead([0.27, 0.22, 0.1]), 0.014, { paint: HIDE }),
    ),
  ];

  const spine = (count: number): Mesh =>
    ridge('Spine', [0, 1.2, 0.06], [0, 1.02, 0.055], [0, -0.03, 0.12], 0.026, BONE, count);
  const elbows = twinned(fixToArm(STALKER, 'Forearm', spike([0, -0.07, 0.012], [0, 0.2, 0.1], 0.028, BONE, 3)));
  const hands = (knuckles: boolean): Mesh => twinned(claws(STALKER, 0.27, SKIN, knuckles));

  return {
    size: 1,
    pieces: [
      { paint: SKIN, share: 3.4, forms: skull },
      { paint: SKIN, share: 5, forms: flesh },
      { paint: SKIN, share: 2.8, forms: legs },
    ],
    details: [
      join(eyes(3, 1), teeth(STALKER, HEAD_SIZE), hands(true), scythes(4), spine(3), elbows),
      join(eyes(3, 1.35), hands(false), scythes(3), elbows),
      join(eyes(2, 1.8), scythes(3)),
      join(eyes(1, 2.4), scythes(3)),
    ],
    accent: fixTo('Head', spark(onHead([0, 0.1, -0.02]), onHead([0, 0.1, -0.26]), 0.13, GLOW)),
  };
}
