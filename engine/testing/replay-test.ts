// Turns a replay file into a test.

import { describeDivergence, describeStop, openReplay } from '../replay/replay.ts';
import { checkReplaySize, decodeReplay, type Replay } from '../replay/replay-file.ts';
import type { SimDefinition } from '../sim/rules/definition.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { Timeline } from '../sim/timeline/timeline.ts';

function play(replay: Replay, timeline: Timeline, stopsAtDifference: boolean): void {
  try {
    while (timeline.inPast && !(stopsAtDifference && timeline.divergedAt !== null)) {
      timeline.playQuietly(timeline.match.world.tick + 1);
    }
  } catch (error) {
    const note = describeStop(replay, timeline);
    if (note) (error as Error).message += `\n${note}`;
    throw error;
  }
}

/**
 * The body of a test, as in `test('the lift', replayTest(sim, 'tests/lift.replay'))`. It fails at a system's fault,
 * and unless every tick is as recorded. With `check`, the ticks may differ, and `check` judges the match at the end.
 */
export function replayTest(
  definition: SimDefinition,
  file: string | URL,
  check?: (match: Simulation) => void | Promise<void>,
): () => Promise<void> {
  return async () => {
    // Loaded here, so that this entry can be imported in a browser too.
    const [{ readFile, stat }, { pathToFileURL }] = await Promise.all([import('node:fs/promises'), import('node:url')]);
    const url = typeof file === 'string' ? pathToFileURL(file) : file;

    const stats = await stat(url).catch(() => undefined);
    if (!stats?.isFile()) throw new Error(`${file}: there is no such file. A path starts where the tests are run.`);

    checkReplaySize(String(file), stats.size);
    const replay = await decodeReplay(String(file), await readFile(url));
    const { timeline, notes } = await openReplay(definition, replay, { url: url.href });

    try {
      play(replay, timeline, !check);

      const problems = [...notes, ...timeline.skipped];
      if (!check && timeline.divergedAt !== null) {
        problems.unshift(describeDivergence(replay, timeline.divergedAt), 'If the change is meant, record it again.');
      }
      if (problems.length > 0) throw new Error(`${file}: ${problems.join(' ')}`);
      await check?.(timeline.match);
    } finally {
      timeline.match.dispose();
    }
  };
}
