import { Vec3 } from 'retake-engine';
import { describe, expect, it } from 'vitest';
import { EditorCamera } from '../../../../../engine/devtools/editor/viewport/camera/editor-camera.ts';
import { FlightKeys } from '../../../../../engine/devtools/editor/viewport/camera/flight-keys.ts';
import { cornersOf } from '../../../../../engine/devtools/editor/viewport/geometry/box.ts';
import { handOn, viewOf } from './hand.ts';

const key = (type, code, timeStamp, held = {}) => ({ type, code, timeStamp, ...held });
const near = (values) => values.map((value) => expect.closeTo(value, 1));
const eyeAt = (x, z) => viewOf([x, 1.7, z], [x, 1.7, z - 1]).camera;

async function cameraIn(objects = []) {
  const { workspace, view, scene } = await handOn({ objects });
  const camera = new EditorCamera(workspace);

  camera.enter(eyeAt(0, 5));
  return { camera, view, scene, position: () => [...view.camera.position] };
}

describe('flight', () => {
  it('lasts as long as the key was down, though that was between two slow frames', () => {
    const keys = new FlightKeys();

    keys.take(1000);
    keys.onKey(key('keydown', 'KeyW', 1200));
    keys.onKey(key('keyup', 'KeyW', 1300));
    expect(keys.take(2000)).toEqual(near([0, 0, -0.1]));
    expect(keys.take(3000)).toEqual([0, 0, 0]);
  });

  it('ends when Command goes down, after which no release is reported', () => {
    const keys = new FlightKeys();

    keys.onKey(key('keydown', 'KeyD', 0));
    keys.onKey(key('keydown', 'MetaLeft', 500, { metaKey: true }));
    expect(keys.take(9000)).toEqual([0.5, 0, 0]);
  });

  it('leaves Ctrl+S, Ctrl+D and Ctrl+A to the editor', () => {
    expect(new FlightKeys().onKey(key('keydown', 'KeyS', 0, { ctrlKey: true }))).toBe(false);
  });

  it('is faster the farther away the ground is', async () => {
    const { camera, view, position } = await cameraIn();
    const flown = (startMs) => {
      const before = position();
      camera.keys.onKey(key('keydown', 'KeyD', startMs));
      camera.keys.onKey(key('keyup', 'KeyD', startMs + 100));
      camera.fly(view, startMs + 200);
      return Vec3.distance(before, position());
    };

    const first = flown(0);
    camera.zoom(view, view.middle, 400);
    expect(flown(1000)).toBeGreaterThan(1.5 * first);
  });
});

describe('the editor’s camera', () => {
  it('starts above the player, who is in the picture', async () => {
    const { view, position } = await cameraIn();

    expect(position()).toEqual(near([0, 9, 13]));
    expect(view.pixelOf([0, 1, 5])[1]).toBeLessThan(600);
  });

  it('starts under a ceiling', async () => {
    const { position } = await cameraIn([{ prefab: 'block', at: [0, 4, 0], scale: [40, 1, 40] }]);

    expect(position()[1]).toBeGreaterThan(3);
    expect(position()[1]).toBeLessThan(4);
  });

  it('comes back under a ceiling whose model loads late, unless it has been moved', async () => {
    const heightAfter = async (move) => {
      const { camera, view, scene, position } = await cameraIn([
        { prefab: 'block', at: [0, 4, 0], scale: [40, 1, 40] },
      ]);

      scene.cutHeight = 2;
      camera.enter(eyeAt(-19, -19));
      move(camera, view);
      scene.cutHeight = Infinity;
      camera.returnIndoors();
      return position()[1];
    };

    expect(await heightAfter(() => {})).toBeLessThan(4);
    expect(await heightAfter((camera) => camera.look()(1, 0))).toBeGreaterThan(5);
  });

  it('keeps its place unless the player has gone far', async () => {
    const { camera, view, position } = await cameraIn();
    camera.zoom(view, [100, 400], 500);
    const chosen = position();

    camera.enter(eyeAt(4, 0));
    expect(position()).toEqual(chosen);
    camera.enter(eyeAt(-19, -19));
    expect(position()[0]).toBeCloseTo(-19);
  });

  it('first opens at the player, though no ground has loaded there yet', async () => {
    const { workspace, view } = await handOn({ objects: [] });

    new EditorCamera(workspace).enter(eyeAt(90, 90));
    expect(view.camera.position[0]).toBeCloseTo(90);
  });

  it('does not follow a player who has fallen off the level', async () => {
    const { camera, position } = await cameraIn();
    const before = position();

    camera.enter(eyeAt(0, -40));
    expect(position()).toEqual(before);
  });

  it('keeps what is under the pointer there as it zooms, orbits and pans', async () => {
    const { camera, view } = await cameraIn();
    const place = [4, 0, -3];
    const [x, y] = view.pixelOf(place);
    const before = view.depthOf(place);

    camera.zoom(view, [x, y], -300);
    camera.orbit(view, [x, y])(200, 60);
    camera.pan(view, [x, y])(50, -20);
    expect(view.pixelOf(place)).toEqual(near([x + 50, y - 20]));
    expect(view.depthOf(place)).toBeLessThan(0.7 * before);
  });

  it('never zooms through the floor', async () => {
    const { camera, view, position } = await cameraIn();

    for (let notch = 0; notch < 60; notch++) camera.zoom(view, view.middle, -100);
    expect(position()[1]).toBeGreaterThan(0.2);
  });

  it.each([
    ['behind a wall', { at: [0, 0, 4], scale: [20, 8, 1] }],
    ['under a roof', { at: [0, 3, 0], scale: [40, 1, 40] }],
  ])('finds a clear view of a thing %s', async (_, obstacle) => {
    const { camera, view, scene } = await cameraIn([{ prefab: 'block' }, { prefab: 'block', ...obstacle }]);

    camera.frame({ min: [-0.5, 0, -0.5], max: [0.5, 1, 0.5] }, ['objects[1]']);
    expect(scene.pick(view.rayAt(view.middle)).id).toBe('objects[1]');
  });

  it('frames all of a box', async () => {
    const { camera, view } = await cameraIn();
    const box = { min: [50, 0, 50], max: [90, 30, 60] };
    camera.frame(box);

    for (const [x, y] of cornersOf(box).map((corner) => view.pixelOf(corner))) {
      expect(Math.max(Math.abs(x - 640), Math.abs(y - 360))).toBeLessThan(360);
    }
  });
});
