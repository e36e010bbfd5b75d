// Where the player and the things around it were in each tick of one take.

import type { Entity } from '../../ecs/component.ts';
import { QuatColumn, Vec3Column } from '../../ecs/vector-columns.ts';
import { type Quat, Vec3 } from '../../math/vector.ts';
import { heroOf } from '../../sim/components/hero.ts';
import { Transform } from '../../sim/components/transform.ts';
import type { Match } from '../../sim/simulation.ts';

const MOST_FOLLOWED = 48;

/** References to the hero, first, and to the entities nearest to it. */
export function chooseFollowed(match: Match): number[] {
  const { world } = match;
  const { position } = world.store(Transform);
  const hero = heroOf(match);

  const gap = (entity: Entity): number =>
    entity === hero ? -1 : Vec3.distance(position.get(hero), position.get(entity));
  const nearest = Array.from(world.query(Transform)).sort((a, b) => gap(a) - gap(b));

  return nearest.slice(0, MOST_FOLLOWED).map((entity) => world.ref(entity));
}

export interface Pose {
  readonly position: Vec3;
  readonly rotation: Quat;
}

export class Tracks {
  readonly followed: readonly number[];
  /** States noted so far; the first is that at the start of the span. */
  length = 0;

  private readonly positions: Vec3Column;
  private readonly rotations: QuatColumn;
  private readonly present: Uint8Array;

  constructor(followed: readonly number[], ticks: number) {
    const rows = (ticks + 1) * followed.length;

    this.followed = followed;
    this.positions = new Vec3Column(rows * 3);
    this.rotations = new QuatColumn(rows * 4);
    this.present = new Uint8Array(rows);
  }

  note({ world }: Match): void {
    const { position, rotation } = world.store(Transform);

    for (const [track, reference] of this.followed.entries()) {
      const entity = world.resolve(reference);
      const row = this.length * this.followed.length + track;

      this.present[row] = Number(entity !== 0);
      this.positions.set(row, position.get(entity));
      this.rotations.set(row, rotation.get(entity));
    }
    this.length++;
  }

  /** The pose at `step`, which may lie between two states. Undefined if the entity was not there. */
  pose(track: number, step: number): Pose | undefined {
    const earlier = Math.floor(step) * this.followed.length + track;
    const later = Math.ceil(step) * this.followed.length + track;
    if (!this.present[earlier] || !this.present[later]) return undefined;

    return {
      position: Vec3.mixed(this.positions.get(earlier), this.positions.get(later), step % 1),
      rotation: this.rotations.get(step % 1 < 0.5 ? earlier : later),
    };
  }
}
