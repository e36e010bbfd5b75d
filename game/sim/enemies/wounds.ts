// The `enemyWounds` system: flinching, staggering, being knocked back and dying.

import { defineSystem, type Entity, Vec3 } from 'retake-engine';
import { Hurt } from '../damage.ts';
import { type Crowd, crowdOf, enter } from './crowd.ts';
import { EnemyState } from './enemy.ts';
import { Mind } from './mind.ts';
import { provoke } from './quarry.ts';
import { alert } from './senses.ts';

/** Up to this weight, a blow that is meant to stagger does so however little damage it does. */
const HEAVIEST_SHOVED = 3;

function kill(crowd: Crowd, entity: Entity): void {
  enter(crowd, entity, EnemyState.dead, crowd.tuning.corpseLife);
  crowd.enemy.velocity.set(entity, [0, 0, 0]);
  crowd.world.remove(entity, Mind);
}

export const enemyWounds = defineSystem('enemyWounds', (context) => {
  const { world } = context;
  const wounds = context.events(Hurt);
  if (wounds.length === 0) return;

  const crowd = crowdOf(world);
  const { enemy, mind } = crowd;

  for (const { target, by, direction, knockback, staggers, killed } of wounds) {
    if (!world.has(target, Mind)) continue;

    const { weight, poise } = crowd.kinds[enemy.kind[target]];
    const length = Vec3.lengthXZ(direction);
    const away: Vec3 = length > 0 ? [direction[0] / length, 0, direction[2] / length] : [0, 0, 1];
    enemy.hurtDirection.set(target, away);
    enemy.hurtAt[target] = world.tick;

    if (killed) {
      kill(crowd, target);
      continue;
    }

    provoke(crowd, target, by);
    alert(crowd, target, context);
    mind.knock.addX(target, (away[0] * knockback) / weight);
    mind.knock.addZ(target, (away[2] * knockback) / weight);

    // A shotgun's pellets count as one blow.
    let blow = 0;
    for (const wound of wounds) if (wound.target === target) blow += wound.amount;

    const isStaggered = blow >= poise || (staggers && weight <= HEAVIEST_SHOVED);
    const staggerTicksLeft =
      enemy.state[target] === EnemyState.stagger ? enemy.stateLength[target] - enemy.stateTicks[target] : 0;
    if (isStaggered && staggerTicksLeft * context.dt < crowd.tuning.stagger)
      enter(crowd, target, EnemyState.stagger, crowd.tuning.stagger);
  }
});
