// Settings and best scores in the browser's storage.

import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { rankRun } from '../../../game/view/menus/ranking.ts';
import { PROGRESS, recordRun } from '../../../game/view/settings/progress.ts';
import { defaultSettings, SETTINGS } from '../../../game/view/settings/settings.ts';
import { StoredRecord } from '../../../game/view/settings/stored-record.ts';
import frozen from '../../fixtures/overrun-storage-v1.json';

function storageWith(texts = {}) {
  const storage = {
    getItem: (key) => texts[key] ?? null,
    setItem: (key, text) => {
      texts[key] = text;
    },
  };
  return { texts, storage, open: (format) => new StoredRecord(format, () => storage) };
}

function refuse() {
  throw new DOMException('Denied');
}

test('a first visit has the defaults, no notice, and writes nothing', () => {
  const { texts, open } = storageWith();

  expect(open(SETTINGS)).toMatchObject({ value: { fieldOfView: 70, quality: 'auto' }, notice: undefined });
  expect(texts).toEqual({});
});

test.each([SETTINGS, PROGRESS])('version 1 of $key is read and written back unchanged', (format) => {
  const { version: _, ...fields } = frozen[format.key];
  const { texts, open } = storageWith({ [format.key]: JSON.stringify(frozen[format.key]) });
  const record = open(format);

  expect(record.value).toMatchObject(fields);
  delete texts[format.key];
  record.replace();
  expect(JSON.parse(texts[format.key])).toMatchObject(frozen[format.key]);
});

test('a change survives a reload, and a setting that was never stored has its default', () => {
  const { open } = storageWith({ [SETTINGS.key]: '{"version":1,"invertY":true}' });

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
  const { texts, open } = storageWith({ [SETTINGS.key]: text });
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
  const { storage, open } = storageWith();
  const settings = open(SETTINGS);

  settings.onProblem = vi.fn();
  storage.setItem = refuse;
  settings.update(() => ({ invertY: true }));
  settings.update(() => ({ invertY: false }));
  expect(settings.onProblem).toHaveBeenCalledOnce();
});

test('what a newer game in another tab has written since is not overwritten', () => {
  const { texts, open } = storageWith();
  const settings = open(SETTINGS);

  texts[SETTINGS.key] = '{"version":2}';
  settings.update(() => ({ invertY: true }));
  expect([settings.problem, texts[SETTINGS.key]]).toEqual(['newer', '{"version":2}']);
});

test("each board keeps its best run, even against another tab's worse one", () => {
  const { open } = storageWith();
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

/** Version 1 had `speed` in percent, version 2 had it as a share, and version 3 calls it `pace`. */
const THIRD = {
  key: 'third',
  noun: 'things',
  version: 3,
  schema: v.strictObject({ pace: v.optional(v.number(), 1), name: v.optional(v.string(), '') }),
  migrations: {
    1: ({ speed, ...rest }) => ({ ...rest, speed: v.parse(v.number(), speed) / 100 }),
    2: ({ speed, ...rest }) => ({ ...rest, pace: speed }),
  },
};

test.each(['{"version":1,"speed":50,"name":"a"}', '{"version":2,"speed":0.5,"name":"a"}'])(
  'an older record opens through every later step, and is rewritten only by a change: %s',
  (text) => {
    const { texts, open } = storageWith({ third: text });
    const record = open(THIRD);
    expect([record.value, record.problem, texts.third]).toEqual([{ pace: 0.5, name: 'a' }, undefined, text]);

    record.update(() => ({ name: 'b' }));
    expect(JSON.parse(texts.third)).toEqual({ version: 3, pace: 0.5, name: 'b' });
  },
);

test.each([
  ['a step throws', '{"version":1,"speed":"fast"}'],
  ['the result does not fit', '{"version":2,"speed":"fast"}'],
  ['a step is missing', '{"version":0,"speed":50}'],
])('an older record is broken, and left alone, if %s', (_, text) => {
  const { texts, open } = storageWith({ third: text });
  const record = open(THIRD);

  record.update(() => ({ name: 'b' }));
  expect([record.problem, texts.third]).toEqual(['broken', text]);
});

test.each([SETTINGS, PROGRESS])('$key has a migration from every earlier version', ({ version, migrations = {} }) => {
  expect(Object.keys(migrations)).toEqual(Array.from({ length: version - 1 }, (_, index) => `${index + 1}`));
});

/** Each second of a horde is worth 20 points. */
const hordeOf = (seconds) => ({
  mode: 'horde',
  difficulty: 'normal',
  seconds,
  accuracy: 0,
  kills: 0,
  headshotKills: 0,
  deaths: 0,
  objectives: 0,
});

test('a run is ranked against what another tab has stored since, and a tie is no record', () => {
  const { open } = storageWith();
  const [first, second] = [open(PROGRESS), open(PROGRESS)];
  const best = { score: 1000, seconds: 50 };

  expect(rankRun(first, hordeOf(50), undefined)).toMatchObject({ isRecord: true, best: undefined });
  expect(rankRun(second, hordeOf(20), undefined)).toMatchObject({ isRecord: false, best });
  expect(rankRun(second, hordeOf(50), undefined)).toMatchObject({ isRecord: false, best });
  expect(rankRun(second, hordeOf(90), 'mods were on')).toMatchObject({ isRecord: false, best });
  expect(rankRun(second, hordeOf(60), undefined)).toMatchObject({ isRecord: true, best });
  expect(first.refresh().best).toEqual({ 'horde/normal': { score: 1200, seconds: 60 } });
});

test('with blocked storage, a run is ranked against those of this visit', () => {
  const progress = new StoredRecord(PROGRESS, refuse);

  rankRun(progress, hordeOf(50), undefined);
  expect(rankRun(progress, hordeOf(20), undefined)).toMatchObject({ isRecord: false, best: { score: 1000 } });
});
