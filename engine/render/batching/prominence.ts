// Which models look largest from a place. A shadow pass that may draw only a few of them draws those.

import type { Geometry } from '../models/upload-geometry.ts';
import type { CameraView } from '../view/camera-view.ts';
import type { Caster, CasterSearch } from './caster-search.ts';

/** Metres. Nothing counts as nearer. */
const NEAREST = 1;
/** Metres from the camera. Further casters rank last. */
const SEARCH_RANGE = 30;

/** About the angle that a caster spans from `from`. */
export function prominenceOf({ x, y, z, radius }: Caster, from: ArrayLike<number>): number {
  return radius / (Math.hypot(x - from[0], y - from[1], z - from[2]) + NEAREST);
}

/** The `most` members that score highest, in no order. */
export function mostProminent<Member>(members: Member[], most: number, score: (member: Member) => number): Member[] {
  return members.length > most ? members.sort((first, second) => score(second) - score(first)).slice(0, most) : members;
}

/** For the sun: each model's most prominent caster, as the camera sees it. */
export class NearModels implements CasterSearch {
  readonly prominence = new Map<Geometry, number>();
  readonly #view: CameraView;

  constructor(view: CameraView) {
    this.#view = view;
  }

  wants(x: number, y: number, z: number, radius: number): boolean {
    const { position } = this.#view;
    return (x - position[0]) ** 2 + (y - position[1]) ** 2 + (z - position[2]) ** 2 < (SEARCH_RANGE + radius) ** 2;
  }

  take(caster: Caster): void {
    const best = this.prominence.get(caster.geometry) ?? 0;
    this.prominence.set(caster.geometry, Math.max(best, prominenceOf(caster, this.#view.position)));
  }
}
