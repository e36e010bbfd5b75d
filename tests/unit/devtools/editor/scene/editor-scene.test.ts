import { Quat, Vec3 } from 'retake-engine';
import { defineLevelFormat, definePrefab, Value } from 'retake-engine/level';
import { boxModel, dayEnvironment } from 'retake-engine/render';
import { expect, test } from 'vitest';
import { EditedLevel } from '../../../../../engine/devtools/editor/document/edited-level.ts';
import { MOVING } from '../../../../../engine/render/scene/instance-list.ts';
import { RECORD } from '../../../../../engine/render/scene/record.ts';
import { CUBE, read } from '../../../level/gltf/scene.ts';
import { rayTo, show, showDocument } from './show.ts';

const BLOCK = { prefab: 'block', at: [2, 0, -3], tint: '#102030' };
const CAMERA = [0, 8, 14];

function instancesOf({ scene, models }) {
  const { instances } = scene.frame();

  return Array.from({ length: instances.count }, (_, index) => {
    const start = index * RECORD.words;
    const bytes = new Uint8Array(instances.words.buffer, start * 4, RECORD.words * 4);

    return {
      id: instances.models[index],
      name: models.library.get(instances.models[index]).name,
      at: [...instances.floats.subarray(start, start + 3)],
      tint: [...bytes.subarray(RECORD.tint * 4, RECORD.tint * 4 + 4)],
      isMoving: (instances.flags[index] & MOVING) !== 0,
    };
  });
}

function lineEnds({ scene }) {
  scene.scene.camera.position.set(CAMERA);
  scene.scene.camera.rotation.set(Quat.euler(0, -0.5));

  const { count, floats } = scene.frame().lines;
  return Array.from({ length: count * 2 }, (_, end) => [...floats.subarray(end * 4, end * 4 + 3)]);
}

/** The ends of lines that the camera sees at this place, whatever their depth. */
function endsAt(shown, place) {
  const { direction } = rayTo(CAMERA, place);
  return lineEnds(shown).filter((end) => Vec3.distance(rayTo(CAMERA, end).direction, direction) < 0.003);
}

test('a preview is drawn in its object’s place in the very next frame, and one with a new id as well', async () => {
  const shown = await show({ objects: [BLOCK] });
  const block = shown.document.find('objects[1]');
  const tinted = () => instancesOf(shown).filter(({ tint }) => `${tint}` === '16,32,48,255');

  expect(tinted()).toMatchObject([{ at: [2, 0, -3], isMoving: false }]);

  shown.scene.preview.set(block.id, { ...block, at: [5, 1, 0] });
  shown.scene.preview.set('new', { ...block, id: 'new', at: [7, 0, 0] });
  expect(tinted()).toMatchObject([{ at: [5, 1, 0], isMoving: true }, { at: [7, 0, 0] }]);
});

test('dragging a large object has the distant shadows drawn once, and not in every frame', async () => {
  const shown = await show({ objects: [{ ...BLOCK, scale: [20, 20, 20] }] });
  const block = shown.document.find('objects[1]');
  shown.renderer.render(shown.scene.frame());

  const passes = [1, 2, 3, 4].map((x) => {
    shown.scene.preview.set(block.id, { ...block, at: [x, 0, 0] });
    shown.renderer.render(shown.scene.frame());
    return shown.device.stats.frame.passes;
  });
  expect(passes.slice(1)).toEqual([passes[0] - 1, passes[0] - 1, passes[0] - 1]);
});

