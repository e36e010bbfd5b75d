// The screens that end a life or a run: death, and the results.

import { labelText } from 'retake-engine';
import { element } from 'retake-engine/client';
import { card, column, type Entry, entries, heading, note, type Screen } from 'retake-engine/menus';
import { currentObjective, Objective } from '../../sim/objectives/objective.ts';
import { leadsTeam, leavingEntries, quitEntry } from './leaving.ts';
import type { Ranking } from './ranking.ts';
import { formatPoints, formatTime, runOf, type ScoreLine, scoreOf } from './score.ts';
import type { Menus } from './screen.ts';
import { copyLinkEntry } from './team-card.ts';
import { teamResults } from './team-results.ts';

const TIPS = [
  'Every attack has a warning. Step back when an arm goes up.',
  'A shove staggers them, and buys time to reload.',
  'Headshots do far more damage.',
  'Lead a crowd past a red barrel, then shoot it.',
  'A brute is weak behind. Step aside when it charges.',
  'A relay keeps its charge while you step out of the ring.',
];

const STATION_TIPS = [
  'A stalker shrugs off shots in the dark. Keep your torch on it.',
  'When a vent rattles, step out from under it.',
  'A flare draws a crowd away, and exposes stalkers.',
  'A breaker keeps its charge while you step out of the ring.',
  ...TIPS.slice(0, 3),
];

const SCORE_WORDS = {
  solo: { score: 'Score', record: 'New best score', best: 'Best', previous: 'Previous best' },
  coop: { score: 'Team score', record: 'New co-op best', best: 'Co-op best', previous: 'Previous co-op best' },
};

function linkEntries(menus: Menus): Entry[] {
  return menus.client.online ? [copyLinkEntry(menus, menus.client.online)] : [];
}

/** Tells one who cannot choose what comes next who does. */
function waitingNote(canChoose: boolean, event: string): HTMLElement[] {
  return canChoose ? [] : [element('p', { className: 'waiting' }, `Waiting for ${event}…`)];
}

export function deathScreen(menus: Menus): Screen {
  const { world, online } = menus.client;
  const { mode, deaths, objectives } = runOf(world);
  const objective = currentObjective(world);
  const place = objective ? `Short of ${labelText(world.store(Objective).name[objective])}` : 'Soldier down';
  const from = objectives === 0 ? 'the start' : mode === 'station' ? 'the last checkpoint' : 'the last relay';
  const parts = teamResults(menus.client);
  const title = parts.length > 0 ? 'Team down' : 'You died';

  // A retry is a press of a seat's, which a spectator does not have.
  const canRetry = !online?.isSpectator;
  const retry = { label: 'Retry', about: `Carry on from ${from}, healed and restocked.`, choose: () => menus.retry() };
  const list = entries(
    ...(canRetry ? [retry] : []),
    ...linkEntries(menus),
    ...leavingEntries(menus, 'Begin a new run.'),
  );
  const tips = mode === 'station' ? STATION_TIPS : TIPS;
  const tip = element('p', { className: 'tip' }, element('b', {}, 'Tip'), tips[Math.max(0, deaths - 1) % tips.length]);
  const left = column(heading(title, place), ...waitingNote(canRetry, 'a player to retry'), list, tip);

  return { name: 'death retake-stacked', title, content: [left, ...parts.map((table) => card(table))] };
}

function scoreRow({ label, figure, points }: ScoreLine): HTMLElement {
  const cells = [element('td', {}, figure), element('td', {}, `${points > 0 ? '+' : ''}${formatPoints(points)}`)];
  return element('tr', {}, element('th', { scope: 'row' }, label), ...cells);
}

export function resultsScreen(menus: Menus, { run, best, isRecord, isCoop, whyUnranked }: Ranking): Screen {
  const { lines, total } = scoreOf(run);
  const words = isCoop ? SCORE_WORDS.coop : SCORE_WORDS.solo;
  const remarks = [
    best && `${isRecord ? words.previous : words.best} ${formatPoints(best.score)} in ${formatTime(best.seconds)}`,
    whyUnranked && `Not recorded: ${whyUnranked}`,
  ];
  const sheet = card(
    ...teamResults(menus.client),
    element('table', {}, ...lines.map(scoreRow)),
    element(
      'div',
      { className: 'total' },
      element('span', {}, isRecord ? words.record : words.score),
      element('b', {}, formatPoints(total)),
    ),
    ...remarks.flatMap((text) => (text ? [note(text)] : [])),
  );
  sheet.classList.toggle('record', isRecord);

  const hasWon = menus.client.outcome === 'won';
  const list = entries(
    ...(leadsTeam(menus) ? [{ label: 'Play again', choose: () => menus.restart() }] : []),
    ...linkEntries(menus),
    quitEntry(menus),
  );
  const top = heading(
    hasWon ? (run.mode === 'station' ? 'All aboard' : 'Extracted') : 'Overrun',
    `${run.mode} · ${run.difficulty}`,
  );

  return {
    name: `results retake-stacked${hasWon ? '' : ' death'}`,
    title: 'Results',
    content: [column(top, ...waitingNote(leadsTeam(menus), 'the host to play again'), list), sheet],
  };
}
