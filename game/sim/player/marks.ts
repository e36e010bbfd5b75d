// The `marks` system: a player points out what is under the crosshair, for some seconds.

import {
  defineComponent,
  defineEvent,
  defineSystem,
  defineTuning,
  type Entity,
  f32,
  label,
  labelId,
  ref,
  type TickContext,
  Transform,
  toTicks,
  u16,
  u32,
  Vec3,
  vec3,
  type World,
} from 'retake-engine';
import { Actions } from '../actions.ts';
import { Enemy } from '../enemies/enemy.ts';
import { KINDS } from '../enemies/kinds.ts';
import { Mind } from '../enemies/mind.ts';
import { canTake, Pickup } from '../pickups.ts';
import { createTrace, traceRay } from '../weapons/trace.ts';
import { BledOut } from './downed.ts';
import { Aim, Intent } from './player.ts';

/** On the player who made it, so each has one at most. `kind` is `spot`, `enemy` or `pickup`. */
export const Mark = defineComponent('game.Mark', { position: vec3(), kind: label(), target: ref(), ticksLeft: u16() });

export const MarkTuning = defineTuning('game.Mark', {
  seconds: f32(6, { min: 0.1, max: 60, unit: 's' }),
  range: f32(150, { min: 1, max: 500, unit: 'm' }),
});

export const Marked = defineEvent('game.Marked', { player: u32(), kind: label(), position: vec3() });

/** In metres. A pickup has no collider, so it counts while its middle is this near the crosshair's line. */
const PICKUP = { height: 0.4, slack: 0.8 };
const ABOVE_SHOULDER = 0.7;

function pointOf(world: World, target: Entity): Vec3 {
  const isEnemy = world.has(target, Enemy);
  const height = isEnemy ? KINDS[world.store(Enemy).kind[target]].body.shoulder + ABOVE_SHOULDER : PICKUP.height;

  return Vec3.raised(world.store(Transform).position.get(target), height);
}

/** The nearest one along the first `reach` metres of the crosshair's line, or 0. */
function pickupInSight(world: World, player: Entity, reach: number): Entity {
  const { origin, direction } = world.get(player, Aim);
  let nearest = 0;
  let least = reach + PICKUP.slack;

  for (const pickup of world.query(Pickup)) {
    const point = pointOf(world, pickup);
    const along = Vec3.dot(Vec3.difference(point, origin), direction);
    if (along < 0 || along > least || !canTake(world, pickup, player)) continue;
    if (Vec3.distance(point, Vec3.moved(origin, direction, along)) > PICKUP.slack) continue;

    nearest = pickup;
    least = along;
  }
  return nearest;
}

/** The sky cannot be marked. */
function mark({ world, emit }: TickContext, player: Entity): void {
  const { seconds, range } = world.tuning(MarkTuning);
  const { origin, direction } = world.get(player, Aim);
  const trace = createTrace();
  traceRay(world, origin, direction, range, trace);

  const target = trace.zone ? trace.entity : pickupInSight(world, player, trace.distance);
  if (!target && !trace.entity) return;

  const kind = trace.zone ? 'enemy' : target ? 'pickup' : 'spot';
  const position = target ? pointOf(world, target) : trace.point;
  world.add(player, Mark, { position, kind, target: world.ref(target), ticksLeft: toTicks(seconds) });
  emit(Marked, { player, kind, position });
}

export const marks = defineSystem('marks', (context) => {
  const { world } = context;
  const { position, kind, target, ticksLeft } = world.store(Mark);
  const { pressed } = world.store(Intent);

  for (const player of world.query(Mark)) {
    const marked = world.resolve(target[player]);
    const isGone = kind[player] === labelId('enemy') ? !world.has(marked, Mind) : target[player] !== 0 && !marked;

    if (isGone || --ticksLeft[player] === 0) world.remove(player, Mark);
    else if (marked) position.set(player, pointOf(world, marked));
  }

  for (const player of world.query(Aim)) {
    if (pressed[player] & Actions.mark && !world.has(player, BledOut)) mark(context, player);
  }
});
