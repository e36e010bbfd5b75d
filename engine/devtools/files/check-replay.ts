// Plays an opened replay ahead in a second match, to tell at once whether it will come out as it was recorded.

import { realTimers } from '../../client/loop/real-timers.ts';
import type { EngineHost } from '../../client/tools/engine-host.ts';
import { SlicedPlayback } from '../../match/sliced-playback.ts';
import { describeRelease } from '../../replay/release.ts';
import { cueReplay, failsAsRecorded } from '../../replay/replay.ts';
import type { Replay } from '../../replay/replay-file.ts';
import { Match } from '../../sim/simulation.ts';
import { Timeline } from '../../sim/timeline/timeline.ts';

/** Call while the replay's match is at its start. The check ends with that match, or with its code. */
export async function checkReplay(host: EngineHost, replay: Replay): Promise<void> {
  const { client, controller, game } = host;
  const { timeline, match } = controller;
  if (timeline.divergedAt !== null) return;

  const trial = new Timeline(await Match.create(game.sim, match.startedWith), 0);
  const isWanted = (): boolean => controller.match === match && host.game === game && controller.mode === 'replay';

  function report(error: unknown): void {
    timeline.divergedAt ??= trial.divergedAt;
    for (const reason of trial.skipped) timeline.skipped.add(reason);
    if (error && !failsAsRecorded(replay, trial.match.world.tick)) {
      client.notify(`The replay will stop early. ${describeRelease(replay.release)} ${(error as Error).message}`);
    }
    if (trial.divergedAt !== null || trial.skipped.size > 0) controller.announceChange();
  }

  cueReplay(trial, replay);
  const playback = new SlicedPlayback(trial, trial.lastTick, realTimers);

  playback.onProgress = (): void => {
    if (trial.divergedAt !== null || !isWanted()) playback.stop();
  };
  playback.onEnd = (error): void => {
    if (isWanted()) report(error);
    trial.match.dispose();
  };
  playback.play(0);
}
