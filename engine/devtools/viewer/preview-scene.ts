// The viewer's scene: one model on a plinth in neutral light, scaled to a standard size.

import { vec3 } from 'gl-matrix';
import { Animator } from '../../model/animation/animator.ts';
import { posedBounds } from '../../model/bounds.ts';
import type { ModelData } from '../../model/model-data.ts';
import { cylinderModel } from '../../model/shapes.ts';
import type { ModelId, ModelLibrary } from '../../render/models/model-library.ts';
import type { Environment } from '../../render/scene/environment.ts';
import { RenderScene } from '../../render/scene/render-scene.ts';
import { Orbit } from './orbit.ts';

/** Every model is scaled to this bounding radius in metres, so that clipping and shadows suit a coin and a city. */
const RADIUS = 2;
const PLINTH_HEIGHT = 0.08;
/** Keeps a flat model from flickering against the plinth. */
const PLINTH_GAP = 0.004;
const FIELD_OF_VIEW = 0.6;
const NO_ROTATION = [0, 0, 0, 1];

export class PreviewScene {
  readonly scene = new RenderScene();
  readonly orbit = new Orbit();
  readonly animator: Animator;
  showsPlinth = true;

  readonly #models: ModelLibrary;
  readonly #model: ModelId;
  readonly #plinth: ModelId;
  readonly #position: vec3;
  readonly #plinthPosition: vec3;
  readonly #scale: vec3;

  /** With an `idle` clip, frames its first pose, since a rest pose often has its arms and weapons spread. */
  constructor(model: ModelData, models: ModelLibrary, idle?: number) {
    const animator = new Animator(model);
    if (idle !== undefined) animator.play(idle, { fade: 0 });
    animator.update(0);

    const { min, max } = idle === undefined ? model.bounds : posedBounds(model, animator.palette, animator.weights);
    const scale = (2 * RADIUS) / (vec3.distance(min, max) || 1);
    const footprint = (Math.hypot(max[0] - min[0], max[2] - min[2]) / 2) * scale;

    // A character stands on its origin, however far its sword reaches.
    const middle = (axis: number): number =>
      idle !== undefined && min[axis] < 0 && max[axis] > 0 ? 0 : (min[axis] + max[axis]) / 2;

    this.#models = models;
    this.#model = models.add(model);
    this.#plinth = models.add(
      cylinderModel(Math.max(footprint * 1.1, RADIUS * 0.6), PLINTH_HEIGHT, [0.1, 0.11, 0.13], 64),
    );
    this.#position = [-middle(0) * scale, -min[1] * scale, -middle(2) * scale];
    this.#plinthPosition = [0, -PLINTH_HEIGHT / 2 - PLINTH_GAP, 0];
    this.#scale = [scale, scale, scale];

    this.animator = animator;
    this.orbit.target[1] = ((max[1] - min[1]) / 2) * scale;
    this.scene.environment = studioEnvironment();
    Object.assign(this.scene.camera, { fovY: FIELD_OF_VIEW, near: 0.05, far: 100 });
  }

  /** Advances the animation and refills the scene. */
  frame(seconds: number): RenderScene {
    const { scene } = this;

    this.animator.update(seconds);
    this.orbit.place(scene.camera, RADIUS);
    scene.clear();

    const instance = scene.instances.add(this.#model, this.#position, NO_ROTATION, this.#scale);
    if (this.animator.model.clips.length > 0) scene.instances.setPose(instance, this.animator);
    if (this.showsPlinth && scene.camera.position[1] > 0) scene.instances.add(this.#plinth, this.#plinthPosition);
    return scene;
  }

  dispose(): void {
    this.#models.remove(this.#model);
    this.#models.remove(this.#plinth);
  }
}

/** White light from the front left under a grey sky, so that a model shows its own colours. */
function studioEnvironment(): Environment {
  return {
    sun: { direction: [-0.4, 0.75, 0.65], color: [1, 0.97, 0.92], intensity: 1.3, shadows: true },
    sky: {
      zenith: [0.3, 0.34, 0.42],
      horizon: [0.2, 0.22, 0.27],
      glow: [0.3, 0.3, 0.32],
      ground: [0.1, 0.105, 0.12],
      cloudCover: 0,
      ambient: 2,
    },
    fog: { density: 0, baseHeight: 0, falloffHeight: 1 },
    exposure: 1,
  };
}
