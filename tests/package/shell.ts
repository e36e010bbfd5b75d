// Runs commands as a user's terminal would, with nothing left of the npm and Vitest that run these tests.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

const INHERITED = /^(npm_(?!config_(cache|registry|userconfig)$)|VITEST|NODE_ENV$|INIT_CWD$|GIT_(DIR|INDEX_FILE)$)/;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  NO_COLOR: '1',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

/** Resolves with the standard output and error. A failure's message holds both. */
export function run(cwd: string, command: string, ...words: string[]) {
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);

  return promisify(execFile)(command, words, { cwd, env, shell }).catch((error) => {
    error.message += error.stdout;
    throw error;
  });
}

/** Starts a Node script that serves, and waits for the address that it prints. */
export function serve(cwd: string, script: string, ...words: string[]) {
  const child = spawn(process.execPath, [script, ...words], { cwd, env });
  const closed = once(child, 'close');
  let output = '';

  async function stop() {
    child.kill();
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
    closed.then(() => reject(new Error(`${script} ended without serving:\n${output}`)), reject);
  });
}
