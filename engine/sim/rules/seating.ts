// Runs a game's rules for taking a seat and for leaving it.

import { labelId } from '../../ecs/labels.ts';
import type { World } from '../../ecs/world.ts';
import { Random } from '../../math/random.ts';
import { entityOfSeat, Seat } from '../components/seat.ts';
import type { Command } from '../input/command.ts';
import { MAX_COMMAND_FIELDS } from '../input/command-field.ts';
import { MAX_SEATS } from '../input/seats.ts';
import type { SeatContext, SeatRules, SimDefinition } from './definition.ts';

export function seatCount({ seats }: SimDefinition): number {
  return seats?.max ?? 1;
}

/** Refuses more seats or command fields than a replay and the network can carry. */
export function checkInputLimits(definition: SimDefinition): void {
  const max = seatCount(definition);
  const names = definition.commandFields?.map(({ name }) => name) ?? [];
  const repeated = names.find((name, index) => names.indexOf(name) !== index);

  if (!Number.isInteger(max) || max < 1 || max > MAX_SEATS) {
    throw new Error(`A game cannot have ${max} seats. Give "seats.max" a whole number from 1 to ${MAX_SEATS}.`);
  }
  if (names.length > MAX_COMMAND_FIELDS) {
    throw new Error(`A game has at most ${MAX_COMMAND_FIELDS} command fields, not ${names.length}. Remove some.`);
  }
  if (repeated) throw new Error(`The command field "${repeated}" is listed twice. Remove or rename one.`);
}

export function checkPlayerCount(definition: SimDefinition, players: number): void {
  const max = seatCount(definition);
  if (Number.isInteger(players) && players >= 1 && players <= max) return;

  const fix = max === 1 ? 'It has one seat: give defineSim "seats" for more.' : `Give a number from 1 to ${max}.`;
  throw new Error(`This game cannot start with ${players} players. ${fix}`);
}

function seatContext(name: string, world: World, seat: number, command: Command): SeatContext {
  const random = new Random();

  random.reseed(world.seed, labelId(name) + seat, world.tick);
  return { world, seat, command, random };
}

export function runJoin(rules: SeatRules, world: World, seat: number, command: Command): void {
  const entity = rules.join(seatContext('seats.join', world, seat, command));
  if (entity) world.add(entity, Seat, { seat });
}

export function runLeave(rules: SeatRules, world: World, seat: number, command: Command): void {
  if (rules.leave) rules.leave(seatContext('seats.leave', world, seat, command));
  else for (let entity = entityOfSeat(world, seat); entity; entity = entityOfSeat(world, seat)) world.despawn(entity);
}
