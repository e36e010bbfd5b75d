// The pause screen's help with graphics trouble: the back end in use, safe mode and the diagnostics.

import { type Client, copyDiagnosticsButton, element, safeModeLink } from 'retake-engine/client';
import { storedBackend } from '../settings/saved.ts';
import type { Menus } from './screen.ts';
import { BACKEND_NAMES } from './settings-screen.ts';
import { box } from './widgets.ts';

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

export function troubleBox(menus: Menus): HTMLElement {
  const { client } = menus;
  const copy = copyDiagnosticsButton(() => client.diagnostics());

  return box('trouble', describeGraphics(client), box('row', safeModeEntry(menus), copy));
}
