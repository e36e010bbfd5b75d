// `retake compare`: runs a recording's input without some mods and with them, side by side.

import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Command } from 'commander';
import { openReplay } from '../replay/replay.ts';
import type { Replay } from '../replay/replay-file.ts';
import { diffStates, type StateDifference } from '../sim/checks/state-diff.ts';
import { type MeanCost, Profiler } from '../sim/profile/profiler.ts';
import type { Outcome } from '../sim/rules/definition.ts';
import { parseNames } from '../sim/rules/option-text.ts';
import { makeRules } from '../sim/rules/rules.ts';
import type { Timeline } from '../sim/timeline/timeline.ts';
import { joinLists } from './join-lists.ts';
import { GAME_OPTION, loadGame } from './load-game.ts';
import { readLevel, readReplay } from './match-files.ts';
import { withProgress } from './progress.ts';
import { formatTable } from './table.ts';

interface CompareOptions {
  mods: string;
  game?: string;
  level?: string;
  json?: boolean;
}

interface Side {
  readonly mods: readonly string[];
  readonly outcome: Outcome;
  readonly hash: string;
  readonly systems: readonly MeanCost[];
}

interface Comparison {
  readonly ticks: number;
  readonly divergedAt: number | null;
  readonly difference: StateDifference | null;
  readonly without: Side;
  readonly with: Side;
  readonly notes: readonly string[];
}

/** The replay with these mods forced on or off from start to end, whatever it switches on the way. */
function forceMods(replay: Replay, names: readonly string[], on: boolean): Replay {
  const force = (list: readonly string[]): string[] => [
    ...list.filter((name) => !names.includes(name)),
    ...(on ? names : []),
  ];
  const changes = replay.changes.map(({ tick, change }) => ({
    tick,
    change: change.kind === 'mods' ? { ...change, names: force(change.names) } : change,
  }));
  return { ...replay, mods: force(replay.mods), changes };
}

function describeSide({ match }: Timeline, profiler: Profiler): Side {
  return { mods: match.mods, outcome: match.outcome, hash: match.hash(), systems: profiler.meanCosts() };
}

async function compare(path: string, options: CompareOptions): Promise<Comparison> {
  const names = parseNames(options.mods);
  if (names.length === 0) throw new Error('There is nothing to compare. Name some mods, as in --mods dash.');

  const replay = await readReplay(path);
  const sim = await loadGame(options.game);
  const openOptions = { url: pathToFileURL(path).href, level: readLevel(options.level) };

  // Mods that cannot be switched on are a mistake here, where opening a replay would go on without them.
  const plain = await openReplay(sim, forceMods(replay, names, false), openOptions);
  makeRules(sim, [...plain.timeline.match.mods, ...names], {});
  const modded = await openReplay(sim, forceMods(replay, names, true), openOptions);

  const sides = [plain.timeline, modded.timeline];
  const profilers = sides.map(() => new Profiler(() => performance.now()));
  const { firstTick, lastTick: ticks } = plain.timeline;
  let divergedAt: number | null = null;
  let difference: StateDifference | null = null;

  await withProgress(ticks, (report) => {
    for (let tick = firstTick + 1; tick <= ticks; report(tick++)) {
      const index = tick - firstTick - 1;

      // Taking turns to go first gives both sides warm caches equally often.
      for (const side of [tick % 2, (tick + 1) % 2]) sides[side].playQuietly(tick, profilers[side]);
      if (divergedAt !== null || sides[0].log.checksum(index) === sides[1].log.checksum(index)) continue;

      divergedAt = tick;
      difference = diffStates(sides[0].match.world.snapshot(false), sides[1].match.world.snapshot(false)) ?? null;
    }
  });

  const notes = [...new Set([...plain.notes, ...modded.notes, ...sides.flatMap(({ skipped }) => [...skipped])])];
  const [without, withMods] = sides.map((side, index) => describeSide(side, profilers[index]));
  return { ticks, divergedAt, difference, without, with: withMods, notes };
}

function formatComparison({ ticks, divergedAt, difference, without, with: withMods, notes }: Comparison): string {
  const sides = [without, withMods];
  const names = new Set(sides.flatMap(({ systems }) => systems.map(({ name }) => name)));
  const cost = ({ systems }: Side, name: string): string =>
    systems.find((each) => each.name === name)?.meanMs.toFixed(3) ?? '-';
  const total = ({ systems }: Side): string => systems.reduce((sum, { meanMs }) => sum + meanMs, 0).toFixed(3);

  const owner = difference?.entity ? ` of entity ${difference.entity}` : '';
  const what = difference
    ? `: ${difference.field}${owner} is ${difference.before} without, and ${difference.after} with`
    : '';
  const verdict =
    divergedAt === null
      ? `The mods change nothing in ${ticks} ticks.`
      : `They first differ at tick ${divergedAt} of ${ticks}${what}.`;

  const table = formatTable([
    ['', 'without', 'with'],
    ['outcome', ...sides.map(({ outcome }) => outcome)],
    ['mean ms a tick', ...sides.map(total)],
    ...Array.from(names, (name) => [`  ${name}`, ...sides.map((side) => cost(side, name))]),
  ]);
  return [verdict, ...notes, '', table].join('\n');
}

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description("run a recording's input without some mods and with them")
    .argument('<file>', 'the replay')
    .requiredOption('--mods <a,b>', 'the mods to try', joinLists)
    .option(...GAME_OPTION)
    .option('--level <file>', "a level to play the input on, in place of the replay's")
    .option('--json', 'print one JSON object')
    .action(async (path: string, options: CompareOptions): Promise<void> => {
      const comparison = await compare(path, options);
      console.log(options.json ? JSON.stringify(comparison) : stripVTControlCharacters(formatComparison(comparison)));
    });
}
