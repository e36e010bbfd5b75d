// The title screen, and the choice of difficulty that follows it.

import { element } from 'retake-engine/client';
import { DIFFICULTIES } from '../../sim/match.ts';
import { boardOf } from '../settings/progress.ts';
import { Saved } from '../settings/saved.ts';
import logo from './logo.svg';
import { formatPoints } from './score.ts';
import type { Menus, Screen } from './screen.ts';
import { settingsScreen } from './settings-screen.ts';
import { box, entries } from './widgets.ts';

const ABOUT_DIFFICULTY = {
  easy: 'Fewer infected. They hit softly and give you plenty of warning.',
  normal: 'Keep moving, aim for the head, and watch your ammunition.',
  hard: 'More of them, quicker and harder. Every point is worth half as much again.',
};

function masthead(): HTMLElement {
  return element(
    'header',
    {},
    element('h1', {}, element('img', { src: logo, alt: 'Overrun', draggable: false })),
    element('p', { className: 'kicker' }, 'Three relays. One way out.'),
  );
}

function bestOn({ client }: Menus, scenario: string, difficulty: string): string | undefined {
  const best = client.state(Saved).progress.refresh().best[boardOf(scenario, difficulty)];
  return best && `Best ${formatPoints(best.score)}`;
}

function difficultyScreen(menus: Menus): Screen {
  const choices = DIFFICULTIES.map((difficulty) => ({
    label: difficulty,
    about: ABOUT_DIFFICULTY[difficulty],
    aside: bestOn(menus, 'campaign', difficulty),
    isDefault: difficulty === 'normal',
    choose: () => menus.newGame('campaign', difficulty),
  }));
  const list = entries(...choices, { label: 'Back', choose: () => menus.back() });

  return { name: 'title', title: 'Difficulty', content: [box('column scrolls', masthead(), list)] };
}

export function titleScreen(menus: Menus): Screen {
  const list = entries(
    {
      label: 'Campaign',
      about: 'Switch three relay towers back on, then hold out for the dropship.',
      choose: () => menus.push(difficultyScreen(menus)),
    },
    {
      label: 'Horde',
      about: 'One life, and no end to them. Last as long as you can.',
      aside: bestOn(menus, 'horde', 'normal'),
      choose: () => menus.newGame('horde'),
    },
    {
      label: 'Range',
      about: 'A quiet yard in which to try the guns and the moves.',
      choose: () => menus.newGame('range'),
    },
    { label: 'Settings', about: 'Controls, picture and sound.', choose: () => menus.push(settingsScreen(menus)) },
    {
      label: 'Benchmark',
      about: 'Measure how the game runs here. It takes about half a minute at 60 fps.',
      choose: () => menus.benchmark(),
    },
  );

  return { name: 'title', title: 'Title', content: [box('column scrolls', masthead(), list)] };
}

/** Shown while a match loads. */
export function loadingScreen(): Screen {
  return { name: 'loading', title: 'Loading', content: [element('p', { className: 'kicker' }, 'Loading')] };
}
