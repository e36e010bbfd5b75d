// `retake replay`: runs a recording again and checks every tick against it.

import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Command } from 'commander';
import { describeDesync } from '../replay/desync.ts';
import { recordedBy } from '../replay/release.ts';
import { describeDivergence, describeStop, openReplay } from '../replay/replay.ts';
import { describeFailure } from './failure.ts';
import { GAME_OPTION, loadGame } from './load-game.ts';
import { readLevel, readReplay } from './match-files.ts';
import { withProgress } from './progress.ts';

interface ReplayOptions {
  game?: string;
  level?: string;
  strict?: boolean;
  json?: boolean;
}

async function replay(path: string, options: ReplayOptions): Promise<void> {
  const recording = await readReplay(path);
  const openOptions = { url: pathToFileURL(path).href, level: readLevel(options.level) };
  const { timeline, notes } = await openReplay(await loadGame(options.game), recording, openOptions);
  const { match, firstTick } = timeline;
  const { desync } = recording;
  const divergence = (): string | undefined =>
    timeline.divergedAt === null ? undefined : describeDivergence(recording, timeline.divergedAt);

  try {
    await withProgress(timeline.lastTick - firstTick, (report) => {
      for (; timeline.inPast; report(match.world.tick - firstTick, divergence())) timeline.play();
    });
  } catch (error) {
    const note = describeStop(recording, timeline);
    throw note ? new Error(`${describeFailure(error)}\n${note}`) : error;
  }

  const { divergedAt } = timeline;
  const { outcome } = match;
  const result = {
    ticks: match.world.tick,
    firstTick: firstTick > 0 ? firstTick : undefined,
    hash: match.hash(),
    outcome,
    divergedAt,
    recordedBy: recordedBy(recording.release),
    desync,
    notes: [...notes, ...timeline.skipped],
  };
  const lines = [
    `${match.scenario}: ${outcome} after ${result.ticks} ticks, hash ${result.hash}`,
    ...(firstTick > 0 ? [`The recording starts at tick ${firstTick}.`] : []),
    divergence() ?? 'Every tick is as recorded.',
    ...(desync ? [describeDesync(desync)] : []),
    ...result.notes,
  ];

  // The notes quote names from the file, which must not control the terminal.
  console.log(options.json ? JSON.stringify(result) : stripVTControlCharacters(lines.join('\n')));
  if (options.strict && divergedAt !== null) process.exitCode = 1;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('run a recording again, and say where it first differs')
    .argument('<file>', 'the replay')
    .option(...GAME_OPTION)
    .option('--level <file>', "a level to play the input on, in place of the replay's")
    .option('--strict', 'exit with 1 if it differs')
    .option('--json', 'print one JSON object')
    .action(replay);
}
