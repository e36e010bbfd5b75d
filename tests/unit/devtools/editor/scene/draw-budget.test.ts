import { levelOf } from 'retake-engine/level';
import { boxModel, sphereModel } from 'retake-engine/render';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawLevel, prepareMatch } from '../../../../../engine/client/level/level-picture.ts';
import { Interpolation } from '../../../../../engine/client/presentation/interpolation.ts';
import { EditedLevel } from '../../../../../engine/devtools/editor/document/edited-level.ts';
import { budgetCameras, measureBudget } from '../../../../../engine/devtools/editor/scene/draw-budget.ts';
import { Appearance, Transform } from '../../../../../engine/sim/components/transform.ts';
import { Match } from '../../../../../engine/sim/simulation.ts';
import { sim } from '../../../../../game/game.ts';
import { view } from '../../../../../game/view/view.ts';
import { stubGameAssets } from '../../../../support/game-assets.ts';
import { show, showDocument } from './show.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const exceeded = ({ scene }) =>
  measureBudget(scene).flatMap(({ label, used, limit, worst }) => (used > limit ? [[label, worst.prefab.name]] : []));

const prefabs = { statue: { model: 'statue' } };
/** Of 10,000 triangles. */
const statue = () => sphereModel(0.5, {}, 100);

test('too many triangles in one view are blamed on the model that has most of them', async () => {
  const objects = times(40, (index) => ({ prefab: 'statue', at: [index / 4, 1, -20] }));
  expect(exceeded(await show({ prefabs, objects }, { statue }))).toEqual([['Triangles in a frame', 'statue']]);
});

test('as many are within the budget if no view holds them all', async () => {
  const objects = times(40, (index) => ({ prefab: 'statue', at: [99 * Math.sin(index), 1, 99 * Math.cos(index)] }));
  expect(exceeded(await show({ prefabs, objects }, { statue }))).toEqual([]);
});

test('a hundred and twenty models share a draw as scenery, and exceed the budget as props', async () => {
  const names = times(120, (index) => `box${index}`);
  const colliders = [{ shape: 'box', size: [1, 1, 1] }];
  const showAll = (fields) =>
    show(
      {
        prefabs: Object.fromEntries(names.map((model) => [model, { model, colliders }])),
        objects: names.map((prefab, index) => ({ prefab, at: [index % 10, Math.floor(index / 10), -30], ...fields })),
      },
      Object.fromEntries(names.map((name) => [name, boxModel])),
    );

  expect(exceeded(await showAll({}))).toEqual([]);
  expect(exceeded(await showAll({ mass: 1 }))).toEqual([['Draws in a frame', 'box0']]);
});

test('the format’s limits follow each edit', async () => {
  const { scene, document } = await show({ posts: [[0, 0, 0]] });
  const used = () => Object.fromEntries(measureBudget(scene).map(({ label, used }) => [label, used]));

  expect(used()).toMatchObject({ Objects: 1, Colliders: 1, 'Things that move': 0 });
  document.place(document.prefab('block'), { at: [0, 0, 0], mass: 2 });
  expect(used()).toMatchObject({ Objects: 2, Colliders: 2, 'Things that move': 1 });
});

test('the city is within its budget, and the figures are near those of the renderer in play', async () => {
  stubGameAssets();
  onTestFinished(() => vi.unstubAllGlobals());

  const match = await Match.create(sim, { scenario: 'campaign' });
  onTestFinished(() => match.dispose());

  const { world } = match;
  const shown = await showDocument(new EditedLevel(levelOf(world)), view);
  const { scene, played, models, renderer, device } = shown;
  const between = new Interpolation(world);
  const [triangles, draws] = measureBudget(scene);
  const real = { triangles: 0, drawCalls: 0 };

  await prepareMatch(view, world, { models }, () => {});
  await renderer.modelsReady();

  for (const camera of budgetCameras(levelOf(world))) {
    // The first frame at a place may draw the distant shadows, which play does only after a long walk.
    for (const isCounted of [false, true]) {
      Object.assign(played.camera, camera, !isCounted && { rotation: [0, 0, 0, 1] });
      played.clear();
      played.instances.addEntities(between.entities(), world.query(Appearance, Transform), models);
      drawLevel(world, played, models);
      renderer.render(played);
      if (isCounted) for (const name in real) real[name] = Math.max(real[name], device.stats.frame[name]);
    }
  }

  console.log('The city’s busiest frame:', real, 'estimated', [triangles.used, draws.used]);
  expect(exceeded(shown)).toEqual([]);
  expect(Math.abs(triangles.used / real.triangles - 1)).toBeLessThan(0.15);
  expect(Math.abs(draws.used / real.drawCalls - 1)).toBeLessThan(0.25);
}, 60_000);
