// The list of problems, as it follows the edits.

import { expect, onTestFinished, test, vi } from 'vitest';
import { Problems } from '../../../../../engine/devtools/editor/problems/problems.ts';
import { Match } from '../../../../../engine/sim/simulation.ts';
import { block, FLOOR, forwards, gem, openPage } from '../runs/page.ts';

const budget = vi.hoisted(() => []);
vi.mock('../../../../../engine/devtools/editor/scene/draw-budget.ts', () => ({ measureBudget: () => budget }));

async function open(objects) {
  const page = await openPage(objects);
  const scene = { preview: new Map(), ready: async () => {}, editor: page.editor, figureOf: () => ({}) };
  const problems = new Problems(page.editor, page.source, scene, page.runs);

  async function settled() {
    await expect.poll(() => problems.isChecking, { interval: 10 }).toBe(false);
    return problems.list;
  }

  problems.start();
  onTestFinished(() => problems.stop());
  return { ...page, scene, problems, settled };
}

test('only the newest of several edits is built, after any drag, and its mistake leads to the object', async () => {
  const page = await open([FLOOR, gem([0, 1, 0])]);
  const { document, scene } = page;
  const created = vi.spyOn(Match, 'create');

  page.add(block([5, 0, 5], [1, 1, 1]));
  document.place(document.level.format.lists.joints[0], { at: [0, 1, 0] });
  scene.preview.set(document.level.start.id, document.level.start);
  await new Promise((resolve) => setTimeout(resolve, 500));
  expect(created).not.toHaveBeenCalled();

  scene.preview.clear();
  expect(await page.settled()).toEqual([
    {
      text: expect.stringMatching('This hinge: it holds nothing'),
      severity: 'error',
      objectId: document.selected[0].id,
      at: [0, 1, 0],
    },
  ]);
  expect(created).toHaveBeenCalledTimes(1);

  document.select([]);
  expect(page.problems.isChecking).toBe(false);
});

test('a goal that a run from the start has reached is no problem', async () => {
  const page = await open([FLOOR, gem([0, 6, 8]), gem([0, 1, 0])]);
  expect(await page.settled()).toMatchObject([{ text: expect.stringMatching('cannot be reached'), at: [0, 6, 8] }]);

  await page.runs.play({ at: [0, 6, 8], turn: 0 });
  page.run(30, forwards);
  page.runs.noteMatch();
  await page.runs.lastRun.current.traced;
  expect(page.problems.list).toHaveLength(1);

  await page.runs.play('start');
  page.controller.change({ kind: 'tuning', tuning: 'game.Moves', field: 'jumpHeight', value: 5 });
  page.run(60, (command) => Object.assign(command, { moveX: 1, pressed: 1 }));
  page.runs.noteMatch();
  await page.runs.lastRun.current.traced;
  expect(page.problems.list).toEqual([]);

  await page.exportAgain();
  expect(await page.settled()).toHaveLength(1);
});

test('a budget that is exceeded names what costs most', async () => {
  const page = await open([FLOOR, gem([0, 1, 0])]);
  const [floor] = page.document.level.objects;

  onTestFinished(() => void budget.splice(0));
  budget.push({ label: 'Draws', used: 101, limit: 100, worst: floor }, { label: 'Objects', used: 9, limit: 9 });
  expect(await page.settled()).toMatchObject([
    { text: 'Draws: 101, and the budget is 100. This block costs the most.', objectId: floor.id },
  ]);
});

test('a model that does not load is named once', async () => {
  const page = await open([FLOOR, gem([0, 1, 0]), gem([2, 1, 0])]);

  page.scene.figureOf = ({ prefab }) => ({ failure: prefab.name === 'gem' ? 'No such model.' : undefined });
  expect(await page.settled()).toMatchObject([{ text: 'This gem: No such model.', severity: 'error', at: [0, 1, 0] }]);
});
