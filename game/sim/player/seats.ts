// Players joining and leaving.

import {
  defineComponent,
  defineSystem,
  type Entity,
  entityOfSeat,
  f32,
  quantiseYaw,
  Seat,
  type SeatContext,
  type SimDefinition,
  vec3,
  type World,
} from 'retake-engine';
import { Match } from '../match.ts';
import { giveArms, issuedWeapons, weaponsOf } from '../weapons/arms.ts';
import { findPlaceBeside, footingOf, safestPlayer } from './placing.ts';
import { Intent, MAX_PLAYERS, Player, spawnPlayer } from './player.ts';
import { shield } from './rescue.ts';

/**
 * Takes the place of the first seat's player while that seat is empty. It keeps the id, which is below that of any other
 * player, so `world.first(Player)` is the first seat's whenever that is taken.
 */
const Vacancy = defineComponent('game.Vacancy', {
  /** Those of the last player to leave, for one who finds nobody there. */
  checkpoint: vec3(),
  yaw: f32(0, { unit: 'rad' }),
});

/** The player that the scenario made, while no seat has it. */
function unseatedPlayer(world: World): Entity {
  return Array.from(world.query(Player)).find((player) => !world.has(player, Seat)) ?? 0;
}

/** Returns 0 if the world is full. */
function spawnTeammate(world: World, seat: number): Entity {
  const vacancy = world.first(Vacancy);
  const teammate = safestPlayer(world) || world.first(Player);
  if (!world.hasRoom(1 + issuedWeapons(world).length) || !(teammate || vacancy)) return 0;

  const { checkpoint } = teammate ? world.get(teammate, Player) : world.get(vacancy, Vacancy);
  const { yaw } = teammate ? world.get(teammate, Intent) : world.get(vacancy, Vacancy);
  const place = findPlaceBeside(world, teammate ? footingOf(world, teammate) : checkpoint, yaw);

  const keptId = seat === 0 ? vacancy : 0;
  if (keptId) world.remove(keptId, Vacancy);

  const player = spawnPlayer(world, place, yaw, keptId || world.spawn());
  world.set(player, Player, { checkpoint });
  giveArms(world, player);
  if (world.tick > 0) shield(world, player);

  const match = world.single(Match);
  match.mostPlayers = Math.max(match.mostPlayers, world.query(Player).length);
  return player;
}

function join({ world, seat, command }: SeatContext): Entity {
  const ready = unseatedPlayer(world);
  if (ready) return ready;

  const player = spawnTeammate(world, seat);
  if (player) command.yaw = quantiseYaw(world.store(Intent).yaw[player]);
  return player;
}

function leave({ world, seat }: SeatContext): void {
  const player = entityOfSeat(world, seat);
  if (!player) return;

  const left = { checkpoint: world.get(player, Player).checkpoint, yaw: world.get(player, Intent).yaw };
  for (const weapon of weaponsOf(world, player)) world.despawn(weapon);
  world.despawn(player);

  // A spawn takes the id that was freed last.
  const vacancy = seat === 0 ? world.spawn() : world.first(Vacancy);
  if (vacancy) world.add(vacancy, Vacancy, left);
}

export const seats: SimDefinition['seats'] = { max: MAX_PLAYERS, join, leave };

/** A seat that was taken while the world was full gets its player as soon as there is room. */
export const latecomers = defineSystem('latecomers', ({ world, seats: taken }) => {
  for (const seat of taken) {
    const player = entityOfSeat(world, seat) ? 0 : unseatedPlayer(world) || spawnTeammate(world, seat);
    if (player) world.add(player, Seat, { seat });
  }
});
