// Finds an installed Chromium, Chrome or Edge.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'msedge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

export function findBrowser(env = process.env): string | undefined {
  const onPath = (command: string) => which.sync(command, { nothrow: true, path: env.PATH });

  if (env.RETAKE_BROWSER) {
    const named = onPath(env.RETAKE_BROWSER);
    if (named) return named;
    throw new Error(`RETAKE_BROWSER is "${env.RETAKE_BROWSER}", which is not a program. Correct it or unset it.`);
  }

  return [
    ...COMMANDS.map(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_FOLDERS.flatMap((name) => WINDOWS_PROGRAMS.map((program) => env[name] && join(env[name], program))),
    chromium.executablePath(),
  ].find((path): path is string => Boolean(path && existsSync(path)));
}
