// Settings and best scores in the browser's storage.

import { expect, test, vi } from 'vitest';
import { PROGRESS, recordRun } from '../../../game/view/settings/progress.ts';
import { defaultSettings, SETTINGS } from '../../../game/view/settings/settings.ts';
import { StoredRecord } from '../../../game/view/settings/stored-record.ts';
import frozen from '../../fixtures/overrun-storage-v1.json';

function shelfWith(texts = {}) {
  const shelf = {
    getItem: (key) => texts[key] ?? null,
    setItem: (key, text) => {
      texts[key] = text;
    },
  };
  return { texts, shelf, open: (format) => new StoredRecord(format, () => shelf) };
}

function refuse() {
  throw new DOMException('Denied');
}

test('a first visit has the defaults, no notice, and writes nothing', () => {
  const { texts, open } = shelfWith();

  expect(open(SETTINGS)).toMatchObject({ value: { fieldOfView: 70, quality: 'auto' }, notice: undefined });
  expect(texts).toEqual({});
});

test.each([SETTINGS, PROGRESS])('version 1 of $key is read and written back unchanged', (format) => {
  const { version: _, ...fields } = frozen[format.key];
  const { texts, open } = shelfWith({ [format.key]: JSON.stringify(frozen[format.key]) });
  const record = open(format);

  expect(record.value).toMatchObject(fields);
  delete texts[format.key];
  record.replace();
  expect(JSON.parse(texts[format.key])).toMatchObject(frozen[format.key]);
});

test('a change survives a reload, and a setting that was never stored has its default', () => {
  const { open } = shelfWith({ [SETTINGS.key]: '{"version":1,"invertY":true}' });

  open(SETTINGS).update(() => ({ fieldOfView: 90 }));
  expect(open(SETTINGS).value).toEqual({ ...defaultSettings(), invertY: true, fieldOfView: 90 });
});

test.each([
  ['broken', ''],
  ['broken', '{"version":1,"invertY":tr'],
  ['broken', 'null'],
  ['broken', '[]'],
  ['broken', '{"invertY":true}'],
  ['broken', '{"version":0}'],
  ['broken', '{"version":1,"fieldOfView":900}'],
  ['broken', '{"version":1,"frameCap":0}'],
  ['broken', '{"version":1,"bindings":{"jump":["ControlLeft"]}}'],
  ['broken', '{"version":1,"bindings":{"fly":["KeyF"]}}'],
  ['newer', '{"version":2,"look":{"speed":3}}'],
])('%s data gives the defaults and a notice, and stays until it is replaced: %s', (problem, text) => {
  const { texts, open } = shelfWith({ [SETTINGS.key]: text });
  const settings = open(SETTINGS);

  expect(settings).toMatchObject({ problem, value: defaultSettings() });
  expect(settings.notice).toContain('Replace saved data');

  settings.update(() => ({ invertY: true }));
  expect(settings.value.invertY).toBe(true);
  expect(texts[SETTINGS.key]).toBe(text);

  settings.replace();
  expect(open(SETTINGS)).toMatchObject({ problem: undefined, value: { invertY: true } });
});

test('blocked storage still lets settings change for this visit', () => {
  const settings = new StoredRecord(SETTINGS, refuse);

  settings.update(() => ({ invertY: true }));
  expect(settings.value.invertY).toBe(true);
  expect(settings.notice).toContain('blocked');
});

test('storage that fills up is reported once', () => {
  const { shelf, open } = shelfWith();
  const settings = open(SETTINGS);

  settings.onProblem = vi.fn();
  shelf.setItem = refuse;
  settings.update(() => ({ invertY: true }));
  settings.update(() => ({ invertY: false }));
  expect(settings.onProblem).toHaveBeenCalledOnce();
});

test('what a newer game in another tab has written since is not overwritten', () => {
  const { texts, open } = shelfWith();
  const settings = open(SETTINGS);

  texts[SETTINGS.key] = '{"version":2}';
  settings.update(() => ({ invertY: true }));
  expect([settings.problem, texts[SETTINGS.key]]).toEqual(['newer', '{"version":2}']);
});

test("each board keeps its best run, even against another tab's worse one", () => {
  const { open } = shelfWith();
  const [first, second] = [open(PROGRESS), open(PROGRESS)];

  recordRun(first, 'campaign/normal', { score: 900, seconds: 60 });
  recordRun(second, 'campaign/normal', { score: 500, seconds: 50 });
  recordRun(second, 'horde/normal', { score: 100, seconds: 10 });
  recordRun(first, 'horde/normal', { score: 200, seconds: 20 });

  expect(open(PROGRESS).value.best).toEqual({
    'campaign/normal': { score: 900, seconds: 60 },
    'horde/normal': { score: 200, seconds: 20 },
  });
});
