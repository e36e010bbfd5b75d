// The `survival` system: recovery, falling, losing and retrying, and the match's counts.

import { defineEvent, defineSystem, type Entity, type TickContext, Transform, toTicks } from 'retake-engine';
import { levelOf } from 'retake-engine/level';
import { Actions } from '../actions.ts';
import { Health, Hurt, isAlive } from '../damage.ts';
import { Enemy, enemiesNear } from '../enemies/index.ts';
import { countForPlayer, countInMatch, outcomeOf, Score, setOutcome } from '../match.ts';
import { resetObjective } from '../objectives/progress.ts';
import { isWaiting } from '../waiting.ts';
import { restock } from '../weapons/arms.ts';
import { BledOut, Downed, DownedTuning, isFallen, WentDown } from './downed.ts';
import { findPlaceBeside } from './placing.ts';
import { Intent, Player, PlayerTuning } from './player.ts';
import { bleedOut, movePlayer, standUp } from './rescue.ts';
import { standingPlayers } from './team.ts';

/** The whole team is back at the checkpoint. */
export const Retried = defineEvent('game.Retried', {});

function retry({ world, random, emit }: TickContext): void {
  const first = world.first(Player);
  const checkpoint = world.store(Player).checkpoint.get(first);
  const yaw = world.store(Intent).yaw[first];

  for (const enemy of enemiesNear(world, checkpoint, world.tuning(PlayerTuning).retryClearRadius)) world.despawn(enemy);
  for (const player of world.query(Player)) {
    movePlayer(world, player, player === first ? checkpoint : findPlaceBeside(world, checkpoint, yaw));
    standUp(world, player, 1);
    restock(world, player);
  }
  resetObjective(world, random);

  setOutcome(world, 'playing');
  emit(Retried, {});
}

function countKills({ world, events }: TickContext): void {
  for (const { target, by, killed, zone } of events(Hurt)) {
    if (!killed || !world.has(target, Enemy)) continue;
    countForPlayer(world, by, 'kills');
    if (zone === 'head') countForPlayer(world, by, 'headshotKills');
  }
}

function isInAbyss({ world }: TickContext, player: Entity): boolean {
  return world.store(Transform).position.y(player) < levelOf(world).abyssHeight;
}

function updateHealth(context: TickContext, player: Entity): void {
  const { world, dt } = context;
  const { current, full, hurtAtTick } = world.store(Health);
  const { godMode, recoverShare, recoverDelaySeconds, recoverPerSecond } = world.tuning(PlayerTuning);

  if (godMode) current[player] = full[player];
  if (isInAbyss(context, player)) current[player] = 0;
  if (current[player] === 0) {
    if (!isFallen(world, player)) world.store(Score).downs[player]++;
    return;
  }

  // Whatever gave a fallen player health, such as a mod or the inspector, has revived that player.
  if (isFallen(world, player)) standUp(world, player, current[player] / full[player]);

  const ceiling = full[player] * recoverShare;
  if (current[player] < ceiling && world.tick - hurtAtTick[player] > toTicks(recoverDelaySeconds)) {
    current[player] = Math.min(ceiling, current[player] + recoverPerSecond * dt);
  }
}

/** For a player with no health, while a teammate stands. Nobody can help one who has fallen off the level. */
function fall(context: TickContext, player: Entity): void {
  const { world, emit } = context;

  if (isInAbyss(context, player)) {
    if (!world.has(player, BledOut)) bleedOut(context, player);
    movePlayer(world, player, world.store(Player).checkpoint.get(player));
  } else if (!isFallen(world, player)) {
    world.add(player, Downed, { bleedTicks: toTicks(world.tuning(DownedTuning).bleedSeconds) });
    emit(WentDown, { player, position: world.store(Transform).position.get(player) });
  }
}

export const survival = defineSystem('survival', (context) => {
  const { world, commands } = context;
  const players = world.query(Player);
  const outcome = outcomeOf(world);
  if (players.length === 0) return;

  if (outcome === 'lost' && commands.some(({ pressed }) => pressed & Actions.retry)) retry(context);
  if (outcome !== 'playing') return;

  if (!isWaiting(world)) countInMatch(world, 'playedTicks');
  countKills(context);
  for (const player of players) updateHealth(context, player);

  if (standingPlayers(world).length === 0) {
    countInMatch(world, 'deaths');
    setOutcome(world, 'lost');
    return;
  }
  for (const player of players) if (!isAlive(world, player)) fall(context, player);
});