test('all that play hides has a look of its own, which the renderer accepts', async () => {
  const shown = await show({
    objects: [
      { prefab: 'barrier', at: [0, 0, 0] },
      { ...BLOCK, name: 'box', mass: 1 },
    ],
    posts: [[1, 0, 1]],
    lights: ['light', 'spot', 'sun'].map((kind) => ({ kind, at: [0, 3, 0] })),
    joints: ['hinge', 'slider', 'ball', 'fixed', 'rope', 'spring'].map((kind) => ({
      kind,
      at: [2, 1, -3],
      body: 'box',
    })),
  });
  shown.document.select(shown.document.objects.map(({ id }) => id));

  const names = instancesOf(shown).map(({ name }) => name);
  for (const look of 'figure,gem,box haze,pin,light,spot,sun,hinge,slider,ball,fixed,rope,spring'.split(',')) {
    expect(names).toContain(`editor.${look}`);
  }

  expect(lineEnds(shown).flat().every(Number.isFinite)).toBe(true);
  shown.renderer.render(shown.scene.frame());
  expect([shown.errors, shown.scene.scene.lights.count]).toEqual([[], 2]);
});

test('a platform has a ghost where it turns back', async () => {
  const shown = await show({ objects: [{ ...BLOCK, move: { to: [2, 6, -3], seconds: 2 } }] });
  const ghost = instancesOf(shown).find(({ at }) => at[1] === 6);

  expect(ghost.tint).toEqual([16, 32, 48, 102]);
});

test('a radius is shown only while its object is selected or under the pointer', async () => {
  const alarm = definePrefab('alarm', { marker: true, values: { reach: Value.number(5, { isRadius: true }) } });
  const shown = await show({ alarms: [[0, 0, 0]] }, {}, defineLevelFormat({ lists: { alarms: [alarm] } }));
  const hasRing = () => endsAt(shown, [0, 0, -5]).length > 0;

  expect(hasRing()).toBe(false);
  shown.scene.hovered = 'alarms[0]';
  expect(hasRing()).toBe(true);
  shown.scene.hovered = undefined;
  shown.document.select(['alarms[0]']);
  expect(hasRing()).toBe(true);
});

test('selecting either end shows the line from an owner to its child, and from a name to its object', async () => {
  const shown = await show({
    objects: [{ ...BLOCK, name: 'door' }],
    gates: [{ at: [-6, 1, 0], opens: 'door', guards: [{ kind: 'dog', at: [6, 0, 2] }] }],
  });
  const dog = shown.document.objects.at(-1).id;

  for (const [ids, isTied] of [
    [[], false],
    [[dog], true],
    [['objects[1]'], true],
  ]) {
    shown.document.select(ids);
    expect(endsAt(shown, [-6, 1, 0]).length > 0).toBe(isTied);
  }
});

test('the frame of a selected object is drawn before any wall', async () => {
  const shown = await show({ objects: [BLOCK] });
  const nearest = () => Math.min(...endsAt(shown, [2.5, 1, -2.5]).map((end) => Vec3.distance(end, CAMERA)));

  expect(nearest()).toBeGreaterThan(15);
  shown.document.select(['objects[1]']);
  expect(nearest()).toBeLessThan(0.3);
});

test('the grid follows the snapping, and lies at height 0 where there is no ground', async () => {
  const shown = await show({});
  shown.document.select(['objects[0]']);
  shown.document.removeSelected();
  expect(lineEnds(shown)).toEqual([]);

  shown.editor.snapping.grid = 3;
  const ends = lineEnds(shown);
  expect(ends.length).toBeGreaterThan(100);
  expect(ends.every(([x, y, z]) => y === 0 && (x % 3 === 0 || z % 3 === 0))).toBe(true);
});

test('the game’s sky is kept with thinner fog, and is itself left alone', async () => {
  const { scene, played } = await show({ lights: [{ kind: 'sun', at: [0, 9, 0], intensity: 7 }] });
  played.environment = dayEnvironment();

  const { sky, sun, fog } = scene.frame().environment;
  expect([sky, sun.intensity]).toEqual([dayEnvironment().sky, 7]);
  expect(fog.density).toBeLessThan(played.environment.fog.density / 2);
  expect(played.environment).toEqual(dayEnvironment());
});

