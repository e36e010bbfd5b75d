// The `survival` system: the player's recovery, death and retry, and the match's counts.

import { defineEvent, defineSystem, type Entity, type TickContext, Transform, teleport, toTicks } from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { Health, Hurt } from '../damage.ts';
import { Enemy, enemiesNear } from '../enemies/index.ts';
import { CurrentLevel } from '../level/current-level.ts';
import { countInMatch, outcomeOf, setOutcome } from '../match.ts';
import { resetObjective } from '../objectives/progress.ts';
import { restock } from '../weapons/arms.ts';
import { Player, PlayerTuning } from './player.ts';

export const Retried = defineEvent('game.Retried', {});

function retry({ world, random, emit }: TickContext, player: Entity): void {
  const checkpoint = world.store(Player).checkpoint.get(player);

  for (const enemy of enemiesNear(world, checkpoint, world.tuning(PlayerTuning).retryClearRadius)) world.despawn(enemy);
  teleport(world, player, checkpoint);
  world.set(player, Character, { velocity: [0, 0, 0] });
  world.set(player, Health, { current: world.store(Health).full[player] });
  restock(world, player);
  resetObjective(world, random);

  setOutcome(world, 'playing');
  emit(Retried, {});
}

export const survival = defineSystem('survival', (context) => {
  const { world, command, events, dt } = context;
  const player = world.first(Player);
  const outcome = outcomeOf(world);
  if (!player) return;

  if (outcome === 'lost' && command.pressed & Actions.retry) retry(context, player);
  if (outcome !== 'playing') return;

  countInMatch(world, 'playedTicks');
  for (const { target, killed, zone } of events(Hurt)) {
    if (!killed || !world.has(target, Enemy)) continue;
    countInMatch(world, 'kills');
    if (zone === 'head') countInMatch(world, 'headshotKills');
  }

  const { current, full, hurtAtTick } = world.store(Health);
  if (world.tuning(PlayerTuning).godMode) current[player] = full[player];
  if (world.store(Transform).position.y(player) < world.resource(CurrentLevel).abyssHeight) current[player] = 0;

  if (current[player] === 0) {
    countInMatch(world, 'deaths');
    setOutcome(world, 'lost');
    return;
  }

  const { recoverShare, recoverDelaySeconds, recoverPerSecond } = world.tuning(PlayerTuning);
  const ceiling = full[player] * recoverShare;
  if (current[player] < ceiling && world.tick - hurtAtTick[player] > toTicks(recoverDelaySeconds)) {
    current[player] = Math.min(ceiling, current[player] + recoverPerSecond * dt);
  }
});
