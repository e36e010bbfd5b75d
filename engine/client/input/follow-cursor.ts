// A ready-made frame system that tells a game where in the world the cursor points.

import { Quat, type ReadonlyVec3, Vec3 } from '../../math/vector.ts';
import { defineFrameSystem, type FrameContext, type FrameSystem } from '../presentation/view.ts';

/** The line from the camera through the cursor. */
export interface CursorRay {
  readonly origin: ReadonlyVec3;
  /** A unit vector. */
  readonly direction: ReadonlyVec3;
  /** Where it meets the level plane at `height`, 0 unless given, if it does. */
  ground(height?: number): Vec3 | undefined;
}

/**
 * Calls `use` in each frame, and also as the cursor moves, so that a click or a tap finds its own place already set.
 * List it after the system that places the camera.
 */
export function followCursor(
  use: (ray: CursorRay, context: Pick<FrameContext, 'input' | 'world'>) => void,
): FrameSystem {
  return defineFrameSystem('cursor', ({ input, world, scene, container }) => {
    const origin = Vec3.copy(Vec3.create(), scene.camera.position);
    const rotation = Quat.copy(Quat.create(), scene.camera.rotation);
    const viewHeight = 2 * Math.tan(scene.camera.fovY / 2);

    const follow = (): void => {
      if (!input.cursor) return;

      const { left, top, width, height } = container.getBoundingClientRect();
      const right = (input.cursor.clientX - left - width / 2) / height;
      const up = (top + height / 2 - input.cursor.clientY) / height;
      const direction = Vec3.normalized(Vec3.rotated([right * viewHeight, up * viewHeight, -1], rotation));

      use({ origin, direction, ground: (level = 0) => meetLevel(origin, direction, level) }, { input, world });
    };

    input.onCursor = follow;
    follow();
  });
}

function meetLevel(origin: ReadonlyVec3, direction: ReadonlyVec3, height: number): Vec3 | undefined {
  const distance = (height - origin[1]) / direction[1];
  return distance > 0 && distance < Infinity ? Vec3.moved(origin, direction, distance) : undefined;
}
