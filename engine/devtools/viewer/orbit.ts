// A camera that circles a point, turned by dragging or the arrow keys and zoomed by the wheel or + and -.

import { quat, vec3 } from 'gl-matrix';
import type { Camera } from '../../render/scene/render-scene.ts';

const RADIANS_PER_PIXEL = 0.008;
const KEY_STEP_PIXELS = 15;
const ZOOM_PER_WHEEL_PIXEL = 0.0012;
const ZOOM_STEP_PIXELS = 120;
const STEEPEST_PITCH = 1.5;
const NEAREST_SHARE = 0.15;
const FARTHEST_SHARE = 6;

const KEY_MOVES: Record<string, [across: number, down: number, away: number]> = {
  ArrowLeft: [KEY_STEP_PIXELS, 0, 0],
  ArrowRight: [-KEY_STEP_PIXELS, 0, 0],
  ArrowUp: [0, KEY_STEP_PIXELS, 0],
  ArrowDown: [0, -KEY_STEP_PIXELS, 0],
  '+': [0, 0, -ZOOM_STEP_PIXELS],
  '=': [0, 0, -ZOOM_STEP_PIXELS],
  '-': [0, 0, ZOOM_STEP_PIXELS],
};

export class Orbit {
  readonly target: vec3 = [0, 0, 0];
  /** Zero looks at a glTF model's front. */
  yaw = 0.5;
  /** Positive looks down on it. */
  pitch = 0.25;
  /** The distance, as a multiple of the one at which the model just fits. */
  zoom = 1;

  listenTo(surface: HTMLElement): void {
    surface.addEventListener('pointerdown', (event) => surface.setPointerCapture(event.pointerId));

    surface.addEventListener('pointermove', (event) => {
      if (surface.hasPointerCapture(event.pointerId)) this.#move(event.movementX, event.movementY, 0);
    });

    surface.addEventListener('wheel', (event) => {
      const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;

      event.preventDefault();
      this.#move(0, 0, isInPixels ? event.deltaY : Math.sign(event.deltaY) * ZOOM_STEP_PIXELS);
    });

    surface.addEventListener('keydown', (event) => {
      const move = KEY_MOVES[event.key];
      if (!move || event.ctrlKey || event.metaKey) return;

      event.preventDefault();
      this.#move(...move);
    });
  }

  /** Points `camera` so that a sphere of `radius` around the target fills the view's height at zoom one. */
  place(camera: Camera, radius: number): void {
    const { position, rotation } = camera;
    const distance = (radius / Math.sin(camera.fovY / 2)) * this.zoom;

    quat.rotateX(rotation, quat.rotateY(rotation, quat.identity(rotation), this.yaw), -this.pitch);
    vec3.transformQuat(position, vec3.set(position, 0, 0, distance), rotation);
    vec3.add(position, position, this.target);
  }

  #move(across: number, down: number, away: number): void {
    this.yaw -= across * RADIANS_PER_PIXEL;
    this.pitch = Math.min(Math.max(this.pitch + down * RADIANS_PER_PIXEL, -STEEPEST_PITCH), STEEPEST_PITCH);
    this.zoom = Math.min(Math.max(this.zoom * Math.exp(away * ZOOM_PER_WHEEL_PIXEL), NEAREST_SHARE), FARTHEST_SHARE);
  }
}
