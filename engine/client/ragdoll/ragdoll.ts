// A falling body as a pose to draw: each matrix of the model follows the part that its bone belongs to.

import type { ReadonlyWorld } from '../../ecs/world.ts';
import { Quat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { composeAffine, multiplyAffineByMatrix } from '../../model/affine.ts';
import { findHumanoid } from '../../model/humanoid/humanoid.ts';
import { MATRIX_FLOATS, type ModelData } from '../../model/model-data.ts';
import { Fall } from '../../physics/ragdoll/fall.ts';
import { PLACE_FLOATS } from '../../physics/ragdoll/parts.ts';
import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';
import { describeBody } from './describe-parts.ts';
import { checkStart, readStartPose, type Start } from './start.ts';

/** Rounding must not make a frame that falls on a step take one more. */
const STEP_TOLERANCE = 1e-4;

/** A pose for `setPose`, of an instance that is at `position` with no rotation or scale. */
export interface Ragdoll {
  /** Where its hips are in the world. */
  readonly position: ReadonlyVec3;
  /** False once it has come to rest. From then on it costs no physics. */
  readonly moving: boolean;
  readonly palette: Float32Array;
  readonly weights: Float32Array;
}

export class FallingBody implements Ragdoll {
  readonly model: ModelData;
  readonly position = Vec3.create();
  readonly palette: Float32Array;
  readonly weights: Float32Array;

  private readonly fall: Fall;
  private readonly startSeconds: number;
  /** For each palette matrix: its part, and a 4×4 matrix from its vertices to that part. */
  private readonly partOf: Uint8Array;
  private readonly toPart: Float32Array;
  private readonly partMatrices: Float32Array;
  private readonly translation = new Float32Array(3);
  private readonly rotation = new Float32Array(4);
  private readonly scale = new Float32Array([1, 1, 1]);
  private shownSteps = -1;

  /** `seconds` is the game time now. */
  constructor(world: ReadonlyWorld, model: ModelData, start: Start, seconds: number) {
    checkStart(model, start);

    const humanoid = findHumanoid(model);
    if (humanoid instanceof Error) throw humanoid;

    const pose = readStartPose(model, start);
    const body = describeBody(humanoid, pose, start);
    const { parts } = body;

    this.model = model;
    this.palette = new Float32Array(model.matrixCount * MATRIX_FLOATS);
    this.weights = pose.weights;
    this.startSeconds = seconds - (start.secondsAgo ?? 0);
    this.partOf = new Uint8Array(model.matrixCount);
    this.toPart = new Float32Array(model.matrixCount * 16);
    this.partMatrices = new Float32Array(parts.length * MATRIX_FLOATS);

    for (const [part, { bones }] of humanoid.parts.entries()) {
      for (const index of bones.flatMap(({ matrices }) => matrices)) {
        const matrix = [...pose.matrices[index]];

        this.partOf[index] = part;
        this.toPart.set(matrix, index * 16);
        this.toPart.set(Vec3.difference(matrix.slice(12), parts[part].pivot), index * 16 + 12);
      }
    }
    this.fall = new Fall(world, body, start.layers);
  }

  get moving(): boolean {
    return this.fall.moving;
  }

  /** Steps are a tick long whatever the frame rate, so the same start always gives the same fall. */
  advanceTo(world: ReadonlyWorld, seconds: number): void {
    const { fall } = this;
    const wanted = (seconds - this.startSeconds) * TICKS_PER_SECOND;

    while (fall.moving && fall.steps < wanted - STEP_TOLERANCE) fall.step(world);

    const steps = fall.moving ? Math.min(wanted, fall.steps) : fall.steps;
    if (steps !== this.shownSteps) this.pose(fall.steps - steps);
    this.shownSteps = steps;
  }

  dispose(): void {
    this.fall.stop();
  }

  /** `behind` is the share of the last step that has yet to be shown. */
  private pose(behind: number): void {
    const { position, translation, rotation, partMatrices, partOf } = this;
    const { now, before } = this.fall;
    const mixed = (at: number): number => now[at] + (before[at] - now[at]) * behind;

    Vec3.set(position, mixed(0), mixed(1), mixed(2));
    for (let part = 0; part * PLACE_FLOATS < now.length; part++) {
      const at = part * PLACE_FLOATS;

      // Rapier turns a quaternion a little at a time, so those of two steps in a row never differ in sign.
      for (let axis = 0; axis < 3; axis++) translation[axis] = mixed(at + axis) - position[axis];
      for (let axis = 0; axis < 4; axis++) rotation[axis] = mixed(at + 3 + axis);
      Quat.normalize(rotation, rotation);
      composeAffine(partMatrices, part * MATRIX_FLOATS, translation, rotation, this.scale, 0);
    }

    for (let index = 0; index < partOf.length; index++) {
      const part = partOf[index] * MATRIX_FLOATS;
      multiplyAffineByMatrix(this.palette, index * MATRIX_FLOATS, partMatrices, part, this.toPart, index * 16);
    }
  }
}
