// The camera's matrices, axes and frustum for one frame.

import { mat4, vec3 } from 'gl-matrix';
import type { Camera } from '../scene/render-scene.ts';

/** A plane is an inward unit normal and an offset: a point is inside when `dot(normal, point) + offset >= 0`. */
export const PLANE_FLOATS = 4;
export const FRUSTUM_PLANES = 6;
export const NEAR_PLANE = 4;

/** Each plane's normal along the camera's right, up and forward axes. The sides also lean forwards with the view. */
const PLANE_NORMALS = new Int8Array([1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1]);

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

    for (let plane = 0; plane < FRUSTUM_PLANES; plane++) this.#setPlane(plane);
  }

  #setPlane(plane: number): void {
    const start = plane * PLANE_FLOATS;
    const right = PLANE_NORMALS[plane * 3];
    const up = PLANE_NORMALS[plane * 3 + 1];
    const lean = Math.abs(right) * this.tanHalfWidth + Math.abs(up) * this.tanHalfHeight;
    const forward = PLANE_NORMALS[plane * 3 + 2] + lean;
    const length = Math.sqrt(right * right + up * up + forward * forward);

    if (plane < NEAR_PLANE) this.planes[start + 3] = 0;
    else this.planes[start + 3] = plane === NEAR_PLANE ? -this.near : this.far;
    for (let axis = 0; axis < 3; axis++) {
      const normal = (this.right[axis] * right + this.up[axis] * up + this.forward[axis] * forward) / length;
      this.planes[start + axis] = normal;
      this.planes[start + 3] -= normal * this.position[axis];
    }
  }
}
