// The pause screen: its menu, the controls, and the graphics back end in use.

import { column, controlsCard, entries, heading, type Screen, settingsScreen, troubleBox } from 'retake-engine/menus';
import { isMission } from '../../sim/match.ts';
import { DROPPED_STAND_IN } from '../characters/player.ts';
import { leavingEntries } from './leaving.ts';
import { formatTime, runOf } from './score.ts';
import type { Menus } from './screen.ts';
import { teamScreen } from './team-screens.ts';

function removeStandIn(menus: Menus): void {
  menus.client.models.delete(DROPPED_STAND_IN);
  menus.client.redraw();
  menus.play();
}

export function pauseScreen(menus: Menus): Screen {
  const { client } = menus;
  const { mode, difficulty, seconds } = runOf(client.world);
  const match = [mode, ...(isMission(mode) ? [difficulty] : []), formatTime(seconds)];
  const { node, refresh } = controlsCard(client);
  const list = entries(
    { label: 'Resume', choose: () => menus.play() },
    ...(client.models.has(DROPPED_STAND_IN) ? [{ label: 'Remove stand-in', choose: () => removeStandIn(menus) }] : []),
    { label: 'Settings', choose: () => menus.push(settingsScreen(menus.stack)) },
    ...(mode === 'range' ? [] : [{ label: 'Team', choose: () => menus.push(teamScreen(menus)) }]),
    ...leavingEntries(menus),
  );

  return {
    name: 'retake-pause',
    title: 'Paused',
    content: [column(heading('Paused', match.join(' · ')), list, troubleBox(menus.stack)), node],
    refresh,
    escape: () => menus.play(),
    escapeTakesMouse: true,
  };
}
