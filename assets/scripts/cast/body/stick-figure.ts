// The coarsest shapes of a figure: a few tapering sticks along its bones. Simplifying a surface this far loses the limbs.

import { join, type Mesh, place } from '../../kit/mesh.ts';
import type { Paint } from '../../kit/palette.ts';
import { tube } from '../../kit/shapes.ts';
import { add, centerOf, type Point } from '../../kit/vector.ts';
import { distanceToAll, type Form } from './forms.ts';
import { onArm, type Proportions, pointOn, SIDES } from './rig.ts';

/** A stick of three sides covers little of the circle that it is drawn in, so it is this much thicker than its limb. */
const STOUTNESS = { jointed: 1.7, straight: 2.3, trunk: 1.35, head: 1.45 };
/** Shares of the figure's size. */
const HAND = 0.16;
const HEAD = { up: 0.07, half: 0.17, radius: 0.1 };

/** `isJointed` gives it elbows, knees and hips, for twice the triangles. */
export function stickFigure(forms: Form[], build: Proportions, size: number, isJointed: boolean, paint: Paint): Mesh {
  const thicknessAt = (point: Point): number => -distanceToAll(forms, point);

  function limb(root: Point, joint: Point, tip: Point): Mesh {
    const radius = thicknessAt(centerOf([root, joint]));

    return isJointed
      ? tube([root, joint, tip], [radius * STOUTNESS.jointed, radius * STOUTNESS.jointed * 0.8, 0], 3, paint, false)
      : tube([root, tip], [radius * STOUTNESS.straight, 0], 3, paint, false);
  }

  const limbs = SIDES.map((side) => {
    const arm = (along: number): Point => pointOn(side, onArm(build, along));
    const leg = (y: number, ahead = 0): Point => pointOn(side, [build.hip[0], y, build.hip[2] - ahead]);

    return [
      limb(arm(0), arm(build.upperArm), arm(build.upperArm + build.forearm + HAND * size)),
      limb(leg(build.hips[1]), leg(build.kneeHeight), leg(0, build.ball / 2)),
    ];
  });

  const shoulders: Point = [0, build.shoulder[1] - 0.05 * size, 0];
  const crotch: Point = [0, (build.hip[1] * 2 + build.kneeHeight) / 3, 0];
  const top: Point = [0, build.head[1], 0];
  const width = build.shoulder[0] * STOUTNESS.trunk;
  const trunk = isJointed
    ? tube([crotch, [0, build.hips[1], 0], shoulders, top], [0, build.hip[0] * 2, width, 0], 4, paint, false)
    : tube([crotch, shoulders, top], [0, width * 1.15, 0], 3, paint, false);

  const onHead = (up: number): Point => add(build.head, [0, (HEAD.up + up) * size, 0]);
  const headRadius = HEAD.radius * size * STOUTNESS.head;
  const head = isJointed
    ? tube([onHead(-HEAD.half), onHead(0), onHead(HEAD.half * 0.8)], [0, headRadius, 0], 4, paint, false)
    : tube([onHead(-HEAD.half), onHead(HEAD.half / 2)], [0, headRadius], 3, paint);

  return join(limbs, place(trunk, { scale: [1, 1, 0.75] }), head);
}
