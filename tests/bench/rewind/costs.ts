// Plays one campaign bare and recorded, a second of each in turn, and then seeks in the recording.

import { Random } from '../../../engine/math/random.ts';
import { copyCommand } from '../../../engine/sim/input/command.ts';
import { Profiler } from '../../../engine/sim/profile/profiler.ts';
import { SpanLog } from '../../../engine/sim/profile/span-log.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time/rate.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { rules as sim } from '../../../game/sim/overrun.ts';
import { atMost } from '../benchmark.ts';
import { cpuMs } from '../node-meters.ts';

const SECONDS = 240;
const WARM_UP_SECONDS = 20;
const RECENT_SECONDS = 60;
const SEEKS = 60;

export async function measure() {
  // The bot plays first and is left out of both sides, since a person's ticks do not include it.
  const played = await Match.create(sim);
  const commands = Array.from({ length: SECONDS * TICKS_PER_SECOND }, () => {
    played.step(sim.bot);
    return { ...played.command };
  });
  const source = (command, world) => copyCommand(commands[world.tick], command);

  const bare = await Match.create(sim);
  const timeline = new Timeline(await Match.create(sim));
  timeline.match.observer = new Profiler(() => performance.now(), 10 * TICKS_PER_SECOND, new SpanLog());

  const sides = [bare, timeline].map((stepper) => ({ stepper, ms: 0 }));
  const bareSecondsMs = [];
  for (let second = 0; second < SECONDS; second++) {
    for (const side of second % 2 ? sides : sides.toReversed()) {
      const ms = cpuMs(() => {
        for (let tick = 0; tick < TICKS_PER_SECOND; tick++) side.stepper.step(source);
      });
      if (second >= WARM_UP_SECONDS) side.ms += ms;
      if (side.stepper === bare) bareSecondsMs.push(ms);
    }
  }
  if (bare.hash() !== timeline.match.hash()) throw new Error('The two sides played different matches.');

  const [bareTickMs, recordedTickMs] = sides.map(({ ms }) => ms / (SECONDS - WARM_UP_SECONDS) / TICKS_PER_SECOND);
  const recordingMegabytes = timeline.bytes / 2 ** 20;
  const random = new Random(6);

  function seeks(name: string, seconds: number, description: string) {
    const pick = () => timeline.lastTick - random.below(seconds * TICKS_PER_SECOND);
    for (let warmUp = 0; warmUp < SEEKS; warmUp++) timeline.seek(pick());
    const costs = Array.from({ length: SEEKS }, () => cpuMs(() => timeline.seek(pick())));
    const meanSeekMs = costs.reduce((sum, ms) => sum + ms) / SEEKS;
    const secondOfTicksMs = bareSecondsMs.slice(-seconds).reduce((sum, ms) => sum + ms) / seconds;

    const details = { meanSeekMs, slowestSeekMs: Math.max(...costs), secondOfTicksMs };
    return atMost({ name, ratio: meanSeekMs / secondOfTicksMs, target: 1, description, details });
  }

  return [
    {
      name: 'recording',
      ratio: recordedTickMs / bareTickMs,
      description:
        'The mean campaign tick with recording, the NaN check and per-system timing, over the same tick without',
      details: { bareTickMs, recordedTickMs, recordingMegabytes, seconds: SECONDS },
    },
    seeks('seek', RECENT_SECONDS, "A seek to a random tick of the last minute, over one second's ticks"),
    seeks(
      'seek-anywhere',
      SECONDS - WARM_UP_SECONDS,
      "A seek to a random tick of a four-minute run, over one second's ticks",
    ),
  ];
}
