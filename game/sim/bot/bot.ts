// The bot: plays through ordinary commands. It reads the world and its last view angles and remembers nothing, so it
// carries on from any rewind.

import { type Command, labelId, type ReadonlyWorld, toTicks, Vec3 } from 'retake-engine';
import { NavPoint } from 'retake-engine/nav';
import { Actions } from '../actions.ts';
import { Health } from '../damage.ts';
import { Match, outcomeOf } from '../match.ts';
import { canUse, currentObjective } from '../objectives/objective.ts';
import { chooseErrand } from './errands.ts';
import { walk } from './footwork.ts';
import { turnTowards, useArms } from './gunplay.ts';
import { Outlook } from './outlook.ts';
import { pickEnemy, pickProp, type Target } from './targets.ts';

const RETRY_SECONDS = 3;
/** With nothing to shoot it looks this far along its way, in metres. */
const GAZE = 10;
/** In target practice it fires for the first part of each period, in ticks. */
const BURST = { length: 25, period: 75 };

// Scratch values, each written before it is read in every tick.
const outlook = new Outlook();
const corner = new NavPoint();
const target: Target = { entity: 0, point: Vec3.create(), distance: 0 };
const gaze = Vec3.create();

function lookAhead(command: Command, world: ReadonlyWorld, walking: boolean): void {
  const { feet, eye, view } = outlook;

  // Standing still, it turns slowly to scan the streets.
  if (walking) Vec3.normalize(gaze, Vec3.set(gaze, corner.x - feet[0], 0, corner.z - feet[2]));
  else Vec3.set(gaze, view[0] + view[2] * 0.1, 0, view[2] - view[0] * 0.1);
  turnTowards(command, world, outlook, Vec3.scaleAndAdd(gaze, eye, gaze, GAZE) as Vec3);
}

/** Fills in the next tick's command. */
export function bot(command: Command, world: ReadonlyWorld): void {
  outlook.survey(world, command);

  if (outcomeOf(world) !== 'playing') {
    const deadTicks = world.tick - world.store(Health).hurtAtTick[outlook.player];
    if (outcomeOf(world) === 'lost' && deadTicks > toTicks(RETRY_SECONDS))
      command.pressed = command.held = Actions.retry;
    return;
  }

  const urge = chooseErrand(world, outlook, corner.copy(outlook.here));
  const fighting = pickEnemy(world, outlook, target);
  const practising =
    !fighting && world.store(Match).mode[world.first(Match)] === labelId('range') && pickProp(world, outlook, target);

  if (fighting || practising) turnTowards(command, world, outlook, target.point);
  else lookAhead(command, world, urge > 0);
  if (practising && world.tick % BURST.period > BURST.length) outlook.aimError = Math.PI;

  useArms(command, world, outlook, target);
  walk(command, world, outlook, corner, urge);
  if (!target.entity && urge === 1) command.held |= Actions.sprint;
  if (canUse(world, currentObjective(world))) command.pressed |= Actions.use;
  command.held |= command.pressed;
}
