// One ragdoll's fall, in a Rapier world of its own. It only reads the match, so it can never change a tick.

import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import type { ReadonlyWorld } from '../../ecs/world.ts';
import { type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import { Physics, PhysicsTuning } from '../rapier-world.ts';
import { fromVector } from '../shapes.ts';
import { buildRagdoll } from './build.ts';
import { Ground } from './ground.ts';
import { PLACE_FLOATS, type RagdollBody, type RagdollPart } from './parts.ts';

/** Rapier's tolerances suit a body of this size, in metres, and are scaled for others. */
const USUAL_SIZE = 1.8;
/** Three passes in each of the solver's substeps cost little, and hold joints three times as tight as one. */
const SOLVER_PASSES = 3;
/** It is at rest when, in `steps`, no part has moved by `distance` of the body's size or turned by `angle` radians. */
const REST = { steps: 15, distance: 0.004, angle: 0.04 };
/** One that is wedged, weightless or over the edge of the world would never rest. */
const MOST_STEPS = 10 * TICKS_PER_SECOND;
/** The ground is copied this share of the body's size beyond its reach, so that it need not be in every step. */
const GROUND_MARGIN = 0.3;

export class Fall {
  /** Each part's place after the last step, and after the one before. */
  now: Float32Array;
  before: Float32Array;
  steps = 0;

  private rapier: RAPIER.World | undefined;
  private readonly bodies: RAPIER.RigidBody[];
  private readonly ground: Ground;
  private readonly size: number;
  /** How far any part can get from the first. */
  private readonly reach: number;
  private readonly lastCheck: Float32Array;
  private groundCenter: ReadonlyVec3;
  private readonly scratch = { x: 0, y: 0, z: 0, w: 1 };

  /** It lands on the static solids of `layers`. */
  constructor(world: ReadonlyWorld, { parts, size }: RagdollBody, layers: number | undefined) {
    // This throws, with the fix, in a game that has not loaded physics.
    world.resource(Physics);

    this.reach = reachOf(parts);
    this.size = size;
    this.rapier = createWorld(this.size);
    this.bodies = buildRagdoll(this.rapier, parts, this.size);
    this.ground = new Ground(this.rapier, layers);
    this.groundCenter = parts[0].pivot;

    this.now = new Float32Array(parts.flatMap(({ pivot }) => [...pivot, 0, 0, 0, 1]));
    this.before = this.now.slice();
    this.lastCheck = this.now.slice();
  }

  /** Once it is not, its places are final and its world is freed. */
  get moving(): boolean {
    return this.rapier !== undefined;
  }

  step(world: ReadonlyWorld): void {
    const { rapier } = this;
    if (!rapier) return;

    this.followGround(world);
    rapier.gravity.y = -world.tuning(PhysicsTuning).gravity;
    stepPipeline(rapier);
    this.readPlaces();

    if (++this.steps % REST.steps !== 0) return;
    if (this.steps >= MOST_STEPS || this.isStill()) this.stop();
    this.lastCheck.set(this.now);
  }

  stop(): void {
    this.rapier?.free();
    this.rapier = undefined;
  }

  private followGround(world: ReadonlyWorld): void {
    const center: Vec3 = [this.now[0], this.now[1], this.now[2]];
    const stride = Vec3.length(fromVector(this.bodies[0].linvel(this.scratch))) * TICK_SECONDS;
    const margin = GROUND_MARGIN * this.size;
    // Asking now and then, even where it lies, finds a level that has changed under it.
    if (this.steps % REST.steps !== 0 && Vec3.distance(center, this.groundCenter) + stride < margin) return;

    this.ground.follow(world, center, this.reach + margin + stride);
    this.groundCenter = center;
  }

  private readPlaces(): void {
    const { before: places, scratch } = this;

    this.before = this.now;
    this.now = places;
    for (let part = 0, at = 0; part < this.bodies.length; part++, at += PLACE_FLOATS) {
      this.bodies[part].translation(scratch);
      places[at] = scratch.x;
      places[at + 1] = scratch.y;
      places[at + 2] = scratch.z;

      this.bodies[part].rotation(scratch);
      places[at + 3] = scratch.x;
      places[at + 4] = scratch.y;
      places[at + 5] = scratch.z;
      places[at + 6] = scratch.w;
    }
  }

  private isStill(): boolean {
    // A quaternion's numbers change by half the angle.
    return this.now.every((value, at) => {
      const limit = at % PLACE_FLOATS < 3 ? REST.distance * this.size : REST.angle / 2;
      return Math.abs(value - this.lastCheck[at]) < limit;
    });
  }
}

function createWorld(size: number): RAPIER.World {
  const rapier = new RAPIER.World({ x: 0, y: 0, z: 0 });

  rapier.timestep = TICK_SECONDS;
  rapier.lengthUnit = size / USUAL_SIZE;
  rapier.numInternalPgsIterations = SOLVER_PASSES;
  // Rapier's sweeps stop a fast part by itself, which pulls it off its joint. Parts look ahead for contacts instead.
  rapier.maxCcdSubsteps = 0;
  return rapier;
}

/** The longest way from the first pivot, through joints, to a point of any part. */
function reachOf(parts: readonly RagdollPart[]): number {
  const toPivot: number[] = [];

  for (const { pivot, joint } of parts) {
    toPivot.push(joint ? toPivot[joint.parent] + Vec3.distance(pivot, parts[joint.parent].pivot) : 0);
  }
  return Math.max(
    ...parts.flatMap(({ pivot, points }, index) => points.map((point) => toPivot[index] + Vec3.distance(point, pivot))),
  );
}

/** `World.step` gives the same result and allocates far more. */
function stepPipeline(rapier: RAPIER.World): void {
  rapier.physicsPipeline.step(
    rapier.gravity,
    rapier.integrationParameters,
    rapier.islands,
    rapier.broadPhase,
    rapier.narrowPhase,
    rapier.bodies,
    rapier.colliders,
    rapier.softBodies,
    rapier.impulseJoints,
    rapier.multibodyJoints,
    rapier.ccdSolver,
  );
}
