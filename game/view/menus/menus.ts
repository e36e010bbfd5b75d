// Sets up everything around the match: stored settings, the screens, the hints and sound.

import type { Client } from 'retake-engine/client';
import { ControlNames } from '../control-names.ts';
import { Hud } from '../hud/hud.ts';
import { loadSettings } from '../settings/apply.ts';
import { connectSound } from '../sound/connect.ts';
import { Flow } from './flow.ts';
import { Hints, markLearned } from './hints.ts';
import { PAUSE_LESSON } from './lessons.ts';
import './menus.css';
import './screens.css';
import './settings.css';
import './hints.css';

export async function setUpMenus(client: Client): Promise<void> {
  await client.state(ControlNames).ready;
  loadSettings(client);

  const flow = new Flow(client);
  const hints = client.state(Hints);

  connectSound(client, flow.stack.root);
  hints.isPlaying = () => flow.stage === 'playing' && !flow.toolIsOpen && !client.botPlays && client.state(Hud).visible;
  hints.isRunning = () => !client.paused;

  // The flow has heard the event first. A lock is also lost with the window's focus, which teaches nothing.
  client.on('menu', () => {
    if (flow.stage === 'paused' && !flow.toolIsOpen && document.hasFocus()) markLearned(client, PAUSE_LESSON);
  });
}