test.each([
  ['is unknown', {}, /no model "coin"/],
  ['does not load', { coin: () => Promise.reject(new Error('The server is away.')) }, /server is away/],
])('a model that %s is a placeholder that can be picked, with its reason', async (_, named, reason) => {
  const shown = await show({ objects: [{ prefab: 'coin', at: [4, 2, 0] }] }, named);

  expect(instancesOf(shown)).toContainEqual(expect.objectContaining({ name: 'editor.missing', at: [4, 2, 0] }));
  expect(shown.scene.pick(rayTo(CAMERA, [4, 2.3, 0])).id).toBe('objects[1]');
  expect(shown.scene.figureOf(shown.document.find('objects[1]')).failure).toMatch(reason);
});

test('a model is loaded once, at its first use, and then wakes the editor', async () => {
  let loads = 0;
  const shown = await show(
    { prefabs: { hut: { model: 'hut' } } },
    { hut: () => ({ ...boxModel(), name: `hut ${++loads}` }) },
  );
  const { refreshes } = shown.editor;

  for (const x of [1, 2]) {
    shown.document.place(shown.document.prefab('hut'), { at: [x, 0, 0] });
    await shown.scene.ready();
  }
  expect(instancesOf(shown).filter(({ name }) => name === 'hut 1')).toHaveLength(2);
  expect(shown.editor.refreshes).toBe(refreshes + 1);
});

test('a model that the game sets is drawn under the game’s own id, and outlives the scene’s', async () => {
  const shown = await show({ objects: [{ prefab: 'coin', at: [4, 2, 0] }] });

  for (let match = 0; match < 2; match++) {
    shown.models.set('coin', boxModel());
    expect(instancesOf(shown).find(({ at }) => at[0] === 4).id).toBe(shown.models.id('coin'));
  }

  shown.scene.dispose();
  expect([...shown.models.library.entries.keys()]).toEqual([shown.models.id('coin')]);
});

test('a glTF’s meshes are picked and stood on, and its unseen colliders are volumes', async () => {
  const level = await read([
    { name: 'Rock', mesh: CUBE, translation: [5, 9, 0], scale: [-2, 1, 1] },
    { name: 'Fence-colonly', mesh: CUBE, translation: [-5, 9, 0] },
  ]);
  const shown = await showDocument(new EditedLevel(level));
  const [atRock, atFence] = [5, -5].map((x) => rayTo([x, 9, 20], [x, 9, 0]));

  expect([atRock, atFence].map((ray) => shown.scene.pick(ray).name)).toEqual(['Rock', 'Fence-colonly']);
  expect([atRock, atFence].map((ray) => shown.scene.surfaceAt(ray)?.normal[2])).toEqual([1, undefined]);

  const atFencePlace = instancesOf(shown).filter(({ at }) => at[0] === -5);
  expect(atFencePlace.map(({ id }) => shown.models.library.get(id).materials[0].alphaMode)).toEqual([
    'opaque',
    'blend',
  ]);
});

test('what is above the cut is neither drawn nor picked', async () => {
  const shown = await show({ objects: [BLOCK, { ...BLOCK, at: [2, 3, -3], name: 'roof' }] });
  const blocks = () => instancesOf(shown).filter(({ tint }) => `${tint}` === '16,32,48,255').length;
  const topmost = () => shown.scene.pick(rayTo([2, 9, -3], [2, 0, -3])).name;

  expect([blocks(), topmost()]).toEqual([2, 'roof']);
  shown.scene.cutHeight = 2.2;
  expect([blocks(), topmost()]).toEqual([1, '']);
});

test("the work light takes the place of a dark level's own", async () => {
  const { scene, played } = await show({ lights: [{ kind: 'light', at: [0, 2, 0] }] });
  const lightOf = ({ lights, environment }) => [lights.count, environment.sky.ambient > 1];

  played.environment.sky.ambient = 0;
  expect(lightOf(scene.frame())).toEqual([1, false]);
  scene.light.isWorkLight = true;
  expect(lightOf(scene.frame())).toEqual([0, true]);
});
