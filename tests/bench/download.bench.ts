// What a first visit downloads: every file that the title and the campaign ask for, on either back end, gzipped.

import { gzipSync } from 'node:zlib';
import { serveGame } from '../support/game.ts';
import { atMost, type Measurement } from './benchmark.ts';
import { fetchedFiles } from './fetched-files.ts';

const TARGET_MB = 4;
const VISITS = ['?backend=webgpu', '?backend=webgl2&scenario=campaign'];

export async function run(): Promise<Measurement[]> {
  const game = await serveGame();
  const files = await fetchedFiles(game, VISITS).finally(game.close);
  const details = { files: files.size, totalMB: 0 };

  for (const [name, content] of files) {
    const megabytes = gzipSync(content).length / 1e6;
    const kind = `${name.split('.').at(-1)}MB`;
    details[kind] = (details[kind] ?? 0) + megabytes;
    details.totalMB += megabytes;
  }

  const description = `gzipped size of the files that a first visit fetches, over ${TARGET_MB} MB`;
  return [atMost({ name: 'download', ratio: details.totalMB / TARGET_MB, target: 1, description, details })];
}
