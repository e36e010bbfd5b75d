// Picking the object that a value refers to.

import { expect, test } from 'vitest';
import { Form } from '../../../../../engine/devtools/editor/panels/form.ts';
import { handOn } from '../viewport/hand.ts';

async function startPicking() {
  const hand = await handOn({ objects: [{ prefab: 'block', name: 'door', at: [0, 0, 0], mass: 1 }] });
  const { document, editor } = hand;
  const form = new Form(editor);

  document.place(document.level.format.lists.joints[0], { at: [4, 1, 0] });
  const [{ id }] = document.selected;

  editor.answerPick = (object) => form.answerPick(object);
  form.followSelection();
  form.picking = { ids: [id], field: 'body' };
  return { ...hand, form, id, body: () => document.find(id).values.body };
}

test('a click in the picture answers, and leaves the selection', async () => {
  const { click, form, body, selectedIds, id } = await startPicking();

  click([0, 0.5, 0]);
  expect([body(), form.picking, selectedIds()]).toEqual(['door', undefined, [id]]);
});

test('any other change of selection ends the picking, and sets nothing', async () => {
  const { document, form, body } = await startPicking();

  document.select(['objects[1]']);
  form.followSelection();
  expect([body(), form.picking]).toEqual([undefined, undefined]);
});

test('the start and the object itself are refused, and the value goes on waiting', async () => {
  const { document, form, refusals, id } = await startPicking();

  form.answerPick(document.level.start);
  form.answerPick(document.find(id));
  expect(refusals).toEqual([
    'The start cannot be the body. Pick another object.',
    'An object cannot be its own body. Pick another.',
  ]);
  expect(form.picking).toBeDefined();
});
