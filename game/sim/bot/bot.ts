// The bot: plays through ordinary commands. It reads the world and its last view angles and remembers nothing, so it
// carries on from any rewind.

import { type Command, type ReadonlyWorld, toTicks, Vec3 } from 'retake-engine';
import { Actions } from '../actions.ts';
import { Health } from '../damage.ts';
import { Match, outcomeOf } from '../match.ts';
import { canUse, currentObjective } from '../objectives/objective.ts';
import { turnTowards, useArms } from './combat.ts';
import { chooseDestination, type Destination } from './destination.ts';
import { walk, wayTo } from './movement.ts';
import { type Outlook, perceive } from './outlook.ts';
import { pickEnemy, pickProp } from './targets.ts';

const RETRY_SECONDS = 3;
/** With nothing to shoot it looks this far along its way, in metres. */
const LOOK_AHEAD = 10;
/** In target practice it fires for the first part of each period, in ticks. */
const BURST = { length: 25, period: 75 };

/** What it looks at with nothing to shoot. Standing still, it turns slowly to scan the streets. */
function idleLookPoint(outlook: Outlook, destination: Destination): Vec3 {
  const { eye, view } = outlook;
  const scan: Vec3 = [view[0] + view[2] * 0.1, 0, view[2] - view[0] * 0.1];

  return Vec3.moved(eye, destination.urgency > 0 ? wayTo(destination, outlook) : scan, LOOK_AHEAD);
}

/** Fills in the next tick's command. */
export function bot(command: Command, world: ReadonlyWorld): void {
  const outlook = perceive(world, command);

  if (outcomeOf(world) !== 'playing') {
    const deadTicks = world.tick - world.store(Health).hurtAtTick[outlook.player];
    if (outcomeOf(world) === 'lost' && deadTicks > toTicks(RETRY_SECONDS))
      command.pressed = command.held = Actions.retry;
    return;
  }

  const destination = chooseDestination(world, outlook);
  const enemy = pickEnemy(world, outlook);
  const prop = !enemy && world.single(Match).mode === 'range' ? pickProp(world, outlook) : undefined;
  const target = enemy ?? prop;

  const aimError = turnTowards(command, world, outlook, target?.point ?? idleLookPoint(outlook, destination));
  const isBetweenBursts = prop && world.tick % BURST.period > BURST.length;
  useArms(command, world, outlook, target, isBetweenBursts ? Math.PI : aimError);

  walk(command, world, outlook, destination);
  if (!target && destination.urgency === 1) command.held |= Actions.sprint;
  if (canUse(world, currentObjective(world))) command.pressed |= Actions.use;
  command.held |= command.pressed;
}
