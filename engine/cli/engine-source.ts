// Works out how this copy of the engine was installed, so that a new game can depend on the same one.

import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

const FILE = 'file:';

/** A value for `dependencies`: a checkout's folder, a tarball, a git URL with its commit, or else the version. */
export function engineSource(root: string): string {
  const modules = dirname(root);
  if (basename(modules) !== 'node_modules') return FILE + root;

  // npm's record of what it put in this folder. Unlike package.json, it also covers `npx` and `--no-save`.
  const record = join(modules, '.package-lock.json');
  const packages = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')).packages : {};
  const entry = packages[`node_modules/${basename(root)}`];
  if (!entry) {
    throw new Error(
      'npm has no record of where this copy of the engine came from, as after a global install. ' +
        'Name its tarball or git URL with --engine.',
    );
  }

  const source: string = entry.resolved ?? '';
  if (source.startsWith(FILE)) return FILE + resolve(dirname(modules), source.slice(FILE.length));
  return source === '' || source.includes(`/${manifest.name}/-/`) ? `^${manifest.version}` : source;
}
