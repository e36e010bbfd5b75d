// The player's size and abilities, and the questions about fixed solids that a search for ways asks.

import type { Entity } from '../../../ecs/component.ts';
import { levelOf } from '../../../level/current-level.ts';
import { RADIANS_PER_DEGREE } from '../../../level/reading/make-object.ts';
import { type ReadonlyVec3, Vec3 } from '../../../math/vector.ts';
import { Character } from '../../../physics/character/character.ts';
import { DOWN } from '../../../physics/character/probe.ts';
import { ALL_LAYERS } from '../../../physics/checks.ts';
import {
  firstAlongRay,
  firstAlongSweep,
  overlappingColliders,
  type SearchFilter,
} from '../../../physics/collider-search.ts';
import { Physics, type RapierWorld } from '../../../physics/rapier-world.ts';
import type { Shape } from '../../../physics/shapes.ts';
import { heroOf } from '../../../sim/components/hero.ts';
import type { Match } from '../../../sim/simulation.ts';

/** The ground is tried every this many metres. */
export const CELL = 0.5;

/** The starter's. */
const JUMP = { height: 1.4, distance: 4.5 };
/** For a player that is no `Character`. */
const BODY = { radius: 0.35, height: 1.8, stepHeight: 0.35, maxSlope: 46, collidesWith: ALL_LAYERS };
const LEAST_RADIUS = 0.05;
/** Over one cell, a slope can rise by this much more than a step. */
const LEAST_JUMP = CELL / 2;

export interface Ground {
  readonly at: Vec3;
  /** It can only be slid down. */
  readonly isSteep: boolean;
}

export class Walker {
  readonly body: typeof BODY;
  readonly jump: typeof JUMP;

  private readonly physics: RapierWorld;
  private readonly abyssHeight: number;
  private readonly filter: SearchFilter;
  /** Thinner than the player by half a cell, so that a door is found wherever it lies between the lines tried. */
  private readonly probe: Shape;

  constructor(match: Match) {
    const { world } = match;
    const { format, abyssHeight } = levelOf(world);
    const { jump = JUMP } = format;
    const hero = heroOf(match);

    this.body = hero && world.has(hero, Character) ? world.get(hero, Character) : BODY;
    this.jump = { height: Math.max(jump.height, LEAST_JUMP), distance: jump.distance };
    this.physics = world.resource(Physics);
    this.abyssHeight = abyssHeight;
    this.filter = { layers: this.body.collidesWith & ALL_LAYERS, ignore: hero };

    const radius = Math.max(LEAST_RADIUS, this.body.radius - CELL / 2);
    this.probe = { kind: 'capsule', radius, height: Math.max(2 * radius, this.body.height - this.body.stepHeight) };
  }

  /** How far it gets from `feet`, up to `length`. What can move is in nobody's way for good. */
  travel(feet: ReadonlyVec3, direction: ReadonlyVec3, length: number): number {
    const filter = { ...this.filter, onlyStatic: true };
    return (
      firstAlongSweep(this.physics, this.probe, this.centerAt(feet), direction, length, filter)?.distance ?? length
    );
  }

  isInSolid(feet: ReadonlyVec3): boolean {
    const filter = { ...this.filter, onlyStatic: true };
    return overlappingColliders(this.physics, this.probe, this.centerAt(feet), filter).length > 0;
  }

  /** The bodies that it would be inside, loose and moving ones too. Other characters make way. */
  bodiesAround(feet: ReadonlyVec3): Entity[] {
    return overlappingColliders(this.physics, this.probe, this.centerAt(feet), this.filter)
      .map(({ entity }) => entity)
      .filter((entity) => !this.physics.planOf(entity).isCapsule);
  }

  /** What it lands on from `feet`, which may be a step higher. */
  groundBelow(feet: ReadonlyVec3, { onlyStatic = true } = {}): Ground | undefined {
    const origin = Vec3.raised(feet, this.body.stepHeight);
    const depth = Math.max(0, origin[1] - this.abyssHeight);
    const hit = firstAlongRay(this.physics, origin, DOWN, depth, { ...this.filter, onlyStatic });
    if (!hit || hit.distance === 0) return undefined;

    const isSteep = Math.abs(hit.normal[1]) < Math.cos(this.body.maxSlope * RADIANS_PER_DEGREE);
    return { at: Vec3.raised(origin, -hit.distance), isSteep };
  }

  /** Whether no fixed solid but those of `own` lies between two points. */
  sees(from: ReadonlyVec3, to: ReadonlyVec3, own: readonly Entity[]): boolean {
    const way = Vec3.difference(to, from);
    const length = Vec3.length(way);
    if (length === 0) return true;

    const hit = firstAlongRay(this.physics, from, Vec3.normalized(way), length, { ...this.filter, onlyStatic: true });
    return !hit || own.includes(hit.entity);
  }

  private centerAt(feet: ReadonlyVec3): Vec3 {
    return Vec3.raised(feet, (this.body.stepHeight + this.body.height) / 2);
  }
}
