// The `rescue` system: reviving, bleeding out, and coming back.

import {
  defineSystem,
  type Entity,
  type ReadonlyVec3,
  type TickContext,
  Transform,
  teleport,
  toTicks,
  type World,
} from 'retake-engine';
import { Character } from 'retake-engine/physics';
import { Actions } from '../actions.ts';
import { Health, Shield } from '../damage.ts';
import { Director, Phase } from '../director/director.ts';
import { isMission, Match, outcomeOf, Score } from '../match.ts';
import { ObjectiveDone } from '../objectives/progress.ts';
import { restock } from '../weapons/arms.ts';
import { BledOut, Died, Downed, DownedTuning, downedInReach, Returned, Revived } from './downed.ts';
import { findPlaceBeside, footingOf, safestPlayer } from './placing.ts';
import { Intent, Player } from './player.ts';

export function shield(world: World, player: Entity): void {
  world.add(player, Shield, { untilTick: world.tick + toTicks(world.tuning(DownedTuning).shieldSeconds) });
}

/** Puts a player somewhere else, at rest. */
export function movePlayer(world: World, player: Entity, place: ReadonlyVec3): void {
  teleport(world, player, place);
  world.set(player, Character, { velocity: [0, 0, 0] });
}

export function standUp(world: World, player: Entity, healthShare: number): void {
  world.set(player, Health, { current: world.store(Health).full[player] * healthShare });
  world.remove(player, Downed);
  world.remove(player, BledOut);
}

export function bleedOut({ world, emit }: TickContext, player: Entity): void {
  world.remove(player, Downed);
  world.add(player, BledOut, { returnTicks: toTicks(world.tuning(DownedTuning).returnSeconds) });
  emit(Died, { player, position: world.store(Transform).position.get(player) });
}

function helperOf(world: World, downed: Entity): Entity {
  const { held } = world.store(Intent);
  const helps = (player: Entity): boolean =>
    (held[player] & Actions.use) !== 0 && downedInReach(world, player) === downed;

  return Array.from(world.query(Player)).find(helps) ?? 0;
}

/** A revive that is broken off fades as fast as it grew, so a step aside from a blow does not undo it all. */
function tend(context: TickContext, player: Entity): void {
  const { world, emit, dt } = context;
  const { reviveSeconds, healthShare } = world.tuning(DownedTuning);
  const { bleedTicks, revived, helper } = world.store(Downed);
  const by = helperOf(world, player);

  helper[player] = world.ref(by);
  revived[player] = Math.max(0, revived[player] + (by ? dt : -dt) / reviveSeconds);

  if (revived[player] >= 1) {
    standUp(world, player, healthShare);
    shield(world, player);
    world.store(Score).revives[by]++;
    emit(Revived, { player, by, position: world.store(Transform).position.get(player) });
  } else if (!by && --bleedTicks[player] === 0) {
    bleedOut(context, player);
  }
}

/** A horde that has stopped growing is one long peak, so only a mission's are waited out. */
function awaitReturn({ world, events, emit }: TickContext, player: Entity): void {
  const { returnTicks } = world.store(BledOut);
  if (returnTicks[player] > 0) returnTicks[player]--;

  const isPeak = isMission(world.single(Match).mode) && world.single(Director).phase === Phase.peak;
  const isDue = events(ObjectiveDone).length > 0 || (returnTicks[player] === 0 && !isPeak);
  const teammate = isDue ? safestPlayer(world) : 0;
  if (!teammate) return;

  const position = findPlaceBeside(world, footingOf(world, teammate), world.store(Intent).yaw[teammate]);
  movePlayer(world, player, position);
  standUp(world, player, world.tuning(DownedTuning).healthShare);
  shield(world, player);
  restock(world, player);
  emit(Returned, { player, position });
}

export const rescue = defineSystem('rescue', (context) => {
  const { world } = context;
  const { untilTick } = world.store(Shield);

  for (const entity of world.query(Shield)) if (world.tick >= untilTick[entity]) world.remove(entity, Shield);
  if (outcomeOf(world) !== 'playing') return;

  for (const player of world.query(BledOut)) awaitReturn(context, player);
  for (const player of world.query(Downed)) tend(context, player);
});
