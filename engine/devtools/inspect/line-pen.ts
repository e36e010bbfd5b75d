// The pen that wireframes draw with, over a scene's list of lines.

import type { Pen } from '../../client/tools/debug-view.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';

/** In metres, along each axis. Further off, lines only blur the picture. */
export const NEAR_RANGE = 45;
const CIRCLE_SEGMENTS = 16;
const CYLINDER_SIDES = 4;
const Y_AXIS = 1;

/**
 * Moving a point towards the eye changes its depth and not its place on the screen. A little keeps a line from
 * sinking into the surface that it outlines; a lot puts it in front of everything.
 */
const DEPTH_SHARE = { onSurface: 0.985, onTop: 0.12 } as const;

export class LinePen implements Pen {
  onTop = false;
  private readonly scene: RenderScene;

  constructor(scene: RenderScene) {
    this.scene = scene;
  }

  isNear(point: ReadonlyVec3): boolean {
    return this.passesNear(point, point);
  }

  line(from: ReadonlyVec3, to: ReadonlyVec3, color: number): void {
    const { camera, lines } = this.scene;
    const share = this.onTop ? DEPTH_SHARE.onTop : DEPTH_SHARE.onSurface;

    lines.add(Vec3.mixed(camera.position, from, share), Vec3.mixed(camera.position, to, share), color);
  }

  lines(ends: ArrayLike<number>, color: number): void {
    const start = Vec3.create();
    const end = Vec3.create();

    for (let index = 0; index < ends.length / 3; index += 2) {
      Vec3.read(start, ends, index);
      Vec3.read(end, ends, index + 1);
      if (this.passesNear(start, end)) this.line(start, end, color);
    }
  }

  sphere(center: ReadonlyVec3, radius: number, color: number): void {
    for (let axis = 0; axis < 3; axis++) this.circle(center, radius, axis, color);
  }

  cylinder(foot: ReadonlyVec3, radius: number, height: number, color: number): void {
    this.circle(foot, radius, Y_AXIS, color);
    this.circle(Vec3.raised(foot, height), radius, Y_AXIS, color);

    for (let side = 0; side < CYLINDER_SIDES; side++) {
      const bottom = onCircle(foot, radius, Y_AXIS, side / CYLINDER_SIDES);
      this.line(bottom, Vec3.raised(bottom, height), color);
    }
  }

  private circle(center: ReadonlyVec3, radius: number, axis: number, color: number): void {
    const corner = (segment: number): Vec3 => onCircle(center, radius, axis, segment / CIRCLE_SEGMENTS);

    for (let segment = 0; segment < CIRCLE_SEGMENTS; segment++) this.line(corner(segment), corner(segment + 1), color);
  }

  private passesNear(from: ReadonlyVec3, to: ReadonlyVec3): boolean {
    const eye = this.scene.camera.position;

    for (let axis = 0; axis < 3; axis++) {
      if (Math.min(from[axis], to[axis]) > eye[axis] + NEAR_RANGE) return false;
      if (Math.max(from[axis], to[axis]) < eye[axis] - NEAR_RANGE) return false;
    }
    return true;
  }
}

/** A point of the circle about `axis`. */
function onCircle(center: ReadonlyVec3, radius: number, axis: number, turns: number): Vec3 {
  const point: Vec3 = [...center];

  point[(axis + 1) % 3] += radius * Math.cos(turns * 2 * Math.PI);
  point[(axis + 2) % 3] += radius * Math.sin(turns * 2 * Math.PI);
  return point;
}
