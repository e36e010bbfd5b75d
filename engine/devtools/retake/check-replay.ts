// Plays an opened replay ahead in a second match, to tell at once whether it will come out as it was recorded.

import { SlicedPlayback } from '../../client/match/sliced-playback.ts';
import type { Session } from '../../client/session.ts';
import { describeRelease } from '../../replay/release.ts';
import { cueReplay, failsAsRecorded } from '../../replay/replay.ts';
import type { Replay } from '../../replay/replay-file.ts';
import { Match } from '../../sim/simulation.ts';
import { Timeline } from '../../sim/timeline/timeline.ts';

/** Call while the replay's match is at its start. The check ends with that match, or with its code. */
export async function checkReplay(session: Session, replay: Replay): Promise<void> {
  const { playthrough, game } = session;
  const { timeline, match, transport } = playthrough;
  if (timeline.divergedAt !== null) return;

  const trial = new Timeline(await Match.create(game.sim, match.startedWith), 0);
  const isWanted = (): boolean => session.playthrough === playthrough && session.game === game && transport.watching;

  function report(error: unknown): void {
    timeline.divergedAt ??= trial.divergedAt;
    for (const reason of trial.skipped) timeline.skipped.add(reason);
    if (error && !failsAsRecorded(replay, trial.match.world.tick)) {
      session.notify(`The replay will stop early. ${describeRelease(replay.release)} ${(error as Error).message}`);
    }
    if (trial.divergedAt !== null || trial.skipped.size > 0) session.runner.changed();
  }

  cueReplay(trial, replay);
  new SlicedPlayback(trial, trial.lastTick, {
    progress(playback: SlicedPlayback): void {
      if (trial.divergedAt !== null || !isWanted()) playback.stop();
    },
    ended(error: unknown): void {
      if (isWanted()) report(error);
      trial.match.dispose();
    },
  }).play(0);
}
