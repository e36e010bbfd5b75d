// The camera's matrices, axes and frustum for one frame.

import { mat4, vec3 } from 'gl-matrix';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import type { Camera } from '../scene/render-scene.ts';

/** A plane is an inward unit normal and an offset: a point is inside when `dot(normal, point) + offset >= 0`. */
export const PLANE_FLOATS = 4;
export const FRUSTUM_PLANES = 6;
export const NEAR_PLANE = 4;

export class CameraView {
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
  tanHalfWidth = 1;
  tanHalfHeight = 1;
  timeSeconds = 0;
  exposure = 1;

  update(camera: Camera, aspect: number): void {
    const { view } = this;

    this.position.set(camera.position);
    this.near = camera.near;
    this.far = camera.far;
    this.tanHalfHeight = Math.tan(camera.fovY / 2);
    this.tanHalfWidth = this.tanHalfHeight * aspect;

    mat4.fromRotationTranslation(view, camera.rotation, camera.position);
    vec3.set(this.right, view[0], view[1], view[2]);
    vec3.set(this.up, view[4], view[5], view[6]);
    vec3.set(this.forward, -view[8], -view[9], -view[10]);

    mat4.invert(view, view);
    mat4.perspectiveZO(this.projection, camera.fovY, aspect, camera.near, camera.far);
    mat4.multiply(this.viewProjection, this.projection, view);

    this.#setPlane(0, [1, 0, this.tanHalfWidth], 0);
    this.#setPlane(1, [-1, 0, this.tanHalfWidth], 0);
    this.#setPlane(2, [0, 1, this.tanHalfHeight], 0);
    this.#setPlane(3, [0, -1, this.tanHalfHeight], 0);
    this.#setPlane(NEAR_PLANE, [0, 0, 1], -this.near);
    this.#setPlane(5, [0, 0, -1], this.far);
  }

  /** The normal, of any length, is along the camera's axes, and the offset is from the camera. */
  #setPlane(plane: number, [right, up, forward]: ReadonlyVec3, offset: number): void {
    const across = Vec3.sum(Vec3.scaled(this.right, right), Vec3.scaled(this.up, up));
    const normal = Vec3.normalized(Vec3.moved(across, this.forward, forward));

    this.planes.set([...normal, offset - Vec3.dot(normal, this.position)], plane * PLANE_FLOATS);
  }
}
