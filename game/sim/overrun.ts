// Overrun's rules: the whole schedule and the scenarios.

import { defineSim } from 'retake-engine';
import { physics } from 'retake-engine/physics';
import city from '../../assets/levels/city.json?level';
import horde from '../../assets/levels/horde.json?level';
import range from '../../assets/levels/range.json?level';
import station from '../../assets/levels/station.json?level&lazy';
import { bot } from './bot/bot.ts';
import { damage } from './damage.ts';
import { exposure } from './dark/exposure.ts';
import { flares } from './dark/flares.ts';
import { flareLure } from './dark/lure.ts';
import { stalking } from './dark/stalking.ts';
import { torches } from './dark/torch.ts';
import { vents } from './dark/vents.ts';
import { director } from './director/director.ts';
import { supplies } from './director/supplies.ts';
import { globs } from './enemies/globs.ts';
import { enemyJostle } from './enemies/jostle.ts';
import { enemyProps } from './enemies/props.ts';
import { enemyHearing, enemySight } from './enemies/senses.ts';
import { enemyThink } from './enemies/think.ts';
import { enemyTracking } from './enemies/tracking.ts';
import { enemyWalk } from './enemies/walk.ts';
import { enemyWounds } from './enemies/wounds.ts';
import { levelScenario } from './level/build.ts';
import { platformSafety, scenery } from './level/scenery.ts';
import { triggers } from './level/triggers.ts';
import { outcomeOf } from './match.ts';
import { objectives } from './objectives/progress.ts';
import { pickups } from './pickups.ts';
import { aiming } from './player/aiming.ts';
import { input } from './player/input.ts';
import { marks } from './player/marks.ts';
import { movement } from './player/movement.ts';
import { rescue } from './player/rescue.ts';
import { latecomers, seats } from './player/seats.ts';
import { stance } from './player/stance.ts';
import { survival } from './player/survival.ts';
import { prefabs } from './prefabs.ts';
import { driving } from './range/car.ts';
import { exhibitReactions, exhibits } from './range/exhibits.ts';
import { rangeExtras } from './range/extras.ts';
import { pen } from './range/pen.ts';
import { mechanisms, power } from './station/mission.ts';
import { waiting } from './waiting.ts';
import { handling } from './weapons/arms.ts';
import { explosions } from './weapons/explosions.ts';
import { grenades } from './weapons/grenades.ts';
import { melee } from './weapons/melee.ts';
import { shooting } from './weapons/shooting.ts';

export const rules = defineSim({
  tick: {
    intent: [input, waiting, enemyTracking, enemySight, enemyThink, stalking, flareLure],
    move: [scenery, mechanisms, exhibits, pen, driving, stance, movement, enemyJostle, enemyProps, enemyWalk, globs],
    act: [aiming, torches, exposure, marks, handling, melee, grenades, shooting, flares, explosions],
    physics: [physics],
    resolve: [
      damage,
      enemyWounds,
      enemyHearing,
      pickups,
      platformSafety,
      exhibitReactions,
      triggers,
      objectives,
      power,
      survival,
      rescue,
      latecomers,
      director,
      vents,
      supplies,
    ],
  },
  scenarios: {
    campaign: levelScenario('campaign', city),
    range: levelScenario('range', range, rangeExtras),
    horde: levelScenario('horde', horde),
    station: levelScenario('station', station),
  },
  seats,
  bot,
  prefabs,
  outcome: outcomeOf,
  capacity: 8192,
});
