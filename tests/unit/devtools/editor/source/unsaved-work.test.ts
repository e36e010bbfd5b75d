import { readFileSync } from 'node:fs';
import { defineLevelFormat } from 'retake-engine/level';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { named, openPage, stubBrowser, TEXT } from './page.ts';

let browser;
let tab;

beforeEach(() => {
  browser = stubBrowser();
  tab = browser.newTab();
});

async function leaveWork(edit = (document) => document.rename('Mine')) {
  const { source, document } = await openPage();

  edit(document);
  source.dispose();
  return document.text;
}

describe('unsaved work', () => {
  test('comes back after any number of reloads, as one step and one record', async () => {
    await leaveWork();
    await leaveWork(() => {});
    await leaveWork((document) => document.rename(`${document.level.name} too`));

    const { source, document } = await openPage();
    expect([document.text, source.state, source.wasRestored]).toEqual([named('Mine too'), 'unsaved', true]);
    expect([Object.keys(localStorage).length, source.otherDrafts]).toEqual([1, []]);

    document.undo();
    expect([document.text, Object.keys(localStorage)]).toEqual([TEXT, []]);
  });

  test('that version 1 of the record holds comes back', async () => {
    Object.assign(localStorage, JSON.parse(readFileSync('tests/fixtures/level-draft-v1.json', 'utf8')));

    const { source, document } = await openPage();
    expect([document.text, source.state]).toEqual([named('Café'), 'unsaved']);
  });

  test('belongs to one level of one page', async () => {
    await leaveWork();

    expect((await openPage({ source: 'other/yard.json' })).source.wasRestored).toBe(false);
    expect((await openPage({ level: { name: 'yard.json', text: TEXT } })).source.wasRestored).toBe(false);
    vi.stubGlobal('location', { pathname: '/other-game/' });
    expect((await openPage()).source.wasRestored).toBe(false);
  });

  test.each([
    ['is a conflict if the file has changed meanwhile', named('Theirs'), 'conflict', 1],
    ['is no conflict if only the line endings have', TEXT.replaceAll('\n', '\r\n'), 'unsaved', 1],
    ['is forgotten once the file holds it', named('Mine'), 'saved', 0],
  ])('%s', async (_title, text, state, records) => {
    await leaveWork();

    const { source, document } = await openPage({ text });
    expect([document.text, source.state, Object.keys(localStorage).length]).toEqual([named('Mine'), state, records]);
  });

  test('that no longer reads is offered as a download, through further edits, until it is discarded', async () => {
    const text = await leaveWork((document) => document.place(document.level.prefabs.get('coin'), { at: [1, 2, 3] }));
    const { source, document } = await openPage({ format: defineLevelFormat() });

    document.rename('New');
    await source.save();
    expect(source.otherDrafts.map(({ about }) => about)).toEqual([expect.stringMatching(/no longer reads.*"coin"/)]);

    source.otherDrafts[0].download();
    expect(await browser.downloaded()).toEqual([['yard.json', text]]);

    source.otherDrafts[0].discard();
    expect([source.otherDrafts, Object.keys(localStorage)]).toEqual([[], []]);
  });

  test.each(['{"version":1,"ti', '{"version":2}'])('whose record is %s is offered as it is', async (stored) => {
    await leaveWork();
    localStorage.setItem(Object.keys(localStorage)[0], stored);

    const { source } = await openPage();
    source.otherDrafts[0].download();
    expect([source.state, await browser.downloaded()]).toEqual(['saved', [['yard.json', stored]]]);
  });
});

describe('storage', () => {
  const isReloadHeldUp = () => !tab.window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const refuse = () => {
    throw new DOMException('No.');
  };

  test('that is full is told once, keeps what it had, and holds up a reload until there is room', async () => {
    const { source, document, notes } = await openPage();

    document.rename('One');
    const full = vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(refuse);
    document.rename('Two');
    document.rename('Three');

    expect([notes, isReloadHeldUp()]).toEqual([[source.warning], true]);
    expect(source.warning).toContain('full or blocked');
    expect(Object.values(localStorage).map((stored) => JSON.parse(stored).text)).toEqual([named('One')]);

    full.mockRestore();
    document.rename('Four');
    expect([source.warning, isReloadHeldUp()]).toEqual([undefined, false]);
  });

  test('that is blocked leaves editing and saving as they are', async () => {
    vi.stubGlobal('localStorage', new Proxy({}, { get: refuse, ownKeys: refuse }));
    const { source, document, disk } = await openPage();

    document.rename('Mine');
    expect(isReloadHeldUp()).toBe(true);

    await source.save();
    expect([disk.text, isReloadHeldUp()]).toEqual([named('Mine'), false]);
  });
});

test('two tabs each keep their own work, and are offered that of the other', async () => {
  const first = await openPage();
  first.document.rename('First');

  const otherTab = browser.newTab();
  const second = await openPage();
  expect(second.document.level.name).toBe('First');

  second.document.rename('Second');
  browser.deliver();

  for (const { source } of [first, second]) {
    expect(source.otherDrafts.map(({ about }) => about)).toEqual([expect.stringContaining('another tab')]);
    source.otherDrafts[0].download();
    source.dispose();
  }
  expect((await browser.downloaded()).map(([, text]) => text)).toEqual([named('Second'), named('First')]);

  tab.focus();
  expect((await openPage()).document.level.name).toBe('First');
  otherTab.focus();
  expect((await openPage()).document.level.name).toBe('Second');
});

test('work on a dropped level is offered after a reload, and comes back when that is dropped again', async () => {
  const level = { name: 'my "café": [2].json', text: TEXT };
  const before = await openPage({ level });
  before.document.rename('Mine');
  before.source.dispose();

  const { source } = await openPage();
  expect(source.otherDrafts.map(({ about }) => about)).toEqual([expect.stringContaining(`is on ${level.name}. Drop`)]);
  source.otherDrafts[0].download();
  expect(await browser.downloaded()).toEqual([[level.name, named('Mine')]]);

  const again = await openPage({ level });
  expect([again.document.text, again.source.otherDrafts]).toEqual([named('Mine'), []]);
});
