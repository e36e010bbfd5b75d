// A match that holds its enemies back until someone moves, so that a host can send the link in peace.

import { defineComponent, defineSystem, type ReadonlyWorld, unknownName, type World } from 'retake-engine';
import { Actions } from './actions.ts';
import { Match } from './match.ts';

const STARTS = ['at-once', 'first-move'];

/** On the match's own entity. Meanwhile no enemy arrives, looks or thinks, and the clock stands still. */
export const Waiting = defineComponent('game.Waiting');

export function isWaiting(world: ReadonlyWorld): boolean {
  return world.first(Waiting) !== 0;
}

/** Takes the match's choice `start`. */
export function chooseStart(world: World, start: string = STARTS[0]): void {
  if (!STARTS.includes(start)) throw unknownName('start', start, STARTS);
  if (start === 'first-move') world.add(world.first(Match), Waiting);
}

/** Bots begin the match only where no person could. */
export const waiting = defineSystem('waiting', ({ world, seats, commands }) => {
  if (!isWaiting(world)) return;

  const seated = seats.map((seat) => commands[seat]);
  const people = seated.filter(({ held }) => !(held & Actions.bot));
  const hasMoved = people.some(({ moveX, moveY, pressed }) => moveX !== 0 || moveY !== 0 || pressed !== 0);

  if (hasMoved || (seated.length > 0 && people.length === 0)) world.remove(world.first(Waiting), Waiting);
});
