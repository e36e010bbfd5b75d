// Everything that one frame shows, as plain data that extraction refills.

import { Effects } from '../effects/effects.ts';
import type { Tier } from '../tiers.ts';
import { duskEnvironment, type Environment } from './environment.ts';
import { InstanceList } from './instance-list.ts';
import { LightList } from './light-list.ts';
import { LineList } from './line-list.ts';

/** With no rotation the camera looks along -Z, with +Y up. */
export interface Camera {
  readonly position: Float32Array;
  /** A unit quaternion, `[x, y, z, w]`. */
  readonly rotation: Float32Array;
  /** Vertical field of view, in radians. */
  fovY: number;
  near: number;
  far: number;
}

/** Holds no GPU resources, so it outlives any renderer. */
export class RenderScene {
  readonly camera: Camera = {
    position: new Float32Array([0, 2, 6]),
    rotation: new Float32Array([0, 0, 0, 1]),
    fovY: Math.PI / 3,
    near: 0.1,
    far: 1000,
  };
  environment: Environment = duskEnvironment();
  /** Drives clouds and custom materials. The renderer reads no clock. */
  timeSeconds = 0;
  /** The quality tier of the last picture, for a system that budgets work of its own. Writing it changes nothing. */
  tier: Tier = 'high';
  /** Four numbers for the user's post passes, which read them as `pixel.parameters`. */
  readonly postParameters = new Float32Array(4);

  readonly instances = new InstanceList();
  readonly lights = new LightList();
  readonly lines = new LineList();
  /** Particles, tracers and decals. They last over many frames, so `clear` leaves them. */
  readonly effects = new Effects();

  /** @internal Empties the lists. The camera, environment and time stay. */
  clear(): void {
    this.instances.clear();
    this.lights.count = 0;
    this.lines.count = 0;
  }
}
