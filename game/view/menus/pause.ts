// The pause screen: its menu, the controls, and the graphics back end in use.

import { DROPPED_STAND_IN } from '../characters/player.ts';
import { controlsCard } from './controls-card.ts';
import { leavingEntries } from './leaving.ts';
import { troubleBox } from './pause-trouble.ts';
import { formatTime, runOf } from './score.ts';
import type { Menus, Screen } from './screen.ts';
import { settingsScreen } from './settings-screen.ts';
import { teamScreen } from './team-screens.ts';
import { box, entries, heading } from './widgets.ts';

function removeStandIn(menus: Menus): void {
  menus.client.models.delete(DROPPED_STAND_IN);
  menus.client.redraw();
  menus.play();
}

export function pauseScreen(menus: Menus): Screen {
  const { client } = menus;
  const { mode, difficulty, seconds } = runOf(client.world);
  const match = [mode, ...(mode === 'campaign' ? [difficulty] : []), formatTime(seconds)];
  const card = box('card', ...controlsCard(client));
  const list = entries(
    { label: 'Resume', choose: () => menus.play() },
    ...(client.models.has(DROPPED_STAND_IN) ? [{ label: 'Remove stand-in', choose: () => removeStandIn(menus) }] : []),
    { label: 'Settings', choose: () => menus.push(settingsScreen(menus)) },
    ...(mode === 'range' ? [] : [{ label: 'Team', choose: () => menus.push(teamScreen(menus)) }]),
    ...leavingEntries(menus),
  );

  // The focus comes back to the list after a visit to the settings, which may have changed the bindings.
  list.addEventListener('focusin', () => card.replaceChildren(...controlsCard(client)));

  return {
    name: 'pause',
    title: 'Paused',
    content: [box('column scrolls', heading('Paused', match.join(' · ')), list, troubleBox(menus)), card],
    escape: () => menus.play(),
    escapeTakesMouse: true,
  };
}
