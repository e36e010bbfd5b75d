// Digests a module's source and all that it imports. It reads the files itself, so that the dev server, a build and a
// headless bundle, whose transformed modules all differ, agree.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { normalizePath } from 'vite';
import type { SourceDigests } from '../sim/rules/sources.ts';
import { TUNING_FILE_NAME } from '../sim/rules/tuning-file.ts';
import { filesOfLevel, readLevelText } from '../tooling/level-files.ts';
import { filesOfModel, isFile } from '../tooling/model-files.ts';
import { findModuleImports, SCRIPT } from './module-imports.ts';

/** The engine has a part of its own in a stamp. */
const ENGINE = /^retake-engine(\/|$)/;
const PACKAGE_NAME = /^(?:@[^/]+\/)?[^/]+/;
const LEVEL_QUERIES = ['level', 'level&lazy'];
const MODEL_QUERY = 'model';
const DIGEST_DIGITS = 16;

/** Vite's own resolver, which knows the project's aliases and extensions. */
export type Resolve = (specifier: string, importer: string) => Promise<string | undefined>;

interface SourceFile {
  readonly digest: string;
  /** Each is a file with its query, or a package with its version. */
  readonly imported: readonly string[];
  readonly reexported: readonly string[];
}

export interface GraphDigests extends SourceDigests {
  readonly files: ReadonlySet<string>;
}

function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex').slice(0, DIGEST_DIGITS);
}

/** Git and editors change line endings and the byte order mark of a text, and never those of a binary file. */
function contentOf(file: string): string | Buffer {
  const bytes = readFileSync(file);
  if (bytes.includes(0)) return bytes;

  const text = bytes.toString();
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

/** Such as `valibot@1.2.0`. A package that is only linked, as in a workspace, is source like any other. */
function installedPackage(specifier: string, folder: string): string | undefined {
  const name = /^[./]/.test(specifier) || isAbsolute(specifier) ? undefined : PACKAGE_NAME.exec(specifier)?.[0];
  if (!name) return undefined;

  const manifest = join(folder, 'node_modules', name, 'package.json');
  if (!existsSync(manifest)) return dirname(folder) === folder ? undefined : installedPackage(name, dirname(folder));
  if (!realpathSync(manifest).includes('node_modules')) return undefined;

  return `${name}@${JSON.parse(readFileSync(manifest, 'utf8')).version}`;
}

async function locate(specifier: string, importer: string, resolveImport: Resolve): Promise<string[]> {
  const [path, query] = specifier.split('?');
  if (ENGINE.test(path) || isBuiltin(path)) return [];

  const installed = installedPackage(path, dirname(importer));
  if (installed) return [installed];

  // A module that a plugin makes up has no text to read. One that is missing is for Vite to report.
  const file = (await resolveImport(path, importer))?.split('?')[0];
  return file && isAbsolute(file) && existsSync(file) ? [normalizePath(file) + (query ? `?${query}` : '')] : [];
}

/** All that a level or a model is made of, with the files that are still missing. */
function filesOfAsset(file: string, query: string): string[] {
  if (query === MODEL_QUERY) return filesOfModel(file);

  const level = readLevelText(file);
  return [level.path, ...filesOfLevel(level)];
}

/** Remembers each file, so that a save costs one read. */
export class SourceGraph {
  private readonly root: string;
  private readonly known = new Map<string, Promise<SourceFile>>();
  /** The files of each level and model in `known`. */
  private readonly assets = new Map<string, readonly string[]>();

  constructor(root: string) {
    this.root = root;
  }

  /** With no file it forgets all, as it must once a new or deleted file may change what an import means. */
  forget(file?: string): void {
    for (const id of this.known.keys()) {
      if (!file || id.split('?')[0] === file || this.assets.get(id)?.includes(file)) this.known.delete(id);
    }
  }

  /** What the entry only passes on, such as a view, cannot reach its `defineSim`. No path goes into a digest. */
  async digest(entry: string, resolveImport: Resolve): Promise<GraphDigests> {
    const ids = new Set([entry]);
    const parts = { code: [] as string[], level: [] as string[] };
    const files = new Set<string>();

    // A set's iterator also visits what is added meanwhile.
    for (const id of ids) {
      const [file, query] = id.split('?');
      if (basename(file) === TUNING_FILE_NAME && query === 'raw') continue;

      const reading = this.known.get(id) ?? this.read(id, resolveImport);
      this.known.set(id, reading);
      const { digest, imported, reexported } = await reading;

      for (const each of this.assets.get(id) ?? [file]) files.add(each);
      parts[LEVEL_QUERIES.includes(query) ? 'level' : 'code'].push(digest);
      for (const next of id === entry ? imported : [...imported, ...reexported]) ids.add(next);
    }
    return { code: digestOf(parts.code.join()), level: digestOf(parts.level.join()), files };
  }

  private async read(id: string, resolveImport: Resolve): Promise<SourceFile> {
    const [file, query] = id.split('?');
    if (!isAbsolute(file)) return { digest: id, imported: [], reexported: [] };

    if (LEVEL_QUERIES.includes(query) || query === MODEL_QUERY) {
      const files = filesOfAsset(file, query).map(normalizePath);
      const digests = files.filter(isFile).map((each) => digestOf(contentOf(each)));

      this.assets.set(id, files);
      return { digest: digests.join(), imported: [], reexported: [] };
    }

    const content = contentOf(file);
    const leaf = { digest: digestOf(content), imported: [], reexported: [] };

    if (typeof content !== 'string' || query || !SCRIPT.test(file)) return leaf;

    const { imported, reexported } = findModuleImports(file, content, this.root);
    const locateAll = async (specifiers: readonly string[]): Promise<string[]> =>
      (await Promise.all([...new Set(specifiers)].map((each) => locate(each, file, resolveImport)))).flat();

    return { ...leaf, imported: await locateAll(imported), reexported: await locateAll(reexported) };
  }
}
