// Sets up everything around the match: stored settings, the screens, the hints and sound.

import type { Client } from 'retake-engine/client';
import { ControlNames } from '../control-names.ts';
import { Hud } from '../hud/hud.ts';
import { loadSettings } from '../settings/apply.ts';
import { connectSound } from '../sound/connect.ts';
import { Flow } from './flow.ts';
import { PAUSE_HINT } from './hint-queue.ts';
import { HintCard, markLearned } from './hints.ts';
import './menus.css';
import './screens.css';
import './settings.css';
import './hints.css';

export async function setUpMenus(client: Client): Promise<void> {
  await client.state(ControlNames).ready;
  loadSettings(client);

  const flow = new Flow(client);
  const card = client.state(HintCard);

  connectSound(client, flow.stack.root);
  card.isPlaying = () => flow.state === 'playing' && !flow.toolIsOpen && !client.botPlays && client.state(Hud).visible;
  card.isRunning = () => !client.paused;

  // The flow has handled the event first. A lock is also lost with the window's focus, which does not count.
  client.on('menu', () => {
    if (flow.state === 'paused' && !flow.toolIsOpen && document.hasFocus()) markLearned(client, PAUSE_HINT);
  });
}
