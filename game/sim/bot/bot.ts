// The bot: plays any seat through ordinary commands. It reads the world and its last view angles and remembers nothing,
// so it carries on from any rewind, and every client of an online match works out the same commands for it.

import { type Command, type Entity, entityOfSeat, type ReadonlyWorld, toTicks, Vec3 } from 'retake-engine';
import { Actions } from '../actions.ts';
import { Health, isAlive } from '../damage.ts';
import { Match, outcomeOf } from '../match.ts';
import { canUse, currentObjective } from '../objectives/objective.ts';
import { downedInReach } from '../player/downed.ts';
import { Player } from '../player/player.ts';
import { turnTowards, useArms } from './combat.ts';
import { chooseDestination } from './destination.ts';
import { walk, wayTo } from './movement.ts';
import { type Outlook, perceive } from './outlook.ts';
import type { Destination } from './routes.ts';
import { pickEnemy, pickProp } from './targets.ts';
import { type Role, roleOf } from './teamwork.ts';

const RETRY_SECONDS = 3;
/** With nothing to shoot it looks this far along its way, in metres. */
const LOOK_AHEAD = 10;
/** In target practice it fires for the first part of each period, in ticks. */
const BURST = { length: 25, period: 75 };
/** It breaks off a revive to get away from an enemy that is this near, in metres. */
const TOO_CLOSE = 1.2;

/** What it looks at with nothing to shoot. Standing still, it turns slowly to scan the streets. */
function idleLookPoint(outlook: Outlook, destination: Destination): Vec3 {
  const { eye, view } = outlook;
  const scan: Vec3 = [view[0] + view[2] * 0.1, 0, view[2] - view[0] * 0.1];

  return Vec3.moved(eye, destination.urgency > 0 ? wayTo(destination, outlook) : scan, LOOK_AHEAD);
}

function isTimeToRetry(world: ReadonlyWorld): boolean {
  const { hurtAtTick } = world.store(Health);
  const lastBlow = Math.max(...Array.from(world.query(Player), (player) => hurtAtTick[player]));

  return outcomeOf(world) === 'lost' && world.tick - lastBlow > toTicks(RETRY_SECONDS);
}

function play(command: Command, world: ReadonlyWorld, player: Entity, role: Role): void {
  const outlook = perceive(world, command, player);
  const destination = chooseDestination(world, outlook, role);
  const enemy = pickEnemy(world, outlook);
  const prop = !enemy && !role.defers && world.single(Match).mode === 'range' ? pickProp(world, outlook) : undefined;
  const target = enemy ?? prop;

  const aimError = turnTowards(command, world, outlook, target?.point ?? idleLookPoint(outlook, destination));
  const isBetweenBursts = prop && world.tick % BURST.period > BURST.length;
  useArms(command, world, outlook, target, isBetweenBursts ? Math.PI : aimError);

  const isReviving = role.patient !== 0 && downedInReach(world, player) !== 0;
  if (isReviving) command.held |= Actions.use;
  if (!isReviving || outlook.closest < TOO_CLOSE) walk(command, world, outlook, destination);

  if (!target && destination.urgency === 1) command.held |= Actions.sprint;
  if (!role.defers && canUse(world, currentObjective(world), player)) command.pressed |= Actions.use;
}

/** Fills in a seat's next command. */
export function bot(command: Command, world: ReadonlyWorld, seat = 0): void {
  const player = entityOfSeat(world, seat);
  if (!player) return;

  const role = roleOf(world, player);
  if (outcomeOf(world) === 'playing' && isAlive(world, player)) play(command, world, player, role);
  else if (!role.defers && isTimeToRetry(world)) command.pressed = Actions.retry;

  command.held |= command.pressed;
  if (world.query(Player).length > 1) command.held |= Actions.bot;
}
