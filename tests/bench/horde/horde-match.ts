// The horde scenario, played by the bot and recorded as a page records it.

import { Profiler } from '../../../engine/sim/profile/profiler.ts';
import { Match } from '../../../engine/sim/simulation.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/time/rate.ts';
import { Timeline } from '../../../engine/sim/timeline/timeline.ts';
import { mod as swarm } from '../../../game/mods/swarm-ai.ts';
import { DifficultyTunings } from '../../../game/sim/director/difficulty.ts';
import { HordeTuning } from '../../../game/sim/director/horde.ts';
import { Mind } from '../../../game/sim/enemies/mind.ts';
import { Match as MatchState } from '../../../game/sim/match.ts';
import { rules } from '../../../game/sim/overrun.ts';
import { cpuMs } from '../node-meters.ts';

/** Without `enemies` it is the scenario as people play it. With them it starts full, and the player cannot die. */
export async function startHordeMatch(enemies?: number, mods: string[] = []) {
  const match = await Match.create({ ...rules, mods: [swarm] }, { scenario: 'horde', seed: 1, mods });
  const { world } = match;

  if (enemies) {
    world.tune(HordeTuning, 'opening', enemies);
    world.tune(HordeTuning, 'most', enemies);
    for (const difficulty of DifficultyTunings) world.tune(difficulty, 'damage', 0);
  }

  const timeline = new Timeline(match);
  const profiler = new Profiler(() => performance.now(), 10 * TICKS_PER_SECOND);
  const tick = () => timeline.step(rules.bot);
  match.observer = profiler;

  function playSecond() {
    for (let done = 0; done < TICKS_PER_SECOND; done++) tick();
  }

  return {
    match,
    timeline,
    profiler,
    tick,
    /** The mean tick of the next second, which has one keyframe in it. */
    timeSecond: () => cpuMs(playSecond) / TICKS_PER_SECOND,
    living: () => world.query(Mind).length,
    totals: () => world.get(world.first(MatchState), MatchState),
  };
}
