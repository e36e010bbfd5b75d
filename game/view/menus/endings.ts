// The screens that end a life or a run: death, and the results.

import { labelText } from 'retake-engine';
import { element } from 'retake-engine/client';
import { currentObjective, Objective } from '../../sim/objectives/objective.ts';
import { leavingEntries } from './leaving.ts';
import type { Ranking } from './ranking.ts';
import { formatPoints, formatTime, runOf, type ScoreLine, scoreOf } from './score.ts';
import type { Menus, Screen } from './screen.ts';
import { box, entries, heading } from './widgets.ts';

const TIPS = [
  'Every attack has a warning. Step back when an arm goes up.',
  'A shove staggers them, and buys time to reload.',
  'Headshots do far more damage.',
  'Lead a crowd past a red barrel, then shoot it.',
  'A brute is weak behind. Step aside when it charges.',
  'A relay keeps its charge while you step out of the ring.',
];

export function deathScreen(menus: Menus): Screen {
  const { world } = menus.client;
  const { deaths, objectives } = runOf(world);
  const objective = currentObjective(world);
  const place = objective ? `Short of ${labelText(world.store(Objective).name[objective])}` : 'Soldier down';
  const from = objectives > 0 ? 'the last relay' : 'the start';

  const list = entries(
    { label: 'Retry', about: `Carry on from ${from}, healed and restocked.`, choose: () => menus.retry() },
    ...leavingEntries(menus, 'Begin a new run.'),
  );
  const tip = element('p', { className: 'tip' }, element('b', {}, 'Tip'), TIPS[Math.max(0, deaths - 1) % TIPS.length]);

  return { name: 'death', title: 'You died', content: [box('column scrolls', heading('You died', place), list, tip)] };
}

function scoreRow({ label, figure, points }: ScoreLine): HTMLElement {
  const cells = [element('td', {}, figure), element('td', {}, `${points > 0 ? '+' : ''}${formatPoints(points)}`)];
  return element('tr', {}, element('th', { scope: 'row' }, label), ...cells);
}

export function resultsScreen(menus: Menus, { run, best, isRecord, whyUnranked }: Ranking): Screen {
  const { lines, total } = scoreOf(run);
  const remarks = [
    best && `${isRecord ? 'Previous best' : 'Best'} ${formatPoints(best.score)} in ${formatTime(best.seconds)}`,
    whyUnranked && `Not recorded: ${whyUnranked}`,
  ];
  const sheet = box(
    'card scrolls',
    element('table', {}, ...lines.map(scoreRow)),
    box('total', element('span', {}, isRecord ? 'New best score' : 'Score'), element('b', {}, formatPoints(total))),
    ...remarks.flatMap((text) => (text ? [element('p', { className: 'note' }, text)] : [])),
  );
  sheet.classList.toggle('record', isRecord);

  const hasWon = menus.client.outcome === 'won';
  const list = entries(
    { label: 'Play again', choose: () => menus.restart() },
    { label: 'Quit to title', choose: () => menus.quitToTitle() },
  );
  const top = heading(hasWon ? 'Extracted' : 'Overrun', `${run.mode} · ${run.difficulty}`);

  return {
    name: hasWon ? 'results' : 'results death',
    title: 'Results',
    content: [box('column scrolls', top, list), sheet],
  };
}
