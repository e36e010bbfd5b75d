// Pairs of scenes that must cast the same shadows, whatever is culled or kept from earlier frames.

import { boxModel, meshModel, sphereModel } from '../../../engine/render/index.ts';
import { GREY, show } from './render-props.ts';

/** Out of view, where the sun throws a shadow on the middle of the wall. */
const BEFORE_THE_WALL = [4, 0, 4];

function showWall(context) {
  context.scene.environment.sun.direction = [1, 0, 1];
  show(context, boxModel([30, 20, 0.1], GREY));
}

/** A square that faces the camera, or with `away` the wall. */
function square(away: boolean, surface = {}) {
  const positions = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
  const indices = new Uint32Array([0, 1, 2, 0, 2, 3]);
  return meshModel({ positions, indices: away ? indices.reverse() : indices }, surface);
}

function squareAndSlab(surface) {
  return (context, other: boolean) => {
    showWall(context);
    show(context, other ? square(true, surface) : boxModel([2, 2, 0.001]), BEFORE_THE_WALL);
  };
}

/** The wall cuts through it, so its far faces lie behind the wall and only its near ones shade it. */
function showSunkenBall(context, model, scale: number[]) {
  showWall(context);
  show(context, model, [0, 0, 0], scale);
}

/** A ball crosses a pillar's shadow while the camera comes from `start`. Only the last frame is looked at. */
function afterFrames(start: number[], turn: number) {
  return (context, other: boolean) => {
    const { scene, models, renderer } = context;
    const [wall, pillar, ball] = [boxModel([30, 20, 0.1], GREY), boxModel([0.6, 18, 0.6]), sphereModel(0.6)].map(
      (model) => models.add(model),
    );

    scene.environment.sun.direction = [1, 0, 1];
    for (const left of other ? [1, 0.6, 0.2, 0.1, 0] : [0]) {
      scene.clear();
      scene.camera.position.set([start[0] * left, start[1] * left, 5 + start[2] * left]);
      scene.camera.rotation.set([0, Math.sin((turn * left) / 2), 0, Math.cos((turn * left) / 2)]);
      scene.instances.add(wall, [0, 0, 0]);
      scene.instances.add(pillar, [8, 0, 8]);
      scene.instances.add(ball, [2 + 4 * left, 2 * left - 1, 4]);
      if (left > 0) renderer.render(scene);
    }
  };
}

export const SHADOW_EQUIVALENTS = {
  'the shadows of a plane that faces away from the sun and of a slab': squareAndSlab({}),
  'the shadows of a two-sided plane and of a slab': squareAndSlab({ doubleSided: true }),
  'the shadows of a ball with a plane in its mesh, whichever way the plane faces'(context, other) {
    const { positions, indices } = sphereModel(0.3).meshes[0].primitives[0];
    const plane = square(other).meshes[0].primitives[0];
    const both = {
      positions: new Float32Array([...positions, ...plane.positions]),
      indices: new Uint32Array([...indices, ...plane.indices.map((index) => index + positions.length / 3)]),
    };

    showWall(context);
    show(context, meshModel(both), BEFORE_THE_WALL);
  },
  'the shadows of a mirrored solid and of a plain one': (context, other) =>
    showSunkenBall(context, sphereModel(1.5, GREY), [other ? -1 : 1, 1, 1]),
  'the shadows of a caster that has moved and of one that was always there': afterFrames([0, 0, 0], 0),
  'the shadows after the camera has walked and turned, and with no history': afterFrames([25, 0, 10], 2),
};
