import { Vec3 } from 'retake-engine';
import { overlap } from 'retake-engine/physics';
import { expect, test } from 'vitest';
import { Interpolation } from '../../../engine/client/presentation/interpolation.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { WALLS } from '../../../game/sim/layers.ts';
import { Aim } from '../../../game/sim/player/player.ts';
import { camera } from '../../../game/view/camera.ts';
import { Preferences } from '../../../game/view/preferences.ts';
import { block, openArena } from './arena.ts';

const WIDEST_VIEW_SCALE = 1.5;

/** Places the camera as a first frame would, with its arm as long as it can be. */
function placeCamera(world, look, fieldOfViewScale = 1) {
  const scene = new RenderScene();
  const between = new Interpolation(world);
  const state = (each) => (each === Preferences ? { fieldOfViewScale, reducedMotion: true } : each.create());

  camera.run({ world, seat: 0, between, look, scene, state, events: () => [], seconds: 0, frameSeconds: 0 });
  return scene.camera;
}

test('in the open, the camera is 2.8 m back along the line that the tick aims on', async () => {
  const arena = await openArena({});
  arena.run(0.1, (command) => Object.assign(command, { yaw: 8192, pitch: -4096 }));
  const { origin, direction } = arena.world.get(arena.player, Aim);

  const { position } = placeCamera(arena.world, { yaw: Math.PI / 4, pitch: -Math.PI / 8 });
  expect(Vec3.distance(position, Vec3.scaleAndAdd(Vec3.create(), origin, direction, -2.8))).toBeLessThan(1e-4);
});

test.each([-1, 1])(
  'in a low corner, over shoulder %s, the near plane is outside solids at every angle',
  async (side) => {
    const walls = [block([0.86, 0, 0], [1, 4, 8]), block([0, 0, 0.86], [8, 4, 1]), block([0, 1.85, 0], [8, 1, 8])];
    const { world, player, run } = await openArena({ objects: walls });
    world.set(player, Aim, { side, shoulder: side });
    run(0.1);

    for (let yaw = 0; yaw < 2 * Math.PI; yaw += Math.PI / 12) {
      for (let pitch = -1.39; pitch < 1.4; pitch += 0.278) {
        const { position, rotation, near, fovY } = placeCamera(world, { yaw, pitch }, WIDEST_VIEW_SCALE);
        expect(Math.max(position[0], position[2])).toBeLessThan(0.36);

        for (const aspect of [16 / 9, 32 / 9]) {
          for (const corner of [0, 1, 2, 3]) {
            const half = near * Math.tan(fovY / 2);
            const point = [half * aspect * (corner % 2 ? 1 : -1), half * (corner > 1 ? 1 : -1), -near];
            Vec3.add(point, position, Vec3.transformQuat(point, point, rotation));
            expect(overlap(world, { kind: 'sphere', radius: 0.001 }, point, WALLS)).toEqual([]);
          }
        }
      }
    }
  },
);
