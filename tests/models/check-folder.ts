// `npm run check-models -- FOLDER`: checks each model in the folder's expected.json and draws it on both back ends.

import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { loadModel } from '../../engine/model/load-model.ts';
import type { Bounds } from '../../engine/model/model-data.ts';
import { projectRoot } from '../../engine/tooling/entries.ts';
import { BACKENDS, launchBrowser } from '../support/browser.ts';
import { difference, type Picture } from '../support/pictures.ts';
import { type SheetEntry, writeContactSheet } from './contact-sheet.ts';
import { type Expected, findMismatches } from './expected.ts';
import { openViewerPage, serveViewerPage } from './viewer-page.ts';

const SIDE = 320;
const SHEET = join(projectRoot, 'test-output/models.png');
/** Shares of the picture that must show the model, and of the model's pixels that may differ between back ends. */
const LEAST_COVERAGE = 0.005;
const MOST_DISAGREEMENT = 0.02;
const VISIBLE_CHANGE = 6;

interface Entry extends SheetEntry {
  view?: ReturnType<typeof viewOf>;
  first?: Picture;
  note?: string;
}

/** A flat model is seen from the front, and any other from its front right. */
function viewOf({ min, max }: Bounds) {
  const [width, height, depth] = max.map((value, axis) => value - min[axis]);
  const isFlat = depth < 0.3 * Math.max(width, height);

  return { yaw: isFlat ? 0 : 0.5, pitch: 0.3, seconds: 0.5 };
}

async function checkFacts(folder: string, path: string, expected: Expected): Promise<Entry> {
  try {
    const model = await loadModel(join(folder, path));
    return { path, pictures: {}, problems: findMismatches(model, expected), view: viewOf(model.bounds) };
  } catch (error) {
    return { path, pictures: {}, problems: [(error as Error).message] };
  }
}

async function checkPicture(entry: Entry, backend: string, viewer: Awaited<ReturnType<typeof openViewerPage>>) {
  if (!entry.view) return;

  try {
    const { png, picture, empty } = await viewer.shoot(entry.path, entry.view);
    const coverage = difference(picture, empty, VISIBLE_CHANGE).share;

    entry.pictures[backend] = png;
    if (coverage < LEAST_COVERAGE) entry.problems.push(`Nothing is drawn on ${backend}.`);

    if (entry.first) {
      const disagreement = difference(entry.first, picture).share / Math.max(coverage, LEAST_COVERAGE);
      entry.note = `${(disagreement * 100).toFixed(2)}% of its pixels differ between the back ends`;
      if (disagreement > MOST_DISAGREEMENT) entry.problems.push(`${entry.note}.`);
    }
    entry.first ??= picture;
  } catch (error) {
    entry.problems.push(`${backend}: ${(error as Error).message}`);
  }
  entry.problems.push(...viewer.errors.splice(0).map((error) => `${backend}: ${error}`));
}

async function checkFolder(folder: string, table: Record<string, Expected>) {
  const entries: Entry[] = [];
  for (const [path, expected] of Object.entries(table)) entries.push(await checkFacts(folder, path, expected));

  const server = await serveViewerPage(folder);
  const browser = await launchBrowser();
  try {
    for (const backend of BACKENDS) {
      console.log(`Drawing ${entries.length} models on ${backend}...`);
      const viewer = await openViewerPage(browser, server.url, backend, SIDE);

      for (const entry of entries) await checkPicture(entry, backend, viewer);
      await viewer.page.close();
    }
    await writeContactSheet(browser, folder, entries, SIDE, SHEET);
  } finally {
    await browser.close();
    server.close();
  }
  return entries;
}

const program = new Command('check-models').argument('<folder>', 'a folder of models with an expected.json').parse();
const folder = resolve(process.env.INIT_CWD ?? '.', program.args[0]);
const tableFile = join(folder, 'expected.json');
if (!existsSync(tableFile))
  program.error(`"${folder}" has no expected.json. See docs/making-games/models.md for its form.`);

const table = JSON.parse(new TextDecoder().decode(readFileSync(tableFile)));
if (Object.keys(table).length === 0) program.error(`"${tableFile}" lists no models.`);

const entries = await checkFolder(folder, table);
const passed = entries.filter(({ problems }) => problems.length === 0).length;

for (const { path, problems, note } of entries) {
  console.log(problems.length === 0 ? `ok    ${path} (${note})` : [`FAIL  ${path}`, ...problems].join('\n        '));
}
console.log(`${passed} of ${entries.length} models pass. Contact sheet: ${SHEET}`);
process.exitCode = passed === entries.length ? 0 : 1;
