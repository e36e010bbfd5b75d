// Draws the player in the seat of a car.

import { type Entity, Quat, Vec3 } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { Animator, type ModelData } from 'retake-engine/render';
import { CAR_LAYOUT } from '../../sim/range/car-state.ts';
import type { PlayerAnimation } from './player-animation.ts';

/** A stand-in has no clip for sitting, so it stands on the floor at this share of its size. */
const STAND_IN_SCALE = 0.65;
/** The body is not drawn for a camera within this many metres of its head, which is this far above the floor. */
const HEAD = { clearance: 0.45, height: 0.95 };

const SeatedPose = defineViewState('game.SeatedPose', () => ({ animator: undefined as Animator | undefined }));

function seatedSoldier({ state }: FrameContext, model: ModelData): Animator {
  const pose = state(SeatedPose);

  if (pose.animator?.model !== model) {
    pose.animator = new Animator(model);
    pose.animator.play('drive', { fade: 0 });
    pose.animator.update(0);
  }
  return pose.animator;
}

/** `standIn` is the animation of a model that is not the soldier's. */
export function drawDriver(context: FrameContext, car: Entity, name: string, standIn?: PlayerAnimation): void {
  const { between, scene, models } = context;
  const rotation = between.rotation(car);
  const seat = Vec3.sum(between.position(car), Vec3.rotated(CAR_LAYOUT.seat, rotation));
  const head = Vec3.sum(seat, Vec3.rotated([0, HEAD.height, 0], rotation));
  if (Vec3.distance(head, scene.camera.position) < HEAD.clearance) return;

  if (!standIn) {
    const instance = scene.instances.add(models.id(name), seat, rotation);
    scene.instances.setPose(instance, seatedSoldier(context, models.data(name)));
    return;
  }

  const { fit, animator } = standIn;
  const position = Vec3.moved(seat, Vec3.rotated(fit.position, rotation), STAND_IN_SCALE);
  const size = Vec3.scaled([1, 1, 1], fit.scale * STAND_IN_SCALE);
  scene.instances.setPose(
    scene.instances.add(models.id(name), position, Quat.product(rotation, fit.rotation), size),
    animator,
  );
}
