// Chromium in a window on an X server of its own. Only there do Esc and the pointer lock behave as for a player.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import which from 'which';
import { launchBrowser } from './browser.ts';

const X_TOOLS = ['Xvfb', 'xdotool'];

const SCREEN = { width: 520, height: 400 };

export function missingXTools(): string[] {
  // Elsewhere Chromium does not draw on X, even where X is installed.
  return X_TOOLS.filter((tool) => process.platform !== 'linux' || !which.sync(tool, { nothrow: true }));
}

async function startXServer({ width, height }) {
  const server = spawn('Xvfb', ['-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', `${width}x${height}x24`], {
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  const ended = once(server, 'exit').then(([code]) => Promise.reject(new Error(`Xvfb ended with code ${code}.`)));
  const [number] = await Promise.race([once(server.stdio[3] as Readable, 'data'), ended]);

  return { display: `:${String(number).trim()}`, stop: () => server.kill() };
}

/** `xdotool` sends real keys, clicks and movement. Open pages with `viewport: null`, so that they fill the window. */
export async function launchWindowedBrowser(screen = SCREEN) {
  const server = await startXServer(screen);
  const env = { ...process.env, DISPLAY: server.display };
  const flags = ['--ozone-platform=x11', '--window-position=0,0', `--window-size=${screen.width},${screen.height}`];

  try {
    const browser = await launchBrowser('webgl2-only', flags, { headless: false, env });

    return {
      browser,
      xdotool: (command: string) => promisify(execFile)('xdotool', command.split(' '), { env }),
      close: () => browser.close().finally(server.stop),
    };
  } catch (error) {
    server.stop();
    throw error;
  }
}
