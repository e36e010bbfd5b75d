// The camera's matrices, axes and frustum for one frame.

import { mat4, vec3 } from 'gl-matrix';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import type { Camera } from '../scene/camera.ts';
import { focusDistanceOf, orthoHalfHeightOf } from './camera-focus.ts';

/** A plane is an inward unit normal and an offset: a point is inside when `dot(normal, point) + offset >= 0`. */
export const PLANE_FLOATS = 4;
export const FRUSTUM_PLANES = 6;
export const NEAR_PLANE = 4;

export class CameraView {
  /** The camera's, or an orthographic one's focus. `near`, `far` and `planes` go with it; the matrices do not. */
  readonly position = new Float32Array(3);
  readonly right = new Float32Array(3);
  readonly up = new Float32Array(3);
  readonly forward = new Float32Array(3);
  readonly view = new Float32Array(16);
  readonly projection = new Float32Array(16);
  readonly viewProjection = new Float32Array(16);
  /** Left, right, bottom, top, near, far. */
  readonly planes = new Float32Array(FRUSTUM_PLANES * PLANE_FLOATS);
  near = 0;
  far = 0;
  /** At a depth, the view reaches `orthoHalfWidth + depth * tanHalfWidth` to each side. One of the two is 0. */
  tanHalfWidth = 1;
  tanHalfHeight = 1;
  orthoHalfWidth = 0;
  orthoHalfHeight = 0;
  /** The sky's `tanHalfWidth` and `tanHalfHeight`. Parallel rays would show it as one colour, so it keeps `fovY`. */
  skySpread = [1, 1];
  focusDistance = 0;
  timeSeconds = 0;
  exposure = 1;

  update(camera: Camera, aspect: number): void {
    const { view, projection } = this;
    const { near, far, fovY } = camera;
    const spread = Math.tan(fovY / 2);
    const halfHeight = orthoHalfHeightOf(camera);
    const halfWidth = halfHeight * aspect;

    this.orthoHalfWidth = halfWidth;
    this.orthoHalfHeight = halfHeight;
    this.skySpread = [spread * aspect, spread];
    [this.tanHalfWidth, this.tanHalfHeight] = halfHeight ? [0, 0] : this.skySpread;

    mat4.fromRotationTranslation(view, camera.rotation, camera.position);
    vec3.set(this.right, view[0], view[1], view[2]);
    vec3.set(this.up, view[4], view[5], view[6]);
    vec3.set(this.forward, -view[8], -view[9], -view[10]);

    this.focusDistance = focusDistanceOf(camera, this.forward);
    this.position.set(Vec3.moved(camera.position, this.forward, this.focusDistance));
    this.near = near - this.focusDistance;
    this.far = far - this.focusDistance;

    mat4.invert(view, view);
    if (halfHeight) mat4.orthoZO(projection, -halfWidth, halfWidth, -halfHeight, halfHeight, near, far);
    else mat4.perspectiveZO(projection, fovY, aspect, near, far);
    mat4.multiply(this.viewProjection, projection, view);

    this.#setPlane(0, [1, 0, this.tanHalfWidth], halfWidth);
    this.#setPlane(1, [-1, 0, this.tanHalfWidth], halfWidth);
    this.#setPlane(2, [0, 1, this.tanHalfHeight], halfHeight);
    this.#setPlane(3, [0, -1, this.tanHalfHeight], halfHeight);
    this.#setPlane(NEAR_PLANE, [0, 0, 1], -this.near);
    this.#setPlane(5, [0, 0, -1], this.far);
  }

  /** The normal, of any length, is along the camera's axes, and the offset is from `position`. */
  #setPlane(plane: number, [right, up, forward]: ReadonlyVec3, offset: number): void {
    const across = Vec3.sum(Vec3.scaled(this.right, right), Vec3.scaled(this.up, up));
    const normal = Vec3.normalized(Vec3.moved(across, this.forward, forward));

    this.planes.set([...normal, offset - Vec3.dot(normal, this.position)], plane * PLANE_FLOATS);
  }
}

/** Whether any of a sphere is inside all the planes. */
export function touchesPlanes(planes: Float32Array, x: number, y: number, z: number, radius: number): boolean {
  for (let plane = 0; plane < planes.length; plane += PLANE_FLOATS) {
    if (!(planes[plane] * x + planes[plane + 1] * y + planes[plane + 2] * z + planes[plane + 3] > -radius))
      return false;
  }
  return true;
}
