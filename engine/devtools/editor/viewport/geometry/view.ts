// Converts between places in the level and pixels of the picture.

import { Quat, type ReadonlyVec3, Vec3 } from '../../../../math/vector.ts';
import type { Camera } from '../../../../render/scene/render-scene.ts';
import { type Ray, rayThrough } from '../../../inspect/picking.ts';

/** From the picture's top left, in CSS pixels. */
export type Pixel = readonly [x: number, y: number];

export function pixelsApart(one: Pixel, other: Pixel): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export class View {
  readonly camera: Camera;
  readonly width: number;
  readonly height: number;

  constructor(camera: Camera, width: number, height: number) {
    this.camera = camera;
    this.width = width;
    this.height = height;
  }

  get middle(): Pixel {
    return [this.width / 2, this.height / 2];
  }

  /** One of the camera's own directions, in the level. */
  direction(own: ReadonlyVec3): Vec3 {
    return Vec3.rotated(own, this.camera.rotation);
  }

  rayAt([x, y]: Pixel): Ray {
    return rayThrough(this.camera, x, y, this.width, this.height);
  }

  /** How far ahead of the camera a point is. */
  depthOf(point: ReadonlyVec3): number {
    return -this.seen(point)[2];
  }

  isAhead(point: ReadonlyVec3): boolean {
    return this.depthOf(point) > this.camera.near;
  }

  /** The length that one pixel covers at a point. */
  metresPerPixel(point: ReadonlyVec3): number {
    return (Math.max(this.depthOf(point), this.camera.near) * 2 * Math.tan(this.camera.fovY / 2)) / this.height;
  }

  /** Only for a point that `isAhead`. */
  pixelOf(point: ReadonlyVec3): Pixel {
    const [right, up] = this.seen(point);
    const perPixel = this.metresPerPixel(point);
    return [this.width / 2 + right / perPixel, this.height / 2 - up / perPixel];
  }

  /** How a point's pixel starts to move as the point goes along a unit vector: about 1 long side on, and 0 end on. */
  slopeOf(point: ReadonlyVec3, direction: ReadonlyVec3): Pixel {
    const seen = this.seen(point);
    const way = Vec3.rotated(direction, Quat.inverse(this.camera.rotation));
    const [right, up] = Vec3.moved(way, seen, -way[2] / seen[2]);
    return [right, -up];
  }

  /** The part of a line that is ahead of the camera. */
  lineOf(from: ReadonlyVec3, to: ReadonlyVec3): Pixel[] {
    const [start, end] = [from, to].map((point) => this.depthOf(point) - this.camera.near);
    if (start <= 0 && end <= 0) return [];

    const crossing = Vec3.mixed(from, to, start / (start - end));
    return [this.pixelOf(start > 0 ? from : crossing), this.pixelOf(end > 0 ? to : crossing)];
  }

  private seen(point: ReadonlyVec3): Vec3 {
    return Vec3.rotated(Vec3.difference(point, this.camera.position), Quat.inverse(this.camera.rotation));
  }
}
