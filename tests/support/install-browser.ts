// Runs before the browser tests: installs a browser if the machine has none.

import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.ts';

export function setup() {
  if (findBrowser()) return;

  const debian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const [source, command] =
    debian && process.getuid?.() === 0
      ? ["Debian's chromium package", 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium']
      : ["Playwright's Chromium", 'npx playwright-core install --no-shell chromium'];

  console.log(`No Chromium, Chrome or Edge found (RETAKE_BROWSER can name one). Installing ${source}.`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
