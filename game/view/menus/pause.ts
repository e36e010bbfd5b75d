// The pause screen: its menu, the controls, and the graphics back end in use.

import { type Client, copyDiagnosticsButton, element, safeModeLink } from 'retake-engine/client';
import { DROPPED_STAND_IN } from '../characters/player.ts';
import { storedBackend } from '../settings/saved.ts';
import { controlsCard } from './controls-card.ts';
import { leavingEntries } from './leaving.ts';
import { formatTime, runOf } from './score.ts';
import type { Menus, Screen } from './screen.ts';
import { BACKEND_NAMES, settingsScreen } from './settings-screen.ts';
import { box, entries, heading } from './widgets.ts';

function describeGraphics({ graphics, url }: Client): HTMLElement {
  const { backend, adapterName, fallbackReason, notice } = graphics;
  const chooser = url.backend ? 'by the address' : storedBackend() ? 'in Settings' : 'automatically';
  const why = [fallbackReason ?? `Chosen ${chooser}.`, notice ?? ''];

  return element('p', {}, element('b', {}, `${BACKEND_NAMES[backend]} · ${adapterName}`), why.join(' '));
}

function safeModeEntry(menus: Menus): HTMLElement {
  const link = safeModeLink();

  link.onclick = (event) => {
    event.preventDefault();
    menus.leaveRun('Safe mode', () => location.assign(link.href));
  };
  return link;
}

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
    ...leavingEntries(menus),
  );
  const remedies = box(
    'row',
    safeModeEntry(menus),
    copyDiagnosticsButton(() => client.diagnostics()),
  );

  // The focus comes back to the list after a visit to the settings, which may have changed the bindings.
  list.addEventListener('focusin', () => card.replaceChildren(...controlsCard(client)));

  return {
    name: 'pause',
    title: 'Paused',
    content: [
      box(
        'column scrolls',
        heading('Paused', match.join(' · ')),
        list,
        box('trouble', describeGraphics(client), remedies),
      ),
      card,
    ],
    escape: () => menus.play(),
    escapeTakesMouse: true,
  };
}
