// A ready-made `camera` system that looks at an entity from behind.

import type { Component } from '../../ecs/component.ts';
import { lerp } from '../../math/scalar.ts';
import { Quat, Vec3 } from '../../math/vector.ts';
import { sweepCamera } from '../../physics/camera-arm.ts';
import { defineFrameSystem, defineViewState, type FrameSystem } from './view.ts';

/** A wall pulls the camera in at once; it comes back out at this rate. */
const RETURN_PER_SECOND = 6;
/** Small enough that the near plane fits within the swept ball on a 32:9 screen. */
const NEAR = 0.05;

/** Where `followCamera` stands. */
export interface FollowCameraOptions {
  /** How far behind the target the camera is when nothing is in the way; 6 m unless given. */
  readonly distance?: number;
  /** How far above the target's origin it looks; 1.5 m unless given. */
  readonly height?: number;
  /** Vertical, in degrees; 60 unless given. */
  readonly fieldOfView?: number;
  /** The physics layers that block it; all unless given. */
  readonly layers?: number;
}

const Arm = defineViewState('engine.CameraArm', () => ({ length: Infinity }));

/** Follows the first entity that has `target`, turns with the player's view, and stays out of solids. */
export function followCamera(target: Component, options: FollowCameraOptions = {}): FrameSystem {
  const { distance = 6, height = 1.5, fieldOfView = 60, layers } = options;

  return defineFrameSystem('camera', ({ world, between, look, scene, state, frameSeconds }) => {
    const entity = world.first(target);
    if (!entity) return;

    const arm = state(Arm);
    const wanted = lerp(distance, Math.min(arm.length, distance), Math.exp(-RETURN_PER_SECOND * frameSeconds));

    const eye = Vec3.raised(between.position(entity), height);
    arm.length = sweepCamera(world, eye, eye, Vec3.forward(look.yaw, look.pitch), -wanted, { layers, ignore: entity });

    scene.camera.position.set(eye);
    scene.camera.rotation.set(Quat.euler(look.yaw, look.pitch));
    scene.camera.fovY = (fieldOfView * Math.PI) / 180;
    scene.camera.near = NEAR;
  });
}
