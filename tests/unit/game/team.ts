// Several players in an arena.

import { type Command, entityOfSeat, lookAt, teleport, type Vec3 } from '../../../engine/index.ts';
import type { CommandSource } from '../../../engine/sim/rules/definition.ts';
import { Health } from '../../../game/sim/damage.ts';
import { Aim } from '../../../game/sim/player/player.ts';
import { openArena } from './arena.ts';

/** One player on each of the places, by seat. */
export async function openTeam(places: Vec3[], level = {}, scenario = 'range') {
  const arena = await openArena(level, scenario, 'normal', places.length);
  const { world } = arena;
  const players = places.map((_, seat) => entityOfSeat(world, seat));

  for (const [seat, place] of places.entries()) teleport(world, players[seat], place);
  arena.stopWandering();
  arena.step();

  return {
    ...arena,
    players,

    knockDown(...fallen: number[]) {
      for (const player of fallen) world.set(player, Health, { current: 0 });
      arena.step();
    },

    /** Turns a seat's crosshair onto a point, which takes a few ticks since its line starts beside the head. */
    aim(seat: number, point: Vec3) {
      for (let tick = 0; tick < 4; tick++) {
        arena.step((command, _, asked) => {
          if (asked === seat) lookAt(command, world.get(entityOfSeat(world, seat), Aim).origin, point);
        });
      }
    },
  };
}

/** Gives one seat these parts of a command, and leaves the others idle. */
export function only(seat: number, parts: Partial<Command>): CommandSource {
  return (command, _, asked) => {
    if (asked === seat) Object.assign(command, parts);
  };
}

export const press = (seat: number, action: number) => only(seat, { held: action, pressed: action });

/** For the sync test: at each of these ticks, that seat is left if it is taken, and else the lowest free one is taken. */
export function comingAndGoing(seatsByTick: Record<number, number>) {
  return (match) => {
    const seat = seatsByTick[match.world.tick];
    if (seat === undefined) return;

    if (match.seats.includes(seat)) match.leave(seat);
    else match.join();
  };
}
