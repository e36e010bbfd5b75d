// The title screen, and the choices of mode and difficulty that follow it.

import { element } from 'retake-engine/client';
import { column, type Entry, entries, note, type Screen, settingsScreen } from 'retake-engine/menus';
import { DIFFICULTIES } from '../../sim/match.ts';
import { countOf } from '../hud/mission.ts';
import { Progress } from '../settings/progress.ts';
import logo from './logo.svg';
import { boardFor } from './ranking.ts';
import type { RunSummary } from './saved-run.ts';
import { formatPoints, formatTime } from './score.ts';
import type { Menus } from './screen.ts';

const ABOUT_DIFFICULTY = {
  easy: 'Fewer infected. They hit softly and give you plenty of warning.',
  normal: 'Keep moving, aim for the head, and watch your ammunition.',
  hard: 'More of them, quicker and harder. Every point is worth half as much again.',
};

const ABOUT_MODE = {
  campaign: 'Switch three relay towers back on, then hold out for the dropship.',
  station: 'Eastport Central at night. Restore the power by torchlight, and catch the last train.',
  horde: 'One life, and no end to them. Last as long as you can.',
};

type Mode = keyof typeof ABOUT_MODE;
type Start = (mode: Mode, difficulty: string) => void;

function masthead(): HTMLElement {
  return element(
    'header',
    {},
    element('h1', {}, element('img', { src: logo, alt: 'Overrun', draggable: false })),
    element('p', { className: 'retake-kicker' }, 'Three relays. One way out.'),
  );
}

function page(title: string, ...content: HTMLElement[]): Screen {
  return { name: 'title', title, content: [column(masthead(), ...content)] };
}

function bestOn(mode: Mode, difficulty: string, isCoop = false): string | undefined {
  const best = Progress.refresh().best[boardFor(mode, difficulty, isCoop)];
  return best && `Best ${formatPoints(best.score)}`;
}

function difficultyScreen(menus: Menus, mode: Mode, start: Start, isCoop: boolean): Screen {
  const choices = DIFFICULTIES.map((difficulty) => ({
    label: difficulty,
    about: ABOUT_DIFFICULTY[difficulty],
    aside: bestOn(mode, difficulty, isCoop),
    isDefault: difficulty === 'normal',
    choose: () => start(mode, difficulty),
  }));

  return page('Difficulty', entries(...choices, { label: 'Back', choose: () => menus.back() }));
}

function coopScreen(menus: Menus, title: string, start: Start): Screen {
  const choices = (['campaign', 'station', 'horde'] as const).map((mode) => ({
    label: mode,
    about: ABOUT_MODE[mode],
    aside: title,
    choose: () => menus.push(difficultyScreen(menus, mode, start, true)),
  }));

  return page(title, entries(...choices, { label: 'Back', choose: () => menus.back() }));
}

function onlineScreen(menus: Menus): Screen {
  if (menus.client.canPlayOnline) return coopScreen(menus, 'Online', (mode, level) => menus.hostGame(mode, level));

  const list = entries({ label: 'Back', choose: () => menus.back() });
  list.prepend(
    note('Playing online needs a relay server, and this page has not been given one.'),
    note('Whoever hosts the game can run it with "retake serve", or build it with the address of one.'),
  );
  return page('Online', list);
}

function unreadableScreen(menus: Menus, { message }: Error): Screen {
  const list = entries(
    { label: 'Back', choose: () => menus.back() },
    // The save may be whole, and only its level's download have failed.
    { label: 'Try again', choose: () => menus.continueRun() },
    { label: 'Delete the save', about: 'This cannot be undone.', choose: () => menus.deleteSave() },
  );

  list.prepend(note(message), note('It is left as it is. Until it is deleted, no other run is saved.'));
  return page('Saved run', list);
}

function describeSave({ mode, difficulty, relays }: RunSummary): string {
  return mode === 'station'
    ? `The station on ${difficulty}, with ${countOf(relays, 'objective')} done.`
    : `Your campaign on ${difficulty}, with ${countOf(relays, 'relay')} on.`;
}

function continueEntry(menus: Menus): Entry | undefined {
  const { found } = menus.saved;
  const label = 'Continue';

  if (found instanceof Error) {
    return {
      label,
      aside: 'Cannot be opened',
      about: found.message,
      choose: () => menus.push(unreadableScreen(menus, found)),
    };
  }
  return (
    found && {
      label,
      aside: formatTime(found.seconds),
      about: describeSave(found),
      choose: () => menus.continueRun(),
    }
  );
}

export function titleScreen(menus: Menus): Screen {
  const { canPlayOnline, seats } = menus.client;
  const alone: Start = (mode, difficulty) => menus.newGame(mode, difficulty);
  const withBots: Start = (mode, difficulty) => menus.newGame(mode, difficulty, seats.max);

  const list = entries(
    continueEntry(menus),
    {
      label: 'Campaign',
      about: ABOUT_MODE.campaign,
      choose: () => menus.push(difficultyScreen(menus, 'campaign', alone, false)),
    },
    {
      label: 'Station',
      about: ABOUT_MODE.station,
      choose: () => menus.push(difficultyScreen(menus, 'station', alone, false)),
    },
    {
      label: 'Horde',
      about: ABOUT_MODE.horde,
      aside: bestOn('horde', 'normal'),
      choose: () => menus.newGame('horde'),
    },
    {
      label: 'Play online',
      about: 'Co-op for up to four. You get a link to send to your friends.',
      aside: canPlayOnline ? undefined : 'No server',
      choose: () => menus.push(onlineScreen(menus)),
    },
    {
      label: 'Play with bots',
      about: 'Co-op with three bots at your side.',
      choose: () => menus.push(coopScreen(menus, 'With bots', withBots)),
    },
    {
      label: 'Range',
      about: 'A quiet yard in which to try the guns and the moves.',
      choose: () => menus.newGame('range'),
    },
    { label: 'Settings', about: 'Controls, picture and sound.', choose: () => menus.push(settingsScreen(menus.stack)) },
    {
      label: 'Benchmark',
      about: 'Measure how the game runs here. It takes about half a minute at 60 fps.',
      choose: () => menus.benchmark(),
    },
  );

  return page('Title', list);
}

/** Shown while a match loads. */
export function loadingScreen(): Screen {
  return {
    name: 'retake-loading',
    title: 'Loading',
    content: [element('p', { className: 'retake-kicker' }, 'Loading')],
  };
}
