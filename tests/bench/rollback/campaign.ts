// Four bots' campaign, recorded, and played again as a client does that guesses wrongly in every frame.

import { sourceOf } from '../../../engine/sim/input/seat-input.ts';
import type { TickInput } from '../../../engine/sim/input/seats.ts';
import { Match, type Snapshot } from '../../../engine/sim/simulation.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time/rate.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { Mind } from '../../../game/sim/enemies/mind.ts';
import { rules as sim } from '../../../game/sim/overrun.ts';

export const PLAYERS = 4;
export const ROLLBACK_TICKS = 8;
/** The session keeps a further snapshot this often, among the predicted ticks. */
const FRAMES_PER_SPARE_SNAPSHOT = 4;
const MOST_TICKS = 600 * TICKS_PER_SECOND;
/** One fight is picked from each span: the second that begins with the most enemies alive. */
const SPAN_SECONDS = 30;

export interface Fight {
  readonly start: Snapshot;
  readonly enemies: number;
}

export async function recordCampaign() {
  const match = await Match.create(sim, { players: PLAYERS });
  const inputs: TickInput[] = [];
  const checksums: number[] = [];
  const fights: Fight[] = [];

  for (let tick = 0; match.outcome === 'playing' && tick < MOST_TICKS; tick++) {
    const span = Math.floor(tick / TICKS_PER_SECOND / SPAN_SECONDS);
    const enemies = match.world.query(Mind).length;
    if (tick % TICKS_PER_SECOND === 0 && enemies > (fights[span]?.enemies ?? 0)) {
      fights[span] = { start: match.snapshot(), enemies };
    }

    match.step(sim.bot);
    inputs.push(match.input.copy());
    checksums.push(match.world.checksum());
  }

  const timeline = new Timeline(match);

  /** Returns a function that runs the next frame. Each confirms one tick, and predicts seven more. */
  function framesOf({ start }: Fight): () => void {
    timeline.restartAt(start);
    let goBack = timeline.bookmark();
    let frame = 0;

    return () => {
      goBack();

      for (let done = 1; done <= ROLLBACK_TICKS; done++) {
        const input = inputs[match.world.tick];
        timeline.step(sourceOf(input), input.taken);

        if (done === 1) goBack = timeline.bookmark();
        else if (done === ROLLBACK_TICKS / 2 && frame % FRAMES_PER_SPARE_SNAPSHOT === 0) timeline.bookmark();
      }
      frame++;
    };
  }

  function checkAsRecorded(): void {
    const { tick } = match.world;
    if (match.world.checksum() !== checksums[tick - 1]) throw new Error(`The rollbacks went astray by tick ${tick}.`);
  }

  const isWhole = ({ start }: Fight): boolean => start.world.tick + TICKS_PER_SECOND + ROLLBACK_TICKS <= inputs.length;
  return { fights: fights.filter(isWhole), ticks: inputs.length, outcome: match.outcome, framesOf, checkAsRecorded };
}
