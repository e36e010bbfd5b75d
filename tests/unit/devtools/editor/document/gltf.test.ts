import { expect, test } from 'vitest';
import { loadLevel } from '../../../../../engine/level/reading/read-level.ts';
import { CUBE, FLOOR, fileOf, START } from '../../../level/gltf/scene.ts';
import { named, openPage, stubBrowser } from '../source/page.ts';
import { format, open } from './open.ts';

const CRATE = { name: 'Crate', mesh: CUBE, translation: [3, 0.5, 0], extras: { mass: 5 } };

async function openYard(fields = {}) {
  const { text, files } = fileOf([FLOOR, START, CRATE], { fields });
  const document = await open(text, format, files);
  return {
    document,
    crate: document.objects.find(({ name }) => name === 'Crate').id,
    plain: () => JSON.parse(document.text),
  };
}

test("the glTF's objects are refused, with the advice to change them in Blender", async () => {
  const { document, crate } = await openYard();
  document.select([crate]);

  for (const edit of [
    () => document.setField(crate, 'turn', 5),
    () => document.duplicateSelected([1, 0, 0]),
    () => document.removeSelected(),
    () => document.replacePrefab(document.prefab('ramp')),
    () => document.reorder(crate, 1),
  ]) {
    expect(edit).toThrow('"Crate" is part of the level\'s glTF. Change it in Blender');
  }
  expect(document.undoLabel).toBeUndefined();
});

test("in a mixed selection, edits act on the JSON's objects", async () => {
  const { document, crate, plain } = await openYard({ objects: [{ prefab: 'coin', at: [0, 1, 0] }] });
  const ids = [crate, 'objects[0]'];

  document.select(ids);
  document.set(
    'Turn',
    ids.map((id) => ({ id, field: ['turn'], value: 5 })),
  );
  expect([plain().objects[0].turn, document.selected.map(({ id }) => id)]).toEqual([5, ids]);

  document.removeSelected();
  expect([plain().objects, document.find(crate).turn]).toEqual([[], 0]);
});

test("the glTF's start is moved by a player in the JSON, and stays selected", async () => {
  const { document, plain } = await openYard();
  const { id } = document.level.start;

  document.select([id]);
  document.setField(id, 'at', [0, 0, 15]);
  expect(document.undoLabel).toBeUndefined();

  document.setField(id, 'turn', 90);
  expect([plain().player, document.selected]).toEqual([{ at: [0, 0, 15], turn: 90 }, [document.level.start]]);

  document.undo();
  expect([plain().player, document.selected[0].id]).toEqual([undefined, id]);
});

test("placing the player writes a start in place of the glTF's", async () => {
  const { document, plain } = await openYard();

  document.place(document.prefab('player'), { at: [1, 0, 2] });
  expect([plain().player, document.selected]).toEqual([{ at: [1, 0, 2] }, [document.level.start]]);
});

test('clearing takes away what the JSON added, and leaves the glTF', async () => {
  const { document, crate, plain } = await openYard({ joints: [{ kind: 'hinge', at: [3, 1, 0], body: 'Crate' }] });

  document.clear();
  expect([Object.keys(plain()), document.find(crate).name]).toEqual([['version', 'name', 'gltf'], 'Crate']);
});

test('undo goes back to a text that names a glTF from one that does not', async () => {
  const { document, crate } = await openYard();

  document.adopt('Load', await loadLevel(format, { name: 'yard.json', text: named('Plain') }));
  document.undo();
  expect(document.find(crate).name).toBe('Crate');
});

test('a glTF that is exported again comes in under the same text and history', async () => {
  stubBrowser().newTab();
  const { source, document, swap } = await openPage(fileOf([FLOOR, START]));

  document.place(document.level.prefabs.get('coin'), { at: [0, 1, 0] });
  const { text } = document;

  await swap({ files: fileOf([FLOOR, START, CRATE]).files, revision: 'second' });
  await expect.poll(() => document.objects.map(({ name }) => name)).toContain('Crate');
  expect([document.text, document.selected[0].prefab.name, source.state]).toEqual([text, 'coin', 'unsaved']);

  document.undo();
  expect([source.state, document.objects.length]).toEqual(['saved', 3]);
});
