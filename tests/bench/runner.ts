// Finds the benchmarks of a folder, runs them one after another, and prints and saves what they measured.

import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ON_HARDWARE } from '../support/browser.ts';
import type { Measurement } from './benchmark.ts';
import { nameHardware } from './hardware.ts';

const SUFFIX = '.bench.ts';

/** A missed target is a result. An unknown name, an unwritable file, a missing GPU or a benchmark's error throws. */
export async function runBenchmarks(folder: string, only: string[], jsonFile?: string, print = console.log) {
  const known = readdirSync(folder)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length))
    .sort();

  const unknown = only.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`Unknown benchmark "${unknown}". Choose from: ${known.join(', ')}.`);

  // Made first, so that a bad path is refused before the wait.
  if (jsonFile) mkdirSync(dirname(jsonFile), { recursive: true });

  const processor = `${cpus()[0]?.model ?? 'Unknown CPU'}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  const machine = ON_HARDWARE ? `${processor}, ${await nameHardware()}` : processor;
  const results = [];
  print(machine);

  for (const benchmark of only.length > 0 ? only : known) {
    const { run } = await import(pathToFileURL(join(folder, benchmark + SUFFIX)).href);
    const [loadAverage] = loadavg();
    print(`\n${benchmark} (load average ${loadAverage.toFixed(2)} at the start)`);

    for (const measurement of (await run()) as Measurement[]) {
      print(format(measurement));
      results.push({ ...measurement, benchmark, machine, loadAverage });
    }

    // Saved after each benchmark, so that a later failure loses nothing.
    if (jsonFile) writeFileSync(jsonFile, `${JSON.stringify(results, null, 2)}\n`);
  }
}

function format({ name, ratio, goal, target, met, description, details }: Measurement) {
  const round = (value) => (typeof value === 'number' ? Number(value.toPrecision(3)) : value);
  const figures = Object.entries(details).map(([key, value]) => `${key} ${round(value)}`);

  return [
    target === undefined
      ? `          ${name}: ${round(ratio)} (no target)`
      : `  ${met ? 'met   ' : 'MISSED'}  ${name}: ${round(ratio)} (target: ${goal} ${target})`,
    description,
    figures.join(', '),
  ].join('\n          ');
}
