// The `exposure` system: torches, flares and lamps strip a stalker of its resistance, and make it reel.

import { approach, defineSystem, type Entity, type ReadonlyWorld, Transform, Vec3 } from 'retake-engine';
import { Resistance } from '../damage.ts';
import { crowdOf, enter } from '../enemies/crowd.ts';
import { Enemy, EnemyState } from '../enemies/enemy.ts';
import { KINDS_BY_NAME } from '../enemies/kinds.ts';
import { Mind } from '../enemies/mind.ts';
import { isWaiting } from '../waiting.ts';
import { isUnderLamps } from './darkness.ts';
import { isByFlare } from './flares.ts';
import { Dazzled, ExposureTuning, Stalker } from './stalker.ts';
import { shinesOn, Torch } from './torch.ts';

/** Light is looked for at the height of its shoulders, so that a bench does not hide it. */
const LIT_HEIGHT = KINDS_BY_NAME.stalker.body.shoulder;

/** A player's light wakes one that has noticed nobody. Lamps do not. */
function lightOn(world: ReadonlyWorld, stalker: Entity): 'player' | 'lamps' | undefined {
  const point = Vec3.raised(world.store(Transform).position.get(stalker), LIT_HEIGHT);

  for (const player of world.query(Torch)) if (shinesOn(world, player, point)) return 'player';
  if (isByFlare(world, point)) return 'player';
  return isUnderLamps(world, point) ? 'lamps' : undefined;
}

export const exposure = defineSystem('exposure', ({ world, dt, emit }) => {
  if (!world.first(Stalker) || isWaiting(world)) return;

  const { exposeSeconds, hideSeconds, resistance, reelSeconds } = world.tuning(ExposureTuning);
  const { exposure: level, isLit, isDazzled } = world.store(Stalker);

  for (const stalker of world.query(Stalker, Mind)) {
    const light = lightOn(world, stalker);

    isLit[stalker] = Number(light !== undefined);
    level[stalker] = approach(level[stalker], isLit[stalker], dt / (light ? exposeSeconds : hideSeconds));
    world.add(stalker, Resistance, { share: resistance * (1 - level[stalker]) });

    if (level[stalker] === 0) isDazzled[stalker] = 0;
    if (level[stalker] < 1 || isDazzled[stalker]) continue;

    isDazzled[stalker] = 1;
    if (light === 'lamps' && world.store(Enemy).state[stalker] < EnemyState.chase) continue;

    enter(crowdOf(world), stalker, EnemyState.stagger, reelSeconds);
    emit(Dazzled, { enemy: stalker, at: world.store(Transform).position.get(stalker) });
  }
});
