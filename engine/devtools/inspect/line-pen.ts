// The pen that wireframes draw with, over a scene's list of lines.

import type { Pen } from '../../client/tools/debug-view.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import type { RenderScene } from '../../render/scene/render-scene.ts';

/** In metres, along each axis. Further off, lines only blur the picture. */
const NEAR_RANGE = 45;
const CIRCLE_SEGMENTS = 16;
const CYLINDER_SIDES = 4;

/**
 * Moving a point towards the eye changes its depth and not its place on the screen. A little keeps a line from
 * sinking into the surface that it outlines; a lot puts it in front of everything.
 */
const DEPTH_SHARE = { onSurface: 0.985, onTop: 0.12 } as const;

const start = Vec3.create();
const end = Vec3.create();
const drawnStart = Vec3.create();
const drawnEnd = Vec3.create();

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

    Vec3.lerp(drawnStart, camera.position, from, share);
    Vec3.lerp(drawnEnd, camera.position, to, share);
    lines.add(drawnStart, drawnEnd, color);
  }

  lines(ends: ArrayLike<number>, color: number): void {
    for (let index = 0; index < ends.length / 3; index += 2) {
      if (this.passesNear(Vec3.read(start, ends, index), Vec3.read(end, ends, index + 1))) this.line(start, end, color);
    }
  }

  sphere(center: ReadonlyVec3, radius: number, color: number): void {
    for (let axis = 0; axis < 3; axis++) this.circle(center, radius, axis, 0, color);
  }

  cylinder(foot: ReadonlyVec3, radius: number, height: number, color: number): void {
    this.circle(foot, radius, 1, 0, color);
    this.circle(foot, radius, 1, height, color);

    for (let side = 0; side < CYLINDER_SIDES; side++) {
      onCircle(start, foot, radius, 1, side / CYLINDER_SIDES);
      Vec3.copy(end, start)[1] += height;
      this.line(start, end, color);
    }
  }

  /** About `axis`, and `shift` along it. */
  private circle(center: ReadonlyVec3, radius: number, axis: number, shift: number, color: number): void {
    for (let segment = 0; segment < CIRCLE_SEGMENTS; segment++) {
      onCircle(start, center, radius, axis, segment / CIRCLE_SEGMENTS)[axis] += shift;
      onCircle(end, center, radius, axis, (segment + 1) / CIRCLE_SEGMENTS)[axis] += shift;
      this.line(start, end, color);
    }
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

function onCircle(out: Vec3, center: ReadonlyVec3, radius: number, axis: number, turns: number): Vec3 {
  Vec3.copy(out, center);
  out[(axis + 1) % 3] += radius * Math.cos(turns * 2 * Math.PI);
  out[(axis + 2) % 3] += radius * Math.sin(turns * 2 * Math.PI);
  return out;
}
