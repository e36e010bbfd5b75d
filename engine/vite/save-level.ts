// Writes a level's new text to its source file, for the editor.

import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { type ParseError, parse } from 'jsonc-parser';
import * as v from 'valibot';
import type { ViteDevServer } from 'vite';
import { isSameText } from '../level/same-text.ts';
import { MOST_LEVEL_BYTES } from '../sim/rules/definition.ts';
import { levelPathOf, readLevelText } from '../tooling/level-files.ts';
import { isFile } from '../tooling/model-files.ts';
import { importedLevels } from './level-plugin.ts';
import { isInside, nameInProject } from './source-line.ts';

const BOM = /^\uFEFF/;
const requestSchema = v.object({ source: v.string(), before: v.string(), text: v.string() });

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'it has been moved or deleted, or is a link to nothing. Put it back, or download the level.',
  EACCES: 'it or its folder is read-only. Allow writing, and save again.',
  EPERM: 'it is read-only, or another program holds it. Allow writing, and save again.',
  ENOSPC: 'the disk is full.',
};

/** With the byte-order mark and the line endings of `old`. Mixed endings stay as `text` has them. */
function inStyleOf(old: string, text: string): string {
  const [hasCrlf, hasLf] = [old.includes('\r\n'), /(?<!\r)\n/.test(old)];
  const lines = hasCrlf === hasLf ? text : text.replace(/\r?\n/g, hasCrlf ? '\r\n' : '\n');

  return (BOM.exec(old)?.[0] ?? '') + lines.replace(BOM, '');
}

function checkText(text: string): void {
  const bytes = Buffer.byteLength(text);
  if (bytes > MOST_LEVEL_BYTES) throw new Error(`it has ${bytes} bytes, and the limit is ${MOST_LEVEL_BYTES}.`);

  const errors: ParseError[] = [];
  const { version } = parse(text.replace(BOM, ''), errors, { allowTrailingComma: true }) ?? {};
  if (errors.length > 0 || typeof version !== 'number') throw new Error('the new text is not a level.');
}

/** The nearest folder, from this one up, that has a package's manifest or its modules. */
function packageFolder(folder: string): string | undefined {
  if (['package.json', 'node_modules'].some((name) => existsSync(join(folder, name)))) return folder;
  return dirname(folder) === folder ? undefined : packageFolder(dirname(folder));
}

/** The file that links lead to, if it may be written. */
function findTarget({ config }: ViteDevServer, path: string): string {
  const isNew = !lstatSync(path, { throwIfNoEntry: false });
  const file = isNew ? join(realpathSync(dirname(path)), basename(path)) : realpathSync(path);
  const home = config.configFile ? dirname(config.configFile) : packageFolder(config.root);
  const project = [home ?? config.root, config.root]
    .map((folder) => realpathSync(folder))
    .find((folder) => isInside(folder, file));

  if (!project) throw new Error('it lies outside the project. Move it in, or download the level.');
  if (relative(project, file).split(sep).includes('node_modules')) {
    throw new Error('it belongs to an installed package. Copy it into the project, and import the copy.');
  }
  if (!/\.jsonc?$/i.test(file)) throw new Error('it is a link to a file that is not JSON.');
  if (isNew) return file;

  accessSync(file, constants.W_OK);
  if (!isUtf8(readFileSync(file))) throw new Error('it is not UTF-8, so its accents would be lost. Save it as UTF-8.');
  return file;
}

/** A reader sees the old text or the new one, even after a crash. */
function replaceFile(file: string, text: string): void {
  const draft = join(dirname(file), `.${randomUUID()}.tmp`);

  try {
    writeFileSync(draft, text, { flag: 'wx', flush: true });
    if (isFile(file)) chmodSync(draft, statSync(file).mode);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The request only chooses among the levels that the game imports. `before` is what the page takes the file to hold. */
export function saveLevel(server: ViteDevServer, body: unknown): { name: string } | { changedElsewhere: string } {
  const { source, before, text } = v.parse(requestSchema, body);

  try {
    const imported = importedLevels(server).find((file) => nameInProject(server, levelPathOf(file)) === source);
    if (!imported) throw new Error('the game does not import it with "?level". Reload the page.');

    checkText(text);
    const file = findTarget(server, levelPathOf(imported));
    const old = readLevelText(imported).text;
    if (!isSameText(old, before) && !isSameText(old, text)) return { changedElsewhere: old };

    replaceFile(file, inStyleOf(old, text));
    return { name: source };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`${source} was not saved: ${CAUSES[code] ?? message}`, { cause: error });
  }
}
