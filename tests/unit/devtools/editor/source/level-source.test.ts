import { defineLevelFormat, definePrefab } from 'retake-engine/level';
import { beforeEach, describe, expect, test } from 'vitest';
import { openLevelSource } from '../../../../../engine/devtools/editor/source/level-source.ts';
import { named, openPage, settle, stubBrowser, TEXT } from './page.ts';

let browser;

beforeEach(() => {
  browser = stubBrowser();
  browser.newTab();
});

test('a scenario that is built in code is refused with the fix', async () => {
  const host = { game: { sim: { scenarios: { yard: () => {} } } }, controller: { match: { scenario: 'yard' } } };
  await expect(openLevelSource(host)).rejects.toThrow(/"yard" is built in code.*levelScenario/);
});

describe('saving', () => {
  test('writes the text to source, and its return through a swap is no step', async () => {
    const { source, document, disk, swap } = await openPage();

    document.rename('Court');
    expect(source.state).toBe('unsaved');
    expect(await source.save()).toBe('Saved levels/yard.json.');
    await swap();

    expect([disk.text, source.state, document.undoLabel]).toEqual([named('Court'), 'saved', 'Rename the level']);
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test('keeps an edit that is made while the save is under way, whose swap comes first', async () => {
    const { source, document, disk, saveLevel, swap } = await openPage();

    saveLevel.mockImplementationOnce(async (_file, text) => {
      disk.text = text;
      document.rename('Later');
      await swap();
      return { name: 'yard.json' };
    });
    document.rename('Court');
    await source.save();
    await settle();

    expect([document.text, source.state]).toEqual([named('Later'), 'unsaved']);
    await source.save();
    expect(disk.text).toBe(named('Later'));
  });

  test('is not undone by swaps that lag behind it, or that bring other line endings', async () => {
    const { source, document, swap } = await openPage();

    for (const name of ['One', 'Two']) {
      document.rename(name);
      await source.save();
    }
    for (const text of [TEXT, named('One').replaceAll('\n', '\r\n'), named('Two')]) {
      await swap({ text });
      expect([document.text, source.state]).toEqual([named('Two'), 'saved']);
    }
  });

  test('is not undone when the page goes back to the last level that built', async () => {
    const { host, source, document, swap, swapTo } = await openPage();
    const lastGood = host.game.sim.scenarios.yard;

    document.rename('Court');
    await source.save();
    await swap();
    await swapTo(lastGood);

    expect([document.text, source.state]).toEqual([named('Court'), 'saved']);
    expect(source.fileToPlay()?.text).toBe(named('Court'));
  });

  test('that the server refuses loses nothing, and can be tried again', async () => {
    const { source, document, disk, saveLevel } = await openPage();

    saveLevel.mockRejectedValueOnce(new Error('The disk is full.'));
    document.rename('Court');
    await expect(source.save()).rejects.toThrow('The disk is full.');
    expect(source.state).toBe('unsaved');

    await source.save();
    expect(disk.text).toBe(named('Court'));
  });

  test.each([
    ['in a static build', { isStatic: true, text: `\uFEFF${TEXT}` }, 'yard.json', `\uFEFF${named('Café')}`],
    ['for a dropped level', { level: { name: 'mine.json', text: TEXT } }, 'mine.json', named('Café')],
    ["for a glTF's level", { level: { name: 'mine.glb', text: TEXT } }, 'mine.level.json', named('Café')],
  ])('downloads the file %s', async (_title, options, name, text) => {
    const { source, document, saveLevel } = await openPage(options);

    document.rename('Café');
    expect(source.canSave).toBe(false);
    expect(await source.save()).toContain(`Downloaded ${name}`);
    expect(await browser.downloaded()).toEqual([[name, text]]);
    expect(saveLevel).not.toHaveBeenCalled();
  });
});

describe('a file that changes elsewhere', () => {
  test('is taken as a step that can be undone, if there is no unsaved work', async () => {
    const { source, document, swap } = await openPage();

    await swap({ text: named('Theirs') });
    expect([document.level.name, source.state]).toEqual(['Theirs', 'saved']);

    document.undo();
    expect([document.text, source.state]).toEqual([TEXT, 'unsaved']);
  });

  async function inConflict(isAnnounced) {
    const page = await openPage();

    page.document.rename('Mine');
    page.disk.text = named('Theirs');
    if (isAnnounced) await page.swap();

    await expect(page.source.save()).rejects.toThrow('was changed elsewhere');
    expect([page.source.state, page.document.text, page.disk.text]).toEqual([
      'conflict',
      named('Mine'),
      named('Theirs'),
    ]);
    return page;
  }

  test.each([true, false])('is a conflict that revert settles, undoably (with a swap: %s)', async (isAnnounced) => {
    const { source, document } = await inConflict(isAnnounced);

    await source.revert();
    expect([document.text, source.state]).toEqual([named('Theirs'), 'saved']);

    document.undo();
    expect([document.text, source.state]).toEqual([named('Mine'), 'unsaved']);
  });

  test.each([true, false])('is a conflict that keepMine settles (with a swap: %s)', async (isAnnounced) => {
    const { source, disk } = await inConflict(isAnnounced);

    source.keepMine();
    await source.save();
    expect([disk.text, source.state]).toEqual([named('Mine'), 'saved']);
  });

  test('and does not read is told, and is taken once it is mended', async () => {
    const { source, document, notes, swap } = await openPage();

    await swap({ text: TEXT.replace('5', 'five') });
    expect([document.text, source.state]).toEqual([TEXT, 'saved']);
    expect(source.fileMistake).toContain('yard.json, line 4');
    expect(notes).toEqual([expect.stringContaining('yard.json, line 4')]);
    await expect(source.revert()).rejects.toThrow('line 4');

    await swap({ text: named('Mended') });
    expect([document.text, source.state, source.fileMistake]).toEqual([named('Mended'), 'saved', undefined]);
  });

  test.each([true, false])(
    'and does not read can be replaced by unsaved work (with a swap: %s)',
    async (isAnnounced) => {
      const { source, document, disk, swap } = await openPage();

      document.rename('Mine');
      disk.text = TEXT.replace('5', 'five');
      if (isAnnounced) await swap();

      await expect(source.save()).rejects.toThrow('Mend that version');
      expect([source.state, source.fileMistake]).toEqual(['conflict', expect.stringContaining('line 4')]);

      source.keepMine();
      await source.save();
      expect([disk.text, source.fileMistake]).toEqual([named('Mine'), undefined]);
    },
  );
});

test('new prefabs come through a swap, under the same text, selection and history', async () => {
  const { source, document, swap } = await openPage();

  document.place(document.level.prefabs.get('block'), { at: [1, 2, 3] });
  const { text } = document;
  await swap({}, defineLevelFormat({ prefabs: [definePrefab('bell')] }));

  expect(document.level.prefabs.has('bell')).toBe(true);
  expect([document.text, document.selected[0].id, source.state]).toEqual([text, 'objects[0]', 'unsaved']);

  document.undo();
  expect([document.text, document.undoLabel, document.level.prefabs.has('bell')]).toEqual([TEXT, undefined, true]);
});

describe('the level to play', () => {
  test("is the scenario's own, under another name while it has edits", async () => {
    const { host, source, document } = await openPage();
    expect(source.fileToPlay()).toBeUndefined();

    document.rename('Court');
    host.client.options.level = source.fileToPlay();
    expect(host.client.options.level).toMatchObject({ name: 'yard.json (edited)', text: named('Court') });
    expect(source.isOfMatch()).toBe(true);

    host.client.options.level = { name: 'other.json', text: TEXT };
    expect(source.isOfMatch()).toBe(false);

    host.client.options.level = undefined;
    host.controller.match.scenario = 'court';
    expect(source.isOfMatch()).toBe(false);
  });

  test('is a dropped one with its files, until another is dropped', async () => {
    const level = { name: 'mine.json', text: TEXT, files: [] };
    const { host, source, document } = await openPage({ level });

    document.rename('Court');
    host.client.options.level = source.fileToPlay();
    expect(host.client.options.level).toEqual({ ...level, text: named('Court') });
    expect(source.isOfMatch()).toBe(true);

    host.client.options.level = { ...level };
    expect(source.isOfMatch()).toBe(false);
  });

  test('of a replay with edits is what the editor opens', async () => {
    const { source, document } = await openPage({ level: { name: 'yard.json (edited)', text: named('Replayed') } });
    expect([document.level.name, source.state, source.canSave]).toEqual(['Replayed', 'unsaved', true]);
  });
});

describe('a replay with edits, in an editor that has been open', () => {
  const replayed = () => ({ name: 'yard.json (edited)', text: named('Replayed') });

  test('is taken if there is no unsaved work, and only once', async () => {
    const { host, source, document } = await openPage();

    host.client.options.level = replayed();
    await source.noteMatch();
    expect([document.level.name, source.hasOffer]).toEqual(['Replayed', false]);

    document.undo();
    await source.noteMatch();
    expect([document.text, source.hasOffer]).toEqual([TEXT, false]);
  });

  test('is offered beside unsaved work, which undo brings back', async () => {
    const { host, source, document } = await openPage();

    document.rename('Mine');
    host.client.options.level = replayed();
    await source.noteMatch();
    expect([document.level.name, source.hasOffer]).toEqual(['Mine', true]);

    await source.takeOffer();
    expect(document.level.name).toBe('Replayed');
    document.undo();
    expect([document.level.name, source.hasOffer]).toEqual(['Mine', false]);
  });

  test('is not confused with an earlier text that was played from here', async () => {
    const { host, source, document } = await openPage();

    document.rename('Mine');
    host.client.options.level = source.fileToPlay(named('Earlier'));
    await source.noteMatch();
    expect(source.hasOffer).toBe(false);
  });
});
