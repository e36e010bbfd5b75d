// The screens of co-op: the team offline, the menu of an online room, and a spectator's bar.

import type { Online } from 'retake-engine/client';
import { controlsCard } from './controls-card.ts';
import { leavingEntries } from './leaving.ts';
import { troubleBox } from './pause-trouble.ts';
import { runOf } from './score.ts';
import type { Menus, Screen } from './screen.ts';
import { settingsScreen } from './settings-screen.ts';
import { copyLinkEntry, teamCard } from './team-card.ts';
import { box, button, entries, heading, repeatingButton } from './widgets.ts';

export function teamScreen(menus: Menus): Screen {
  const { node, refresh } = teamCard(menus);
  const list = entries({ label: 'Back', choose: () => menus.back() });
  const column = box('column scrolls', heading('Team', 'Up to four'), list);

  return { name: 'with-roster', title: 'Team', content: [column, node], refresh };
}

function controlsScreen(menus: Menus): Screen {
  const list = entries({ label: 'Back', choose: () => menus.back() });
  const column = box('column scrolls', heading('Controls', 'The match goes on'), list, troubleBox(menus));

  return { name: 'pause', title: 'Controls', content: [column, box('card', ...controlsCard(menus.client))] };
}

/** The pause screen of a page that is in a room. `isNew` is for the host who has just opened it. */
export function roomScreen(menus: Menus, online: Online, isNew = false): Screen {
  const { mode, difficulty } = runOf(menus.client.world);
  const { node, refresh } = teamCard(menus);
  const list = entries(
    { label: isNew ? 'Play' : 'Resume', about: 'The match goes on behind this menu.', choose: () => menus.play() },
    { ...copyLinkEntry(menus, online), isDefault: isNew },
    { label: 'Settings', choose: () => menus.push(settingsScreen(menus)) },
    { label: 'Controls', choose: () => menus.push(controlsScreen(menus)) },
    ...leavingEntries(menus),
  );

  return {
    name: 'with-roster',
    title: 'Online',
    content: [box('column scrolls', heading('Online', `${mode} · ${difficulty}`), list), node],
    refresh,
    escape: () => menus.play(),
    escapeTakesMouse: !online.isSpectator,
  };
}

/** The HUD says who is being watched. */
export function spectatorScreen(menus: Menus, online: Online): Screen {
  const buttons = [repeatingButton('Next player', () => online.watch()), button('Menu', () => menus.pause())];

  return { name: 'spectating', title: 'Watching', content: [box('row', ...buttons)], keepsHud: true };
}
