// `retake sim`: runs a match with no browser.

import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { replayOf } from '../replay/replay.ts';
import { encodeReplay } from '../replay/replay-file.ts';
import { watchMath } from '../sim/checks/math-watch.ts';
import { MAX_SEATS } from '../sim/input/seats.ts';
import { Profiler } from '../sim/profile/profiler.ts';
import type { SimDefinition } from '../sim/rules/definition.ts';
import { parseWholeNumber } from '../sim/rules/option-text.ts';
import { Match, type MatchOptions } from '../sim/simulation.ts';
import { TICKS_PER_SECOND } from '../sim/time/rate.ts';
import { MAX_RECORDED_TICKS, Timeline } from '../sim/timeline/timeline.ts';
import { gameSourceLine } from './failure.ts';
import { catchInterruption, type Guard, runAtFullSpeed, timeoutGuard } from './interruption.ts';
import { loadGame } from './load-game.ts';
import { checkRecordingPath, levelPathFrom } from './match-files.ts';
import { addMatchFlags, checkBot, type MatchFlags, matchOptions } from './match-options.ts';
import { withProgress } from './progress.ts';
import { runRealtime } from './realtime.ts';
import { formatTable } from './table.ts';

/** Some scenarios never end, so a run stops after an hour of play unless told otherwise. */
const DEFAULT_TICKS = 3600 * TICKS_PER_SECOND;
const MAX_TICKS = 0x7fff_ffff;

interface SimOptions extends MatchFlags {
  players?: string;
  ticks?: string;
  realtime?: boolean;
  record?: string;
  json?: boolean;
}

function printResult(match: Match, profiler: Profiler, json: boolean | undefined): void {
  const systems = match.slots.filter(({ enabled }) => enabled).map(({ name }) => profiler.cost(name));
  const result = { ticks: match.world.tick, hash: match.hash(), outcome: match.outcome, systems };

  const summary = `${match.scenario}: ${result.outcome} after ${result.ticks} ticks, hash ${result.hash}`;
  const rows = systems.map(({ name, meanMs, p95Ms, maxMs }) => [
    name,
    ...[meanMs, p95Ms, maxMs].map((ms) => ms.toFixed(3)),
  ]);
  const table = formatTable([['system', 'mean ms', 'p95 ms', 'max ms'], ...rows]);
  console.log(json ? JSON.stringify(result) : `${summary}\n\n${table}`);
}

function describeRunning({ running, world }: Match): string {
  return `At tick ${world.tick}, ${running ? `the system "${running}"` : 'the bot'}`;
}

/** Starts the match, and warns of each choice that its scenario never looked at. */
async function startMatch(sim: SimDefinition, setup: MatchOptions): Promise<Match> {
  const { choices: given = {} } = setup;
  const unread = new Set(Object.keys(given));
  const choices = new Proxy(given, {
    get(_, name: string): string {
      unread.delete(name);
      return given[name];
    },
  });

  const match = await Match.create(sim, { ...setup, choices });
  for (const name of unread) console.warn(`The scenario "${match.scenario}" does not use the choice "${name}".`);
  return match;
}

async function simulate(options: SimOptions): Promise<void> {
  const { record } = options;
  const maxTicks = record === undefined ? MAX_TICKS : MAX_RECORDED_TICKS;
  const asked = options.ticks === undefined ? undefined : parseWholeNumber('tick count', options.ticks, maxTicks);
  const ticks = asked ?? DEFAULT_TICKS;
  const players = parseWholeNumber('player count', options.players ?? '1', MAX_SEATS);
  const setup = { ...matchOptions(options), players };
  if (record !== undefined) checkRecordingPath(record);

  let watched: Match | undefined;
  watchMath(
    Math,
    () => watched,
    ({ message, stack }) => console.warn(message + gameSourceLine(stack)),
  );

  const sim = await loadGame(options.game);
  checkBot(options, sim);

  const match = await startMatch(sim, setup);
  const timeline = new Timeline(match, 0);
  const profiler = new Profiler(() => performance.now(), Math.min(ticks, DEFAULT_TICKS));
  // Signals are caught only to save a recording. Uncaught, they can also end a system that never returns.
  const interruption = record === undefined ? undefined : catchInterruption();
  const guard: Guard = interruption ? timeoutGuard(() => describeRunning(match)) : (work) => work();
  const isRunning = (): boolean => match.world.tick < ticks && match.outcome === 'playing' && !interruption?.aborted;

  watched = match;
  match.observer = profiler;
  try {
    await withProgress(asked, async (report) => {
      const step = (): boolean => {
        timeline.step(options.bot ? sim.bot : undefined);
        report(match.world.tick);
        return isRunning();
      };

      if (isRunning()) await (options.realtime ? runRealtime(() => guard(step)) : runAtFullSpeed(step, guard));
    });
  } finally {
    // A run that ends in a fault is the one most worth keeping.
    if (record !== undefined) {
      const replay = replayOf(timeline, timeline.lastTick, levelPathFrom(record, setup.level));
      writeFileSync(record, await encodeReplay(replay));
    }
  }
  printResult(match, profiler, options.json);
}

export function addSimCommand(program: Command): void {
  addMatchFlags(program.command('sim'))
    .description('run a match headless, until it ends or the ticks run out')
    .option('--players <number>', 'how many seats are taken (default: 1)')
    .option('--ticks <number>', `the most ticks to run (default: ${DEFAULT_TICKS}, an hour of play)`)
    .option('--realtime', 'run at 60 ticks a second, not as fast as possible')
    .option('--record <file>', 'write the match to a replay file')
    .option('--json', 'print one JSON object')
    .action(simulate);
}
