// A level's baked light in a page. It shows the last bake that it has, and asks for another when that is out of date.

import type { BakeResult, LightLayer } from '../../../light/bake-result.ts';
import { keyOf } from '../../../light/light-job.ts';
import { LightMix } from '../../../light/light-mix.ts';
import { distanceOutside } from '../../../light/probe-grid.ts';
import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import type { BakedLight, LightAround, ProbeTexels } from '../../../render/scene/baked-light.ts';
import type { Environment } from '../../../render/scene/environment.ts';
import { circuitLevel } from '../lights.ts';
import { findBake } from './kept-bakes.ts';
import type { LevelJob } from './level-job.ts';
import { bakeInBackground } from './page-baker.ts';

export { jobOfLevel } from './level-job.ts';

/** The cosine of 5°. A sun that has turned further, and then stands still, is baked again. */
const SAME_SUN = 0.996;
/** As `outdoorShare` in `shaders/scene/probes.wgsl`. */
const SKY_SHARE = { indoors: 0.15, outdoors: 0.45 };
const UP = [0, 1, 0];
const LUMINANCE = [0.2126, 0.7152, 0.0722];

type KeyedJob = LevelJob & { readonly key: string };

export interface LightHost {
  readonly container: HTMLElement;
  /** Asks for a frame, which a paused game would not draw. */
  onChanged(): void;
}

export class LevelLight implements BakedLight {
  /** Settles when the bake that is under way has ended. */
  baking: Promise<void> | undefined;

  readonly #host: LightHost;
  /** It becomes `#wanted` once it is known whether a bake of it exists. */
  #newest: KeyedJob | undefined;
  #wanted: KeyedJob | undefined;
  #shown: { key: string; result: BakeResult; mix: LightMix } | undefined;
  /** The key of the job that is being baked, or that could not be. */
  #asked: string | undefined;
  #lastSun: ReadonlyVec3 = [0, 0, 0];
  #sky: ReadonlyVec3 = [0, 0, 0];

  constructor(host: LightHost) {
    this.#host = host;
  }

  holds(position: ReadonlyVec3, range: number): boolean {
    const grid = this.#shown?.result.grid;
    return grid !== undefined && distanceOutside(grid, position) * grid.spacing < range;
  }

  /** Settles once a bake that exists is on show. A new one starts with the next frame, and the old light stays until it is done. */
  async follow(levelJob: LevelJob): Promise<void> {
    const wanted = { ...levelJob, key: keyOf(levelJob.job) };
    this.#newest = wanted;
    if (wanted.key === this.#wanted?.key && Vec3.distance(wanted.ambient, this.#wanted.ambient) === 0) return;

    const result = this.#shown?.key === wanted.key ? this.#shown.result : await findBake(wanted.key);
    if (wanted !== this.#newest) return;

    this.#wanted = wanted;
    if (result) this.#show(result);
    else this.#host.onChanged();
  }

  update(environment: Environment, circuits: ReadonlyMap<string, number>): ProbeTexels | undefined {
    const { sun, sky } = environment;

    this.#sky = Vec3.scaled(Vec3.mixed(sky.zenith, sky.horizon, 0.5), sky.ambient);
    this.#bakeIfOutdated(sun);
    this.#shown?.mix.update((source) => this.#colorOf(source, sun, circuits));
    return this.#shown?.mix;
  }

  around(position: ArrayLike<number>, forward: ArrayLike<number>): LightAround | undefined {
    const mix = this.#shown?.mix;
    if (!mix) return undefined;

    const ahead = mix.sample(position, forward);
    const above = mix.sample(position, UP);
    const light = Vec3.mixed(ahead.light, above.light, 0.5);
    const seen = Vec3.moved(light, this.#sky, (ahead.sky + above.sky) / 2);
    const open = Math.min(Math.max((above.sky - SKY_SHARE.indoors) / (SKY_SHARE.outdoors - SKY_SHARE.indoors), 0), 1);

    return { light, outdoors: open * open * (3 - 2 * open), brightness: Vec3.dot(seen, LUMINANCE) };
  }

  #colorOf(source: LightLayer['source'], sun: Environment['sun'], circuits: ReadonlyMap<string, number>): ReadonlyVec3 {
    if (source === 'sky') return this.#sky;
    if (source === 'sun') return Vec3.scaled(sun.color, sun.intensity);
    return Vec3.scaled([1, 1, 1], circuitLevel(circuits, source.circuit));
  }

  #show(result: BakeResult): void {
    if (!this.#wanted) return;

    this.#shown = { key: this.#wanted.key, result, mix: new LightMix(result, this.#wanted.ambient) };
    this.#host.onChanged();
  }

  #bakeIfOutdated({ direction, intensity }: Environment['sun']): void {
    const wanted = this.#wanted;
    const sun = Vec3.normalized(direction);
    const standsStill = Vec3.distance(sun, this.#lastSun) === 0;
    const shines = intensity > 0 && Vec3.length(sun) > 0;
    const hasThisSun = !shines || Vec3.dot(sun, Vec3.normalized(this.#shown?.result.sun ?? [0, 0, 0])) > SAME_SUN;

    this.#lastSun = sun;
    if (!wanted || wanted.key === this.#asked || (wanted.key === this.#shown?.key && hasThisSun)) return;

    // The next frame tells whether the sun is moving.
    if (wanted.key === this.#shown?.key && !standsStill) this.#host.onChanged();
    else this.baking = this.#bake(wanted, shines ? sun : undefined).catch(console.error);
  }

  async #bake({ job, key }: KeyedJob, sun: ReadonlyVec3 | undefined): Promise<void> {
    this.#asked = key;
    const result = await bakeInBackground({ ...job, sun }, key, this.#host.container);

    if (this.#asked === key) this.#asked = undefined;
    if (result && key === this.#wanted?.key) this.#show(result);
  }
}
