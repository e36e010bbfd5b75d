// Where the player and the things around it were in each tick of one take.

import type { Entity } from '../../ecs/component.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import { heroOf } from '../../sim/components/hero.ts';
import { Transform } from '../../sim/components/transform.ts';
import type { Match } from '../../sim/simulation.ts';

const MOST_FOLLOWED = 48;

const here = Vec3.create();
const there = Vec3.create();
const turned = Quat.create();

/** References to the hero, first, and to the entities nearest to it. */
export function chooseFollowed(match: Match): number[] {
  const { world } = match;
  const { position } = world.store(Transform);
  const hero = heroOf(match);

  Vec3.read(here, position, hero);
  const gap = (entity: Entity): number =>
    entity === hero ? -1 : Vec3.distance(here, Vec3.read(there, position, entity));
  const nearest = Array.from(world.query(Transform)).sort((a, b) => gap(a) - gap(b));

  return nearest.slice(0, MOST_FOLLOWED).map((entity) => world.ref(entity));
}

export class Tracks {
  readonly followed: readonly number[];
  /** States noted so far; the first is that at the start of the span. */
  length = 0;

  private readonly positions: Float32Array;
  private readonly rotations: Float32Array;
  private readonly present: Uint8Array;

  constructor(followed: readonly number[], ticks: number) {
    const rows = (ticks + 1) * followed.length;

    this.followed = followed;
    this.positions = new Float32Array(rows * 3);
    this.rotations = new Float32Array(rows * 4);
    this.present = new Uint8Array(rows);
  }

  note({ world }: Match): void {
    const { position, rotation } = world.store(Transform);

    for (const [track, reference] of this.followed.entries()) {
      const entity = world.resolve(reference);
      const row = this.length * this.followed.length + track;

      this.present[row] = Number(entity !== 0);
      Vec3.write(this.positions, row, Vec3.read(here, position, entity));
      Quat.write(this.rotations, row, Quat.read(turned, rotation, entity));
    }
    this.length++;
  }

  /** The place at `step`, which may lie between two states. False if the entity was not there. */
  position(out: Vec3, track: number, step: number): boolean {
    const earlier = Math.floor(step) * this.followed.length + track;
    const later = Math.ceil(step) * this.followed.length + track;
    if (!this.present[earlier] || !this.present[later]) return false;

    Vec3.lerp(out, Vec3.read(here, this.positions, earlier), Vec3.read(there, this.positions, later), step % 1);
    return true;
  }

  rotation(out: Quat, track: number, step: number): Quat {
    return Quat.read(out, this.rotations, Math.round(step) * this.followed.length + track);
  }
}
