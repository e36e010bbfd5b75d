// Runs commands as a user's terminal would, with nothing left of the npm and Vitest that run these tests.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

const INHERITED = /^(npm_(?!config_(cache|registry|userconfig)$)|VITEST|NODE_ENV$|INIT_CWD$|GIT_(DIR|INDEX_FILE)$)/;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  NO_COLOR: '1',
  BROWSER: 'none',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

const isWindows = process.platform === 'win32';
const needsShell = (command: string) => isWindows && /^np[mx]$/.test(command);

/** Resolves with the standard output and error. A failure's message holds both. */
export function run(cwd: string, command: string, ...words: string[]) {
  return promisify(execFile)(command, words, { cwd, env, shell: needsShell(command) }).catch((error) => {
    error.message += error.stdout;
    throw error;
  });
}

/** Starts a command that serves, and waits for the address that it prints. */
export function serve(cwd: string, command: string, ...words: string[]) {
  const child = spawn(command, words, { cwd, env, shell: needsShell(command), detached: !isWindows });
  const closed = once(child, 'close');
  let output = '';

  /** Also ends what the command has started, as npm starts Vite. */
  async function stop() {
    if (isWindows) await run(cwd, 'taskkill', '/pid', String(child.pid), '/t', '/f');
    else process.kill(-child.pid);
    await closed;
  }

  return new Promise<{ url: string; stop: typeof stop }>((resolve, reject) => {
    function read(chunk: Buffer) {
      output += chunk;
      const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)?.[0];
      if (url) resolve({ url, stop });
    }

    child.stdout.on('data', read);
    child.stderr.on('data', read);
    closed.then(() => reject(new Error(`${command} ended without serving:\n${output}`)), reject);
  });
}
