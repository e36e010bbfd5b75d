// Turns a replay file into a test.

import { openReplay } from '../replay/replay.ts';
import { checkReplaySize, decodeReplay } from '../replay/replay-file.ts';
import type { SimDefinition } from '../sim/rules/definition.ts';
import type { Simulation } from '../sim/simulation.ts';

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
      timeline.playQuietly(timeline.lastTick);

      const problems = [...notes, ...timeline.skipped];
      if (!check && timeline.divergedAt !== null) {
        problems.unshift(
          `It first differs from the recording at tick ${timeline.divergedAt}. If that is meant, record it again.`,
        );
      }
      if (problems.length > 0) throw new Error(`${file}: ${problems.join(' ')}`);
      await check?.(timeline.match);
    } finally {
      timeline.match.dispose();
    }
  };
}
