// Identifies a checkout's sources: whether dist/ was built from them, and which release they are.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

export const STAMP_FILE = 'dist/sources.sha1';

const SOURCE_FOLDERS = ['engine', 'game', 'shaders', 'assets'];
const SOURCE_FILES = ['package.json', 'tsconfig.json', 'vite.config.ts'];
const NAME_DIGITS = 7;

/** The folders of `engine` that decide what a tick computes, and what peers say to each other. */
const SIMULATION_FOLDERS = ['math', 'ecs', 'sim', 'physics', 'nav', 'model', 'match', 'state', 'net'];
const SIMULATION_PACKAGES = /rapier|recast|bitecs/;

/** By content, since neither git nor a copy keeps files' times. */
export function hashSources(root: string): string {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(root, join(entry.parentPath, entry.name))),
  );
  const hash = createHash('sha1');

  for (const file of [...SOURCE_FILES, ...inFolders.sort()]) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

export function isBuildCurrent(root: string): boolean {
  const stamp = join(root, STAMP_FILE);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === hashSources(root);
}

/** Unlike a release's name, this stays the same through a change to a renderer, a tool or the game. */
export function hashSimulationSources(root: string): string {
  const { dependencies = {} } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const packages = Object.entries(dependencies).filter(([name]) => SIMULATION_PACKAGES.test(name));
  const files = readdirSync(join(root, 'engine'), { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => file.endsWith('.ts') && SIMULATION_FOLDERS.includes(file.split('/')[0]));
  const hash = createHash('sha1').update(JSON.stringify(packages));

  for (const file of files.sort())
    hash.update(readFileSync(join(root, 'engine', file), 'utf8').replaceAll('\r\n', '\n'));
  return hash.digest('hex').slice(0, NAME_DIGITS);
}

function git(root: string, ...words: string[]): string | undefined {
  // Without this, a copy that lies within another project's repository would be named after that project.
  if (!existsSync(join(root, '.git'))) return undefined;

  const { status, stdout } = spawnSync('git', ['--no-optional-locks', ...words], { cwd: root, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Releases are known by their commit, as in `cf35518`. Sources that differ from their commit add their own hash, as
 * in `cf35518+1a2b3c4`. Where git cannot tell, the package's version stands in for the commit.
 */
export function releaseName(root: string): string {
  const commit = git(root, 'rev-parse', 'HEAD')?.slice(0, NAME_DIGITS);
  const edits = git(root, 'status', '--porcelain', '--untracked-files=normal', ...SOURCE_FILES, ...SOURCE_FOLDERS);
  if (commit && edits === '') return commit;

  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return `${commit ?? version}+${hashSources(root).slice(0, NAME_DIGITS)}`;
}

/** Vite's `define` option, through which engine/replay/release.ts learns the name, and engine/net/stamp.ts the hash. */
export function defineRelease(root: string): Record<string, string> {
  return {
    RETAKE_RELEASE: JSON.stringify(releaseName(root)),
    RETAKE_SIMULATION: JSON.stringify(hashSimulationSources(root)),
  };
}
