import { createSimulation } from 'retake-engine';
import { defineLevelFormat } from 'retake-engine/level';
import { boxModel, dayEnvironment, mergeModels } from 'retake-engine/render';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bakeInBackground } from '../../../engine/client/level/baked/page-baker.ts';
import { bakeUnderWay, drawLevel, prepareMatch } from '../../../engine/client/level/level-picture.ts';
import { ModelCatalog } from '../../../engine/client/presentation/model-catalog.ts';
import { bakeLight } from '../../../engine/light/baking/bake-light.ts';
import { countTriangles } from '../../../engine/model/detail-levels.ts';
import { RenderScene } from '../../../engine/render/scene/render-scene.ts';
import { Adaptation } from '../../../engine/render/view/adaptation.ts';
import { fileOf, simOf } from '../level/yard.ts';
import { room } from './rooms.ts';

vi.mock('../../../engine/client/level/baked/page-baker.ts', () => ({
  bakeInBackground: vi.fn(async (job) => bakeLight(job)),
}));
afterEach(() => vi.clearAllMocks());

const fitting = mergeModels([{ model: boxModel() }, { model: boxModel([1, 1, 1], { emissive: [1, 1, 1] }) }]);
const lamp = (more) => ({ kind: 'light', at: [0, 1, 0], range: 1, ...more });

async function pageWith(fields, format = defineLevelFormat({ bakeLight: true })) {
  const { world } = await createSimulation(simOf(fileOf({ objects: room([2, 2, 2]), ...fields }), format));
  const [models, scene] = [new ModelCatalog(), new RenderScene()];

  await prepareMatch({ frame: {}, loadModel: async () => fitting }, world, { models }, () => {});

  async function frame(circuits = {}, environment = dayEnvironment()) {
    scene.clear();
    for (const [name, level] of Object.entries(circuits)) scene.circuits.set(name, level);
    drawLevel(world, scene, models);
    scene.bakedLight?.update(environment, scene.circuits);
    await bakeUnderWay(world);
    return scene;
  }
  return { frame, models };
}

test('a level is baked only if it or its format asks', async () => {
  const isBaked = async (...given) => (await (await pageWith(...given)).frame()).bakedLight !== undefined;

  expect(await isBaked({}, defineLevelFormat())).toBe(false);
  expect(await isBaked({}, defineLevelFormat({ bakeLight: ({ name }) => name !== 'Yard' }))).toBe(false);
  expect(await isBaked({ lights: [{ kind: 'probes', at: [0, 0, 0] }] }, defineLevelFormat())).toBe(true);
});

test('lamps are live until the bake has them, and those with a shadow or a beam stay so', async () => {
  const { frame } = await pageWith({ lights: [lamp(), lamp({ shadows: true }), lamp({ beam: 1, circuit: 'hall' })] });

  expect((await frame()).lights.count).toBe(3);
  expect((await frame()).lights.count).toBe(2);
  expect((await frame({ hall: 0 })).lights.count).toBe(1);
});

test('a lamp that reaches no probe stays live', async () => {
  const { frame } = await pageWith({
    lights: [{ kind: 'probes', at: [0, 1, 0], size: [2, 2, 2] }, lamp(), lamp({ at: [20, 1, 0], range: 8 })],
  });

  await frame();
  expect((await frame()).lights.count).toBe(1);
});

test('a circuit dims its baked light without a new bake', async () => {
  const { frame } = await pageWith({
    lights: [{ kind: 'probes', at: [0, 0, 0], ambient: '#000000' }, lamp({ circuit: 'hall', range: 5 })],
  });
  const lightAt = async (hall) =>
    (
      await frame(
        { hall },
        {
          ...dayEnvironment(),
          sky: { ...dayEnvironment().sky, ambient: 0 },
          sun: { ...dayEnvironment().sun, intensity: 0 },
        },
      )
    ).bakedLight.around([0.5, 0.5, 0], [0, 1, 0]).light[0];

  await lightAt(1);
  expect([(await lightAt(0.5)) / (await lightAt(1)), await lightAt(0), await lightAt(Number.NaN)]).toEqual([0.5, 0, 0]);
  expect(bakeInBackground).toHaveBeenCalledTimes(1);
});

test("only a fitting's glow goes into its circuit's model", async () => {
  const { models } = await pageWith({
    prefabs: { fitting: { model: 'fitting' } },
    objects: [{ prefab: 'fitting', circuit: 'hall' }],
  });
  expect(['level.scenery', 'level.glow.hall'].map((name) => countTriangles(models.data(name)))).toEqual([12, 12]);
});

test('a sun that has moved is baked again once it stands still', async () => {
  const { frame } = await pageWith({});
  const under = (x) => frame({}, { ...dayEnvironment(), sun: { ...dayEnvironment().sun, direction: [x, 1, 0] } });

  for (const x of [0, 0.01, 0.01, 0.5, 1, 2]) await under(x);
  expect(bakeInBackground).toHaveBeenCalledTimes(1);

  for (const x of [2, 2, 2]) await under(x);
  expect(bakeInBackground).toHaveBeenCalledTimes(2);
});

test.each([{ intensity: -1 }, { intensity: Number.NaN }, { direction: [0, 0, 0] }])(
  'a sun with %o is not baked again and again',
  async (fields) => {
    const { frame } = await pageWith({});

    for (let count = 0; count < 4; count++)
      await frame({}, { ...dayEnvironment(), sun: { ...dayEnvironment().sun, ...fields } });
    expect(bakeInBackground).toHaveBeenCalledTimes(1);
  },
);

describe('the exposure', () => {
  const [STREET, ROOM] = [0.2, 0.05];

  function adapted(seconds, from, to, perSecond = 60) {
    const eye = new Adaptation();
    let factor = eye.update(from, undefined, 0);

    for (let frame = 1; frame <= seconds * perSecond; frame++) factor = eye.update(to, undefined, frame / perSecond);
    return { eye, factor };
  }

  test('makes up for half of a change, within its limits, and not at all with no bake', () => {
    const at = (brightness, limits?) => new Adaptation().update(brightness, limits, 0);
    expect([
      at(STREET),
      at(ROOM),
      at(0),
      at(5),
      at(0.8, { least: 0.25, most: 1 }),
      at(undefined, { least: 2, most: 3 }),
    ]).toEqual([1, 2, expect.closeTo(3), 1, 0.5, 1]);
  });

  test('opens slowly and closes quickly, at any frame rate', () => {
    const opened = Math.log2(adapted(0.5, STREET, ROOM).factor);

    expect(opened).toBeGreaterThan(0.2);
    expect(opened).toBeLessThan(1 - Math.log2(adapted(0.5, ROOM, STREET).factor));
    expect(Math.log2(adapted(0.5, STREET, ROOM, 20).factor)).toBeCloseTo(opened);
  });

  test('outlasts a frame whose light is not a number', () => {
    const eye = new Adaptation();
    const factors = [STREET, Number.NaN, STREET].map((brightness, frame) =>
      eye.update(brightness, undefined, frame / 60),
    );

    expect(factors).toEqual([1, 1, 1]);
  });

  test('holds in a pause, and is at once right after a seek', () => {
    const { eye, factor } = adapted(0.5, STREET, ROOM);
    expect([eye.update(ROOM, undefined, 0.5), eye.update(ROOM, undefined, 0.1)]).toEqual([factor, 2]);
  });
});
