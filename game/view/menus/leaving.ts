// Giving up a run: the entries that do it, and the question that comes first.

import { formatPoints, formatTime, runOf, scoreOf } from './score.ts';
import type { Menus, Screen } from './screen.ts';
import { box, type Entry, entries, heading, note } from './widgets.ts';

/** `keepsScore` says that the run will be ranked as it stands. */
export function leavingScreen(menus: Menus, label: string, leave: () => void, keepsScore: boolean): Screen {
  const run = runOf(menus.client.world);
  const cost = keepsScore
    ? `Your score so far, ${formatPoints(scoreOf(run).total)}, still counts.`
    : 'Your progress in it will be lost.';
  const list = entries({ label: 'Cancel', choose: () => menus.back() }, { label, choose: leave });
  const top = heading('End this run?', `${run.mode} · ${formatTime(run.seconds)}`);

  return { name: 'leaving', title: 'End this run?', content: [box('column scrolls', top, note(cost), list)] };
}

export function leavingEntries(menus: Menus, aboutRestart?: string): Entry[] {
  return [
    { label: 'Restart', about: aboutRestart, choose: () => menus.leaveRun('Restart', () => menus.restart()) },
    { label: 'Quit to title', choose: () => menus.leaveRun('Quit to title', () => menus.quitToTitle()) },
  ];
}
