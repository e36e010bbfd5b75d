// Plays the text of a replay file to its end.

import { openReplay } from '../../../engine/replay/replay.ts';
import { decodeReplay } from '../../../engine/replay/replay-file.ts';

export async function playFrozen(definition, text) {
  const replay = await decodeReplay('frozen.replay', new TextEncoder().encode(text));
  const { timeline, notes } = await openReplay(definition, replay);
  const { match } = timeline;

  try {
    timeline.playQuietly(timeline.lastTick);
    return {
      divergedAt: timeline.divergedAt,
      notes: [...notes, ...timeline.skipped],
      ending: { ticks: match.world.tick, outcome: match.outcome, hash: match.hash() },
    };
  } finally {
    match.dispose();
  }
}
