// Everything that one frame shows, as plain data that extraction refills.

import { Effects } from '../effects/effects.ts';
import type { GivenValues } from '../materials/given-values.ts';
import type { MarkOptions } from '../sprites/mark-options.ts';
import type { Tier } from '../tiers.ts';
import type { AddedView, ViewOptions } from './added-view.ts';
import type { BakedLight } from './baked-light.ts';
import type { Camera } from './camera.ts';
import { duskEnvironment, type Environment } from './environment.ts';
import { InstanceList } from './instance-list.ts';
import { LightList } from './light-list.ts';
import { LineList } from './line-list.ts';

export type { Camera };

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
  /** How bright each of a level's circuits is in this frame; 1 unless it is set, which must be before `extraction`. */
  readonly circuits = new Map<string, number>();
  readonly lines = new LineList();
  /** Particles, tracers and decals. They last over many frames, so `clear` leaves them. */
  readonly effects = new Effects();

  /** @internal Sprites, text and bars: each is a `Mark`. */
  readonly marks: { readonly options: MarkOptions }[] = [];
  /** @internal */ materialValues: GivenValues | undefined;
  /** @internal */ bakedLight: BakedLight | undefined;
  /** @internal */ readonly views: AddedView[] = [];

  /** Shows the scene again over a part of this frame's picture. Gives that view's camera, a copy of `camera` to change. */
  addView(options: ViewOptions): Camera {
    const camera = structuredClone(this.camera);

    this.views.push({ camera, options });
    return camera;
  }

  /** @internal Empties the lists. The camera, environment and time stay. */
  clear(): void {
    this.instances.clear();
    this.marks.length = this.views.length = 0;
    this.materialValues = this.bakedLight = undefined;
    this.circuits.clear();
    this.lights.count = 0;
    this.lines.count = 0;
  }
}
