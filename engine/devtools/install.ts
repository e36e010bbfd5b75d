// Hooks the developer tools into a running game. Their code loads when they are first used.

import type { Client } from '../client/client.ts';
import type { Session } from '../client/session.ts';
import { installOverlay } from './overlay/hotkey.ts';
import { playDropped } from './retake/drop.ts';
import { installModelDrop } from './viewer/drop.ts';
import { hostViewer } from './viewer/session-host.ts';

/** Give this to `startClient` among its `tools`. */
export async function installDevtools(client: Client): Promise<void> {
  const session = client as Session;

  installModelDrop(hostViewer(session), (files, closeViewer) => playDropped(session, files, closeViewer));
  await installOverlay(session);
}
