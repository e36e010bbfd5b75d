// Finds out which files of a build a browser really asks for.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../support/browser.ts';
import { openGame } from '../support/game.ts';

/** Starts the game at each query, plays a second of it, and returns the content of all that was fetched, by name. */
export async function fetchedFiles({ url, folder }: { url: string; folder: string }, queries: readonly string[]) {
  const browser = await launchBrowser();
  const names = new Set<string>();

  function note(address: string) {
    if (address.startsWith(url)) names.add(decodeURIComponent(new URL(address).pathname.slice(1)) || 'index.html');
  }

  try {
    for (const query of queries) {
      const { page, errors, step } = await openGame(browser, `${url}${query}&paused=1&quality=low`, {
        viewport: { width: 160, height: 90 },
        before: (page) => page.on('request', (request) => note(request.url())),
      });

      // Some files wait for the first key press, as sound must.
      await page.keyboard.press('KeyP');
      await step(60);
      await page.waitForLoadState('networkidle');
      await page.close();
      if (errors.length > 0) throw new Error(errors.join('\n'));
    }
  } finally {
    await browser.close();
  }
  return new Map([...names].map((name) => [name, readFileSync(join(folder, name))]));
}
