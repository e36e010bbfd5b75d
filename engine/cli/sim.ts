// `retake sim`: runs a match with no browser.

import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import type { LevelFile } from '../sim/definition.ts';
import { parseNames, parseWholeNumber } from '../sim/option-text.ts';
import { Profiler, type SystemCost } from '../sim/profiler.ts';
import { TICKS_PER_SECOND } from '../sim/rate.ts';
import { MAX_SEED, Match } from '../sim/simulation.ts';
import { loadSim } from './built-game.ts';
import { readUserFile } from './read-file.ts';
import { runRealtime } from './realtime.ts';

/** Some scenarios never end, so a run stops after an hour of play unless told otherwise. */
const DEFAULT_TICKS = 3600 * TICKS_PER_SECOND;
const MOST_TICKS = 0x7fff_ffff;
const MOST_LEVEL_BYTES = 8 * 1024 * 1024;

interface SimOptions {
  level?: string;
  scenario?: string;
  seed?: string;
  ticks?: string;
  mods?: string;
  bot?: boolean;
  realtime?: boolean;
  json?: boolean;
}

function readLevel(path: string): LevelFile {
  const text = new TextDecoder().decode(readUserFile(path, MOST_LEVEL_BYTES));
  return { name: path, text, url: pathToFileURL(path).href };
}

function formatCosts(systems: readonly SystemCost[]): string[] {
  const width = Math.max(...systems.map(({ name }) => name.length), 'system'.length);
  const row = (name: string, cells: string[]): string =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(10)).join('');

  return [
    row('system', ['mean ms', 'p95 ms', 'max ms']),
    ...systems.map(({ name, meanMs, p95Ms, maxMs }) =>
      row(
        name,
        [meanMs, p95Ms, maxMs].map((ms) => ms.toFixed(3)),
      ),
    ),
  ];
}

async function simulate(options: SimOptions): Promise<void> {
  const ticks = options.ticks === undefined ? DEFAULT_TICKS : parseWholeNumber('tick count', options.ticks, MOST_TICKS);
  const sim = await loadSim();
  const match = await Match.create(sim, {
    scenario: options.scenario,
    seed: options.seed === undefined ? undefined : parseWholeNumber('seed', options.seed, MAX_SEED),
    mods: parseNames(options.mods ?? ''),
    level: options.level === undefined ? undefined : readLevel(options.level),
  });

  const profiler = new Profiler(() => performance.now(), Math.min(ticks, DEFAULT_TICKS));
  const isRunning = (): boolean => match.world.tick < ticks && match.outcome === 'playing';
  const step = (): boolean => {
    match.step(options.bot ? sim.bot : undefined);
    return isRunning();
  };

  match.observer = profiler;
  if (options.realtime && isRunning()) await runRealtime(step);
  while (isRunning()) step();

  const systems = match.slots.filter(({ enabled }) => enabled).map(({ name }) => profiler.cost(name));
  const result = { ticks: match.world.tick, hash: match.hash(), outcome: match.outcome, systems };
  const summary = `${match.scenario}: ${result.outcome} after ${result.ticks} ticks, hash ${result.hash}`;
  console.log(options.json ? JSON.stringify(result) : [summary, '', ...formatCosts(systems)].join('\n'));
}

export function addSimCommand(program: Command): void {
  program
    .command('sim')
    .description('run a match headless, until it ends or the ticks run out')
    .option('--level <file>', "a level to play in place of the scenario's own")
    .option('--scenario <name>', 'campaign (the default), range or horde')
    .option('--seed <number>', 'the random seed (default: 1)')
    .option('--ticks <number>', `the most ticks to run (default: ${DEFAULT_TICKS}, an hour of play)`)
    .option('--mods <a,b>', 'mods to switch on')
    .option('--bot', 'let the bot play; otherwise the player stands idle')
    .option('--realtime', 'run at 60 ticks a second, not as fast as possible')
    .option('--json', 'print one JSON object')
    .action(simulate);
}
